import type { Data } from "./data/plain.ts";
import type { Document } from "./documents/document.ts";
import type { ChatMessage } from "./documents/message.ts";
import type { TokenDocument } from "./documents/scene.ts";

/** An application in a document's `apps`: rendered when the document changes, closed when it is deleted. */
export interface Renderable {
  render(force?: boolean, options?: Data): unknown;
  close(options?: Data): unknown;
}

/** A token on the board. `game.user.targets` is a plain set of these, which the board keeps. */
export interface TokenObject {
  readonly document: TokenDocument;
}

/** What the client needs from whoever hosts it. */
export interface Seams {
  /** Shows the client's own notices, such as a validation failure. The text is plain, not HTML. */
  notify(level: "info" | "warn" | "error", text: string): void;
  /** Makes a document's sheet. `document.sheet` asks once and keeps the answer. */
  createSheet(document: Document): Renderable | null;
  /** Backs `ChatMessage#renderHTML`. */
  renderMessage(message: ChatMessage, options: Data): Promise<unknown>;
  /** Has the log draw a message anew, as Foundry's does after any update of it. */
  messageUpdated(message: ChatMessage): void;
  /** Backs `TokenDocument#object`. */
  tokenObject(token: TokenDocument): TokenObject | null;
  /** The tokens that the user has selected, for `ChatMessage.getSpeaker`. */
  controlledTokens(): TokenDocument[];
  /** Backs `game.time.serverTime`. */
  now(): number;
  /** Keeps settings of client scope. */
  storage: { getItem(key: string): string | null; setItem(key: string, value: string): void };
}

const stored = new Map<string, string>();

export const seams: Seams = {
  notify: (level, text) => console[level](text),
  createSheet: () => null,
  renderMessage: () => Promise.reject(new Error("A headless client cannot render a chat message.")),
  messageUpdated: () => {},
  tokenObject: () => null,
  controlledTokens: () => [],
  now: () => Date.now(),
  storage: { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => void stored.set(key, value) },
};
