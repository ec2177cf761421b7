import type { FateActor } from "../../documents/actor";
import { fighterOf } from "../../documents/fighter";
import { actorAt } from "../../documents/lookup";
import { refuse, type Refusal } from "../../foundry/refusal";
import type { Forced } from "../../rules/ruleset";
import type { Branch, Exchange } from "../../rules/threads/exchange";
import { specialUsesLeft, unlessHasPoint } from "../ledger/balances";

export function unlessAffordable(attacker: FateActor): Refusal | undefined {
  return specialUsesLeft(attacker) > 0 ? unlessHasPoint(attacker) : refuse("noUsesLeft");
}

export function forcedOn({ attack }: Exchange, { actor, clash }: Branch): Forced | null {
  const defender = actorAt(actor);
  return defender && clash && attack.ruleset.forces(attack.strike, clash.shifts, fighterOf(defender).freeSlots);
}

/** Why the attacker cannot make a special invocation against this target now, if they cannot. */
export function unlessSpecialOpen(exchange: Exchange, branch: Branch): Refusal | undefined {
  const { attack } = exchange;
  const attacker = actorAt(attack.actor);
  if (!attacker || !attack.ruleset.forces(attack.strike, 1, [])) return refuse("noSpecial");
  if (branch.receipt || branch.closed) return refuse("closed");
  if (!forcedOn(exchange, branch)) return refuse("needsHit");
  if (branch.offer) return refuse("alreadyOffered");
  return branch.waived ? refuse("waived") : unlessAffordable(attacker);
}
