import { isFateActor, type FateActor } from "../documents/actor";
import { ITEM_TYPES, type SunderItem } from "../documents/item";
import { actorAt } from "../documents/lookup";
import { refuse } from "../foundry/refusal";
import { SYSTEM_ID } from "../foundry/system";
import { localize } from "../foundry/words";
import { cardAt, cardShowing, isCard } from "../play/cards";
import { TABLE } from "../rules/fate/economy";
import { orThrow } from "./check";

interface Flagged {
  id: string | null;
  flags: object;
}

/** A message has no id until it is stored, and cannot be duplicated, so its mark names none. */
export function scratchMark(id: string | null = null): object {
  return { flags: { [SYSTEM_ID]: { scratch: { maker: game.user.id, id } } } };
}

/** The id and mark of a new scratch document, which must be created with `keepId`. */
function scratchIdentity(): object {
  const _id = foundry.utils.randomID();
  return { _id, ...scratchMark(_id) };
}

/** Null for all but scratch documents. A copy that a GM made of one has another id, and is the GM's to keep. */
function makerOf({ id, flags }: Flagged): string | null {
  const read = (key: string): unknown => foundry.utils.getProperty(flags, `${SYSTEM_ID}.scratch.${key}`);
  const maker = read("maker");
  return typeof maker === "string" && (read("id") ?? id) === id ? maker : null;
}

/** Another GM who is connected may be in the middle of a run. */
function isRemovable(document: Flagged): boolean {
  const maker = makerOf(document);
  return maker !== null && (maker === game.user.id || !game.users.get(maker)?.active);
}

function removableIn(documents: Flagged[]): string[] {
  return documents.filter(isRemovable).flatMap(({ id }) => id ?? []);
}

export function scratchCount(): number {
  const { scenes, actors, items, messages } = game;
  return removableIn([...scenes.contents, ...actors.contents, ...items.contents, ...messages.contents]).length;
}

/** One failure stops nothing else. */
export async function removeScratch(): Promise<void> {
  const kinds: [Flagged[], (ids: string[]) => Promise<unknown>][] = [
    [game.scenes.contents, (ids) => Scene.deleteDocuments(ids)],
    [game.actors.contents, (ids) => Actor.deleteDocuments(ids)],
    [game.items.contents, (ids) => Item.deleteDocuments(ids)],
    [game.messages.contents, (ids) => ChatMessage.deleteDocuments(ids)],
  ];

  for (const [documents, remove] of kinds) {
    const ids = removableIn(documents);
    if (ids.length > 0) await remove(ids).catch(console.warn);
  }
}

export function scratchMessages(): ChatMessage.Implementation[] {
  return game.messages.filter((message) => makerOf(message) === game.user.id);
}

/** Marks, whispers and mutes what the real flows post for scratch actors, until the returned function is called. */
export function muteScratchMessages(): () => void {
  const id = Hooks.on("preCreateChatMessage", (message) => {
    const by = (cardAt(cardShowing(message) ?? "") ?? (isCard(message) ? message : undefined))?.system.by.actor ?? "";
    // The GM posts a request or a contest as no one.
    const actor = actorAt(by === TABLE && isCard(message) ? (message.system.named[0] ?? "") : by);
    if (actor && makerOf(actor) !== null)
      message.updateSource({ ...scratchMark(), whisper: [game.user.id], blind: false, sound: null });
  });
  return () => Hooks.off("preCreateChatMessage", id);
}

export interface PlacedActor {
  token: TokenDocument.Implementation;
  actor: FateActor;
}

/** The scratch documents that the checks share. */
export interface Fixtures {
  character: FateActor;
  npc: FateActor;
  mob: FateActor;
  items: SunderItem[];
  linked: PlacedActor;
  /** Three unlinked tokens of `npc`. */
  unlinked: PlacedActor;
  twin: PlacedActor;
  looted: PlacedActor;
}

const IN_USE = { equipped: true };

/** Enough protection, and the strength to bear it, that no scratch hit takes anyone out. */
const KIT = {
  weapon: IN_USE,
  shield: IN_USE,
  armour: { ...IN_USE, class: "heavy" },
  skill: { key: "physique", roles: ["physique"], rank: 4 },
  stunt: {},
  extra: {},
} satisfies Record<(typeof ITEM_TYPES)[number], object>;

function named(label: string): string {
  return localize("SelfCheck.scratchName", { kind: game.i18n.localize(label) });
}

export function itemData(type: (typeof ITEM_TYPES)[number]): Item.CreateData {
  const system: object = KIT[type];
  return { name: named(`TYPES.Item.${type}`), type, system };
}

/** It brings its own items, so it takes nothing from the world's set-up. */
export async function makeActor(type: "character" | "npc" | "mob"): Promise<FateActor> {
  const items = ITEM_TYPES.map((kind) => ({ ...itemData(kind), _id: foundry.utils.randomID() }));
  const data = { ...scratchIdentity(), name: named(`TYPES.Actor.${type}`), type, items };
  const actor: unknown = await Actor.create(data, { keepId: true });
  return orThrow<FateActor>(isFateActor(actor) ? actor : refuse("notSaved"));
}

async function place(scene: Scene.Implementation, { id, name }: FateActor, actorLink: boolean): Promise<PlacedActor> {
  const [token] = await scene.createEmbeddedDocuments("Token", [{ name, actorId: id, actorLink }]);
  const actor: unknown = token?.actor;
  return orThrow<PlacedActor>(token && isFateActor(actor) ? { token, actor } : refuse("notSaved"));
}

export async function makeFixtures(): Promise<Fixtures> {
  const [character, npc, mob] = [await makeActor("character"), await makeActor("npc"), await makeActor("mob")];
  const loose = ITEM_TYPES.map((type) => ({ ...itemData(type), ...scratchIdentity() }));
  const items = await Item.createDocuments(loose, { keepId: true });
  // Unless told otherwise, Foundry activates a new scene in a world that has no active one.
  const stage = { ...scratchIdentity(), name: localize("SelfCheck.title"), active: false, navigation: false };
  const scene = await orThrow<Scene.Implementation>(
    (await Scene.create(stage, { keepId: true })) ?? refuse("notSaved"),
  );
  const linked = await place(scene, character, true);
  const [unlinked, twin] = [await place(scene, npc, false), await place(scene, npc, false)];
  return { character, npc, mob, items, linked, unlinked, twin, looted: await place(scene, npc, false) };
}

export function itemOf(actor: FateActor, type: (typeof ITEM_TYPES)[number]): SunderItem {
  const item = actor.items.find((each) => each.is(type));
  if (!item) throw new Error(localize("SelfCheck.itemLost", { type }));
  return item;
}
