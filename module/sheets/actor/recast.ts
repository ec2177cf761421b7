import * as v from "valibot";
import { isFateActor, tokenDefaults, worldSetup, type Character, type FateActor } from "../../documents/actor";
import { actorAt, itemsOf, tokenAt, unlinkedTokens } from "../../documents/lookup";
import { placedTokens } from "../../documents/token";
import { askOnce, textOf } from "../../foundry/dialogs";
import { refuse, type Done } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { checkGM } from "../../foundry/user";
import { partiesIn } from "../../play/cards";
import { command } from "../../play/send";
import { cardsInPlay } from "../../play/trust";
import { Writes } from "../../play/writes";
import { ShortText } from "../../rules/cards/steps";

/** What only a character has. It waits in a flag while the actor is an NPC. */
export type CharacterPart = Pick<Character["system"]["_source"], "fatePoints" | "advances" | "skillCap">;

/** Its marks, consequences and gear become the actor's own. */
function takeOver(writes: Writes, actor: FateActor, copy: FateActor): void {
  for (const item of itemsOf(actor)) if (!copy.items.has(item.id ?? "")) writes.delete(item);
  for (const item of itemsOf(copy)) {
    const own = actor.items.get(item.id ?? "");
    if (own) writes.set(own, { name: item.name, system: item.toObject().system });
    else writes.create(`${actor.uuid}.Item`, item.toObject(), item.id ?? "");
  }
}

function link(writes: Writes, token: TokenDocument.Implementation, actorId: string | null): void {
  const disposition = CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  writes.set(token, { actorId, actorLink: true, disposition, "sight.enabled": true });
}

/** `token` is the UUID of the unlinked token that becomes the character. If there are others, they stay NPCs. */
const sendRecast = command(
  "recast",
  { actor: ShortText, type: v.picklist(["character", "npc"]), token: ShortText },
  ({ type, ...named }, writes) => {
    const actor = actorAt(named.actor);
    if (checkGM() || !actor || actor.type === type) return checkGM();
    const token = tokenAt(named.token);
    const played: unknown = token?.actor;
    const copy = isFateActor(played) ? played : actor;
    // A card moves points by the side that an actor was on, so none that names this one may be in play.
    if (cardsInPlay().some((card) => partiesIn(card).some((uuid) => uuid === actor.uuid || uuid === copy.uuid)))
      return refuse("stillInPlay", { name: actor.name });
    const { refresh } = worldSetup();
    const part: Partial<CharacterPart> = actor.flags[SYSTEM_ID]?.character ?? {
      fatePoints: { base: refresh, refresh },
    };
    const { fatePoints, advances, skillCap, ...shared } = { ...part, ...copy.system.toObject() };
    if (type === "npc") {
      const flag = { [`flags.${SYSTEM_ID}.character`]: { fatePoints, advances, skillCap } };
      return void writes.set(actor, { ...flag, type, system: shared });
    }

    const system = { ...part, ...shared };
    const [id, isOneOfMany] = [foundry.utils.randomID(), copiesOf(actor).length > 1];
    const prototypeToken = { ...actor.toObject().prototypeToken, ...tokenDefaults(type), appendNumber: false };
    if (token && isOneOfMany) {
      writes.create("Actor", { ...copy.toObject(), name: token.name, type, system, prototypeToken }, id);
      return void link(writes, token, id);
    }
    if (copy !== actor) takeOver(writes, actor, copy);
    writes.set(actor, { type, system, prototypeToken });
    for (const each of placedTokens().filter(({ actorId }) => actorId === actor.id)) link(writes, each, actor.id);
    return undefined;
  },
);

function copiesOf(actor: FateActor): TokenDocument.Implementation[] {
  return unlinkedTokens().filter(({ actorId }) => actorId === actor.id);
}

/** Makes a character an NPC, or an NPC a character. */
export async function recast(actor: FateActor, type: "character" | "npc"): Promise<unknown> {
  const copies = type === "character" ? copiesOf(actor) : [];
  const send = (token = ""): Promise<Done> => sendRecast({ actor: actor.uuid, type, token });
  if (copies.length < 2) return send(copies[0]?.uuid);
  const options = copies.map(({ uuid, name, parent }) => ({ value: uuid, label: `${name} (${parent?.name})` }));
  return askOnce({
    title: "Sheet.Recast.character",
    confirm: "Sheet.Recast.character",
    template: "dialogs/select",
    context: { name: "token", label: "SUNDER.Sheet.whichCopy", options },
    submit: (answers) => send(textOf(answers, "token")),
  });
}
