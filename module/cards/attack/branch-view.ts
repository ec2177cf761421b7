import type { FateActor } from "../../documents/actor";
import { slotName } from "../../documents/body";
import { defencesOf } from "../../documents/defences";
import { definesAttack } from "../../documents/item";
import { actorAt, baseActorAt, observes } from "../../documents/lookup";
import { isRefusal, worded } from "../../foundry/refusal";
import { localize, signed } from "../../foundry/words";
import { seesRoll } from "../../play/cards";
import { checkHasPoint, specialUsesLeft } from "../../play/holders";
import { isMine, isPlayedHere, nameOf, stillHere } from "../../play/parties";
import type { Party } from "../../rules/cards/steps";
import { STYLE_SHIFTS } from "../../rules/fate/outcome";
import type { Forced } from "../../rules/ruleset";
import { choiceOn, isUnfolded } from "../drafts";
import type { OpenRoll } from "../roll/open";
import { comparison, rollView, type RollView, type VerdictView } from "../roll/view";
import { control, controlsFor, skillMenu, waitingFor, type Control, type Line, type Prompt } from "../view";
import { forcedAftermath, suggestedTaking } from "./apply";
import { guardControls, stepInControls } from "./guard";
import {
  nameFields,
  planView,
  reasonsOf,
  rowView,
  type Injury,
  type NameField,
  type PlanView,
  type RowView,
} from "./plan-view";
import {
  checkInFight,
  checkSpecialOpen,
  forcedOn,
  hitOn,
  planDigest,
  seesClash,
  targetParty,
  type OpenExchange,
} from "./read";
import { attackerEarnsBoost, awaitsAnswer, awaitsSpin, lands, type Attack, type Branch, type Clash } from "./state";
import type { Applied } from "./steps";
import { isMany, outcomeLines, unitOf } from "./summary";

interface OfferView extends Prompt {
  text: string;
  reasons: string[];
  names?: NameField[];
}

/** The part of a branch that depends on how far it has got. */
interface Stage extends Prompt {
  offer?: OfferView;
  plan?: PlanView | null;
  applied?: { rows: RowView[]; lines: Line[] };
}

type SpinView = { text: string } | { field: string; controls: Control[] };

/** One target's part of the card. */
export interface BranchView extends Stage {
  name: string;
  token: string;
  guarding: string;
  guardControls: Control[];
  attackerControls: Control[];
  share: string;
  undone: boolean;
  roll: RollView | null;
  verdict: VerdictView | null;
  spin: SpinView | null;
}

function forcedText({ slot }: Forced, target: string): string {
  const defender = actorAt(target);
  if (!slot && defender && isMany(defender)) return localize("Special.forces.one");
  return slot?.fixed
    ? localize("Special.forces.condition", { name: slotName(slot) })
    : localize(`Special.forces.${slot?.severity ?? "out"}`);
}

/** Why there is no special invocation is said only on a card that is unfolded. */
function specialControl(exchange: OpenExchange, branch: Branch): Control | false {
  const { ruleset, special, actor } = exchange.attack;
  if (!ruleset.special || branch.offer || special === "waived") return false;
  const [forced, refusal, attacker] = [forcedOn(exchange, branch), checkSpecialOpen(exchange, branch), actorAt(actor)];
  if (refusal || !forced || !attacker)
    return isUnfolded(exchange.id) && control("offerBarred", { barred: refusal ? worded(refusal) : "" });
  const hint = localize("Special.offerHint", { count: specialUsesLeft(attacker) });
  return control("offer", { hint }, { forces: forcedText(forced, branch.actor) });
}

/** What the attacker may make of a hit, before it is applied or after. They are pressed for the attacker. */
function attackerControls(exchange: OpenExchange, branch: Branch): Control[] {
  const { attack, roll } = exchange;
  const { clash, trade, open, lastWord } = branch;
  if (!roll || !isMine(attack.actor) || !clash || !lands(clash) || !(open || lastWord)) return [];
  const trades = clash.outcome === "style" && attack.ruleset.style === "boost";
  const controls = awaitsAnswer(branch)
    ? [control("withdrawSpecial")]
    : [trades && control("trade", { pressed: !!trade, value: String(!trade) }), specialControl(exchange, branch)];
  return controlsFor(branch, ...controls).map((each) => ({ ...each, standsIn: isPlayedHere(attack.actor) }));
}

