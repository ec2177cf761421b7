import type { Key } from "../rules/lang-keys";
import { isKey, listed, localize } from "./words";

/** A list is joined as the reader's language joins one. */
type PhraseValues = Record<string, string | number | string[]>;

function words(key: Key, values: object): string {
  const shown = Object.entries(values).map(([name, value]: [string, unknown]): [string, string] => [
    name,
    Array.isArray(value) ? listed(value.map(String)) : String(value),
  ]);
  return localize(key, Object.fromEntries(shown));
}

/** Markup for a plain chat message. It holds the poster's words, and what each reader needs to have their own. */
export function phrase(key: Key, values: PhraseValues = {}): string {
  const [stored, text] = [JSON.stringify(values), words(key, values)].map(foundry.utils.escapeHTML);
  return `<span data-sunder-key="${key}" data-sunder-values="${stored}">${text}</span>`;
}

/** Anyone can edit a message, and a phrase that no longer reads keeps the words that it has. */
export function rewordPhrases(message: HTMLElement): void {
  for (const span of message.querySelectorAll<HTMLElement>("[data-sunder-key]")) {
    const { sunderKey: key = "", sunderValues = "" } = span.dataset;
    try {
      const values: unknown = JSON.parse(sunderValues);
      if (isKey(key) && typeof values === "object" && values) span.textContent = words(key, values);
    } catch {
      continue;
    }
  }
}
