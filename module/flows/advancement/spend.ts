import type { Character } from "../../documents/actor";
import { inTurn } from "../../foundry/queue";
import { isRefusal, refuse, unlessSaved, type Done, type Refusal } from "../../foundry/refusal";
import { PAID_WITH, type Grant, type Use } from "../../rules/fate/milestones";
import { unlessOwned } from "../parties";
import { ADVANCES, type Advance, type Picks } from "./uses";

/** One write spends the oldest such grant and makes the change, so neither can happen without the other. */
function pay(character: Character, grant: Grant, decide: () => Advance | Refusal): Promise<Done> {
  return inTurn(character.uuid, async () => {
    const { advances } = character.system;
    const oldest = (wanted?: Grant): unknown => advances.find((advance) => advance.grant === wanted);
    const advance = unlessOwned(character) ?? (oldest(grant) ? decide() : refuse("Advance.spent"));
    if (isRefusal(advance)) return advance;

    const left = advances.filter((other) => other !== oldest(grant) && other !== oldest(advance.alsoSpends));
    const changes: object = {
      system: { ...advance.system, advances: left },
      ...(advance.items && { items: advance.items }),
    };
    const refusal = unlessSaved(await character.update(changes));
    if (!refusal && advance.drops) await character.items.get(advance.drops)?.delete();
    return refusal;
  });
}

export function spendAdvance(character: Character, use: Use, picks: Picks): Promise<Done> {
  return pay(character, PAID_WITH[use], () => ADVANCES[use](character, picks));
}

export function passUp(character: Character, grant: Grant): Promise<Done> {
  return pay(character, grant, () => ({}));
}
