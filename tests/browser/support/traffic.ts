import type { BrowserContext } from "@playwright/test";
import type { World } from "../../../practice/server/world.ts";

/** Counts messages at both ends of every socket, because neither end alone knows of one that is on its way. */
export class Traffic {
  readonly #atServer = new Map<number, { up: number; down: number }>();
  /** Grows with every message that the server takes or sends. */
  total = 0;

  constructor(world: World) {
    const connect = world.connect.bind(world);
    world.connect = (user, deliver) => {
      const counts = { up: 0, down: 0 };
      const connection = connect(user, (text) => {
        if (counts.down++ === 0) this.#atServer.set(JSON.parse(text).connectionId, counts);
        this.total++;
        deliver(text);
      });
      return { ...connection, send: (text) => (counts.up++, this.total++, connection.send(text)) };
    };
  }

  watch(context: BrowserContext) {
    return context.addInitScript(() => {
      globalThis.WebSocket = class extends WebSocket {
        constructor(url) {
          super(url);
          globalThis.traffic = { up: 0, down: 0 };
          this.addEventListener("message", ({ data }) => {
            if (traffic.down++ === 0) traffic.id = JSON.parse(data).connectionId;
          });
          this.addEventListener("close", () => delete globalThis.traffic);
        }

        send(text) {
          traffic.up++;
          super.send(text);
        }
      };
    });
  }

  /** Whether all that was sent between a page and the server had arrived, when the page's `traffic` read so. */
  isClear(atPage?: { id: number; up: number; down: number }): boolean {
    if (!atPage) return true;
    const atServer = this.#atServer.get(atPage.id);
    return atPage.up === atServer?.up && atPage.down === atServer.down;
  }
}