function injuryOf({ attack: { strike, actor }, data }: OpenExchange): Injury {
  const weapon = actorAt(actor)?.items.get(data.item);
  if (strike.harm === "mental") return "mind";
  if (strike.blast || (weapon && definesAttack(weapon) && !weapon.is("weapon"))) return "blast";
  if (strike.range === "missile") return "shot";
  return weapon?.is("weapon") && weapon.system.wounds.sharpness > 0 ? "cut" : "blow";
}

function offerView(exchange: OpenExchange, branch: Branch, target: Party): OfferView | null {
  const forced = forcedOn(exchange, branch);
  const defender = actorAt(branch.actor);
  if (!awaitsAnswer(branch) || !forced || !defender) return null;
  const text = localize("Special.offered", {
    attacker: nameOf(exchange.data.by),
    forces: forcedText(forced, branch.actor),
  });
  if (!isMine(branch.actor)) return { text, reasons: [...reasonsOf(forced.reasons), waitingFor(target)] };

  const shown = (out: boolean): string => planDigest(forcedAftermath(forced, out));
  const penniless = checkHasPoint(defender);
  return {
    text,
    reasons: reasonsOf(forced.reasons),
    names: nameFields(
      { card: exchange.id, injury: injuryOf(exchange) },
      branch.actor,
      forced.slot ? [forced.slot] : [],
    ),
    controls: controlsFor(
      target,
      control("acceptSpecial", {
        value: shown(false),
        primary: true,
        gist: text,
        cost: localize("Special.acceptCost", { forces: forcedText(forced, branch.actor) }),
      }),
      forced.slot?.severity === "extreme" && control("acceptOut", { value: shown(true) }),
      control("refuseSpecial", {
        cost: branch.clash ? localize("Special.refuseCost", { amount: amountOf(exchange.attack, branch.clash) }) : "",
        ...(penniless && { barred: worded(penniless) }),
      }),
    ),
  };
}

function defendView({ attack, roll }: OpenExchange, branch: Branch, party: Party, defender: FateActor): Stage {
  if (!defender.isOwner) return { notes: [waitingFor(party)] };
  const skills = defencesOf(defender, attack.strike, attack.ruleset).map(({ skill, total, usual }) => {
    return { key: skill.key, label: `${skill.name} ${signed(total)}`, usual };
  });
  return {
    skills: skillMenu(party, skills),
    controls: controlsFor(
      party,
      control("defend", {
        primary: true,
        gist: seesRoll(roll) ? localize("Card.against", { total: signed(branch.share) }) : "",
      }),
      control("defendAndApply"),
      !branch.guarding && control("concede"),
    ),
  };
}

function amountOf(attack: Attack, { harm: { amount } }: Clash): string {
  return localize(`Verdict.amount.${unitOf(attack)}`, { amount });
}

function verdictOf({ attack, data }: OpenExchange, branch: Branch, party: Party, clash: Clash): VerdictView {
  const { outcome, shifts, harm } = clash;
  const names = { attacker: nameOf(data.by), defender: nameOf(party) };
  const rolled = attack.dealt === null;
  const kind = shifts <= -STYLE_SHIFTS ? "turned" : outcome === "style" ? attack.ruleset.style : outcome;
  return {
    outcome,
    headline: rolled ? localize(`Verdict.${kind}`) : "",
    sum: rolled ? comparison(clash.attack, clash.defence) : "",
    amount: lands(clash) ? amountOf(attack, clash) : "",
    reasons: [
      ...reasonsOf(harm.reasons),
      ...(rolled && attackerEarnsBoost(clash, !!branch.trade, branch.applied?.boost)
        ? [localize("Verdict.boostFor", { name: names.attacker })]
        : []),
      ...(kind === "turned" ? [localize("Verdict.boostFor", { name: names.defender })] : []),
    ],
  };
}

function spinView(exchange: OpenExchange, branch: Branch): SpinView | null {
  const { actor, spin, applied } = branch;
  const kind = applied ? (applied.sticky ? "sticky" : "temporary") : "named";
  if (spin) return exchange.closed && !applied ? null : { text: localize(`Spin.${kind}`, { aspect: spin.text }) };
  const offered = awaitsSpin(exchange, branch) && isMine(exchange.attack.actor);
  return offered ? { field: `${actor} spin`, controls: controlsFor({ actor }, control("spin")) } : null;
}

