import type { KeyUnder } from "../lang-keys";
import { LIMITS } from "../limits";
import { consequenceSlot, type Severity, type SlotRule } from "./consequences";
import type { NamelessStyle } from "./nameless";
import type { AspectSlot, ListedSkill } from "./setup";
import type { SKILL_PRESETS } from "./skills";
import { HARM_KINDS, takes, trackBoxes, type HarmKind, type TrackRule } from "./tracks";

export const EDITION_IDS = ["core", "condensed", "accelerated"] as const;
export type EditionId = (typeof EDITION_IDS)[number];

/** An edition's own consequences, or one of the two sets of conditions. */
export const SLOT_SETS = ["consequences", "conditions", "toolkit"] as const;
export type SlotSet = (typeof SLOT_SETS)[number];

/** Every edition with every set of slots. */
export const EDITION_CHOICES = EDITION_IDS.flatMap((edition) =>
  SLOT_SETS.map((set) => ({ edition, set, id: `${edition} ${set}` })),
);

export const SKILL_SHAPES = ["pyramid", "approaches"] as const;
/** Who adds +1: each with the skill at +1; the same, up to the leader's rank; or anyone. */
export const HELP_STYLES = ["skilled", "capped", "anyone"] as const;
export const MILESTONE_STYLES = ["threeKinds", "twoKinds"] as const;
export const TURN_ORDERS = ["physical", "mental", "elective"] as const;

/** The rules of play that differ between editions, and that are neither a track nor a slot. */
export interface Variants {
  skillShape: (typeof SKILL_SHAPES)[number];
  help: (typeof HELP_STYLES)[number];
  milestones: (typeof MILESTONE_STYLES)[number];
  nameless: NamelessStyle;
}

/** The Fate that a world plays: what a character starts with, and what a body is. */
export interface Setup {
  skills: ListedSkill[];
  aspects: AspectSlot[];
  refresh: number;
  edition: EditionId;
  tracks: TrackRule[];
  slots: SlotRule[];
  variants: Variants;
}

/** Only a preset: the world's set-up takes a copy, which the GM can change field by field. */
export interface Edition {
  skills: keyof typeof SKILL_PRESETS;
  /** Whether the third aspect is a relationship. */
  relationship: boolean;
  tracks: TrackRule[];
  slots: SlotRule[];
  variants: Variants;
  turnOrder: (typeof TURN_ORDERS)[number];
}

const RESISTED_BY = { physical: "physique", mental: "will" } as const;
const EXTRA_MILD_RANK = 5;

function twoTracks(shape: Pick<TrackRule, "boxes" | "growth" | "perHit" | "clears">): TrackRule[] {
  return HARM_KINDS.map((harm) => ({ id: harm, name: "", harm, skill: RESISTED_BY[harm], ...shape }));
}

/** What Physique or Will at +5 adds. */
function earned(slot: SlotRule, id: string, harm: HarmKind): SlotRule {
  return { ...slot, id, harm, skill: RESISTED_BY[harm], rank: EXTRA_MILD_RANK };
}

const [MILD, MODERATE, SEVERE] = [consequenceSlot("mild"), consequenceSlot("moderate"), consequenceSlot("severe")];
const EXTRA_MILD = [earned(MILD, "mildPhysical", "physical"), earned(MILD, "mildMental", "mental")];

