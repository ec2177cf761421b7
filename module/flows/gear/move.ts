import type { FateActor } from "../../documents/actor";
import type { Gear, SunderItem } from "../../documents/item";
import { bearerOf, everyActor, itemAt } from "../../documents/lookup";
import { inTurn } from "../../foundry/queue";
import { refuse } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import type { Done } from "../threads/post";

/** Kept on the new copy until the old one is gone, so that a move which is cut short can be finished. */
export interface Arrival {
  from: string;
  /** A duplicate of the actor copies the flag too, and must not be taken for the recipient. */
  to: string;
  user: string;
}

export function arrivalOf(item: SunderItem): Arrival | null {
  const arrival = item.flags[SYSTEM_ID]?.arriving;
  return arrival && arrival.to === bearerOf(item)?.uuid ? arrival : null;
}

function arrived(copy: SunderItem): Promise<unknown> {
  return copy.update({ flags: { [SYSTEM_ID]: { arriving: null } } });
}

/**
 * Foundry cannot write to two actors at once. The copy is made first, so nothing is lost, and deleting the original
 * decides a race: whoever fails to do that takes their copy back, so nothing is doubled.
 */
export function moveGear(
  item: Gear,
  recipient: FateActor,
  equipped: boolean,
  id = foundry.utils.randomID(),
): Promise<Done> {
  const from = item.uuid;
  return inTurn(from, async () => {
    if (!itemAt(from) || arrivalOf(item)) return refuse("itemGone", { name: item.name });
    const arriving = { from, to: recipient.uuid, user: game.user.id };
    const data = foundry.utils.mergeObject(item.toObject(), {
      _id: id,
      system: { equipped },
      flags: { [SYSTEM_ID]: { arriving } },
    });
    const [copy] = (await recipient.createEmbeddedDocuments("Item", [data], { keepId: true })) ?? [];
    if (!copy) return refuse("notSaved");

    const deleted = await item.delete().catch(() => undefined);
    const current = recipient.items.get(id);
    if (!current || !arrivalOf(current)) return undefined;
    if (deleted) return void (await arrived(current));
    await current.delete();
    return itemAt(from) ? refuse("notSaved") : refuse("itemGone", { name: item.name });
  });
}

/** At start-up: finishes this user's moves that a reload cut short, and as a GM those of users who have left. */
export async function finishMoves(): Promise<void> {
  for (const copy of everyActor().flatMap((actor) => actor.items.contents)) {
    const arrival = arrivalOf(copy);
    if (!arrival) continue;
    const abandoned = game.user.isActiveGM && !game.users.get(arrival.user)?.active;
    const mover = game.users.get(arrival.user);
    if (!copy.isOwner || !(mover?.isSelf || abandoned)) continue;
    // Anyone can write the flag on an item of their own, so it never costs another owner theirs.
    const original = itemAt(arrival.from);
    const theirsToTake =
      mover && original?.testUserPermission(mover, "OWNER") && copy._stats.lastModifiedBy === mover.id;
    if (theirsToTake && original?.isOwner) await original.delete();
    await arrived(copy);
  }
}
