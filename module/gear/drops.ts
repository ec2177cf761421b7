import { isFateActor } from "../documents/actor";
import { isItem } from "../documents/lookup";
import { refuse, report } from "../foundry/refusal";
import { receiveItem } from "./receive";

export function itemUuidIn(data: { type?: unknown; uuid?: unknown }): string | undefined {
  return data.type === "Item" && typeof data.uuid === "string" ? data.uuid : undefined;
}

/** The topmost token that this user can see at a point of the scene. */
function tokenUnder({ x, y }: { x: number; y: number }): Token.Implementation | undefined {
  const there = canvas.tokens?.placeables.filter((token) => token.visible && token.bounds.contains(x, y)) ?? [];
  return there.sort(({ document: a }, { document: b }) => a.elevation - b.elevation || a.sort - b.sort).at(-1);
}

async function dropOnToken(token: Token.Implementation, uuid: string, copy: boolean): Promise<unknown> {
  const actor: unknown = token.actor;
  if (!isFateActor(actor)) return refuse("noActor", { name: token.name });
  const item = await fromUuid(uuid);
  return isItem(item) ? receiveItem(actor, item, { copy }) : refuse("dropGone");
}

/** The handler answers false, and at once, only for a drop that it takes. Any other passes on untouched. */
export function registerDrops(): void {
  Hooks.on("dropCanvasData", (_canvas, data, event) => {
    const uuid = itemUuidIn(data);
    const token = uuid && tokenUnder(data);
    if (!uuid || !token) return true;
    void report(dropOnToken(token, uuid, event.ctrlKey || event.altKey || event.metaKey));
    return false;
  });
}
