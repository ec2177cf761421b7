import * as v from "valibot";
import { isOneBody, slotName, slotOf } from "../../documents/body";
import { membersOf } from "../../documents/fighter";
import { actorAt } from "../../documents/lookup";
import { checkLength } from "../../foundry/input";
import { isRefusal, refuse, type Done } from "../../foundry/refusal";
import { currentCards, isOfType } from "../../play/cards";
import { damageStateOf, dealDamage, remember, undoDamage } from "../../play/damage";
import { isSecret, nameOf } from "../../play/parties";
import { command } from "../../play/send";
import { changeSteps, MOST_LIVE, takenBy, type StepChange } from "../../play/steps";
import { statusOf } from "../../play/trust";
import type { Writes } from "../../play/writes";
import { Id, ShortText, whole } from "../../rules/cards/steps";
import { afterHit, type Consequence } from "../../rules/damage-state";
import { dropAspect, TABLE } from "../../rules/fate/economy";
import { LIMITS } from "../../rules/limits";
import type { Forced } from "../../rules/ruleset";
import { storedAt } from "../../rules/stored";
import { forgetConsequences } from "../concession/card";
import { given } from "../kinds";
import {
  checkStanding,
  defendingIn,
  forcedOn,
  hitOn,
  lastWords,
  planDigest,
  readDefending,
  readExchange,
  seesClash,
  type Defending,
  type OpenExchange,
} from "./read";
import { awaitsAnswer, hitAgain, lands, type Branch, type Clash } from "./state";
import type { Applied, AttackStep } from "./steps";
import { gearAt, isMany, isMet, shownRow, type Aftermath } from "./summary";

/** What `fate-sunder.preHit` and `fate-sunder.hit` are told. */
export interface HitReport extends Aftermath {
  messageId: string;
  attackerUuid: string | null;
  amount: number;
  forced: boolean;
}

const Indexes = v.pipe(v.array(whole(0, LIMITS.boxes)), v.maxLength(LIMITS.boxes));

/** How one target takes a hit. */
const Taking = v.object({
  actor: ShortText,
  /** They accept the special invocation. Then the choice says only whether they would rather be taken out. */
  forced: v.boolean(),
  choice: v.object({
    shield: Indexes,
    armour: Indexes,
    body: Indexes,
    track: v.exactOptional(ShortText),
    slots: v.pipe(v.array(ShortText), v.maxLength(LIMITS.slots)),
    giveUpShield: v.boolean(),
    out: v.boolean(),
  }),
  /** For the consequences taken, in their order. */
  names: v.array(ShortText),
  /** The digest of the result that the sender saw. */
  shown: v.string(),
});
export type Taking = v.InferOutput<typeof Taking>;

export function forcedAftermath({ slot }: Forced, out = false): Aftermath {
  const consequences = slot && !(out && slot.severity === "extreme") ? [slot] : [];
  return { rows: [], survivor: [], sticky: false, consequences, fallen: 1 - consequences.length };
}

/** A hit as it would land now. */
interface Landing extends Defending {
  clash: Clash;
  aftermath: Aftermath;
  amount: number;
}

function landingOf(exchange: OpenExchange, { actor, forced, choice, shown }: Taking): Landing | Done {
  const found = defendingIn(exchange, actor);
  if (isRefusal(found)) return found;
  const { branch, party, defender } = found;
  const { clash } = branch;
  if (branch.applied) return refuse("appliedMeanwhile", { name: nameOf(party) });
  if (exchange.closed) return refuse("closed");
  if (!clash) return refuse("defendFirst");
  const refusal = seesClash(exchange, branch) ? checkStanding(party) : refuse("privateRoll");
  if (refusal) return refusal;
  if (forced !== awaitsAnswer(branch) && (forced || lands(clash))) return refuse(forced ? "noOffer" : "answerOffer");
  const special = forced && forcedOn(exchange, branch);
  const aftermath = special
    ? forcedAftermath(special, choice.out)
    : exchange.attack.ruleset.resolve(hitOn(defender, exchange, clash), choice);
  if (planDigest(aftermath) !== shown) return refuse("planChanged");
  return { ...found, clash, aftermath, amount: special ? 0 : clash.harm.amount };
}

function land(writes: Writes, landing: Landing, { forced, names }: Taking): Applied {
  const { exchange, branch, party, defender, clash, aftermath, amount } = landing;
  const taken = aftermath.consequences.map(({ id: slot, fixed }, place): Consequence => {
    const text = fixed ? slotName(slotOf(defender, slot)) : (names[place]?.trim() ?? "");
    return { id: foundry.utils.randomID(), slot, text, fresh: true, recovering: false, wait: 0 };
  });
  const fallen = aftermath.fallen * (isOneBody(defender) ? membersOf(defender) : 1);
  const after = afterHit(damageStateOf(defender), { ...aftermath, fallen }, membersOf(defender), taken);
  const step = takenBy(party);
  const { by, label } = exchange.data;
  const blow = isSecret(by) ? { who: "", with: "" } : { who: by.name, with: label };
  for (const gear of aftermath.rows.flatMap(({ sunders, layer }) => (sunders && gearAt(defender, layer)) || []))
    remember(writes, gear, { id: step.id, event: "sundered", ...blow });
  return {
    ...{ ...step, kind: "applied", forced, amount, attack: clash.attack, defence: clash.defence },
    invokes: [exchange.roll, branch.defence].flatMap((roll) => roll?.invokes.map(({ id }) => id) ?? []),
    sticky: aftermath.sticky,
    boost: aftermath.boost ?? false,
    damage: dealDamage(writes, defender, after),
    rows: amount > 0 ? aftermath.rows.filter(isMet).map((row) => shownRow(defender, row)) : [],
    consequences: taken.map(({ slot, text }) => {
      const { name, severity, fixed } = slotOf(defender, slot);
      return { slot, text, name, severity, fixed };
    }),
    fallen: aftermath.fallen,
    ofMany: isMany(defender),
  };
}

