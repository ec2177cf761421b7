import type { Party } from "../../data/message/parts";
import { defencesOf } from "../../documents/defences";
import { defend } from "../../flows/exchange/defend";
import { readExchange } from "../../flows/exchange/read";
import { mine } from "../../flows/parties";
import { isRefusal, type Done } from "../../foundry/refusal";
import { signed } from "../../foundry/words";
import { ask, numberOf, textOf } from "./ask";

export async function askDefence(id: string, party: Party, chosen: string | undefined): Promise<Done> {
  const exchange = readExchange(id);
  const defender = mine(party);
  if (isRefusal(exchange)) return exchange;
  if (isRefusal(defender)) return defender;
  const skills = defencesOf(defender, exchange.attack.strike, exchange.attack.ruleset).map(({ skill, total }) => {
    return { value: skill.key, label: `${skill.name} ${signed(total)}`, selected: skill.key === chosen };
  });
  const answers = await ask({
    title: "Action.defend",
    confirm: "Roll.roll",
    template: "dialogs/roll",
    context: { heading: party.name, skills },
  });
  return answers
    ? defend(id, party, { skill: textOf(answers, "skill"), modifier: numberOf(answers, "modifier") ?? 0 })
    : undefined;
}
