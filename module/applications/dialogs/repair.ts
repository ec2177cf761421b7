import type { FateActor } from "../../documents/actor";
import type { Protective } from "../../documents/item";
import { bearerOf } from "../../documents/lookup";
import { REPAIR_RESULTS, repairResult } from "../../flows/checks/read";
import { craftFor, rollRepair, unlessRepairable } from "../../flows/checks/repair";
import { checkBonus } from "../../flows/checks/roll";
import { refuse } from "../../foundry/refusal";
import { showsOdds } from "../../foundry/settings";
import { say, signed } from "../../foundry/words";
import { chanceOf } from "../../rules/fate/odds";
import { total } from "../../rules/reason";
import { ask, numberOf } from "./ask";
import { showOdds, type Odds } from "./odds";
import { helpersOf } from "./options";

function oddsFor(item: Protective, crafter: FateActor, modifier: number): Odds | null {
  if (!showsOdds() || Number.isNaN(modifier)) return null;
  const bonus = total(checkBonus(crafter, "overcome", { skill: craftFor(crafter, item).key, modifier }).addends);
  const chances: Odds["chances"] = REPAIR_RESULTS.map((result) => [
    result,
    chanceOf(bonus, (rolled) => repairResult(item, rolled) === result),
  ]);
  return { caption: say("Repair.odds", { bonus: signed(bonus) }), chances };
}

export async function askRepair(item: Protective, preferred?: FateActor): Promise<unknown> {
  const owner = bearerOf(item);
  const refusal = owner ? unlessRepairable(item) : refuse("notCarried", { name: item.name });
  if (refusal || !owner) return refusal;
  const crafters = [...new Set([preferred ?? owner, ...helpersOf(owner)])];
  const crafterIn = (answers: FormData): FateActor => crafters[numberOf(answers, "crafter") ?? 0] ?? owner;
  const answers = await ask({
    title: "Repair.title",
    confirm: "Roll.roll",
    template: "dialogs/repair",
    context: {
      heading: item.name,
      craft: say("Repair.craft", { craft: say(`Role.${item.system.build.craft}`) }),
      crafters: crafters.map((actor, value) => {
        const { name, rank } = craftFor(actor, item);
        return { value, label: `${actor.name} (${name} ${signed(rank)})` };
      }),
      lastBox: item.system.protection.boxes.length === 1,
    },
    onInput: (form, typed) => void showOdds(form, oddsFor(item, crafterIn(typed), numberOf(typed, "modifier") ?? 0)),
  });
  return answers && rollRepair(item, crafterIn(answers), { modifier: numberOf(answers, "modifier") ?? 0 });
}
