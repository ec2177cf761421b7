import { refuse, type Refusal } from "../../foundry/refusal";
import { say } from "../../foundry/words";
import { TABLE } from "../../rules/fate/ledger";
import { sideOfParty } from "../../rules/threads/effects";
import { repeats } from "../../rules/threads/effort";
import type { Invoke } from "../../rules/threads/steps";
import { aspectsOf, isFleeting, type Aspect } from "../aspects";
import { unlessHasPoint } from "../ledger/balances";
import { holderAt } from "../ledger/holders";
import { isUnseen } from "../parties";
import { facts } from "../threads/read";
import type { OpenRoll } from "./rolls";

export interface InReach extends Omit<Aspect, "free"> {
  holder: string;
  holderName: string;
  /** The free invokes that this roll may use. */
  free: number;
}

/** One's own aspects, the other side's and the scene's. Nothing that this very roll has made is among them. */
export function aspectsInReach(roll: OpenRoll): InReach[] {
  const side = sideOfParty(facts, roll.by.actor);
  const holders = [roll.by, ...roll.others].filter((party) => party.actor !== TABLE && !isUnseen(party));
  return [...holders, { actor: TABLE, name: say("Invoke.scene") }].flatMap(({ actor, name }) => {
    const holder = holderAt(actor);
    const own = actor === roll.by.actor;
    return (holder ? aspectsOf(holder, roll) : [])
      .filter(({ id }) => !id.startsWith(roll.thread))
      .map((aspect) => {
        // Between two of one side, a boost is still its holder's and a consequence's free invoke is not.
        const theirs = actor !== TABLE && aspect.kind === (own ? "consequence" : "boost");
        return { ...aspect, holder: actor, holderName: name, free: theirs ? 0 : aspect.free[side] };
      })
      .filter((aspect) => aspect.free > 0 || !isFleeting(aspect));
  });
}

/** Free invokes go first. */
export function paymentFor(roll: OpenRoll, aspect: InReach, use: Invoke["use"]): "free" | "paid" | Refusal {
  if (!roll.uses.includes(use)) return refuse("rollSettled");
  if (aspect.free > 0) return "free";
  const paid = { actor: roll.by.actor, use, payment: "paid", holder: aspect.holder, aspect: aspect.id } as const;
  if (roll.invokes.some((earlier) => repeats(paid, earlier))) return refuse("paidAlready");
  return unlessHasPoint(holderAt(roll.by.actor) ?? TABLE) ?? "paid";
}
