import type { Effect } from "../fate/ledger";
import { STYLE_SHIFTS } from "../fate/outcome";
import { boost, placeAspect, sideOfParty } from "./effects";
import { invokeEffects, invokesAmong } from "./effort";
import { offersTo, type Branch, type Exchange } from "./exchange";
import { offerEffects } from "./offer";
import { decisionsOf, type Facts } from "./steps";

function branchEffects({ attack, steps }: Exchange, branch: Branch, facts: Facts): Effect[] {
  const { actor, clash, receipt, veiled, trade, spin, offer } = branch;
  // A boost, or the point set aside for an offer, would give a private roll away, so they wait for it to be settled.
  const shown = veiled && !receipt ? null : clash;
  const known = shown || offer?.state !== "open" ? offer : null;
  const spins = decisionsOf(steps, "spin", attack.actor).filter(({ subject }) => subject === actor);
  return [
    ...offersTo(attack, steps, actor).flatMap((step) => offerEffects(facts, steps, step, known)),
    boost(facts, attack.id, attack.actor, actor, shown !== null && (shown.outcome === "tie" || trade !== null)),
    boost(facts, attack.id, actor, attack.actor, shown !== null && shown.shifts <= -STYLE_SHIFTS),
    ...spins.map((step) => {
      const aspect = { text: step.text, kind: receipt?.sticky ? "situation" : "temporary", hidden: false } as const;
      const invokes = receipt && step === spin ? 1 : 0;
      return placeAspect(`${attack.id}-${step.id}`, actor, aspect, sideOfParty(facts, attack.actor), invokes);
    }),
  ];
}

/** What the ledgers should hold for an exchange as it now stands. */
export function exchangeEffects(exchange: Exchange, facts: Facts): Effect[] {
  const { attack, steps, effort } = exchange;
  if (!effort) return [];
  // Once a receipt may have been dropped, its absence no longer shows that nothing happened.
  const branches = exchange.branches.filter(({ closed, receipt }) => receipt !== null || !closed);
  const attackerCounts = branches.length > 0 || attack.targets.length === 0;
  const payers = [...(attackerCounts ? [attack.actor] : []), ...branches.map(({ actor }) => actor)];
  const standing = [...effort.invokes, ...branches.flatMap((b) => [...(b.defence?.invokes ?? []), ...b.softeners])];
  // A target who is gone took their receipt along, and with it the proof of what the attacker's invokes were spent on.
  const lostProof = exchange.branches.length < attack.targets.length && branches.every(({ receipt }) => receipt);
  return [
    ...invokesAmong(steps, [attack.actor, ...exchange.branches.map(({ actor }) => actor)])
      .filter(({ actor }) => payers.includes(actor))
      .filter((invoke) => !lostProof || invoke.actor !== attack.actor || standing.includes(invoke))
      .flatMap((invoke) => invokeEffects(facts, invoke, standing.includes(invoke))),
    ...branches.flatMap((branch) => branchEffects(exchange, branch, facts)),
  ];
}
