import type { FateActor } from "../documents/actor";
import { carried, isGear, type Gear } from "../documents/item";
import { actorAt, bearerOf, itemAt } from "../documents/lookup";
import { refuse } from "../foundry/refusal";
import { currentCards, isOfType } from "../play/cards";
import { checkOwned, partyOf } from "../play/parties";
import { command } from "../play/send";
import type { Writes } from "../play/writes";
import { ShortText } from "../rules/cards/steps";
import { checkUsable, inTheWayOf } from "./equip";

/** The gear goes with its wear, and takes a new id. No loot card keeps a copy of what was at `uuid`. */
export function moveGear(writes: Writes, item: Gear, recipient: FateActor, equipped: boolean, uuid = item.uuid): void {
  writes.create(`${recipient.uuid}.Item`, foundry.utils.mergeObject(item.toObject(), { system: { equipped } }));
  if (item.parent) writes.delete(item);
  for (const card of currentCards()) {
    if (!isOfType(card, "handover") || !card.system.copies.some((copy) => copy.uuid === uuid)) continue;
    writes.set(card, { "system.copies": card.system.copies.filter((copy) => copy.uuid !== uuid) });
  }
}

/** Whether it can be put on at once. */
export function fitsOn(actor: FateActor, item: Gear): boolean {
  const piece = carried(item);
  return !checkUsable(actor, item) && inTheWayOf(actor, piece && { ...piece, id: "" }).length === 0;
}

/** Between two actors that the sender owns. */
export const passGear = command(
  "passGear",
  { item: ShortText, name: ShortText, to: ShortText },
  ({ item: uuid, name, to }, writes) => {
    const [item, recipient] = [itemAt(uuid), actorAt(to)];
    const giver = item && bearerOf(item);
    if (!item || !giver || !isGear(item) || !recipient || giver === recipient) return refuse("itemGone", { name });
    const equipped = fitsOn(recipient, item);
    moveGear(writes, item, recipient, equipped);
    writes.tell(equipped ? "Notice.received" : "Notice.receivedStowed", {
      name: partyOf(recipient).name,
      item: item.name,
    });
    return checkOwned(giver) ?? checkOwned(recipient);
  },
);
