import type { Condition, Wear } from "../rules/condition";
import { closedUpTo, type Paperwork } from "../rules/receipt";
import type { FateActor } from "./actor";
import { itemsOf } from "./fighter";
import { isProtective, type Protective } from "./item";
import { updateWithItems, type ItemChange } from "./with-items";

function wearOf(item: Protective): Wear {
  const { equipped, marks, sundered, lost, renewals } = item.system;
  return { id: item.id ?? "", layer: item.type, equipped, marks, sundered, lost, renewals };
}

export function conditionOf(actor: FateActor): Condition {
  const { marks, consequences, fallen } = actor.system;
  return structuredClone({ marks, consequences, fallen, gear: itemsOf(actor).filter(isProtective).map(wearOf) });
}

interface Update {
  system: object;
  items: ItemChange[];
}

/**
 * The whole condition, changed or not, stowed gear included. Foundry cannot compare and swap, so this is what makes the
 * loser of two racing writes vanish whole, receipt and all.
 */
function whole({ gear, ...body }: Condition, { receipts, closedThrough }: Paperwork): Update {
  return {
    system: { ...body, receipts, closedThrough },
    items: gear.map(({ id, marks, sundered, lost, renewals }) => ({
      _id: id,
      system: { marks, sundered, lost, renewals },
    })),
  };
}

export function writeCondition(actor: FateActor, after: Condition, paperwork: Paperwork): Promise<unknown> {
  const { system, items } = whole(after, paperwork);
  return updateWithItems(actor, system, items);
}

/** An ending races with hits as they do with each other, so its changes go out on top of the whole condition. */
export function writeEnding(actor: FateActor, changes: Update, through: number): Promise<unknown> {
  const { system, items } = whole(conditionOf(actor), closedUpTo(actor.system, through));
  for (const item of items) Object.assign(item.system, changes.items.find(({ _id }) => _id === item._id)?.system);
  return updateWithItems(actor, { ...system, ...changes.system }, items);
}
