import { isFateActor } from "../../documents/actor";
import { refuse, type Done } from "../../foundry/refusal";
import {
  byHand,
  FATE_POINTS,
  freeInvokes,
  TABLE,
  type Entry,
  type PassingAspect,
  type Side,
} from "../../rules/fate/ledger";
import { unlessShort } from "../limits";
import { fatePointsOf, freeInvokesOn, purseFor, settledBalance } from "./balances";
import { changeHoldings, holdingsOf, type Holder } from "./holders";

export function handEntry(account: string, change: number): Record<string, Entry> {
  return change === 0 ? {} : { [foundry.utils.randomID()]: byHand(account, change) };
}

export function adjustFatePoints(holder: Holder, change: number): Promise<Done> {
  return changeHoldings(purseFor(holder), () =>
    change < 0 && fatePointsOf(holder) + change < 0
      ? refuse("noPointsToRemove")
      : { entries: handEntry(FATE_POINTS, change) },
  );
}

export function adjustFreeInvokes(holder: Holder, aspectId: string, side: Side, change: number): Promise<Done> {
  return changeHoldings(holder, () => {
    const account = freeInvokes(aspectId, side);
    const wanted = Math.max(0, freeInvokesOn(holder, aspectId, side) + change);
    return {
      entries: handEntry(
        account,
        change > 0 ? wanted - settledBalance(holder, account) : wanted - freeInvokesOn(holder, aspectId, side),
      ),
    };
  });
}

export function editPassingAspect(holder: Holder, id: string, change: Partial<PassingAspect>): Promise<Done> {
  return changeHoldings(holder, () => {
    const aspect = holdingsOf(holder).passingAspects[id];
    return aspect
      ? (unlessShort(change.text ?? "") ?? { aspects: { [id]: { ...aspect, ...change } } })
      : refuse("aspectGone");
  });
}

/** Its ledger entries stay, and keep the card that made it from making it again. */
export function removePassingAspect(holder: Holder, id: string): Promise<Done> {
  return changeHoldings(holder, () => {
    // A token cannot delete a key that it inherits.
    const base: unknown = holder === TABLE ? null : holder.token?.baseActor;
    if (isFateActor(base) && id in base.system.passingAspects) return refuse("inherited", { name: base.name });
    return id in holdingsOf(holder).passingAspects ? { dropAspects: [id] } : null;
  });
}