export const EDITIONS: Record<EditionId, Edition> = {
  core: {
    skills: "core",
    relationship: false,
    tracks: twoTracks({
      boxes: [1, 2],
      growth: [
        { rank: 1, boxes: [3] },
        { rank: 3, boxes: [4] },
      ],
      perHit: "one",
      clears: "conflict",
    }),
    slots: [...EXTRA_MILD, MILD, MODERATE, SEVERE, consequenceSlot("extreme")],
    variants: { skillShape: "pyramid", help: "skilled", milestones: "threeKinds", nameless: "grades" },
    turnOrder: "physical",
  },
  condensed: {
    skills: "condensed",
    relationship: true,
    tracks: twoTracks({
      boxes: [1, 1, 1],
      growth: [
        { rank: 1, boxes: [1] },
        { rank: 3, boxes: [1, 1] },
      ],
      perHit: "any",
      clears: "scene",
    }),
    slots: [...EXTRA_MILD, MILD, MODERATE, { ...SEVERE, clears: "milestone", wait: 1 }],
    variants: { skillShape: "pyramid", help: "capped", milestones: "twoKinds", nameless: "minor" },
    turnOrder: "elective",
  },
  accelerated: {
    skills: "approaches",
    relationship: false,
    // It keeps the id of Fate Core's first track, and so that track's marks.
    tracks: [
      {
        id: "physical",
        name: "",
        harm: "both",
        boxes: [1, 2, 3],
        skill: "",
        growth: [],
        perHit: "one",
        clears: "scene",
      },
    ],
    slots: [
      { ...MILD, roll: null, wait: 1 },
      { ...MODERATE, roll: null },
      { ...SEVERE, roll: null, wait: 1 },
    ],
    variants: { skillShape: "approaches", help: "anyone", milestones: "threeKinds", nameless: "mooks" },
    turnOrder: "physical",
  },
};

type ConditionId = KeyUnder<"Slot">;

function conditions(like: SlotRule, absorbs: number, ...ids: ConditionId[]): SlotRule[] {
  return ids.map((id) => ({ ...like, id, absorbs, fixed: true }));
}

/** They recover as the edition's consequences do. A further mild slot is two more boxes of Hurt or Scared. */
function condensedConditions({ slots }: Edition): SlotRule[] {
  const like = (severity: Severity): SlotRule => slots.find(({ id }) => id === severity) ?? consequenceSlot(severity);
  const more = (harm: HarmKind, ...ids: ConditionId[]): SlotRule[] =>
    slots.some(({ skill }) => skill)
      ? ids.map((id) => ({ ...earned(like("mild"), id, harm), absorbs: 1, fixed: true }))
      : [];
  return [
    ...conditions(like("mild"), 1, "hurt", "scared"),
    ...more("physical", "hurt2", "hurt3"),
    ...more("mental", "scared2", "scared3"),
    ...conditions(like("moderate"), 2, "injured", "shaken"),
    ...conditions(like("severe"), 3, "wounded", "demoralized"),
  ];
}

/** Fleeting, sticky and lasting. */
const TOOLKIT_CONDITIONS = [
  ...conditions({ ...MILD, roll: null, clears: "conflict", wait: 1 }, 1, "angry", "frightened"),
  ...conditions({ ...MODERATE, roll: null, clears: "never" }, 2, "exhausted", "hungry"),
  ...conditions({ ...SEVERE, roll: 4, clears: "session" }, 4, "broken", "wounded"),
];

/** They come without names, which `lang/` has under their ids. */
export function presetSlots(edition: EditionId, set: SlotSet): SlotRule[] {
  if (set === "toolkit") return TOOLKIT_CONDITIONS;
  return set === "conditions" ? condensedConditions(EDITIONS[edition]) : EDITIONS[edition].slots;
}

/** How a consequence recovers once the world no longer has its slot. */
export function retiredSlot(id: string): SlotRule {
  const known = SLOT_SETS.flatMap((set) => presetSlots("core", set)).find((slot) => slot.id === id);
  return known ?? { ...MILD, id };
}

/** The kind of harm that neither a box nor a slot could take, if there is one. */
export function unabsorbedHarm(tracks: readonly TrackRule[], slots: readonly SlotRule[]): HarmKind | undefined {
  const isAbsorbed = (harm: HarmKind): boolean =>
    tracks.some((track) => takes(track, harm) && trackBoxes(track, LIMITS.rank).length > 0) ||
    slots.some((slot) => takes(slot, harm));
  return HARM_KINDS.find((harm) => !isAbsorbed(harm));
}
