import * as v from "valibot";
import { isFateActor, type FateActor } from "../../documents/actor";
import { labelled } from "../../documents/bonuses";
import { defencesOf } from "../../documents/defences";
import { enqueue } from "../../foundry/queue";
import { isRefusal, refuse, type Done } from "../../foundry/refusal";
import { listed } from "../../foundry/words";
import { mine, NOBODY, partyAt } from "../../play/parties";
import { command } from "../../play/send";
import { changeSteps, postDice, rollStep, throwDice, Thrown } from "../../play/steps";
import type { Bonus } from "../../rules/cards/roll";
import { Id, Party } from "../../rules/cards/steps";
import { LIMITS } from "../../rules/limits";
import { terms } from "../../rules/reason";
import { diceLanded } from "../chat/dice";
import { given } from "../kinds";
import { checkModifier } from "../roll/skills";
import { applyHits, suggestedTaking } from "./apply";
import {
  checkStanding,
  defendingIn,
  hitOn,
  readExchange,
  seesClash,
  targetParty,
  type Defending,
  type OpenExchange,
} from "./read";
import { awaitsAnswer, type Clash } from "./state";

export interface DefenceOptions {
  /** A skill's key. By default, the best of the usual defences. */
  skill?: string | undefined;
  modifier?: number;
}

/** Gives the defender, or nothing if they have defended already. */
function checkDefender({ attack, branches, closed }: OpenExchange, by: Party): FateActor | Done {
  const defender = mine(by);
  const branch = branches.find(({ actor }) => actor === by.actor);
  if (isRefusal(defender)) return defender;
  if (branch?.clash) return undefined;
  if (by.actor === attack.actor) return refuse("targetsSelf", { name: by.name });
  if (!branch && attack.targets.length > 0) return refuse("notATarget");
  if (!branch && branches.length >= LIMITS.targets) return refuse("tooManyTargets", { limit: LIMITS.targets });
  return closed ? refuse("closed") : (checkStanding(by) ?? defender);
}

/** Those who can defend do so, even if another cannot. */
const sendDefences = command(
  "defend",
  { card: Id, defences: v.pipe(v.array(v.object({ by: Party, thrown: Thrown })), v.maxLength(LIMITS.targets)) },
  ({ card, defences }, writes) =>
    given(readExchange(card), (exchange) => {
      const add = [...new Map(defences.map((each) => [each.by.actor, each])).values()].flatMap(
        ({ by: named, thrown }) => {
          const known = targetParty(exchange, named.actor);
          const by = known === NOBODY ? partyAt(named) : known;
          const defender = isRefusal(by) ? by : checkDefender(exchange, by);
          if (isRefusal(defender)) writes.answer.refusal ??= defender;
          if (isRefusal(by) || !isFateActor(defender)) return [];
          postDice(writes, exchange.card, by, thrown);
          return rollStep(by, thrown);
        },
      );
      return add.length > 0 ? changeSteps(writes, exchange.card, { add }) : writes.answer.refusal;
    }),
);

function defenceBonus(exchange: OpenExchange, by: Party, { skill, modifier = 0 }: DefenceOptions): Bonus | Done {
  const defender = checkModifier(modifier) ?? checkDefender(exchange, by);
  if (!isFateActor(defender)) return defender;
  const { strike, ruleset } = exchange.attack;
  const bonus = defencesOf(defender, strike, ruleset).find((one) => !skill || one.skill.key === skill)?.bonus;
  return bonus ? { ...bonus, addends: [...bonus.addends, ...labelled(terms({ modifier }))] } : refuse("skillGone");
}

/** In turn, so that a second click finds the defence made and rolls no dice. */
function defendEach(
  id: string,
  parties: readonly Party[],
  optionsOf: (actor: string) => DefenceOptions,
): Promise<Done> {
  return enqueue(`${id} defence`, async () => {
    const exchange = readExchange(id);
    if (isRefusal(exchange)) return exchange;
    const bonuses = parties.map((by) => ({ by, bonus: defenceBonus(exchange, by, optionsOf(by.actor)) }));
    const defences: { by: Party; thrown: Thrown }[] = [];
    for (const { by, bonus } of bonuses)
      if (bonus && !isRefusal(bonus)) defences.push({ by, thrown: await throwDice(bonus) });
    const refusal = defences.length > 0 ? await sendDefences({ card: id, defences }) : undefined;
    return refusal ?? bonuses.map(({ bonus }) => bonus).find(isRefusal);
  });
}

export function defend(id: string, by: Party, options: DefenceOptions = {}): Promise<Done> {
  return defendEach(id, [by], () => options);
}

/** Whether a hit calls for a decision: a named character's consequence or defeat, or a special invocation. */
export function needsDecision({ exchange, branch, defender }: Defending, clash: Clash): boolean {
  if (!seesClash(exchange, branch)) return true;
  if (clash.harm.amount === 0) return false;
  if (awaitsAnswer(branch)) return true;
  if (defender.is("mob")) return false;
  const { ruleset } = exchange.attack;
  const hit = hitOn(defender, exchange, clash);
  const result = ruleset.resolve(hit, ruleset.plans(hit).suggested.choice);
  return result.takenOut || result.consequences.length > 0;
}

/** Defends and applies for each party, and leaves open whatever calls for a decision. */
export async function defendAndApply(
  id: string,
  parties: readonly Party[],
  skillOf: (actor: string) => string | undefined = () => undefined,
): Promise<Done> {
  const undefended = await defendEach(id, parties, (actor) => ({ skill: skillOf(actor) }));
  // A bar or an icon would give the result away.
  await diceLanded(id);
  const exchange = readExchange(id);
  if (isRefusal(exchange)) return exchange;
  const paused: string[] = [];
  const routine = parties.flatMap(({ actor }) => {
    const found = defendingIn(exchange, actor);
    if (isRefusal(found) || !found.branch.clash || found.branch.applied) return [];
    const { clash } = found.branch;
    if (needsDecision(found, clash)) paused.push(found.party.name);
    else if (clash.harm.amount > 0) return [suggestedTaking(found, clash)];
    return [];
  });
  const unapplied = await applyHits(exchange, routine);
  return undefended ?? unapplied ?? (paused.length > 0 ? refuse("paused", { names: listed(paused) }) : undefined);
}
