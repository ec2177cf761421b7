import { conditionOf, writeCondition } from "../documents/condition";
import { actorAt } from "../documents/lookup";
import { inTurn } from "../foundry/queue";
import { refuse, unlessSaved } from "../foundry/refusal";
import { takenBack } from "../rules/condition";
import { filed, standingOf } from "../rules/receipt";
import { table } from "./ledger/holders";
import { unlessOwned } from "./parties";
import type { Done } from "./threads/post";

/**
 * Takes back what a card's receipt lists. The receipt stays, marked undone, and that alone reopens the card and sends
 * its points back.
 */
export function undo(thread: string, uuid: string): Promise<Done> {
  return inTurn(uuid, async () => {
    const actor = actorAt(uuid);
    if (!actor) return refuse("nothingToUndo");
    const { receipt } = standingOf(actor.system, uuid, { id: thread, at: Infinity });
    if (!receipt) return undefined;
    if (receipt.at <= table().closedThrough) return refuse("undo.conflictOver");
    if (receipt.at <= actor.system.closedThrough) return refuse("closed");
    if (receipt.kind === "recovery") return refuse("nothingToUndo");

    const condition = takenBack(conditionOf(actor), receipt);
    if (typeof condition === "string") return refuse(`undo.${condition}`);
    const paperwork = filed(actor.system, { ...structuredClone(receipt), undone: true });
    return unlessOwned(actor) ?? unlessSaved(await writeCondition(actor, condition, paperwork));
  });
}
