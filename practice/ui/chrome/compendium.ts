import { game, type Pack } from "../../client/host.ts";
import { textOf } from "../applications/field-inputs.ts";
import { Panel } from "../applications/panel.ts";
import { button, h, icon } from "../dom.ts";
import { label } from "../text/label.ts";
import { entryList } from "./entries.ts";

const WINDOW = { width: 300, height: 560, top: 60 };
const SIDEBAR_WIDTH = 310;
const GLYPHS: Record<string, string> = { Actor: "fa-user", Item: "fa-suitcase", JournalEntry: "fa-book-open" };

function contentsOf(pack: Pack): HTMLElement {
  const entries = pack.index.map(({ uuid, name, img, folder }) => ({
    uuid: textOf(uuid),
    name: textOf(name),
    img: textOf(img),
    folder: textOf(folder),
  }));
  const folders = pack.folders.map(({ id, name, _source }) => ({ id: id ?? "", name, folder: textOf(_source.folder) }));
  const search = h("input", { type: "search", "aria-label": "Search", placeholder: "Search" });
  const list = h("div", { class: "compendium-entries" }, entryList(pack.documentName, entries, folders));
  search.addEventListener("input", () => {
    const found = entries.filter(({ name }) => name.toLowerCase().includes(search.value.toLowerCase()));
    list.replaceChildren(entryList(pack.documentName, found, search.value ? [] : folders));
  });
  return h("div", { class: "directory" }, search, list);
}

export function openCompendium(pack: Pack): Promise<void> {
  const position = { ...WINDOW, left: innerWidth - SIDEBAR_WIDTH - WINDOW.width };
  const id = `compendium-${pack.collection.replace(".", "_")}`;
  return Panel.open(
    { id, classes: ["compendium-directory"], window: { title: pack.metadata.label, resizable: true }, position },
    () => contentsOf(pack),
  );
}

export function compendiumTab(): HTMLElement {
  const rows = game.packs
    .filter(({ visible }) => visible)
    .map((pack) =>
      h(
        "li",
        { class: "directory-item entry compendium", "data-pack": pack.collection },
        icon(`fa-solid fa-fw ${GLYPHS[pack.documentName] ?? "fa-book"}`),
        button({ class: "entry-name" }, () => openCompendium(pack), label(pack.metadata.label)),
      ),
    );
  return h("section", { id: "compendium", class: "directory" }, h("ol", { class: "directory-list plain" }, ...rows));
}
