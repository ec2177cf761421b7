import type { Condition, Wear } from "../rules/condition";
import type { Paperwork } from "../rules/receipt";
import type { FateActor } from "./actor";
import { itemsOf } from "./fighter";
import { isProtective, type Protective } from "./item";

function wearOf(item: Protective): Wear {
  const { equipped, marks, sundered, lost, renewals } = item.system;
  return { id: item.id ?? "", layer: item.type, equipped, marks, sundered, lost, renewals };
}

export function conditionOf(actor: FateActor): Condition {
  const { marks, consequences, fallen } = actor.system;
  return structuredClone({ marks, consequences, fallen, gear: itemsOf(actor).filter(isProtective).map(wearOf) });
}

/**
 * One update that holds the whole condition, changed or not. Foundry cannot compare and swap, so this is what makes
 * the loser of two racing hits vanish whole, receipt and all.
 */
export function writeCondition(actor: FateActor, after: Condition, paperwork: Paperwork): Promise<unknown> {
  const before = new Set(conditionOf(actor).gear.map((piece) => JSON.stringify(piece)));
  const { gear, ...body } = after;
  const items = gear
    .filter((piece) => piece.equipped || !before.has(JSON.stringify(piece)))
    .map(({ id, marks, sundered, lost, renewals }) => ({ _id: id, system: { marks, sundered, lost, renewals } }));
  const { receipts, closedThrough } = paperwork;
  return actor.update({ system: { ...body, receipts, closedThrough }, items }, { diff: false });
}
