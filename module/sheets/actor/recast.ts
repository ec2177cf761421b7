import { worldSetup, type Character, type FateActor } from "../../documents/actor";
import { refuse, type Done } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { checkGM } from "../../foundry/user";
import { partiesIn } from "../../play/cards";
import { editInPlay } from "../../play/edit";
import { cardsInPlay } from "../../play/trust";

/** What only a character has. It waits in a flag while the actor is an NPC. */
export type CharacterPart = Pick<Character["system"]["_source"], "fatePoints" | "advances" | "skillCap">;

/** Makes a character an NPC, or an NPC a character. */
export function recast(actor: FateActor, type: "character" | "npc"): Promise<Done> {
  return editInPlay(actor, (writes) => {
    if (checkGM() || actor.type === type) return checkGM();
    // A card moves points by the side that an actor was on, so none that names this one may be in play.
    if (cardsInPlay().some((card) => partiesIn(card).includes(actor.uuid)))
      return refuse("stillInPlay", { name: actor.name });
    const { refresh } = worldSetup();
    const part: Partial<CharacterPart> = actor.flags[SYSTEM_ID]?.character ?? {
      fatePoints: { base: refresh, refresh },
    };
    const { fatePoints, advances, skillCap, ...shared } = { ...part, ...actor.system.toObject() };
    if (type === "npc") writes.set(actor, { [`flags.${SYSTEM_ID}.character`]: { fatePoints, advances, skillCap } });
    return void writes.set(actor, { type, system: type === "npc" ? shared : { ...part, ...shared } });
  });
}
