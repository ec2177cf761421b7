import { isFateActor, type FateActor } from "../documents/actor";
import { attackId, attackWithId } from "../documents/attacks";
import { definesAttack, type SunderItem } from "../documents/item";
import { actorAt, baseActorAt, bearerOf, isItem, itemAt, itemsOf } from "../documents/lookup";
import { isRefusal, refuse, report, type Done, type Refusal } from "../foundry/refusal";
import { SYSTEM_ID } from "../foundry/system";
import { checkPlayable, partyOf, selectedTokens } from "../play/parties";
import { itemUuidIn } from "./drops";

const ATTACK_DRAG = `${SYSTEM_ID}.attack`;

/** Not the weapon's own drag data, which would hand the weapon to any token that it fell on. */
export function attackDragData(actor: string, attack: string): Record<"type" | "actor" | "attack", string> {
  return { type: ATTACK_DRAG, actor, attack };
}

/** The command holds ids alone, so no user's text becomes code. */
async function putOnHotbar(
  call: "use" | "useAttack",
  ids: string[],
  look: { name: string; img: string | null },
  slot: number,
): Promise<Done> {
  const command = `game.system.api.${call}(${ids.map((id) => JSON.stringify(id)).join(", ")}, event);`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  const macro = existing ?? (await Macro.create({ name: look.name, img: look.img, type: "script", command }));
  if (!macro) return refuse("notSaved");
  await game.user.assignHotbarMacro(macro, slot);
  return undefined;
}

async function dropItem(uuid: string, slot: number): Promise<Done> {
  const item = await fromUuid(uuid);
  if (!isItem(item)) return refuse("dropGone");
  const bearer = bearerOf(item);
  if (!bearer) return refuse("notOnSheet", { name: item.name });
  return checkPlayable(bearer) ?? putOnHotbar("use", [item.uuid], item, slot);
}

async function dropAttack(uuid: string, id: unknown, slot: number): Promise<Done> {
  const actor: unknown = await fromUuid(uuid);
  const attack = isFateActor(actor) && attackWithId(actor, id);
  if (!attack) return refuse("dropGone");
  const { source, label: name, img } = attack;
  if (source.kind === "item") return dropItem(source.item.uuid, slot);
  return checkPlayable(actor) ?? putOnHotbar("useAttack", [uuid, attackId(source)], { name, img }, slot);
}

/** Whether it can be rolled, or may be: an item in a compendium cannot be read in time to tell. */
function isForHotbar(uuid: string): boolean {
  const item: unknown = game.items.get(uuid.replace(/^Item\./, "")) ?? itemAt(uuid);
  return isItem(item) ? item.is("skill") || definesAttack(item) : uuid.startsWith("Compendium.");
}

/** The handler answers false, and at once, only for a drop that it takes. */
export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, dropped, slot) => {
    const data: { type?: unknown; uuid?: unknown; actor?: unknown; attack?: unknown } = dropped;
    const uuid = itemUuidIn(data);
    if (data.type === ATTACK_DRAG) void report(dropAttack(String(data.actor), data.attack, slot));
    else if (uuid && isForHotbar(uuid)) void report(dropItem(uuid, slot));
    else return true;
    return false;
  });
}

/** Whom a macro acts as: the selected unlinked copy of its actor, or with none selected the one that it was made from. */
export function macroActor(uuid: string): FateActor | Refusal {
  const base = baseActorAt(uuid);
  const copies = selectedTokens().filter(({ actorLink, actorId }) => !actorLink && base && actorId === base.id);
  if (base && copies.length > 1) return refuse("selectOneCopy", { name: base.name });
  const actor: unknown = copies[0]?.actor ?? actorAt(uuid);
  if (isFateActor(actor)) return actor;
  return base ? refuse("selectOneCopy", { name: base.name }) : refuse("macroItemGone");
}

/** Copies share the ids of what they inherit. What each was given apart is matched by its name. */
export function macroItem(uuid: string): { actor: FateActor; item: SunderItem } | Refusal {
  const [bearer = "", id = ""] = uuid.split(".Item.");
  const actor = macroActor(bearer);
  if (isRefusal(actor)) return actor;
  const original = itemAt(uuid);
  const item =
    actor.items.get(id) ?? itemsOf(actor).find(({ name, type }) => name === original?.name && type === original.type);
  if (item) return { actor, item };
  return original ? refuse("copyLacks", { name: partyOf(actor).name, item: original.name }) : refuse("macroItemGone");
}
