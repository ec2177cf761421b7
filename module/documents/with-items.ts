import type { FateActor } from "./actor";

export interface ItemChange {
  _id: string | null;
  system: object;
}

function ownItemIds(token: TokenDocument.Implementation): unknown[] {
  const own: unknown = foundry.utils.getProperty(token.toObject(), "delta.items");
  return Array.isArray(own) ? own.map((item): unknown => Reflect.get(Object(item), "_id")) : [];
}

/**
 * One write for an actor and its items. An unlinked token stores nothing of an item that it inherits, and should Foundry
 * turn down a part of such an item, it is sent again whole. It does not go whole at once, because that would bring back
 * an item which someone has just taken.
 */
export async function updateWithItems(
  actor: FateActor,
  system: object,
  changes: readonly ItemChange[],
): Promise<unknown> {
  const write = (items: readonly object[]): Promise<unknown> => {
    const update: object = { system, ...(items.length > 0 && { items: structuredClone(items) }) };
    return actor.update(update, { diff: false });
  };
  const own = actor.token && ownItemIds(actor.token);
  if (!own || changes.every(({ _id }) => own.includes(_id))) return write(changes);

  const before = JSON.stringify(actor.toObject());
  const written = await write(changes).catch(() => undefined);
  if (written || JSON.stringify(actor.toObject()) !== before) return written;
  const whole = (change: ItemChange): object =>
    foundry.utils.mergeObject(actor.items.get(change._id ?? "")?.toObject() ?? {}, change);
  return write(changes.map((change) => (own.includes(change._id) ? change : whole(change))));
}
