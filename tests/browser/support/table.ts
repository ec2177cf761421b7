import type { Browser, BrowserContext, BrowserContextOptions, TestInfo } from "@playwright/test";
import type { Table as Server } from "../../../practice/server/serve.ts";
import { Problems } from "./problems.ts";
import { Seat } from "./seat.ts";

/** One test's server and world. What it returns are copies of the stored documents, not any client's view. */
export class Table {
  readonly problems = new Problems();
  readonly #seats: Seat[] = [];
  readonly #contexts: BrowserContext[] = [];
  readonly #browser: Browser;
  readonly #server: Server;

  constructor(browser: Browser, server: Server) {
    this.#browser = browser;
    this.#server = server;
  }

  /** For `hold`, `release`, `rejectNext`, `delay`, `documents` and `snapshot`. */
  get world() {
    return this.#server.world;
  }

  get url() {
    return this.#server.url;
  }

  /** Every write that was asked for since the test began. */
  get writes() {
    return this.world.log;
  }

  /** A watched page in a browser context of its own. */
  async newPage(who: string, options: BrowserContextOptions = {}) {
    const context = await this.#browser.newContext(options);
    this.#contexts.push(context);
    context.on("page", (page) => this.problems.watch(page, who));
    return context.newPage();
  }

  /** Seats "Gamemaster", "Second GM" or "Player 1" to "Player 4". The same user may be seated twice. */
  async seat(user: string, options: BrowserContextOptions = {}) {
    const seat = new Seat(this, await this.newPage(user, options), user);
    await seat.join();
    this.#seats.push(seat);
    await this.settled();
    return seat;
  }

  /** Lets errors that match pass, and fails the test if none comes. */
  expectError(pattern: RegExp) {
    this.problems.expect(pattern);
  }

  /** Waits until no write is on its way and every seat has drawn. Held writes and timers are not waited for. */
  async settled() {
    let seen: number;
    do {
      seen = this.writes.length;
      const wasIdle = this.world.isIdle;
      await Promise.all(this.#seats.map((seat) => seat.drawn()));
      if (!wasIdle) seen = -1;
    } while (seen !== this.writes.length || !this.world.isIdle);
  }

  actor(name: string) {
    const actor = this.world.documents("Actor").find((each) => each.name === name);
    if (!actor) throw new Error(`The world has no actor "${name}".`);
    return actor;
  }

  item(actorName: string, name: string) {
    return this.actor(actorName).items.find((item) => item.name === name);
  }

  /** A token of the active scene, with its `delta` and its `uuid`. */
  token(name: string, nth = 0) {
    const scene = this.world.documents("Scene").find(({ active }) => active);
    const token = scene.tokens.filter((each) => each.name === name)[nth];
    if (!token) throw new Error(`The scene has no token "${name}" number ${nth}.`);
    return { ...token, uuid: `Scene.${scene._id}.Token.${token._id}` };
  }

  /** A token's actor, with the delta applied if it is unlinked. */
  tokenActor(name: string, nth = 0) {
    const { uuid, actorId, actorLink } = this.token(name, nth);
    return this.world.document(actorLink ? `Actor.${actorId}` : `${uuid}.Actor.${actorId}`);
  }

  messages() {
    return this.world.documents("ChatMessage");
  }

  /** A world setting of the system, or undefined if it was never set. */
  setting(key: string) {
    const stored = this.world
      .documents("Setting")
      .find((each) => each.key === `${this.world.system.manifest.id}.${key}`);
    return stored && JSON.parse(stored.value);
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
