import { localize } from "../foundry/words";
import {
  EDITION_IDS,
  EDITIONS,
  HELP_STYLES,
  MILESTONE_STYLES,
  presetSlots,
  SKILL_SHAPES,
  type EditionId,
  type Setup,
  type SlotSet,
} from "../rules/fate/editions";
import { NAMELESS_STYLES } from "../rules/fate/nameless";
import { ASPECT_KINDS } from "../rules/fate/setup";
import { SKILL_PRESETS, type PresetSkill } from "../rules/fate/skills";
import { LIMITS } from "../rules/limits";
import { slotSchema, trackSchema } from "./body";
import { choice, group, int, list, text } from "./fields";
import { skillDefinitionSchema } from "./item/skill";

const { ArrayField } = foundry.data.fields;

const listsSchema = () => ({
  /** Empty until the GM sets the world up. */
  skills: list(group({ name: text(), ...skillDefinitionSchema() })),
  aspects: list(group({ kind: choice(ASPECT_KINDS, "other"), label: text() })),
});

const schema = () => ({
  ...listsSchema(),
  refresh: int(3, 1, LIMITS.modifier),
  /** The preset that it last started from. A world that was set up without these is Fate Core. */
  edition: choice(EDITION_IDS, "core"),
  tracks: new ArrayField(group(trackSchema()), { initial: () => structuredClone(EDITIONS.core.tracks) }),
  slots: new ArrayField(group(slotSchema()), { initial: () => structuredClone(EDITIONS.core.slots) }),
  variants: group({
    skillShape: choice(SKILL_SHAPES, "pyramid"),
    help: choice(HELP_STYLES, "skilled"),
    milestones: choice(MILESTONE_STYLES, "threeKinds"),
    nameless: choice(NAMELESS_STYLES, "grades"),
  }),
  /** What the skills have been called here, to know them by on an actor that arrives later. */
  formerNames: list(group({ key: text(), name: text() })),
  /** While actors are being brought into line: who is doing it, the lists as they were, and each refresh to change. */
  unfinished: group({
    user: text(),
    ...listsSchema(),
    refreshes: list(group({ actor: text(), from: int(0), to: int(0) })),
  }),
});

/** This world's `Setup`, and what is kept beside it. */
export class SetupData extends foundry.abstract.DataModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}

export function namedSkill(skill: PresetSkill): Setup["skills"][number] {
  return { ...skill, roles: [...skill.roles], name: localize(`Skill.${skill.key}`) };
}

export function stockSkills(): Setup["skills"] {
  return Object.values(SKILL_PRESETS).flat().map(namedSkill);
}

export function editionSetup(edition: EditionId, set: SlotSet = "consequences"): Setup {
  const { skills, relationship, tracks, variants } = EDITIONS[edition];
  const kinds = ["highConcept", "trouble", "other", "other", "other"] as const;
  return structuredClone({
    skills: SKILL_PRESETS[skills].map(namedSkill),
    aspects: kinds.map((kind, place) => ({
      kind,
      label: relationship && place === 2 ? localize("Setup.relationship") : "",
    })),
    refresh: 3,
    edition,
    tracks: tracks.map((track) => (track.harm === "both" ? { ...track, name: localize("Track.both") } : track)),
    slots: presetSlots(edition, set),
    variants,
  });
}

/** Fate Core, with one of the skill lists. */
export function presetSetup(preset: keyof typeof SKILL_PRESETS): Setup {
  return { ...editionSetup("core"), skills: SKILL_PRESETS[preset].map(namedSkill) };
}
