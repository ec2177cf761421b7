import { presetSetup } from "../data/setup";
import { worldSetup } from "../documents/actor";
import { everyActor } from "../documents/lookup";
import { ask, marking, optionsOf, textOf, type MarkedOption, type SelectOption } from "../foundry/dialogs";
import { enqueue } from "../foundry/queue";
import type { Done } from "../foundry/refusal";
import { currentRuleset, keptSetting, saveSetting, type SettingName } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { localize } from "../foundry/words";
import { EDITION_CHOICES, type Setup } from "../rules/fate/editions";
import { RULESET_IDS, type RulesetId } from "../rules/ruleset";
import { RULESETS } from "../rules/rulesets";
import { applySetup, planSetup } from "./change";
import { editionChoiceOf, editionOptions, isPreset, withEdition, type Preset } from "./draft";
import { openSetup } from "./editor";
import { OFFERS } from "./missing-skills";
import { previewOf } from "./preview";

/** The settings that change play most. */
const ASKED = {
  stress: ["weaponTraits", "lastingWear", "oneBox", "sturdyShields"],
  wounds: ["lastingWear", "forgivingWounds", "capTotal"],
  ratings: [],
} as const satisfies Record<RulesetId, readonly SettingName[]>;

/** The other editions bring a list of their own. */
const CORE_LISTS = ["core", "fantasy", "wounds"] as const;

function chosenRuleset(answers: FormData): RulesetId {
  return RULESET_IDS.find((id) => id === textOf(answers, "ruleset")) ?? game.settings.get(SYSTEM_ID, "ruleset");
}

function isSetUp(): boolean {
  return keptSetting("setup").skills.length > 0;
}

interface WelcomeView {
  ruleset: RulesetId;
  rulesets: SelectOption[];
  editions: MarkedOption[];
  preset: Preset | "own";
  presets: SelectOption[];
  settings: { name: SettingName; label: string; hint: string; on: boolean }[];
}

function welcomeView(): WelcomeView {
  const ruleset = game.settings.get(SYSTEM_ID, "ruleset");
  const presets = [...(isSetUp() ? (["own"] as const) : []), ...CORE_LISTS];
  return {
    editions: marking(editionOptions(), [editionChoiceOf(worldSetup())]),
    ruleset,
    rulesets: optionsOf(RULESET_IDS, (id) => `Setting.ruleset.${id}`),
    preset: isSetUp() ? "own" : RULESETS[ruleset].skills,
    presets: optionsOf(presets, (id) => `Setup.Preset.${id}`),
    settings: [...new Set(Object.values(ASKED).flat())].map((name) => ({
      name,
      label: localize(`Setting.${name}.name`),
      hint: localize(`Setting.${name}.hint`),
      on: game.settings.get(SYSTEM_ID, name),
    })),
  };
}

/** Shows the chosen ruleset's settings. The skill list follows the ruleset, unless the GM has picked another. */
function rulesetFollower(): (form: HTMLFormElement, answers: FormData) => void {
  let suited: string = RULESETS[game.settings.get(SYSTEM_ID, "ruleset")].skills;
  return (form, answers) => {
    const ruleset = chosenRuleset(answers);
    const preset = form.querySelector<HTMLSelectElement>("[name=preset]");
    if (preset?.value === suited) preset.value = RULESETS[ruleset].skills;
    suited = RULESETS[ruleset].skills;
    preset?.closest("label")?.toggleAttribute("hidden", !textOf(answers, "edition").startsWith("core"));
    for (const row of form.querySelectorAll<HTMLElement>("[data-setting]")) {
      row.hidden = !ASKED[ruleset].some((name) => name === row.dataset.setting);
    }
  };
}

/** Actors that are there already are changed only after a preview. */
async function adopt(setup: Setup): Promise<Done> {
  const change = await planSetup(setup);
  return everyActor().length > 0 && previewOf(change).length > 0 ? void (await openSetup(setup)) : applySetup(change);
}

/** Null if the world has it already. */
function chosenSetup(answers: FormData): Setup | null {
  const now = worldSetup();
  const preset = textOf(answers, "preset");
  const choice = EDITION_CHOICES.find(({ id }) => id === textOf(answers, "edition") && id !== editionChoiceOf(now));
  const setup = choice ? withEdition(now, choice) : now;
  if (setup.edition !== "core") return choice ? setup : null;
  if (!isPreset(preset)) return choice ? { ...setup, skills: now.skills } : null;
  const isUsual = !choice && !isSetUp() && preset === currentRuleset().skills;
  return isUsual ? null : { ...setup, skills: presetSetup(preset).skills };
}

async function saveAnswers(answers: FormData): Promise<Done> {
  const ruleset = chosenRuleset(answers);
  let refusal: Done;
  for (const name of ASKED[ruleset]) {
    if (answers.has(name) !== game.settings.get(SYSTEM_ID, name))
      refusal ??= await saveSetting(name, answers.has(name));
  }
  if (ruleset !== game.settings.get(SYSTEM_ID, "ruleset")) refusal ??= await saveSetting("ruleset", ruleset);
  const setup = chosenSetup(answers);
  return refusal ?? (setup ? adopt(setup) : undefined);
}

/** Closing it keeps the defaults, and it does not come back. */
export async function openWelcome(): Promise<Done> {
  const answers = await ask({
    title: "Welcome.title",
    confirm: "Welcome.begin",
    template: "setup/welcome",
    context: welcomeView(),
    onInput: rulesetFollower(),
  });
  // A new ruleset brings an offer of its skills, which must wait for the list that was chosen here.
  return (answers && (await enqueue(OFFERS, () => saveAnswers(answers)))) ?? saveSetting("welcomed", true);
}
