import type { FateActor } from "../../documents/actor";
import { armedWith, type Armed, type AttackSource } from "../../documents/attacks";
import { defencesOf } from "../../documents/defences";
import { fighterOf } from "../../documents/fighter";
import { actorAt, observes } from "../../documents/lookup";
import { ask, askOnce, numberOf, textOf } from "../../foundry/dialogs";
import { isSecondClick, type Trigger } from "../../foundry/elements";
import { checkWhole } from "../../foundry/input";
import { isRefusal, refuse, report, type Done } from "../../foundry/refusal";
import { currentOptions, currentRuleset, showsOdds } from "../../foundry/settings";
import { listed, localize, signed } from "../../foundry/words";
import { checkPlayable, mine, nameOf, partiesOf, selectedTokens, targetedTokens } from "../../play/parties";
import { attackOdds, ODDS_BUCKETS } from "../../rules/attack-odds";
import type { Party } from "../../rules/cards/steps";
import { reliesOnShield } from "../../rules/fate/defence";
import { OPPOSED_THROWS } from "../../rules/fate/odds";
import { LIMITS } from "../../rules/limits";
import { total } from "../../rules/reason";
import { showOdds, skillOptions, type Odds } from "../dialog-parts";
import { choiceIn } from "../roll/skills";
import { splitAttack } from "./choices";
import { defend } from "./defend";
import { readExchange, type OpenExchange } from "./read";
import { attack, attackBonus, dealStress, type AttackOptions } from "./roll";
import { SPECIAL_INTENTS } from "./state";

function optionsIn(answers: FormData): AttackOptions {
  return {
    skill: textOf(answers, "skill"),
    modifier: numberOf(answers, "modifier") ?? 0,
    atShield: answers.has("atShield"),
    splits: answers.has("splits"),
    special: SPECIAL_INTENTS.find((intent) => intent === textOf(answers, "special")) ?? "open",
  };
}

interface Foe {
  name: string;
  actor: FateActor;
}

/** Against an actor that the user may not observe, the odds rest on a typed defence alone. */
function oddsFor(actor: FateActor, armed: Armed, foe: Foe | null, answers: FormData): Odds | null {
  const ruleset = currentRuleset();
  const options = optionsIn(answers);
  const strike = { ...armed.strike, atShield: options.atShield ?? false };
  const bonus = total(attackBonus(actor, armed, options).addends);
  const [best] = foe ? defencesOf(foe.actor, strike, ruleset) : [];
  const defence = foe ? (best?.total ?? 0) : (numberOf(answers, "defence") ?? NaN);
  if (Number.isNaN(bonus + defence) || options.splits) return null;
  const odds = attackOdds({
    ruleset,
    options: currentOptions(),
    strike,
    attack: bonus,
    defence,
    fighter: foe && fighterOf(foe.actor),
    relied: best !== undefined && reliesOnShield(strike, best.skill.roles, best.bonus.addends),
  });
  const values = { attack: signed(bonus), defence: signed(defence), name: foe?.name ?? "" };
  return {
    caption: localize(foe ? "Odds.against" : "Odds.typed", values),
    chances: ODDS_BUCKETS.map((fate) => [fate, odds[fate] / OPPOSED_THROWS]),
  };
}

async function askAttack(actor: FateActor, source: AttackSource): Promise<unknown> {
  const ruleset = currentRuleset();
  const tokens = targetedTokens();
  const targets = checkPlayable(actor) ?? partiesOf(tokens);
  if (isRefusal(targets)) return targets;
  const [first] = targets;
  const target = first && actorAt(first.actor);
  const foe = first && target && observes(target) ? { name: first.name, actor: target } : null;
  const armed = armedWith(actor, source, ruleset);
  const intents = ["open", "declared"] as const;
  return ask({
    title: "Attack.title",
    confirm: "Roll.roll",
    template: "dialogs/attack",
    context: {
      heading: armed.label,
      targets:
        targets.length > 0
          ? localize("Attack.at", { names: listed(targets.map(({ name }) => name)) })
          : localize("Attack.tag.open"),
      skills: skillOptions(actor, armed.skill),
      atShield: ruleset.sunders && armed.strike.harm === "physical",
      several: targets.length > 1,
      splits: source.kind === "item" && source.item.system.attack.splits,
      intents:
        targets.length === 1 &&
        ruleset.forces(armed.strike, 1, []) &&
        intents.map((value) => ({ value, label: localize(`Special.intent.${value}`) })),
      typesDefence: showsOdds() && !foe,
    },
    onInput: (form, typed) => void showOdds(form, showsOdds() ? oddsFor(actor, armed, foe, typed) : null),
    submit: (answers) => attack(actor, source, { ...optionsIn(answers), targets: tokens }),
  });
}

export async function askDefence(id: string, party: Party, chosen: string | undefined): Promise<Done> {
  const exchange = readExchange(id);
  const defender = mine(party);
  if (isRefusal(exchange)) return exchange;
  if (isRefusal(defender)) return defender;
  const skills = defencesOf(defender, exchange.attack.strike, exchange.attack.ruleset).map(({ skill, total }) => {
    return { value: skill.key, label: `${skill.name} ${signed(total)}`, selected: skill.key === chosen };
  });
  return void (await ask({
    title: "Action.defend",
    confirm: "Roll.roll",
    template: "dialogs/roll",
    context: { heading: party.name, skills },
    submit: (answers) => defend(id, party, choiceIn(answers)),
  }));
}

export function askSplit({ id, data, roll, branches }: OpenExchange): Promise<unknown> {
  const rows = data.targets.map((target, index) => ({ name: nameOf(target), share: branches[index]?.share ?? 0 }));
  return ask({
    title: "Control.split",
    confirm: "Split.confirm",
    template: "dialogs/split",
    context: { shares: rows, hint: localize("Refusal.splitSum", { total: roll?.total ?? 0 }) },
    submit(answers) {
      const shares = rows.map((_, index) => numberOf(answers, `share${index}`) ?? 0);
      const notWhole = shares.map((share) => checkWhole(share, "Split.share", 0, LIMITS.modifier)).find(Boolean);
      return notWhole ?? splitAttack({ card: id, shares });
    },
  });
}

export async function startDealStress(): Promise<unknown> {
  if (!game.user.isGM) return refuse("gmOnly");
  const targets = selectedTokens();
  if (targets.length === 0) return refuse("selectToken");
  return askOnce({
    title: "Table.tool.deal",
    confirm: "Table.tool.deal",
    template: "table/deal",
    context: { names: listed(targets.map(({ name }) => name)), limits: LIMITS },
    submit: (answers) =>
      dealStress(numberOf(answers, "amount") ?? NaN, {
        targets,
        label: textOf(answers, "cause"),
        harm: textOf(answers, "harm") === "mental" ? "mental" : "physical",
        bypassShield: answers.has("bypassShield"),
        bypassArmour: answers.has("bypassArmour"),
      }),
  });
}

/** What a sheet, the token HUD, the tracker or a macro starts. */
export async function startAttack(actor: FateActor, source: AttackSource, event?: Trigger): Promise<void> {
  if (!isSecondClick(event)) await report(event?.shiftKey ? askAttack(actor, source) : attack(actor, source));
}
