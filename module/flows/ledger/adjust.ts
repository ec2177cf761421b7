import { refuse } from "../../foundry/refusal";
import { byHand, FATE_POINTS, freeInvokes, type Entry, type PassingAspect, type Side } from "../../rules/fate/ledger";
import { unlessShort, type Done } from "../threads/post";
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

/** A boost or a temporary aspect lasts only while it has a free invoke, so it starts with one for `side`. */
export function addPassingAspect(holder: Holder, aspect: PassingAspect, side: Side = "players"): Promise<Done> {
  const id = foundry.utils.randomID();
  const invokes = aspect.kind === "boost" || aspect.kind === "temporary" ? 1 : 0;
  const entries = handEntry(freeInvokes(id, side), invokes);
  return changeHoldings(holder, () => unlessShort(aspect.text) ?? { aspects: { [id]: aspect }, entries });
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
  return changeHoldings(holder, () => (id in holdingsOf(holder).passingAspects ? { dropAspects: [id] } : null));
}
