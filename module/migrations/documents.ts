import { causeOf } from "../foundry/refusal";
import { SYSTEM_ID } from "../foundry/system";
import { localize } from "../foundry/words";
import { isWriter } from "../play/journal";
import { storedAt, type Stored } from "../rules/stored";
import { deltaUpdate } from "./delta";
import type { Kind, Migration, MigrationStep } from "./migration";

/** As much of a document as a migration needs, whatever its kind. */
interface Migrant {
  readonly uuid: string;
  toObject(): object;
  update(changes: object, operation: object): Promise<unknown>;
}

export interface Failure {
  name: string;
  cause: string;
}

/** One migration on its way through the world. */
export interface Pass {
  migration: Migration;
  failures: Failure[];
  abandoned: boolean;
}

const WRITES_AT_ONCE = 20;

/** A pass is given up for good once another tab has become the writer, and carries on in its place. */
export function goesOn(pass: Pass): boolean {
  pass.abandoned ||= !isWriter();
  return !pass.abandoned;
}

export async function each<T>(pass: Pass, entries: readonly T[], task: (entry: T) => Promise<void>): Promise<void> {
  for (let start = 0; start < entries.length && goesOn(pass); start += WRITES_AT_ONCE) {
    await Promise.all(entries.slice(start, start + WRITES_AT_ONCE).map(task));
  }
}

export async function attempt({ failures }: Pass, name: string, task: () => Promise<unknown>): Promise<void> {
  try {
    await task();
  } catch (error) {
    failures.push({ name, cause: causeOf(error) });
  }
}

/** Foundry sets aside what fails validation, so it cannot be migrated until the GM mends or deletes it. */
export function noteInvalid(pass: Pass, kind: Kind, collection: { invalidDocumentIds: Set<string> }, at = ""): void {
  if (!pass.migration[kind]) return;
  for (const id of collection.invalidDocumentIds) {
    pass.failures.push({ name: [at, kind, id].filter(Boolean).join("."), cause: localize("Migration.invalid") });
  }
}

function isDone(source: Stored, { version }: Migration): boolean {
  return Number(storedAt(source, "flags", SYSTEM_ID).format) >= version;
}

/** The document is marked in the same write as its data, which is what lets a later run skip it. */
async function save(document: Migrant, changes: Stored, { version }: Migration, recursive: boolean): Promise<void> {
  const held = storedAt(document.toObject(), "flags");
  const flags = { ...held, [SYSTEM_ID]: { ...storedAt(held, SYSTEM_ID), format: version } };
  const saved = await document.update({ ...changes, flags }, { diff: false, recursive, render: false });
  if (!saved) throw new Error(localize("Migration.notSaved"));
}

function nameOf(document: Migrant, { name }: Stored): string {
  return typeof name === "string" ? `${name} (${document.uuid})` : document.uuid;
}

export async function migrateDocument(pass: Pass, document: Migrant, step: MigrationStep | undefined): Promise<void> {
  const { migration } = pass;
  const source = storedAt(document.toObject());

  if (!step || isDone(source, migration)) return;
  // Replaced whole, so that keys which the model has dropped leave the database too.
  await attempt(pass, nameOf(document, source), () =>
    save(document, { system: step(storedAt(source, "system")) }, migration, false),
  );
}

export function migrateItem(pass: Pass, item: Item.Implementation): Promise<void> {
  return migrateDocument(pass, item, pass.migration.Item?.[item.type]);
}

async function migrateItems(pass: Pass, actor: Actor.Implementation, ids: unknown[]): Promise<void> {
  noteInvalid(pass, "Item", actor.items, actor.uuid);
  for (const item of actor.items.contents) if (ids.includes(item.id)) await migrateItem(pass, item);
}

export async function migrateActor(pass: Pass, actor: Actor.Implementation): Promise<void> {
  await migrateDocument(pass, actor, pass.migration.Actor?.[actor.type]);
  await migrateItems(pass, actor, [...actor.items.keys()]);
}

/** Writes only what the token holds itself. It waits for its base actor, unless it goes `early`: loading has done all that the step would. */
export async function migrateToken(pass: Pass, token: TokenDocument.Implementation, early = false): Promise<void> {
  const { migration } = pass;
  const source = storedAt(token.toObject());
  await attempt(pass, nameOf(token, source), async () => {
    const { actor, baseActor } = token;
    if (token.actorLink || !actor || !baseActor) return;
    const { system: held, items } = storedAt(source, "delta");
    const base = storedAt(baseActor.toObject());
    const step = migration.Actor?.[actor.type];
    if (step && (early || isDone(base, migration)) && !isDone(source, migration)) {
      const wanted = step(storedAt(actor.toObject(), "system"));
      const system = deltaUpdate(wanted, storedAt(base, "system"), storedAt(held));
      await save(token, { delta: { system } }, migration, true);
    }
    const own = Array.isArray(items) ? items.map((item) => storedAt(item)._id) : [];
    await migrateItems(pass, token.actor ?? actor, own);
  });
}
