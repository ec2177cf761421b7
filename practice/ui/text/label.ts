import { game } from "../../client/host.ts";

const TRANSLATION_KEY = /^[A-Z][\w-]*(\.[\w-]+)+$/;

/** Foundry localises titles and labels, which may also be plain text. What looks like a key must have a translation. */
export function label(text: string): string {
  return game.i18n.has(text) || TRANSLATION_KEY.test(text) ? game.i18n.localize(text) : text;
}
