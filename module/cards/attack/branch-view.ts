import type { FateActor } from "../../documents/actor";
import { slotName } from "../../documents/body";
import { defencesOf } from "../../documents/defences";
import { actorAt, baseActorAt, observes } from "../../documents/lookup";
import { isRefusal, worded } from "../../foundry/refusal";
import { localize, signed } from "../../foundry/words";
import { seesRoll } from "../../play/cards";
import { checkHasPoint, specialUsesLeft } from "../../play/holders";
import { isMine, nameOf, stillHere } from "../../play/parties";
import type { Party } from "../../rules/cards/steps";
import { STYLE_SHIFTS } from "../../rules/fate/outcome";
import type { Forced } from "../../rules/ruleset";
import { choiceOn } from "../drafts";
import type { OpenRoll } from "../roll/open";
import { comparison, rollView, type RollView, type VerdictView } from "../roll/view";
import { control, controlsFor, skillMenu, waitingFor, type Control, type Line, type Prompt } from "../view";
import { forcedAftermath, suggestedTaking } from "./apply";
import { guardControls, stepInControls } from "./guard";
import { nameFields, planView, reasonsOf, rowView, type NameField, type PlanView, type RowView } from "./plan-view";
import {
  checkInFight,
  checkSpecialOpen,
  forcedOn,
  hitOn,
  isDuel,
  planDigest,
  seesClash,
  targetParty,
  waitsForSpecial,
  type OpenExchange,
} from "./read";
import { attackerEarnsBoost, awaitsAnswer, awaitsSpin, lands, type Attack, type Branch, type Clash } from "./state";
import type { Applied } from "./steps";
import { outcomeLines, unitOf } from "./summary";

interface OfferView extends Prompt {
  text: string;
  reasons: string[];
  names?: NameField[];
}

/** The part of a branch that depends on how far it has got. */
interface Stage extends Prompt {
  attackerControls?: Control[];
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
  share: string;
  undone: boolean;
  roll: RollView | null;
  verdict: VerdictView | null;
  spin: SpinView | null;
}

function forcedText({ slot }: Forced): string {
  return slot?.fixed
    ? localize("Special.forces.condition", { name: slotName(slot) })
    : localize(`Special.forces.${slot?.severity ?? "out"}`);
}

/** What the attacker may make of a hit before it is applied. */
function specialControls(exchange: OpenExchange, branch: Branch): Control[] {
  if (!exchange.attack.ruleset.special || branch.offer || branch.waived) return [];
  const forced = forcedOn(exchange, branch);
  const refusal = checkSpecialOpen(exchange, branch);
  const attacker = actorAt(exchange.attack.actor);
  const duel = isDuel(exchange);
  if (refusal || !forced || !attacker)
    return duel ? [control("offerBarred", { barred: refusal ? worded(refusal) : "" })] : [];
  const hint = localize("Special.offerHint", { count: specialUsesLeft(attacker) });
  const offer = control("offer", { hint }, { forces: forcedText(forced) });
  return duel ? [offer, control("waive", { hint: localize("Special.waiveHint") })] : [offer];
}

function offerView(exchange: OpenExchange, branch: Branch, target: Party): OfferView | null {
  const forced = forcedOn(exchange, branch);
  const defender = actorAt(branch.actor);
  if (!awaitsAnswer(branch) || !forced || !defender) return null;
  const text = localize("Special.offered", { attacker: nameOf(exchange.data.by), forces: forcedText(forced) });
  if (!isMine(branch.actor)) return { text, reasons: [...reasonsOf(forced.reasons), waitingFor(target)] };

  const shown = (out: boolean): string => planDigest(forcedAftermath(forced, out));
  const penniless = checkHasPoint(defender);
  return {
    text,
    reasons: reasonsOf(forced.reasons),
    names: nameFields(branch.actor, forced.slot ? [forced.slot] : []),
    controls: controlsFor(
      target,
      control("acceptSpecial", { value: shown(false), primary: true, gist: text }),
      forced.slot?.severity === "extreme" && control("acceptOut", { value: shown(true) }),
      control("refuseSpecial", penniless && { barred: worded(penniless) }),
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
      rows: seesBoxes ? applied.rows.map((row) => rowView(row)) : [],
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

  const trades = clash.outcome === "style" && ruleset.style === "boost";
  const attacks = isMine(attack.actor) && exchange.roll !== null;
  const attackerControls = attacks
    ? controlsFor(
        party,
        trades && control("trade", { pressed: !!branch.trade, value: String(!branch.trade) }),
        ...specialControls(exchange, branch),
      )
    : [];
  const notes = branch.refusal ? [localize("Special.refused", { name: nameOf(party) })] : [];
  if (!observes(defender)) return { attackerControls, notes: [...notes, waitingFor(party)] };

  const hit = hitOn(defender, exchange, clash);
  const choice = choiceOn(exchange.id, branch.actor, ruleset, hit);
  const result = ruleset.resolve(hit, choice);
  const couldOffer = waitsForSpecial(exchange, branch);
  const plan = clash.harm.amount > 0 ? planView({ defender, name: nameOf(party), ruleset, hit, choice, result }) : null;
  const gist = [amountOf(attack, clash), ...result.consequences.map(slotName), ...(plan?.alarms ?? [])].join(" · ");
  const apply = control("apply", { value: planDigest(result), primary: true, gist });
  return {
    attackerControls,
    plan,
    notes: couldOffer && !attacks ? [localize("Special.couldStill", { attacker: nameOf(exchange.data.by) })] : notes,
    controls: controlsFor(party, defender.isOwner && apply),
  };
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
