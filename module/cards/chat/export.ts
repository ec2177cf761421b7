import { SYSTEM_ID } from "../../foundry/system";
import type { Message } from "../../play/cards";
import type { View } from "../view";
import { markupOf } from "./markup";

const DIVIDER = "\n---------------------------\n";

/** The card as this user sees it, without its controls. */
function linesOf(view: View): string[] {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: markupOf(view) });
  for (const line of content.querySelectorAll(".opener")) {
    line.replaceWith(Object.assign(document.createElement("p"), { textContent: line.textContent }));
  }
  for (const control of content.querySelectorAll("button, .boxes")) control.remove();
  for (const faces of content.querySelectorAll(".faces")) faces.replaceWith(`(${faces.getAttribute("aria-label")})`);
  for (const tag of content.querySelectorAll(".chip + .chip")) tag.before(", ");
  const lines = [...content.querySelectorAll("h4, p, li, .throw")];
  return lines.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim()).filter(Boolean);
}

/** Foundry's own text for it would have no card, and the total of a blind roll. */
export function exportCard(message: Message, view: View): string {
  const speaker = message.isContentVisible ? message.alias : (message.author?.name ?? "");
  return [`[${new Date(message.timestamp).toLocaleString()}] ${speaker}`, ...linesOf(view)].join("\n");
}

export function registerExport(): void {
  /** Foundry would leave a divider for each message that is hidden. */
  class SunderMessages extends foundry.documents.collections.ChatMessages {
    override export(): void {
      const entries = this.contents.map((message) => message.export()).filter(Boolean);
      const day = new Date().toISOString().replace(/T.*/, "");
      foundry.utils.saveDataToFile(entries.join(DIVIDER), "text/plain", `${SYSTEM_ID}-log-${day}.txt`);
    }
  }
  Object.assign(CONFIG.ChatMessage, { collection: SunderMessages });
}
