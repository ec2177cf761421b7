import { KINDS } from "../cards/kinds";
import { CharacterData } from "../data/actor/character";
import { MobData } from "../data/actor/mob";
import { NpcData } from "../data/actor/npc";
import { ArmourData } from "../data/item/armour";
import { ShieldData } from "../data/item/shield";
import { TableData } from "../data/table";
import { notify, refuse, report } from "../foundry/refusal";
import { checkCurrentFormat, FORMAT_VERSION, saveSetting, worldFormat } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { announce, EVERY_CARD } from "../play/changes";
import { doChores, onTakeover } from "../play/writer";
import { storedAt, type Stored } from "../rules/stored";
import { loadActor, loadTable } from "./ledgers";

type Model = typeof foundry.abstract.DataModel;

/**
 * Foundry drops unknown keys as it loads a document, so only `migrateData` sees them. In a world that awaits its
 * migration, the `old` ones are kept for it under `former`.
 */
function loadWith(
  model: Pick<Model, "migrateData" | "defineSchema">,
  old: readonly string[],
  load = (source: Stored): Stored => source,
): void {
  const [migrate, define] = [model.migrateData.bind(model), model.defineSchema.bind(model)];
  const setAside = (source: Stored): Stored => {
    for (const key of old.filter((each) => each in source)) {
      source.former = { ...storedAt(source, "former"), [key]: source[key] };
      delete source[key];
    }
    return source;
  };
  Object.assign(model, { migrateData: (source: Stored) => migrate(load(setAside(source))) });
  if (old.length === 0 || checkCurrentFormat()?.refused !== "olderFormat") return;
  const former = (): object => ({ former: new foundry.data.fields.ObjectField({ required: false }) });
  Object.assign(model, { defineSchema: () => ({ ...define(), ...former() }) });
}

/** A newer release may store fields that this one would drop from any list or setting that it wrote. */
function refuseAllWrites(): void {
  const veto = (): boolean => (void report(refuse("newerFormat")), false);
  for (const name of ["Actor", "Item"] as const)
    for (const action of ["preCreate", "preUpdate"] as const) Hooks.on(`${action}${name}`, veto);
  for (const hook of ["preCreateSetting", "preUpdateSetting"] as const)
    Hooks.on(hook, ({ key }: Setting.Implementation) => !key.startsWith(`${SYSTEM_ID}.`) || veto());
}

/** The writer stamps a new world and migrates an older one. Everyone is warned of a newer one. */
export function watchFormat(current: number, migrate: () => Promise<void>): void {
  onTakeover(async () => {
    if (worldFormat() >= current) return;
    await (worldFormat() === 0 ? saveSetting("formatVersion", current) : migrate());
    if (worldFormat() === current) doChores();
  });
  Hooks.on("updateSetting", ({ key }) => key === `${SYSTEM_ID}.formatVersion` && announce(EVERY_CARD));
  Hooks.once("ready", () => {
    const format = { stored: String(worldFormat()), current: String(current) };
    if (worldFormat() > current) {
      refuseAllWrites();
      ui.notifications.warn("SUNDER.Migration.newer", { format, permanent: true });
    } else if (worldFormat() > 0 && worldFormat() < current && !game.user.isActiveGM)
      notify("warn", "Migration.waiting");
  });
}

export function registerFormats(): void {
  loadWith(TableData, [], loadTable);
  for (const model of [CharacterData, NpcData, MobData]) loadWith(model, ["receipts", "wear"], loadActor);
  for (const model of [ShieldData, ArmourData]) loadWith(model, ["wearId"]);
  for (const { model } of KINDS.values()) loadWith(model, ["record", "verdict", "bonus", "consequences"]);
  watchFormat(FORMAT_VERSION, async () => (await import("./history")).migrateWorld());
}
