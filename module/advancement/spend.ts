import type { Character } from "../documents/actor";
import { skillsOf } from "../documents/lookup";
import { isRefusal, refuse, type Done, type Refusal } from "../foundry/refusal";
import { editInPlay } from "../play/edit";
import { PAID_WITH, type Grant, type Use } from "../rules/fate/milestones";
import { ADVANCES, type Advance, type Picks } from "./uses";

/** Spends the oldest such grant, together with the change that it pays for. */
function pay(character: Character, grant: Grant, decide: () => Advance | Refusal): Promise<Done> {
  return editInPlay(character, (writes) => {
    const { advances } = character.system._source;
    const oldest = (wanted?: Grant): unknown => advances.find((advance) => advance.grant === wanted);
    const advance = oldest(grant) ? decide() : refuse("Advance.spent");
    if (isRefusal(advance)) return advance;
    const left = advances.filter((other) => other !== oldest(grant) && other !== oldest(advance.alsoSpends));
    foundry.utils.mergeObject(writes.system(character), { ...advance.system, advances: left });
    for (const skill of skillsOf(character))
      Object.assign(writes.system(skill), advance.ranks?.find(({ _id }) => _id === skill.id)?.system);
    if (advance.stunt) writes.create(`${character.uuid}.Item`, advance.stunt);
    const old = character.items.get(advance.drops ?? "");
    return old && void writes.delete(old);
  });
}

export function spendAdvance(character: Character, use: Use, picks: Picks): Promise<Done> {
  return pay(character, PAID_WITH[use], () => ADVANCES[use](character, picks));
}

export function passUp(character: Character, grant: Grant): Promise<Done> {
  return pay(character, grant, () => ({}));
}
