import type { FateActor } from "./actor";

export interface ItemChange {
  _id: string | null;
  system: object;
}

function ownItemIds(token: TokenDocument.Implementation): unknown[] {
  const own: unknown = foundry.utils.getProperty(token.toObject(), "delta.items");
  return Array.isArray(own) ? own.map((item): unknown => Reflect.get(Object(item), "_id")) : [];
}

/** One write for an actor and its items. An unlinked token stores nothing of an item that it inherits, so that goes whole. */
export function updateWithItems(actor: FateActor, system: object, changes: readonly ItemChange[]): Promise<unknown> {
  const own = actor.token && ownItemIds(actor.token);
  const items = changes.map((change): object => {
    const inherited = own && !own.includes(change._id) ? actor.items.get(change._id ?? "")?.toObject() : undefined;
    return inherited ? foundry.utils.mergeObject(inherited, change) : change;
  });
  const update: object = { system, ...(items.length > 0 && { items }) };
  return actor.update(update, { diff: false });
}
