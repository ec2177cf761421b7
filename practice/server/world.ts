import { cloneData, isData, isList, randomID, textOf, type Data } from "../client/data/plain.ts";
import { ROLES } from "../client/permissions.ts";
import type { Emitted, Generation, Request, ServerMessage, Write, Written } from "../client/protocol.ts";
import { versionOf } from "../client/release.ts";
import { Database } from "./database.ts";
import { emptyWorld, parseSnapshot } from "./snapshot.ts";
import type { GameSystem } from "./system.ts";

export interface WorldOptions {
  system: GameSystem;
  generation?: Generation;
  /** What `snapshot()` gave. */
  snapshot?: string;
  delay?: number;
  /** Turn this off for a long run, whose log would fill the memory. */
  keepLog?: boolean;
  /** The source of chance for new ids. */
  random?: () => number;
}

export interface LoggedWrite extends Write {
  userId: string;
  /** Why it was not made. */
  refused?: string;
}

export interface Connection {
  send(text: string): void;
  close(): void;
}

interface Client {
  id: number;
  userId: string;
  deliver(text: string): void;
}

/** Foundry's server without its I/O: one order of writes, which every connected client hears. */
export class World {
  readonly system: GameSystem;
  readonly generation: Generation;
  /** Every write that was asked for, in the order of arrival. */
  readonly log: LoggedWrite[] = [];
  /** How many milliseconds a write or an emit waits. */
  delay: number;
  /** How many times an emit is passed on. A test can lose one, or send it twice. */
  copiesOf: (emitted: Emitted & { userId: string }) => number = () => 1;
  readonly #options: WorldOptions;
  readonly #database: Database;
  readonly #clients = new Set<Client>();
  readonly #watchers: ((written: Written) => void)[] = [];
  readonly #waiting: (() => void)[] = [];
  #rejections: { count: number; matches: (write: LoggedWrite) => boolean }[] = [];
  #isHeld = false;
  #delayed = 0;
  #clock: number;
  #lastClientId = 0;

  constructor(options: WorldOptions) {
    const { clock, documents, packs } = options.snapshot === undefined ? emptyWorld() : parseSnapshot(options.snapshot);
    this.system = options.system;
    this.generation = options.generation ?? 13;
    this.delay = options.delay ?? 5;
    this.#options = options;
    this.#clock = clock;
    this.#database = new Database(documents, { ...options.system.packs, ...packs });
  }

  /** Whether no write is on its way. Held writes are not. */
  get isIdle(): boolean {
    return this.#delayed === 0;
  }

  get heldWrites(): number {
    return this.#waiting.length;
  }