/** A closed card goes by the base actor's owners, so that drawing an old one builds no token's actor. */
function appliedView({ attack, closed }: OpenExchange, applied: Applied, party: Party): Stage {
  const defender = closed ? null : actorAt(party.actor);
  const owned = defender ?? baseActorAt(party.actor);
  const seesBoxes = owned ? observes(owned) : game.user.isGM;
  return {
    applied: {
      rows: seesBoxes ? applied.rows.map((row) => rowView(row, row.noted)) : [],
      lines: outcomeLines(attack, nameOf(party), applied, seesBoxes),
    },
    controls: controlsFor(party, defender?.isOwner && control("undo")),
  };
}

function hitView(exchange: OpenExchange, branch: Branch, party: Party, defender: FateActor, clash: Clash): Stage {
  const { attack } = exchange;
  const { ruleset } = attack;
  const offer = offerView(exchange, branch, party);
  if (offer) return { offer };

  const notes = branch.refusal ? [localize("Special.refused", { name: nameOf(party) })] : [];
  if (!observes(defender)) return { notes: [...notes, waitingFor(party)] };

  const hit = hitOn(defender, exchange, clash);
  const choice = choiceOn(exchange.id, branch.actor, ruleset, hit);
  const result = ruleset.resolve(hit, choice);
  const [unfolded, injury] = [isUnfolded(exchange.id), injuryOf(exchange)];
  const planning = { card: exchange.id, defender, name: nameOf(party), ruleset, hit, choice, result, unfolded, injury };
  const plan = clash.harm.amount > 0 ? planView(planning) : null;
  const gist = [amountOf(attack, clash), ...result.consequences.map(slotName), ...(plan?.alarms ?? [])].join(" · ");
  const apply = control("apply", { value: planDigest(result), primary: true, gist });
  const change = plan && control("unfold", { value: String(!unfolded), expanded: unfolded });
  // A player who cannot see a private roll cannot apply its hit.
  const standsIn = branch.isPrivate && game.user.isGM && { standsIn: true };
  return { plan, notes, controls: controlsFor(party, change, defender.isOwner && { ...apply, ...standsIn }) };
}

function closedNotes(exchange: OpenExchange, branch: Branch, party: Party): string[] {
  const gone = !exchange.closed && stillHere(party);
  if (isRefusal(gone)) return [worded(gone)];
  const missed = branch.clash && !lands(branch.clash);
  return missed && !branch.isPrivate ? [] : [localize(branch.undone ? "Card.closed" : "Card.neverApplied")];
}

function stageOf(exchange: OpenExchange, branch: Branch, party: Party): Stage {
  const { clash, applied, isPrivate } = branch;
  if (applied) return appliedView(exchange, applied, party);
  const defender = !exchange.closed && actorAt(branch.actor);
  if (!defender) return { notes: closedNotes(exchange, branch, party) };
  const out = (!clash || (seesClash(exchange, branch) && lands(clash))) && checkInFight(party, branch);
  if (out) return { notes: [worded(out)] };
  if (!clash) return defendView(exchange, branch, party, defender);
  if (!seesClash(exchange, branch)) return { notes: [localize("Card.privateRoll")] };
  if (lands(clash)) return hitView(exchange, branch, party, defender, clash);
  const value = isPrivate && defender.isOwner && suggestedTaking({ exchange, branch, party, defender }, clash).shown;
  return {
    controls: controlsFor(party, value ? control("apply", { value, label: localize("Control.settle") }) : null),
  };
}

/** `figures` are those of this user who might step in. */
export function branchView(
  exchange: OpenExchange,
  branch: Branch,
  figures: readonly FateActor[],
  rolls: OpenRoll[],
): BranchView {
  const party = targetParty(exchange, branch.actor);
  const { clash, defence, share } = branch;
  const seen = seesClash(exchange, branch);
  const split = exchange.attack.splits && exchange.attack.targets.length > 1 && seesRoll(exchange.roll);
  return {
    undone: branch.undone && !branch.applied,
    name: nameOf(party),
    token: party.token,
    guarding: branch.guarding
      ? localize("Guard.for", { name: nameOf(targetParty(exchange, branch.guarding.target)) })
      : "",
    attackerControls: seen && actorAt(branch.actor) ? attackerControls(exchange, branch) : [],
    guardControls: [...stepInControls(exchange, branch, figures), ...guardControls(branch)],
    share: split ? localize("Split.meets", { share: signed(clash?.attack ?? share) }) : "",
    roll:
      defence &&
      rollView(
        defence,
        rolls.find(({ id }) => id === defence.id),
      ),
    verdict: clash && seen ? verdictOf(exchange, branch, party, clash) : null,
    spin: seen ? spinView(exchange, branch) : null,
    ...stageOf(exchange, branch, party),
  };
}
