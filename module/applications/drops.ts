import { isFateActor } from "../documents/actor";
import { definesAttack } from "../documents/item";
import { isItem, itemAt } from "../documents/lookup";
import { itemUuidIn, tokenUnder } from "../foundry/drops";
import { refuse, report } from "../foundry/refusal";

async function dropOnToken(token: Token.Implementation, uuid: string, copy: boolean): Promise<unknown> {
  const actor: unknown = token.actor;
  if (!isFateActor(actor)) return refuse("noActor", { name: token.name });
  const [item, { receiveItem }] = await Promise.all([fromUuid(uuid), import("../flows/gear/receive")]);
  return isItem(item) ? receiveItem(actor, item, { copy }) : refuse("dropGone");
}

/** Each handler answers false, and at once, only for a drop that it takes. Any other passes on untouched. */
export function registerDrops(): void {
  Hooks.on("dropCanvasData", (_canvas, data, event) => {
    const uuid = itemUuidIn(data);
    const token = uuid && tokenUnder(data);
    if (!uuid || !token) return true;
    void report(dropOnToken(token, uuid, event.ctrlKey || event.altKey || event.metaKey));
    return false;
  });
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const item = itemAt(itemUuidIn(data) ?? "");
    if (!item || !(item.is("skill") || definesAttack(item))) return true;
    void report(import("../flows/macros").then(({ putOnHotbar }) => putOnHotbar(item, slot)));
    return false;
  });
}
