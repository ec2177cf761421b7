import { setImmediate } from "node:timers/promises";
import type { Browser, BrowserContext, BrowserContextOptions, TestInfo } from "@playwright/test";
import type { Table as Server } from "../../../practice/server/serve.ts";
import { StoredWorld } from "../../support/stored-world.ts";
import { Problems } from "./problems.ts";
import { Seat } from "./seat.ts";
import { Traffic } from "./traffic.ts";

/** One test's server and its seats in the browser. */
export class Table extends StoredWorld {
  readonly problems = new Problems();
  unfolded = false;
  readonly #seats: Seat[] = [];
  readonly #contexts: BrowserContext[] = [];
  readonly #browser: Browser;
  readonly #server: Server;
  readonly #traffic: Traffic;

  constructor(browser: Browser, server: Server) {
    super(server.world);
    this.#browser = browser;
    this.#server = server;
    this.#traffic = new Traffic(server.world);
  }

  get url() {
    return this.#server.url;
  }

  /** A watched page in a browser context of its own. */
  async newPage(who: string, options: BrowserContextOptions = {}) {
    const context = await this.#browser.newContext(options);
    this.#contexts.push(context);
    await this.#traffic.watch(context);
    context.on("page", (page) => this.problems.watch(page, who));
    return context.newPage();
  }

  /** Seats "Gamemaster", "Second GM" or "Player 1" to "Player 4". The same user may be seated twice. */
  async seat(user: string, options: BrowserContextOptions = {}) {
    const seat = new Seat(this, await this.newPage(user, options), user);
    await seat.join();
    this.#seats.push(seat);
    await this.settled();
    if (this.unfolded) await seat.setting("cardsOpen", true);
    return seat;
  }

  /** Lets errors that match pass, and fails the test if none comes. */
  expectError(pattern: RegExp) {
    this.problems.expect(pattern);
  }

  /** Waits until no write is on its way and every seat has drawn. Held writes and timers are not waited for. */
  async settled() {
    for (let isQuiet = false; !isQuiet;) {
      // With no seat to ask, nothing below would let the server have its turn.
      await setImmediate();
      const before = this.#traffic.total;
      const wasIdle = this.world.isIdle;
      const seen = await Promise.all(this.#seats.map((seat) => seat.drawn()));
      const isClear = seen.flat().every((counts) => this.#traffic.isClear(counts));
      isQuiet = wasIdle && this.world.isIdle && isClear && before === this.#traffic.total;
    }
  }

  async photograph(testInfo: TestInfo) {
    for (const [index, page] of this.#contexts.flatMap((context) => context.pages()).entries()) {
      await page.screenshot({ path: testInfo.outputPath(`page-${index + 1}.png`) });
    }
  }

  async close() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.#server.close();
  }
}
