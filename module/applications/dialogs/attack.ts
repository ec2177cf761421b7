import type { FateActor } from "../../documents/actor";
import { armedWith, type Armed, type Means } from "../../documents/attacks";
import { defencesOf } from "../../documents/defences";
import { fighterOf } from "../../documents/fighter";
import { actorAt, observes } from "../../documents/lookup";
import { attack, attackBonus, type AttackOptions } from "../../flows/exchange/attack";
import { partiesOf, targetedTokens } from "../../flows/parties";
import { isRefusal } from "../../foundry/refusal";
import { currentOptions, currentRuleset, showsOdds } from "../../foundry/settings";
import { listed, say, signed } from "../../foundry/words";
import { attackOdds, FATES } from "../../rules/attack-odds";
import { OPPOSED_THROWS } from "../../rules/fate/odds";
import { total } from "../../rules/reason";
import { SPECIAL_INTENTS } from "../../rules/threads/exchange";
import { ask, numberOf, textOf } from "./ask";
import { showOdds, type Odds } from "./odds";
import { skillOptions } from "./options";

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
  const defence = foe ? (defencesOf(foe.actor, strike, ruleset)[0]?.total ?? 0) : (numberOf(answers, "defence") ?? 0);
  if (Number.isNaN(bonus + defence) || options.splits) return null;
  const odds = attackOdds({
    ruleset,
    options: currentOptions(),
    strike,
    attack: bonus,
    defence,
    fighter: foe && fighterOf(foe.actor),
  });
  const values = { attack: signed(bonus), defence: signed(defence), name: foe?.name ?? "" };
  return {
    caption: say(foe ? "Odds.against" : "Odds.typed", values),
    chances: FATES.map((fate) => [fate, odds[fate] / OPPOSED_THROWS]),
  };
}

export async function askAttack(actor: FateActor, means: Means): Promise<unknown> {
  const ruleset = currentRuleset();
  const tokens = targetedTokens();
  const targets = partiesOf(tokens);
  if (isRefusal(targets)) return targets;
  const [first] = targets;
  const target = first && actorAt(first.actor);
  const foe = first && target && observes(target) ? { name: first.name, actor: target } : null;
  const armed = armedWith(actor, means, ruleset);
  const intents = SPECIAL_INTENTS.filter((intent) => intent !== "declared" || targets.length === 1);
  const answers = await ask({
    title: "Attack.title",
    confirm: "Roll.roll",
    template: "dialogs/attack",
    context: {
      heading: armed.label,
      targets:
        targets.length > 0
          ? say("Attack.at", { names: listed(targets.map(({ name }) => name)) })
          : say("Attack.tag.open"),
      skills: skillOptions(actor, armed.skill),
      atShield: ruleset.sunders && armed.strike.harm === "physical",
      several: targets.length > 1,
      splits: means.kind === "item" && means.item.system.attack.splits,
      intents:
        ruleset.forces(armed.strike, 1, []) &&
        intents.map((value) => ({ value, label: say(`Special.intent.${value}`) })),
      typesDefence: showsOdds() && !foe,
    },
    onInput: (form, typed) => void showOdds(form, showsOdds() ? oddsFor(actor, armed, foe, typed) : null),
  });
  return answers && attack(actor, means, { ...optionsIn(answers), targets: tokens });
}
