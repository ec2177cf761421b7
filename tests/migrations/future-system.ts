/**
 * Today's models as a later release would hold them, had format 1 stored a shield's `marks.stress` as `dents` and an
 * actor's `marks.physical` as `hurt`.
 */
import { CharacterData } from "../../module/data/actor/character.ts";
import { NpcData } from "../../module/data/actor/npc.ts";
import { ExtraData } from "../../module/data/item/extra.ts";
import { ShieldData } from "../../module/data/item/shield.ts";
import { SkillData } from "../../module/data/item/skill.ts";
import { StuntData } from "../../module/data/item/stunt.ts";
import { WeaponData } from "../../module/data/item/weapon.ts";
import { SetupData } from "../../module/data/setup.ts";
import { SunderActor } from "../../module/documents/actor.ts";
import { SunderItem } from "../../module/documents/item.ts";
import { registerSettings } from "../../module/foundry/settings.ts";
import { resave } from "../../module/migrations/migration.ts";

import { runMigrations } from "../../module/migrations/runner.ts";
import { watchFormat } from "../../module/migrations/version.ts";
import { isWriter, registerJournal } from "../../module/play/journal.ts";
import { registerStandby } from "../../module/play/standby.ts";
import { doChores, registerWriter } from "../../module/play/writer.ts";

export { FORMAT_VERSION } from "../../module/foundry/settings.ts";
export { MIGRATIONS } from "../../module/migrations/history.ts";

/** What a release with these migrations does once it has loaded. */
export async function open(migrations) {
  let running;
  watchFormat(migrations.at(-1).version, () => (running = runMigrations(migrations)));
  if (isWriter()) doChores();
  await running;
}

const moving = (Model, old, track) =>
  class extends Model {
    static migrateData(source) {
      if (old in source) {
        source.marks = { ...source.marks, [track]: source[old] };
        delete source[old];
      }
      return super.migrateData(source);
    }
  };

export const second = {
  version: 2,
  Actor: { npc: resave },
  Item: { shield: resave, weapon: (system) => ({ ...system, family: system.family.toLowerCase() }) },
  settings: { setup: (setup) => ({ ...setup, refresh: Math.max(setup.refresh, 2) }) },
};

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = SunderActor;
  CONFIG.Item.documentClass = SunderItem;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterData, npc: moving(NpcData, "hurt", "physical") });
  Object.assign(CONFIG.Item.dataModels, { weapon: WeaponData, skill: SkillData, stunt: StuntData, extra: ExtraData });
  CONFIG.Item.dataModels.shield = moving(ShieldData, "dents", "stress");
  for (const register of [registerJournal, registerWriter, registerStandby]) register();
  registerSettings(() => {});
  game.settings.register("fate-sunder", "setup", { scope: "world", config: false, type: SetupData, default: {} });
});

// The practice table has only a system's packs, so these stand in for a world's.
Hooks.once("ready", () => {
  for (const pack of game.packs) if (pack.metadata.name !== "shipped") pack.metadata.packageType = "world";
});
