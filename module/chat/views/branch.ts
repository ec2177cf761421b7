import type { Party } from "../../data/message/parts";
import type { FateActor } from "../../documents/actor";
import { defencesOf } from "../../documents/defences";
import { observes } from "../../documents/lookup";
import { hitOn, seesClash, targetParty, type OpenExchange } from "../../flows/exchange/read";
import { unlessSpecialOpen } from "../../flows/exchange/special";
import { unitOf } from "../../flows/exchange/summary";
import { exchangeRoll } from "../../flows/invoking/rolls";
import { isMine, nameOf } from "../../flows/parties";
import { seesRolls } from "../../flows/threads/read";
import { say, signed } from "../../foundry/words";
import { digest } from "../../rules/digest";
import { STYLE_SHIFTS } from "../../rules/fate/outcome";
import type { Branch, Clash } from "../../rules/threads/exchange";
import { choiceOn } from "../drafts";
import { control, controlsFor, skillMenu, waitingFor } from "./control";
import { outcomeFor } from "./outcome";
import { planView, reasonsOf, rowView } from "./plan";
import { comparison, rollView } from "./roll";
import { offerView, specialControls } from "./special";

function defendView({ attack }: OpenExchange, branch: Branch, party: Party, defender: FateActor): object {
  if (branch.closed) return { notes: [say("Refusal.closed")] };
  const notes = branch.stale ? [say("Card.stale")] : [];
  if (!defender.isOwner) return { notes: [...notes, waitingFor(party)] };
  const skills = defencesOf(defender, attack.strike, attack.ruleset).map(({ skill, total, usual }) => {
    return { key: skill.key, label: `${skill.name} ${signed(total)}`, usual };
  });
  return {
    notes,
    skills: skillMenu(party, skills),
    controls: controlsFor(party, control("defend", { primary: true }), control("defendAndApply")),
  };
}

function verdictOf({ attack, data }: OpenExchange, { trade }: Branch, party: Party, clash: Clash): object {
  const { outcome, shifts, harm } = clash;
  const names = { attacker: nameOf(data.by), defender: nameOf(party) };
  const rolled = typeof attack.source !== "number";
  const kind = shifts <= -STYLE_SHIFTS ? "turned" : outcome === "style" ? attack.ruleset.style : outcome;
  return {
    outcome,
    headline: rolled ? say(`Verdict.${kind}`) : "",
    sum: rolled ? comparison(clash.attack, clash.defence) : "",
    amount: shifts > 0 || !rolled ? say(`Verdict.amount.${unitOf(attack)}`, { amount: harm.amount }) : "",
    reasons: [
      ...reasonsOf(harm.reasons),
      ...(outcome === "tie" || trade ? [say("Verdict.boostFor", { name: names.attacker })] : []),
      ...(kind === "turned" ? [say("Verdict.boostFor", { name: names.defender })] : []),
    ],
  };
}

/** On spin the attacker names an aspect, before the hit is applied or after. */
function spinView({ attack }: OpenExchange, { actor, clash, spin, receipt, closed }: Branch): object | null {
  if (spin)
    return {
      text: say(`Spin.${receipt ? (receipt.sticky ? "sticky" : "temporary") : "named"}`, { aspect: spin.text }),
    };
  const offered = attack.ruleset.style === "aspect" && clash?.outcome === "style" && isMine(attack.actor) && !closed;
  return offered ? { field: `${actor} spin`, controls: controlsFor({ actor }, control("spin")) } : null;
}

function appliedView({ attack }: OpenExchange, branch: Branch, party: Party, defender: FateActor): object {
  const outcome = outcomeFor(attack.id, branch.actor, branch.attempt)?.system;
  return {
    applied: { rows: observes(defender) ? outcome?.rows.map((row) => rowView(row)) : [] },
    controls: controlsFor(party, defender.isOwner && control("undo")),
  };
}

function hitView(exchange: OpenExchange, branch: Branch, party: Party, defender: FateActor, clash: Clash): object {
  const { attack } = exchange;
  const { ruleset } = attack;
  const offer = offerView(exchange, branch, party);
  if (offer) return { offer };

  const trades = clash.outcome === "style" && ruleset.style === "boost";
  const attacks = isMine(attack.actor) && exchange.effort !== null;
  const attackerControls = attacks
    ? controlsFor(
        party,
        trades && control("trade", { pressed: branch.trade !== null }),
        ...specialControls(exchange, branch),
      )
    : [];
  const notes = branch.offer ? [say("Special.refused", { name: nameOf(party) })] : [];
  if (!observes(defender)) return { attackerControls, notes: [...notes, waitingFor(party)] };

  const hit = hitOn(defender, exchange, clash);
  const choice = choiceOn(attack.id, branch.actor, ruleset, hit);
  const result = ruleset.resolve(hit, choice);
  const couldOffer = !unlessSpecialOpen(exchange, branch);
  const apply = control("apply", {
    value: digest(result),
    primary: true,
    ...(couldOffer && { label: say("Control.applyAnyway") }),
  });
  return {
    attackerControls,
    plan: clash.harm.amount > 0 ? planView({ defender, name: nameOf(party), ruleset, hit, choice, result }) : null,
    notes: couldOffer && !attacks ? [say("Special.couldStill", { attacker: nameOf(exchange.data.by) })] : notes,
    controls: controlsFor(party, defender.isOwner && apply),
  };
}

function stageOf(exchange: OpenExchange, branch: Branch, party: Party, defender: FateActor): object {
  const { clash, receipt, closed, veiled } = branch;
  if (receipt) return appliedView(exchange, branch, party, defender);
  if (!clash) return defendView(exchange, branch, party, defender);
  if (!seesClash(exchange, branch)) return { notes: [say("Card.veiled")] };
  if (clash.outcome === "miss" || clash.outcome === "tie") {
    return {
      controls: controlsFor(
        party,
        veiled && !closed && defender.isOwner && control("apply", { label: say("Control.settle") }),
      ),
    };
  }
  return closed ? { notes: [say("Refusal.closed")] } : hitView(exchange, branch, party, defender, clash);
}

export function branchView(exchange: OpenExchange, branch: Branch, defender: FateActor): object {
  const party = targetParty(exchange, branch.actor);
  const { clash, defence, softeners, share } = branch;
  const seen = seesClash(exchange, branch);
  const split = exchange.attack.splits && exchange.attack.targets.length > 1 && seesRolls(exchange.effort?.rolls);
  return {
    name: nameOf(party),
    share: split ? say("Split.meets", { share: signed(clash?.attack ?? share) }) : "",
    roll: defence && rollView(party, defence, exchangeRoll(exchange, branch.actor), { invokes: softeners }),
    verdict: clash && seen && verdictOf(exchange, branch, party, clash),
    spin: seen && spinView(exchange, branch),
    ...stageOf(exchange, branch, party, defender),
  };
}
