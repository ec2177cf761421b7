import { inTurn } from "../../foundry/queue";
import { isRefusal, refuse, type Refusal } from "../../foundry/refusal";

export type Editable = Actor.Implementation | Item.Implementation;
export type Edit = Promise<Refusal | undefined>;

/** New values by dotted path. */
export type Changes = Record<string, unknown>;

/**
 * One edit by hand. It waits its turn behind the actor's other writes, and only then reads the document, so that it
 * cannot write back what a hit has just changed.
 */
export function edit(document: Editable, decide: () => Changes | Refusal): Edit {
  return inTurn((document.parent ?? document).uuid, async () => {
    if (!document.isOwner) return refuse("notEditable", { name: document.name });
    const changes = decide();
    if (isRefusal(changes)) return changes;
    const writer: { update(changes: object): Promise<unknown> } = document;
    await writer.update(changes);
    return undefined;
  });
}
