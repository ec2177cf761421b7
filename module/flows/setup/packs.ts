import type { SunderItem } from "../../documents/item";
import { isItem } from "../../documents/lookup";
import { SYSTEM_ID } from "../../foundry/system";

export type ItemPack = "skills" | "stunts" | "weapons" | "shields" | "armour";

/** By name. A pack that the GM has hidden from this user gives nothing. */
export async function packItems(name: ItemPack): Promise<SunderItem[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}`);
  const documents: unknown[] = pack?.visible ? await pack.getDocuments() : [];
  return documents.filter(isItem).sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}
