import { conditionOf, writeCondition } from "../documents/condition";
import { actorAt } from "../documents/lookup";
import { inTurn } from "../foundry/queue";
import { refuse, unlessSaved } from "../foundry/refusal";
import { takenBack } from "../rules/condition";
import { standingOf } from "../rules/receipt";
import { filedUndone } from "../rules/undone";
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

    const before = conditionOf(actor);
    const condition = takenBack(before, receipt);
    if (typeof condition === "string") return refuse(`undo.${condition}`);
    const paperwork = filedUndone(actor.system, receipt, before, condition);
    return unlessOwned(actor) ?? unlessSaved(await writeCondition(actor, condition, paperwork));
  });
}
