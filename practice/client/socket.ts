import { reporting } from "./hooks.ts";
import type { Emitted } from "./protocol.ts";

type Listener = (data: unknown, userId: string) => void;

/** `game.socket`, as far as a system's own channel goes. An emit has no answer, and its sender never hears it. */
export class Socket {
  readonly #listeners: [channel: string, listener: Listener][] = [];
  /** Set once the client is connected. */
  carry: (message: Emitted) => void = () => {};

  on(channel: string, listener: Listener): void {
    this.#listeners.push([channel, listener]);
  }

  emit(channel: string, data: unknown): void {
    this.carry({ kind: "emitted", channel, data });
  }

  hear({ channel, data }: Emitted, userId: string): void {
    for (const [wanted, listener] of this.#listeners)
      if (wanted === channel) reporting(channel, () => listener(data, userId));
  }
}
