import type { Party } from "../../data/message/parts";
import { isRefusal, refuse, type Done } from "../../foundry/refusal";
import { listed } from "../../foundry/words";
import { digest } from "../../rules/digest";
import { applyHit } from "./apply";
import { defend } from "./defend";
import { hitOn, readDefending, seesClash } from "./read";
import { unlessSpecialOpen } from "./special";

async function applyIfRoutine(id: string, actor: string): Promise<Done | "paused"> {
  const found = readDefending(id, actor);
  if (isRefusal(found)) return found;
  const { exchange, branch, defender } = found;
  if (branch.receipt || !branch.clash) return undefined;
  if (!seesClash(exchange, branch)) return "paused";
  if (branch.clash.harm.amount === 0) return undefined;
  if (branch.offer?.state === "open" || !unlessSpecialOpen(exchange, branch)) return "paused";

  const { ruleset } = exchange.attack;
  const hit = hitOn(defender, exchange, branch.clash);
  const result = ruleset.resolve(hit, ruleset.plans(hit).suggested.choice);
  const grave = !defender.is("mob") && (result.takenOut || result.consequences.length > 0);
  return grave ? "paused" : applyHit(id, actor, { shown: digest(result) });
}

/**
 * Defends and applies for each party. It leaves open whatever calls for a decision: a named character's consequence or
 * defeat, and a hit on which the attacker could still make a special invocation.
 */
export async function defendAndApply(
  id: string,
  parties: readonly Party[],
  skillOf: (actor: string) => string | undefined = () => undefined,
): Promise<Done> {
  const paused: string[] = [];
  let refusal: Done;
  for (const party of parties) {
    const outcome =
      (await defend(id, party, { skill: skillOf(party.actor) })) ?? (await applyIfRoutine(id, party.actor));
    if (outcome === "paused") paused.push(party.name);
    else refusal ??= outcome;
  }
  return refusal ?? (paused.length > 0 ? refuse("paused", { names: listed(paused) }) : undefined);
}
