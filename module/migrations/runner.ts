import { isFateActor } from "../documents/actor";
import { isItem } from "../documents/lookup";
import { enqueue } from "../foundry/queue";
import { notify, worded, type Done } from "../foundry/refusal";
import { saveSetting, worldFormat, type AnySettings } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { localize } from "../foundry/words";
import { isWriter } from "../play/journal";
import {
  attempt,
  each,
  goesOn,
  migrateActor,
  migrateItem,
  migrateToken,
  noteInvalid,
  type Failure,
  type Pass,
} from "./documents";
import { restoreLocks, unlock, type Pack } from "./locks";
import type { Migration } from "./migration";

const FAILURES_SHOWN = 5;

async function migrateScene(pass: Pass, scene: Scene.Implementation): Promise<void> {
  await each(pass, scene.tokens.contents, (token) => migrateToken(pass, token));
}

async function migratePack(pass: Pass, pack: Pack): Promise<void> {
  const kind: string = pack.documentName;
  const holdsOurs = kind === "Actor" || kind === "Item" || kind === "Scene";
  if (pack.metadata.packageType !== "world" || !holdsOurs || !goesOn(pass)) return;
  const documents: unknown[] = await pack.getDocuments();
  if (kind !== "Scene") noteInvalid(pass, kind, pack, `Compendium.${pack.collection}`);
  await unlock(pack);
  await each(pass, documents, async (document) => {
    if (isFateActor(document)) await migrateActor(pass, document);
    else if (isItem(document)) await migrateItem(pass, document);
    else if (document instanceof Scene) await migrateScene(pass, document);
  });
}

async function migrateSettings(pass: Pass): Promise<void> {
  const settings: AnySettings = game.settings;
  await each(pass, Object.entries(pass.migration.settings ?? {}), ([key, step]) =>
    attempt(pass, `${SYSTEM_ID}.${key}`, () => {
      const plain: unknown = JSON.parse(JSON.stringify(settings.get(SYSTEM_ID, key)));
      return settings.set(SYSTEM_ID, key, step(plain));
    }),
  );
}

async function orThrow(write: Promise<Done> | undefined): Promise<void> {
  const refusal = await write;
  if (refusal) throw new Error(worded(refusal));
}

async function migrateAll(migration: Migration): Promise<Pass> {
  const pass: Pass = { migration, failures: [], abandoned: false };
  await attempt(pass, localize("Migration.world"), async () => migration.world?.(pass));
  if (pass.failures.length > 0) return pass;
  noteInvalid(pass, "Actor", game.actors);
  noteInvalid(pass, "Item", game.items);
  await migrateSettings(pass);
  await each(pass, game.actors.contents, (actor) => migrateActor(pass, actor));
  await each(pass, game.items.contents, (item) => migrateItem(pass, item));
  for (const scene of game.scenes.contents) await migrateScene(pass, scene);
  if (migration.Actor ?? migration.Item) {
    for (const pack of game.packs.contents) await attempt(pass, pack.collection, () => migratePack(pass, pack));
  }

  if (goesOn(pass)) await attempt(pass, localize("Migration.locks"), restoreLocks);
  if (goesOn(pass) && pass.failures.length === 0) {
    const stamp = (): Promise<void> => orThrow(saveSetting("formatVersion", migration.version));
    await attempt(pass, `${SYSTEM_ID}.formatVersion`, stamp);
  }
  return pass;
}

function reportFailures(failures: Failure[]): void {
  const lines = failures.map((failure) => localize("Migration.failure", { ...failure }));
  for (const line of lines) console.error(line);
  const format = { count: String(lines.length), failures: lines.slice(0, FAILURES_SHOWN).join("; ") };
  ui.notifications.error("SUNDER.Migration.failed", { format, permanent: true });
}

/** Runs, in order, the migrations that the world has yet to have, and stamps it after each that wholly succeeds. */
export function runMigrations(migrations: readonly Migration[]): Promise<void> {
  return enqueue("migrations", async () => {
    const due = migrations.filter(({ version }) => version > worldFormat());
    if (due.length === 0 || !isWriter()) return;
    notify("info", "Migration.started");
    for (const migration of due) {
      const { failures, abandoned } = await migrateAll(migration);
      if (abandoned) return;
      if (failures.length > 0) return reportFailures(failures);
    }
    notify("info", "Migration.finished");
  });
}
