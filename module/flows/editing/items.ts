import type { FateActor } from "../../documents/actor";
import { inTurn } from "../../foundry/queue";
import { say } from "../../foundry/words";

export function addItem(actor: FateActor, type: Item.SubType): Promise<Item.Implementation | undefined> {
  return inTurn(actor.uuid, async () => {
    const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
    const [item] = await actor.createEmbeddedDocuments("Item", [{ name: say(`Sheet.New.${type}`), type, sort }]);
    return item;
  });
}

export function deleteItem(actor: FateActor, id: string): Promise<void> {
  return inTurn(actor.uuid, async () => {
    await actor.items.get(id)?.delete();
  });
}
