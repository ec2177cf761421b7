import type { JournalEntry } from "../../client/host.ts";
import { Panel } from "../applications/panel.ts";
import { h, parseHTML } from "../dom.ts";
import { cleanHTML } from "../text/clean.ts";
import { TextEditor } from "../text/editor.ts";

export function readJournal(entry: JournalEntry): Promise<void> {
  const options = {
    id: `journal-${entry.id}`,
    classes: ["journal-entry"],
    window: { title: entry.name, resizable: true },
    position: { width: 720, height: 620 },
  };
  return Panel.open(options, async () => {
    const pages = entry.pages.contents
      .toSorted((a, b) => a.sort - b.sort)
      .map(async ({ name, text }) => {
        const content = await TextEditor.implementation.enrichHTML(cleanHTML(text.content ?? ""));
        return h("article", { class: "journal-entry-page" }, h("h2", {}, name), parseHTML(content));
      });
    const element = h("div", { class: "journal-entry-pages", tabindex: 0 }, ...(await Promise.all(pages)));
    // A sheet that cannot be edited disables its buttons, and the compendiums here are locked.
    if (entry.pack) for (const button of element.querySelectorAll("button")) button.disabled = true;
    return element;
  });
}