/** An earlier hit on this actor stands, once another has landed on top of it. */
function endLastWords(writes: Writes, actor: string, except: string): void {
  for (const card of currentCards().slice(-MOST_LIVE)) {
    if (card.id === except || !isOfType(card, "attack") || statusOf(card) !== "open") continue;
    const isHit = card.system.steps.some((step) => step.kind === "applied" && storedAt(step, "by").actor === actor);
    if (!isHit || card.system.movedOn.includes(hitAgain(actor)) || !(game.user.isGM || card.isAuthor)) continue;
    writes.system(card).movedOn.push(hitAgain(actor));
    changeSteps(writes, card);
  }
}

/** Those who can take their hit do so, even if another cannot. */
const sendHits = command(
  "apply",
  { card: Id, hits: v.pipe(v.array(Taking), v.maxLength(LIMITS.targets)) },
  ({ card, hits }, writes) =>
    given(readExchange(card), (exchange) => {
      const add = [...new Map(hits.map((hit) => [hit.actor, hit])).values()].flatMap((hit) => {
        const landing = landingOf(exchange, hit);
        if (landing && !isRefusal(landing)) return land(writes, landing, hit);
        writes.answer.refusal ??= landing;
        return [];
      });
      for (const { by } of add) endLastWords(writes, by.actor, card);
      return add.length > 0 ? changeSteps(writes, exchange.card, { add }) : writes.answer.refusal;
    }),
);

/** Applies hits, and fires the hooks for each on this client. */
export async function applyHits(exchange: OpenExchange, takings: readonly Taking[]): Promise<Done> {
  const { id, attack } = exchange;
  const refusals: Done[] = [];
  const due = takings.flatMap((taking) => {
    // A second click finds the hit applied, and says nothing.
    if (exchange.branches.some(({ actor, applied }) => actor === taking.actor && applied)) return [];
    const landing = taking.names.map(checkLength).find(Boolean) ?? landingOf(exchange, taking);
    if (!landing || isRefusal(landing)) return (refusals.push(landing), []);
    const { defender, aftermath, amount } = landing;
    const attackerUuid = attack.actor === TABLE ? null : attack.actor;
    const hit: HitReport = {
      ...structuredClone(aftermath),
      messageId: id,
      attackerUuid,
      amount,
      forced: taking.forced,
    };
    const sundered = aftermath.rows.filter((row) => row.sunders).flatMap((row) => gearAt(defender, row.layer) ?? []);
    if (Hooks.call("fate-sunder.preHit", defender, hit)) return [{ taking, defender, hit, sundered }];
    return (refusals.push(refuse("vetoed")), []);
  });
  const refusal = due.length > 0 ? await sendHits({ card: id, hits: due.map(({ taking }) => taking) }) : undefined;
  const now = readExchange(id);
  for (const { taking, defender, hit, sundered } of due) {
    const isApplied = !isRefusal(now) && now.branches.some(({ actor, applied }) => actor === taking.actor && applied);
    if (refusal && (due.length === 1 || !isApplied)) continue;
    Hooks.callAll("fate-sunder.hit", defender, hit);
    for (const item of sundered) Hooks.callAll("fate-sunder.sundered", item, hit);
  }
  return refusals.find(Boolean) ?? refusal;
}

/** The plan that the card starts on. */
export function suggestedTaking({ exchange, defender, branch }: Defending, clash: Clash): Taking {
  const { ruleset } = exchange.attack;
  const hit = hitOn(defender, exchange, clash);
  const { choice } = ruleset.plans(hit).suggested;
  return { actor: branch.actor, forced: false, choice, names: [], shown: planDigest(ruleset.resolve(hit, choice)) };
}

/** Puts the defender back as they were, and drops the hit's step with any `more`. The rolls and their invokes stay. */
export function takeHitBack(
  writes: Writes,
  { card }: OpenExchange,
  { actor, applied }: Branch,
  more: StepChange<AttackStep> = {},
): Done {
  const defender = actorAt(actor);
  if (!applied || !defender) return undefined;
  const refusal =
    undoDamage(writes, defender, applied) ??
    changeSteps(writes, card, { ...more, drop: [applied, ...(more.drop ?? [])] }) ??
    forgetConsequences(writes, actor, applied.damage.consequences);
  for (const id of applied.damage.consequences) dropAspect(writes.system(defender), id);
  return refusal;
}

/** The attacker has the last word: adding to the attack takes back the hits that were applied too soon. */
export function reopenHits(writes: Writes, id: string, rollId: string): Done {
  const exchange = readExchange(id);
  if (isRefusal(exchange) || rollId !== exchange.roll?.id) return undefined;
  return lastWords(exchange)
    .map((branch) => takeHitBack(writes, exchange, branch))
    .find(Boolean);
}

/** What the attacker had made of the hit goes with it. */
export const undoHit = command("undoHit", { card: Id, actor: ShortText }, ({ card, actor }, writes) =>
  given(readDefending(card, actor), ({ exchange, branch, party }) => {
    if (exchange.closed) return refuse("undo.conflictOver");
    const choices = exchange.steps.filter((step) =>
      step.kind === "refuse"
        ? step.by.actor === actor
        : step.kind !== "stepIn" && "target" in step && step.target === actor,
    );
    const add: AttackStep[] = branch.undone ? [] : [{ ...takenBy(party), kind: "undone" }];
    return takeHitBack(writes, exchange, branch, { add, drop: [branch.offer, ...choices] });
  }),
);