  seats(): { id: string; name: string; isGM: boolean; active: boolean }[] {
    return this.#database.all("User").map(({ _id, name, role }) => {
      const id = textOf(_id);
      return { id, name: textOf(name), isGM: Number(role) >= ROLES.ASSISTANT, active: this.#isActive(id) };
    });
  }

  /** Copies of the stored world documents of one kind. */
  documents(documentName: string): Data[] {
    return this.#database.all(documentName).map(cloneData);
  }

  /** A copy of one stored document. An unlinked token's actor comes with its delta applied. */
  document(uuid: string): Data | undefined {
    const stored = this.#database.find(uuid);
    return stored && cloneData(stored);
  }

  snapshot(): string {
    return JSON.stringify({ clock: this.#clock, ...this.#database.contents() });
  }

  /** Tells of each write as it is stored, before any client hears of it. */
  watch(watcher: (written: Written) => void): void {
    this.#watchers.push(watcher);
  }

  /** Refuses the next `count` writes that match. */
  rejectNext(count = 1, matches: (write: LoggedWrite) => boolean = () => true): void {
    this.#rejections.push({ count, matches });
  }

  /** Keeps writes waiting until `release`. */
  hold(): void {
    this.#isHeld = true;
  }

  /** Makes the waiting writes in order: all of them, which ends the hold, or only the first `count`. */
  release(count?: number): void {
    if (count === undefined) this.#isHeld = false;
    for (const write of this.#waiting.splice(0, count ?? Infinity)) write();
  }

  /** Seats a user, by name or id. `deliver` gets the welcome at once, and then all that happens. */
  connect(user: string, deliver: (text: string) => void): Connection {
    const seat = this.seats().find(({ id, name }) => user === id || user === name);
    if (!seat) throw new Error(`There is no user "${user}" in this world.`);
    const client = { id: ++this.#lastClientId, userId: seat.id, deliver };
    if (!seat.active) this.#tell(this.#clients, { kind: "presence", userId: seat.id, active: true });
    this.#clients.add(client);
    this.#tell([client], {
      kind: "welcome",
      connectionId: client.id,
      userId: seat.id,
      generation: this.generation,
      manifest: this.system.manifest,
      translations: this.system.translations ?? {},
      activeUserIds: [...this.#clients].map(({ userId }) => userId),
      ...this.#database.contents(),
    });
    return {
      send: (text) => this.#receive(client, text),
      close: (): void => {
        if (!this.#clients.delete(client) || this.#isActive(seat.id)) return;
        this.#tell(this.#clients, { kind: "presence", userId: seat.id, active: false });
      },
    };
  }

  #isActive(userId: string): boolean {
    return [...this.#clients].some((client) => client.userId === userId);
  }

  #tell(clients: Iterable<Client>, message: ServerMessage): void {
    const text = JSON.stringify(message);
    for (const client of clients) if (this.#clients.has(client)) client.deliver(text);
  }

  #receive(client: Client, text: string): void {
    const request = parseRequest(text);
    if (isEmitted(request)) return this.#relay(client, request);
    if (!isRequest(request))
      return this.#tell([client], { kind: "refused", requestId: 0, reason: "That is not a write request." });
    const { requestId, ...write } = request;
    const entry: LoggedWrite = { ...write, userId: client.userId };
    if (this.#options.keepLog !== false) this.log.push(entry);
    this.#schedule(() => {
      let message: Written;
      try {
        message = { ...entry, ...this.#write(entry), kind: "written", requestId, connectionId: client.id };
      } catch (error) {
        entry.refused = error instanceof Error ? error.message : String(error);
        return this.#tell([client], { kind: "refused", requestId, reason: entry.refused });
      }
      for (const watcher of this.#watchers) watcher(message);
      this.#tell(this.#clients, message);
    });
  }

  /** Foundry passes on a system's channel only if its manifest asks for one, and otherwise says nothing. */
  #relay(sender: Client, emitted: Emitted): void {
    const { id, socket } = this.system.manifest;
    if (!socket || emitted.channel !== `system.${id}`) return;
    const message = { ...emitted, userId: sender.userId };
    const others = [...this.#clients].filter((client) => client !== sender);
    for (let copies = this.copiesOf(message); copies > 0; copies--) this.#later(() => this.#tell(others, message));
  }

  #schedule(write: () => void): void {
    this.#later(() => (this.#isHeld ? this.#waiting.push(write) : write()));
  }

  #later(task: () => unknown): void {
    if (this.delay === 0) return void task();
    this.#delayed++;
    setTimeout(() => {
      this.#delayed--;
      task();
    }, this.delay);
  }

  #write(write: LoggedWrite): ReturnType<Database["write"]> {
    const rejection = this.#rejections.find(({ count, matches }) => count > 0 && matches(write));
    if (rejection) {
      rejection.count--;
      throw new Error("The server was told to reject this write.");
    }
    return this.#database.write(write, {
      userId: write.userId,
      manifest: this.system.manifest,
      coreVersion: versionOf(this.generation),
      time: () => (this.#clock = Math.max(Date.now(), this.#clock + 1)),
      newId: () => randomID(16, this.#options.random),
    });
  }
}

function parseRequest(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isEmitted(message: unknown): message is Emitted {
  return isData(message) && message.kind === "emitted" && typeof message.channel === "string";
}

function isRequest(request: unknown): request is Request {
  if (!isData(request)) return false;
  const { requestId, action, documentName, parent, pack, data, options } = request;
  const hasAddress =
    typeof documentName === "string" && [parent, pack].every((part) => part === null || typeof part === "string");
  const hasBody = isList(data) && data.every(isData) && isData(options);
  return (
    typeof requestId === "number" && ["create", "update", "delete"].includes(textOf(action)) && hasAddress && hasBody
  );
}
