import type { SunderItem } from "../documents/item";
import { refuse, type Done } from "../foundry/refusal";

/** The command names the item by its UUID alone, so no user's text becomes code. */
export async function putOnHotbar({ uuid, name, img }: SunderItem, slot: number): Promise<Done> {
  const command = `game.system.api.use(${JSON.stringify(uuid)}, event);`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  const macro = existing ?? (await Macro.create({ name, img, type: "script", command }));
  if (!macro) return refuse("notSaved");
  await game.user.assignHotbarMacro(macro, slot);
  return undefined;
}
