import type { Table } from "../support/headless.ts";
import type { Edition } from "./editions.ts";

export const TABLE = "table";
const JOURNAL = "fate-sunder.journal.";

/** One document before and after a command. One of the two is missing if the command made or deleted it. */
export interface Change {
  uuid: string;
  before?;
  after?;
}

/** One command, as the writer noted it. */
export interface Deed {
  command: { kind: string } & Record<string, any>;
  changes: Change[];
}

export const isCard = (uuid: string) => uuid.startsWith("ChatMessage.");
export const isItem = (uuid: string) => uuid.includes(".Item.");
export const isActor = (uuid: string) => uuid.includes("Actor.") && !isItem(uuid);

const essentials = ({ name, type, system }) => ({ name, type, system });

function assigned(document, assignments) {
  const copy = structuredClone(document);
  for (const { path, value } of assignments) {
    const keys = path.split(".");
    const last = keys.pop();
    const holder = keys.reduce((at, key) => (at[key] ??= {}), copy);
    if (value === undefined) delete holder[last];
    else holder[last] = value;
  }
  return copy;
}

/**
 * The world as it would be if every command had been written whole, at the moment when the server took its note. Each is
 * judged against the state that the one before it left, so one that was decided on stale data shows up as a wrong sum.
 */
export class History {
  /** By UUID: the table, the actors, their items and the cards. */
  documents = new Map<string, any>();
  deeds: Deed[] = [];
  edition: Edition;
  attacks = 0;
  /** Called for each command, while `documents` is as that command left it. */
  onDeed = (_deed: Deed) => {};
  readonly events: string[] = [];
  /** The commands that were sent, by id. */
  readonly #sent = new Map<string, Deed["command"]>();
  readonly #noted = new Set<string>();
  #deletedByHand: string[] = [];
  /** What players have written themselves, while no GM was there. */
  readonly #writtenAlone = new Set<string>();
  #writer = "";

  constructor(readonly table: Table) {
    table.world.watch((written) => this.#heard(written));
  }

  heardPacket(packet): void {
    if (packet.kind === "request") this.#sent.set(packet.id, packet.command);
  }

  isGone(uuid: string): boolean {
    return this.#deletedByHand.some((deleted) => uuid.startsWith(deleted));
  }

  /** The same documents as the server has them. */
  stored(): Map<string, any> {
    const { world } = this.table;
    const tokens = world
      .documents("Scene")
      .flatMap(({ _id: scene, tokens }: any) =>
        tokens.flatMap(({ _id, actorId, actorLink }) =>
          actorLink ? [] : `Scene.${scene}.Token.${_id}.Actor.${actorId}`,
        ),
      );
    const actors = [...world.documents("Actor").map(({ _id }) => `Actor.${_id}`), ...tokens];
    const table: any = world.documents("Setting").find(({ key }) => key === "fate-sunder.table");
    return new Map([
      [TABLE, { name: TABLE, type: TABLE, system: JSON.parse(table.value) }],
      ...actors.flatMap((uuid) => {
        const actor: any = world.document(uuid);
        return [
          [uuid, essentials(actor)],
          ...actor.items.map((item) => [`${uuid}.Item.${item._id}`, essentials(item)]),
        ];
      }),
      ...world
        .documents("ChatMessage")
        .flatMap((card: any) => (card.type === "base" ? [] : [[`ChatMessage.${card._id}`, essentials(card)]])),
    ] as [string, any][]);
  }

  /** The table must be at rest. */
  startAfresh(edition: Edition): void {
    Object.assign(this, { edition, documents: this.stored(), deeds: [], attacks: 0 });
    this.#deletedByHand = [];
    for (const known of [this.#writtenAlone, this.#sent, this.#noted]) known.clear();
  }

  /** Takes what one player's click has written, with no writer to note it, as one command. */
  takeWrittenAlone(): void {
    const changes = [...this.#writtenAlone].map((uuid) => {
      const stored: any = this.table.world.document(uuid);
      return { uuid, before: this.documents.get(uuid), after: stored && essentials(stored) };
    });
    this.#writtenAlone.clear();
    if (changes.length > 0) this.#record({ kind: "alone" }, changes);
  }

  #record(command, all: Change[]): void {
    const changes = all.filter(({ before, after }) => ((before ?? after)?.type ?? "base") !== "base");
    for (const { uuid, before, after } of changes) {
      if (after) this.documents.set(uuid, after);
      else this.documents.delete(uuid);
      if (!before && after.type === "attack") this.attacks++;
    }
    if (!this.edition) return;
    const deed = { command, changes };
    this.deeds.push(deed);
    this.onDeed(deed);
  }

  #noteTaken({ command: id, writes, answer }): void {
    const kind = !this.#noted.has(id) ? undefined : answer.refusal?.refused === "notSaved" ? "reversal" : "repeat";
    this.#noted.add(id);
    const changes = writes.map(({ uuid, created, deleted, assignments }) => {
      const before = this.documents.get(uuid);
      const base = created ?? before;
      if (deleted || !base) return { uuid, before };
      const after =
        uuid === TABLE ? { ...base, system: assigned(base.system, assignments) } : assigned(base, assignments);
      return { uuid, before, after: essentials(after) };
    });
    this.#record(kind ? { kind } : this.#sent.get(id), changes);
  }

  #heard({ action, documentName, parent, data, options }): void {
    const uuids = data.map(({ _id }) => [parent, documentName, _id].filter(Boolean).join("."));
    const writer = options["fate-sunder"]?.tab;
    if (writer && writer !== this.#writer) this.events.push("late write of a former writer");
    if (documentName === "Setting" && action === "create" && data[0].key.startsWith(JOURNAL)) {
      const entry = JSON.parse(data[0].value);
      if (entry.kind === "claim") this.#writer = entry.tab;
      else if (entry.tab === this.#writer) this.#noteTaken(entry);
      else this.events.push("late note of a former writer");
    } else if (documentName === "Setting" && action === "update" && data[0].value?.includes('"interrupted"')) {
      this.events.push("command finished by the next writer");
    } else if (options.byHand) {
      if (action === "delete") this.#deletedByHand.push(...uuids);
    } else if (!writer && ["Actor", "Item", "ChatMessage"].includes(documentName)) {
      const own = documentName === "Actor" && parent ? [`${parent}.Actor.${data[0]._id}`] : uuids;
      const items = (data[0].items ?? []).map(({ _id }) => `${own[0]}.Item.${_id}`);
      for (const uuid of [...own, ...items]) this.#writtenAlone.add(uuid);
    }
  }
}
