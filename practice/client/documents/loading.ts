import type { Collection } from "../collection.ts";
import { documentClass } from "../config.ts";
import { textOf, type Data } from "../data/plain.ts";
import type { Document } from "./document.ts";

/** Fills a collection from stored data, unprepared. An invalid document is reported and set aside. */
export function loadDocuments(
  into: Collection<Document>,
  documentName: string,
  sources: Data[],
  pack: string | null,
): void {
  const Class = documentClass(documentName);
  for (const source of sources) {
    const id = textOf(source._id);
    try {
      into.set(id, new Class(source, { pack, unprepared: true }));
    } catch (error) {
      into.invalidDocumentIds.add(id);
      console.error(`Failed to initialize ${documentName} [${id}]:`, error);
    }
  }
}
