import { JournalEntry, JournalEntryPage, type Document } from "../../client/host.ts";
import { readJournal } from "../chrome/journal.ts";
import type { ApplicationV2 } from "./application.ts";

import { h } from "../dom.ts";
import { Panel } from "./panel.ts";

interface Registration {
  documentName: string;
  Sheet: typeof ApplicationV2;
  types?: string[];
  makeDefault?: boolean;
}

const registered: Registration[] = [];

export function sheetRegistrar(documentName: string) {
  return (
    _scope: string,
    Sheet: typeof ApplicationV2,
    options: Pick<Registration, "types" | "makeDefault"> = {},
  ): void => {
    registered.push({ ...options, documentName, Sheet });
  };
}

export function createSheet(document: Document): ApplicationV2 | null {
  // Foundry has a sheet of its own for an effect. This one only says which effect it is for.
  if (document.documentName === "ActiveEffect")
    return new Panel({ id: `effect-${document.id}`, window: { title: document.name } }, () =>
      h("p", {}, document.uuid),
    );
  const type = "type" in document ? String(document.type) : "";
  const fitting = registered.filter(
    ({ documentName, types }) => documentName === document.documentName && (!types?.length || types.includes(type)),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  return chosen ? new chosen.Sheet({ document }) : null;
}

export async function openSheet(document: Document | null | undefined): Promise<void> {
  const target = document instanceof JournalEntryPage ? document.parent : document;
  if (target instanceof JournalEntry) return readJournal(target);
  if (target && !target.sheet) throw new Error(`No sheet is registered for ${target.uuid}.`);
  await target?.sheet?.render(true);
}
