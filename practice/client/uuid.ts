import type { Document } from "./documents/document.ts";
import { game } from "./game.ts";
import type { IndexEntry } from "./pack.ts";
import { splitUuid } from "./protocol.ts";

/** Finds a document, in a pack too, whether or not a system has fetched it. */
export function resolveUuid(uuid: string): Document | null {
  const { pack, steps } = splitUuid(uuid);
  const [[rootName, rootId] = ["", ""], ...rest] = steps;
  const collection = pack ? game.packs.get(pack)?.holding(rootName) : game.collections.get(rootName);
  return rest.reduce((parent, [name, id]) => parent?.child(name, id), collection?.get(rootId)) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { pack, steps } = splitUuid(uuid ?? "");
  if (pack) await game.packs.get(pack)?.getDocument(steps[0]?.[1] ?? "");
  return resolveUuid(uuid ?? "");
}

/** For a compendium document that has not been fetched, this gives only its entry in the index. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | IndexEntry | null {
  const { pack: packId, steps } = splitUuid(uuid ?? "");
  if (!packId) return resolveUuid(uuid ?? "");
  if (steps.length > 1 && strict)
    throw new Error(`fromUuidSync cannot reach the embedded compendium document ${uuid}.`);
  const [pack, id] = [game.packs.get(packId), steps[0]?.[1] ?? ""];
  return steps.length > 1 ? null : (pack?.get(id) ?? pack?.index.get(id) ?? null);
}
