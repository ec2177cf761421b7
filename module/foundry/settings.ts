import { entriesOf } from "../rules/entries";
import { TURN_ORDERS } from "../rules/fate/editions";
import { DEFAULT_OPTIONS, PLAN_IDS, type Options } from "../rules/options";
import { RULESET_IDS, type Ruleset } from "../rules/ruleset";
import { RULESETS } from "../rules/rulesets";
import { checkSaved, contains, refuse, type Done } from "./refusal";
import { SYSTEM_ID } from "./system";
import { localize } from "./words";

const CHOICES = { ruleset: RULESET_IDS, startingPlan: PLAN_IDS, turnOrder: TURN_ORDERS };

/** The settings on show, in their order there. */
const DEFAULTS = {
  ruleset: "stress",
  turnOrder: "physical",
  hideOdds: false,
  lastingWear: false,
  ...DEFAULT_OPTIONS,
  armourTraining: false,
} satisfies Record<string, string | boolean>;

export type SettingName = keyof typeof DEFAULTS;

type SettingValue<Name extends SettingName> = Name extends keyof typeof CHOICES
  ? (typeof CHOICES)[Name][number]
  : boolean;

export type Settings = { [Name in SettingName as `fate-sunder.${Name}`]: SettingValue<Name> };

function isSettingName(name: string): name is SettingName {
  return name in DEFAULTS;
}

export function choicesOf(name: SettingName): Record<string, string> | undefined {
  const lists: Partial<Record<SettingName, readonly string[]>> = CHOICES;
  const ids = lists[name];
  return ids && Object.fromEntries(ids.map((id) => [id, `SUNDER.Setting.${name}.${id}`]));
}

/** The first setting under each heading. */
const HEADINGS = { gear: "lastingWear", stress: "weaponTraits", wounds: "capTotal" } satisfies Record<
  string,
  SettingName
>;

function addHeadings(form: HTMLElement): void {
  for (const [group, name] of entriesOf(HEADINGS)) {
    const row = form.querySelector(`[name="${SYSTEM_ID}.${name}"]`)?.closest(".form-group");
    if (!row || row.previousElementSibling?.matches(".sunder-settings")) continue;
    row.before(
      Object.assign(document.createElement("h4"), {
        className: "sunder-settings",
        textContent: localize(`Setting.heading.${group}`),
      }),
    );
  }
}

export function registerSettings(onChange: (name: SettingName) => void): void {
  Hooks.on("renderSettingsConfig", (_application, element) => addHeadings(element));
  for (const name of Object.keys(DEFAULTS).filter(isSettingName)) {
    const choices = choicesOf(name);
    const config: object = {
      name: `SUNDER.Setting.${name}.name`,
      hint: `SUNDER.Setting.${name}.hint`,
      scope: "world",
      config: true,
      default: DEFAULTS[name],
      ...(choices ? { type: String, choices } : { type: Boolean }),
      onChange: () => onChange(name),
    };
    game.settings.register(SYSTEM_ID, name, config);
  }
  for (const name of ["welcomed", "sightOffered", "armouryHidesNatural"] as const) {
    game.settings.register(SYSTEM_ID, name, { scope: "world", config: false, type: Boolean, default: false });
  }
  game.settings.register(SYSTEM_ID, "armouryEra", { scope: "world", config: false, type: String, default: "" });
  game.settings.register(SYSTEM_ID, "formatVersion", { scope: "world", config: false, type: Number, default: 0 });
}

type Stored = foundry.helpers.ClientSettings.KeyFor<typeof SYSTEM_ID>;

/** `game.settings.set` resolves alike whether or not a module vetoed the write, so the value is read back. */
export async function saveSetting<Name extends Stored>(
  name: Name,
  value: foundry.helpers.ClientSettings.SettingCreateData<typeof SYSTEM_ID, Name>,
): Promise<Done> {
  await game.settings.set(SYSTEM_ID, name, value);
  return checkSaved(contains(game.settings.get(SYSTEM_ID, name), value));
}

/** For a key or a value that the types of the settings cannot know. */
export interface AnySettings {
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown, options?: object): Promise<unknown>;
}

/** The documents that hold the world's settings. */
export function worldSettings(): Setting.Implementation[] {
  const stored = game.settings.storage.get("world");
  return stored && "contents" in stored && Array.isArray(stored.contents)
    ? stored.contents.filter((each) => each instanceof Setting)
    : [];
}

export function currentRuleset(): Ruleset {
  return RULESETS[game.settings.get(SYSTEM_ID, "ruleset")];
}

export function currentOptions(): Options {
  return {
    weaponTraits: game.settings.get(SYSTEM_ID, "weaponTraits"),
    oneBox: game.settings.get(SYSTEM_ID, "oneBox"),
    sturdyShields: game.settings.get(SYSTEM_ID, "sturdyShields"),
    startingPlan: game.settings.get(SYSTEM_ID, "startingPlan"),
    specialOnlyAspects: game.settings.get(SYSTEM_ID, "specialOnlyAspects"),
    capTotal: game.settings.get(SYSTEM_ID, "capTotal"),
    forgivingWounds: game.settings.get(SYSTEM_ID, "forgivingWounds"),
  };
}

export function showsOdds(): boolean {
  return !game.settings.get(SYSTEM_ID, "hideOdds");
}

/** The format that this release stores. It rises by one with each entry in `migrations/history.ts`. */
export const FORMAT_VERSION = 3;

/** 0 in a world that no GM has opened yet. */
export function worldFormat(): number {
  return game.settings.get(SYSTEM_ID, "formatVersion");
}

/** Nobody plays in a world that awaits its migration, or that a later release has stored. */
export function checkCurrentFormat(): Done {
  if (worldFormat() > FORMAT_VERSION) return refuse("newerFormat");
  return worldFormat() === FORMAT_VERSION || worldFormat() === 0 ? undefined : refuse("olderFormat");
}

const models = new Map<string, unknown>();

/** Foundry builds a setting that was never stored anew at each `get`, and these are read for every actor. */
export function keptSetting(name: "setup"): SettingConfig["fate-sunder.setup"]["prototype"];
export function keptSetting(name: "table"): SettingConfig["fate-sunder.table"]["prototype"];
export function keptSetting(name: "setup" | "table"): unknown {
  if (!models.has(name)) models.set(name, game.settings.get(SYSTEM_ID, name));
  return models.get(name);
}

/** Foundry builds the model from the default, which is plain data although its types ask for an instance. */
export function registerModelSetting(
  name: "setup" | "table",
  type: new () => { toObject(): object },
  changed: () => void,
): void {
  const onChange = (): void => void (models.delete(name), changed());
  const config: object = { scope: "world", config: false, type, default: new type().toObject(), onChange };
  game.settings.register(SYSTEM_ID, name, config);
}
