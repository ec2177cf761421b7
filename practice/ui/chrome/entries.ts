import { fromUuid } from "../../client/host.ts";
import { openSheet } from "../applications/sheet-registry.ts";
import { button, h, icon, type Child } from "../dom.ts";
import { setDragEventData } from "../text/editor.ts";

export interface Entry {
  uuid: string;
  name: string;
  img?: string | null;
  folder: string | null;
  controls?: Child[];
}

export interface FolderEntry {
  id: string;
  name: string;
  folder: string | null;
}

function entryRow(type: string, { uuid, name, img, controls = [] }: Entry): HTMLElement {
  const row = h(
    "li",
    { class: "directory-item entry document", draggable: "true", "data-entry-id": uuid.split(".").at(-1) },
    img && h("img", { class: "thumbnail", src: img, alt: "", loading: "lazy", draggable: "false" }),
    button({ class: "entry-name" }, async () => openSheet(await fromUuid(uuid)), name),
    ...controls,
  );
  row.addEventListener("dragstart", (event) => setDragEventData(event, { type, uuid }));
  return row;
}

/** Documents to open and drag, in their folders. */
export function entryList(
  type: string,
  entries: Entry[],
  folders: FolderEntry[],
  within: string | null = null,
): HTMLElement {
  const inside = <T extends Entry | FolderEntry>(all: T[]): T[] =>
    all
      .filter(({ folder }) => (folders.some(({ id }) => id === folder) ? folder : null) === within)
      .sort((a, b) => a.name.localeCompare(b.name));
  const branches = inside(folders).map(({ id, name }) =>
    h(
      "li",
      { class: "directory-item folder" },
      h(
        "details",
        { open: true },
        h("summary", {}, icon("fa-solid fa-folder"), name),
        entryList(type, entries, folders, id),
      ),
    ),
  );
  return h(
    "ol",
    { class: "directory-list plain" },
    ...branches,
    ...inside(entries).map((entry) => entryRow(type, entry)),
  );
}
