/** Runs several practice-table clients in this process, each in a realm of its own, against one World. */
import { resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { format } from "node:util";
import { constants, createContext, Script } from "node:vm";
import { seededRandom } from "../../module/rules/chance.ts";
import { World, type WorldOptions } from "../../practice/server/world.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const scripts = new Map<string, Promise<Script>>();

/** Bundles a module, once per process. Running the script gives the module's exports. */
export function bundle(entry: string): Promise<Script> {
  const path = resolve(ROOT, entry);
  if (!scripts.has(path))
    scripts.set(
      path,
      bundledCode(path).then((code) => new Script(code, { filename: `${path} (bundled)` })),
    );
  return scripts.get(path);
}

export async function bundledCode(entry: string): Promise<string> {
  const { build } = await import("vite");
  const [{ output }] = await build({
    configFile: false,
    root: ROOT,
    logLevel: "error",
    resolve: { alias: { handlebars: "handlebars/dist/cjs/handlebars.js" } },
    define: { "process.env.NODE_ENV": '"production"' },
    build: { write: false, minify: false, target: "es2023", lib: { entry, formats: ["iife"], name: "bundled" } },
  });
  return `"use strict"; (() => { var bundled; ${output[0].code}\nreturn bundled; })()`;
}

export { seededRandom };

/** One direction of one connection. Like a socket, it may be slow but keeps its order. */
interface Channel {
  queue: (() => void)[];
  paused: boolean;
}

interface Timer {
  client: Client;
  delay: number;
  due: number;
  real?: NodeJS.Timeout;
  fire(): void;
}

export interface TableOptions extends Omit<WorldOptions, "random"> {
  /** Modules that every client loads before init: relative to the project, or bundled already. */
  entries?: (string | Script)[];
  /** Seeds the order in which connections take turns, new ids and each client's `Math.random`, and so its dice. */
  seed?: number;
  /** Time stands still but for `pass`, so that a slow machine plays the same game. */
  stopsClock?: boolean;
}

/** Past this, some write is causing itself, and waiting on would hang the run without a word. */
const MOST_WRITES_TO_SETTLE = 2000;

export class Table {
  readonly world: World;
  readonly entries: (string | Script)[];
  readonly random: () => number;
  readonly channels = new Set<Channel>();
  /** Chooses which of the connections that have something to deliver goes next. */
  pick = (ready: Channel[]): Channel => ready[Math.floor(this.random() * ready.length)];
  /** How many writes have been stored. */
  writes = 0;
  readonly stopsClock: boolean;
  /** Every client's timers that have yet to fire. */
  readonly timers = new Set<Timer>();
  #passed = 0;
  #isPumping = false;

  constructor({ entries = [], seed = 1, stopsClock = false, ...options }: TableOptions) {
    this.stopsClock = stopsClock;
    this.entries = entries;
    this.random = seededRandom(seed);
    this.world = new World({ delay: 0, random: this.random, ...options });
    this.world.watch(() => this.writes++);
  }

  /** Seats a user and runs init, setup and ready. `prepare` runs after the entries have loaded and before init. */
  async join(user: string, prepare?: (client: Client) => void): Promise<Client> {
    const client = new Client(this, user, prepare);
    await client.boot();
    return client;
  }

  /** Waits until nothing is in flight, writes that hooks started included. Held writes and timers are not waited for. */
  async settle(): Promise<void> {
    const start = this.writes;
    do {
      await nextTurn();
      if (this.writes - start > MOST_WRITES_TO_SETTLE) {
        // Or the loop would run on behind the next test or world.
        for (const channel of this.channels) channel.paused = true;
        throw new Error(`The table does not come to rest: its clients made ${MOST_WRITES_TO_SETTLE} writes in a row.`);
      }
    } while (this.#isPumping || !this.world.isIdle);
  }

  now(): number {
    return (this.stopsClock ? Date.UTC(2030, 0) : Date.now()) + this.#passed;
  }

  /** Lets time pass at once. Each timer fires in its turn, and the table settles after it. */
  async pass(ms: number, settle = () => this.settle()): Promise<void> {
    const end = this.now() + ms;
    for (;;) {
      await settle();
      const [next] = [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      this.#passed += Math.max(0, (next?.due ?? end) - this.now());
      if (!next) return;
      next.fire();
    }
  }

  post(channel: Channel, delivery: () => void): void {
    channel.queue.push(delivery);
    this.wake();
  }

  wake(): void {
    if (!this.#isPumping) setImmediate(() => this.#pump());
    this.#isPumping = true;
  }

  /** One delivery for each turn of the event loop, so that promises run between two as they do in a browser. */
  #pump(): void {
    const ready = [...this.channels].filter(({ queue, paused }) => queue.length > 0 && !paused);
    this.#isPumping = ready.length > 0;
    if (!this.#isPumping) return;
    setImmediate(() => this.#pump());
    this.pick(ready).queue.shift()();
  }
}

export class Client {
  /** The client's globals: `game`, `Actor`, `Hooks` and the rest. A reload replaces them. */
  global;
  /** What the entries export. */
  exports;
  /** What `ui.notifications` showed. */
  readonly notices: { level: string; text: string }[] = [];
  /** What went to `console.error`, such as a failure in a hook. */
  readonly errors: string[] = [];
  readonly #storage = new Map<string, string>();

  #incoming: Channel;
  #outgoing: Channel;
  #disconnect = () => {};

  constructor(
    readonly table: Table,
    readonly user: string,
    readonly prepare?: (client: Client) => void,
  ) {}

  get game() {
    return this.global.game;
  }

  async boot(): Promise<void> {
    const [hostScript, ...entries] = await Promise.all(
      ["practice/client/screenless.ts", ...this.table.entries].map((entry) =>
        typeof entry === "string" ? bundle(entry) : entry,
      ),
    );
    // A plain global object: one that Node intercepts is slow to read.
    const context = Object.assign(createContext(constants.DONT_CONTEXTIFY), {
      console: { ...console, error: (...parts) => this.errors.push(format(...parts)) },
      ...this.clock(),
      queueMicrotask,
      structuredClone,
      performance,
      URL,
    });
    this.global = new Script("globalThis").runInContext(context);
    this.global.Math.random = seededRandom(this.table.random() * 2 ** 32);
    this.global.Date.now = () => this.table.now();
    const host = hostScript.runInContext(context);
    await host.connect(this.transport());
    const storage = this.#storage;
    host.installInterface(this.notices, {
      getItem: (key) => storage.get(key) ?? null,
      setItem: storage.set.bind(storage),
    });
    this.exports = Object.assign({}, ...entries.map((script) => script.runInContext(context)));
    this.prepare?.(this);
    await host.start();
  }

  /** Stops hearing the server, so that this client acts on stale documents, until `resume`. */
  pause(): void {
    this.#incoming.paused = true;
  }

  /** Keeps this client's writes on their way, while it goes on hearing the server, until `resume`. */
  stall(): void {
    this.#outgoing.paused = true;
  }

  resume(): void {
    this.#incoming.paused = this.#outgoing.paused = false;
    this.table.wake();
  }

  /** Closes the tab: what it has sent still arrives, but it hears nothing more. */
  close(): void {
    for (const timer of this.timers) this.clock().clearTimeout(timer);
    this.#disconnect();
    this.resume();
  }

  async leave(): Promise<void> {
    this.close();
    await this.table.settle();
  }

  async reload(): Promise<void> {
    await this.leave();
    await this.boot();
  }

  get timers(): Timer[] {
    return [...this.table.timers].filter(({ client }) => client === this);
  }

  protected clock() {
    const { table } = this;
    const stop = (timer?: Timer) => (table.timers.delete(timer), clearTimeout(timer?.real));
    const start = (callback: () => void, delay = 0) => {
      const timer: Timer = { client: this, delay, due: table.now() + delay, fire: () => (stop(timer), callback()) };
      if (!table.stopsClock) timer.real = setTimeout(timer.fire, delay);
      table.timers.add(timer);
      return timer;
    };
    return { setTimeout: start, clearTimeout: stop };
  }

  protected transport() {
    const { table } = this;
    const [outgoing, incoming]: Channel[] = [0, 1].map(() => ({ queue: [], paused: false }));
    let hear: (text: string) => void;
    const connection = table.world.connect(this.user, (text) => table.post(incoming, () => hear(text)));
    table.channels.add(outgoing).add(incoming);
    this.#incoming = incoming;
    this.#outgoing = outgoing;
    this.#disconnect = () => {
      table.channels.delete(incoming);
      table.post(outgoing, () => (table.channels.delete(outgoing), connection.close()));
    };
    return {
      send: (text: string) => table.post(outgoing, () => connection.send(text)),
      listen: (onMessage: (text: string) => void) => (hear = onMessage),
    };
  }
}
