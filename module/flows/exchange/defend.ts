import type { Party } from "../../data/message/parts";
import { labelled } from "../../documents/bonuses";
import { defencesOf } from "../../documents/defences";
import { rollFateDice } from "../../foundry/dice";
import { isRefusal, refuse, type Done } from "../../foundry/refusal";
import { terms, total } from "../../rules/reason";
import { standingOf } from "../../rules/receipt";
import { mine } from "../parties";
import { post, posted, stepInTurn } from "../threads/post";
import { facts } from "../threads/read";
import { unlessModifier } from "./attack";
import { readExchange, unlessAttackStands, unlessStanding } from "./read";

export interface DefenceOptions {
  /** A skill's key. By default, the best of the usual defences. */
  skill?: string | undefined;
  modifier?: number;
}

export function defend(id: string, by: Party, { skill, modifier = 0 }: DefenceOptions = {}): Promise<Done> {
  return stepInTurn(async () => {
    const exchange = readExchange(id);
    if (isRefusal(exchange)) return exchange;
    const defender = mine(by);
    if (isRefusal(defender)) return defender;
    const { attack, branches } = exchange;
    const branch = branches.find(({ actor }) => actor === by.actor);
    if (branch?.clash) return undefined;
    if (by.actor === attack.actor) return refuse("targetsSelf", { name: by.name });
    if (!branch && attack.targets.length > 0) return refuse("notATarget");
    const paperwork = facts.party(by.actor)?.paperwork;
    if (paperwork && standingOf(paperwork, by.actor, attack).closed) return refuse("closed");
    const refusal = unlessAttackStands(exchange) ?? unlessStanding(by) ?? unlessModifier(modifier);
    if (refusal) return refusal;

    const defence = defencesOf(defender, attack.strike, attack.ruleset).find(
      (one) => !skill || one.skill.key === skill,
    );
    if (!defence) return refuse("skillGone");
    const bonus = { ...defence.bonus, addends: [...defence.bonus.addends, ...labelled(terms({ modifier }))] };
    const system = { thread: id, by, bonus, answers: attack.digest };
    return posted(await post(by, { type: "reply", system }, { roll: await rollFateDice(total(bonus.addends)) }));
  });
}
