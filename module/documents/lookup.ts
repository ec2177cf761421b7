import { SYSTEM_ID } from "../foundry/system";
import { actingUser } from "../foundry/user";
import { isFateActor, type FateActor } from "./actor";
import { SunderItem, type SkillItem } from "./item";

export type Editable = Actor.Implementation | Item.Implementation;

/** UUIDs come from messages, which anyone can write, so a bad one finds nothing and does not throw. */
export function inWorld(uuid: string): unknown {
  if (!/^(Actor|Scene|ChatMessage|Combat)(\.\w+){1,7}$/.test(uuid)) return null;
  try {
    return fromUuidSync(uuid);
  } catch {
    return null;
  }
}

export function actorAt(uuid: string): FateActor | null {
  const found = inWorld(uuid);
  return isFateActor(found) && found.uuid === uuid ? found : null;
}

/** The world's actor that a UUID ends in: the actor itself, or an unlinked token's base. It builds no token actor. */
export function baseActorAt(uuid: string): FateActor | null {
  const base: unknown = game.actors.get(/Actor\.(\w+)$/.exec(uuid)?.[1] ?? "");
  return isFateActor(base) ? base : null;
}

export function tokenAt(uuid: string): TokenDocument.Implementation | null {
  const found = inWorld(uuid);
  return found instanceof TokenDocument ? found : null;
}

export function isItem(item: unknown): item is SunderItem {
  return item instanceof SunderItem;
}

export function itemAt(uuid: string): SunderItem | null {
  const found = inWorld(uuid);
  return isItem(found) ? found : null;
}

export function bearerOf(item: SunderItem): FateActor | null {
  const parent: unknown = item.parent;
  return isFateActor(parent) ? parent : null;
}

/** `game.actors.tokens` covers only the scene in view. */
export function unlinkedTokens(): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
}

/** The world's actors, then those of the unlinked tokens on every scene. */
export function everyActor(): FateActor[] {
  const all: unknown[] = [...game.actors.contents, ...unlinkedTokens().map((token) => token.actor)];
  return all.filter(isFateActor);
}

export function observes(actor: FateActor): boolean {
  return actor.testUserPermission(actingUser(), "OBSERVER");
}

export async function openSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

export type ItemPack = "skills" | "stunts" | "weapons" | "shields" | "armour";

/** By name. A pack that the GM has hidden from this user gives nothing. */
export async function packItems(name: ItemPack): Promise<SunderItem[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}`);
  const documents: unknown[] = pack?.visible ? await pack.getDocuments() : [];
  return documents.filter(isItem).sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export function itemsOf(actor: FateActor): SunderItem[] {
  return actor.items.contents.sort((a, b) => a.sort - b.sort);
}

export function skillsOf(actor: FateActor): SkillItem[] {
  return itemsOf(actor).filter((item) => item.is("skill"));
}
