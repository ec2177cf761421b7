import * as v from "valibot";
import { TableData, type TableSource } from "../data/table";
import { inWorld } from "../documents/lookup";
import { isRefusal, isSame, type Refusal } from "../foundry/refusal";
import { Assignment, assignmentsBetween } from "../foundry/stored";
import type { Updatable } from "../foundry/versions";
import { TABLE } from "../rules/fate/economy";
import type { Key, Values } from "../rules/lang-keys";
import { storedAt, type Stored } from "../rules/stored";
import { table } from "./holders";
import { PREPARED, preparedIn, preparedOn, withMaps, withoutMaps } from "./maps";

/** What a command does to one document, or to the table. Making it twice is the same as making it once. */
export const Write = v.object({
  uuid: v.string(),
  created: v.optional(v.record(v.string(), v.unknown())),
  deleted: v.optional(v.boolean()),
  assignments: v.array(Assignment),
});
export type Write = v.InferOutput<typeof Write>;

/** What the sender of a command is told. A refusal beside writes is about the part that was left undone. */
export const Answer = v.object({
  refusal: v.optional(v.custom<Refusal>(isRefusal)),
  notices: v.array(v.object({ key: v.string(), values: v.record(v.string(), v.union([v.string(), v.number()])) })),
});
export type Answer = v.InferOutput<typeof Answer>;

/** As much of a document as it takes to write it, whatever its kind. */
export interface Writable extends Updatable {
  readonly uuid: string;
  readonly _source: object;
  readonly isOwner: boolean;
  toObject(): object;
}

export function writableAt(uuid: string): Writable | null {
  const found: unknown = inWorld(uuid);
  const kinds = [Actor, Item, ChatMessage, TokenDocument, Combatant, Combat, Scene];
  const isWritable = (document: unknown): document is Writable => kinds.some((kind) => document instanceof kind);
  return isWritable(found) ? found : null;
}

/** All that one command is to write. It fills this in, and nothing is stored until it has decided. */
export class Writes {
  readonly answer: Answer = { notices: [] };
  /** Also holds documents that no UUID finds at once, such as a compendium's. */
  readonly documents = new Map<string, Writable>();
  readonly #writes = new Map<string, Write>();
  readonly #systems = new Map<string, object>();
  #table: TableSource | undefined;

  #writeFor(uuid: string): Write {
    const write = this.#writes.get(uuid) ?? { uuid, assignments: [] };
    this.#writes.set(uuid, write);
    return write;
  }

  /** A copy of a document's `system`, to change in place. Only what comes to differ is written. */
  system<Written extends Writable & { system: { _source: object } }>(document: Written): Written["system"]["_source"] {
    const draft = this.#systems.get(document.uuid) ?? structuredClone(document.system._source);
    this.documents.set(document.uuid, document);
    this.#systems.set(document.uuid, draft);
    return draft;
  }

  /** Likewise for the table, with the aspects of every map. */
  table(): TableSource {
    return (this.#table ??= structuredClone(withMaps(table().toObject())));
  }

  set(document: Writable, values: Stored): void {
    this.documents.set(document.uuid, document);
    this.#writeFor(document.uuid).assignments.push(...Object.entries(values).map(([path, value]) => ({ path, value })));
  }

  /** `collection` is a UUID without its last id, such as "ChatMessage" or "Actor.ID.Item". */
  create(collection: string, data: object, id = foundry.utils.randomID()): void {
    this.#writeFor(`${collection}.${id}`).created = { ...data, _id: id };
  }

  delete(document: Writable): void {
    this.documents.set(document.uuid, document);
    this.#writeFor(document.uuid).deleted = true;
  }

  add(write: Write): void {
    this.#writes.set(write.uuid, write);
  }

  /** A notification for the sender, once it is done. */
  tell(key: Key, values: Values = {}): void {
    this.answer.notices.push({ key, values });
  }

  list(): Write[] {
    const drafted = [...this.#systems].map(([uuid, draft]) => {
      const source = storedAt(this.documents.get(uuid)?._source, "system");
      return { uuid, assignments: assignmentsBetween(source, draft, "system") };
    });
    return merged([...this.#writes.values(), ...drafted, ...(this.#table ? writesFor(this.#table) : [])]).filter(
      ({ created, deleted, assignments }) => created ?? deleted ?? assignments.length > 0,
    );
  }
}

function writesFor(draft: TableSource): Write[] {
  const onMaps = game.scenes.contents.flatMap((scene) => {
    const value = preparedIn(draft, scene);
    return isSame(value, preparedOn(scene)) ? [] : { uuid: scene.uuid, assignments: [{ path: PREPARED, value }] };
  });
  const own = new TableData(withoutMaps(draft)).toObject();
  return [...onMaps, { uuid: TABLE, assignments: assignmentsBetween(table()._source, own) }];
}

/** One write a document, which comes to the same as making these in order. */
export function merged(writes: readonly Write[]): Write[] {
  const byDocument = new Map<string, Write>();
  for (const write of writes) {
    const earlier = write.created ? undefined : byDocument.get(write.uuid);
    const assignments = [...(earlier?.assignments ?? []), ...write.assignments];
    byDocument.set(write.uuid, { ...earlier, ...write, assignments });
  }
  return [...byDocument.values()];
}

export type Finder = (uuid: string) => Writable | null | undefined;

/** The write that would bring back what is stored now. */
export function reverseOf({ uuid, created, deleted, assignments }: Write, find: Finder = writableAt): Write {
  if (created) return { uuid, deleted: true, assignments: [] };
  if (deleted) return { uuid, created: storedAt(find(uuid)?.toObject()), assignments: [] };
  const source = (uuid === TABLE ? table() : find(uuid))?._source ?? {};
  const before = ({ path }: Assignment): Assignment => ({ path, value: foundry.utils.getProperty(source, path) });
  return { uuid, assignments: structuredClone(assignments.map(before)) };
}
