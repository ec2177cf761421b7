import { editionSetup, stockSkills } from "../data/setup";
import { worldSetup } from "../documents/actor";
import { everyActor } from "../documents/lookup";
import { marking, optionsOf, textOf, type MarkedOption, type SelectOption } from "../foundry/dialogs";
import { isSame } from "../foundry/refusal";
import { listed, localize } from "../foundry/words";
import { entriesOf } from "../rules/entries";
import { consequenceSlot, type SlotRule } from "../rules/fate/consequences";
import {
  EDITION_CHOICES,
  EDITIONS,
  HELP_STYLES,
  MILESTONE_STYLES,
  presetSlots,
  SKILL_SHAPES,
  SLOT_SETS,
  type EditionId,
  type Setup,
  type Variants,
} from "../rules/fate/editions";
import { NAMELESS_STYLES } from "../rules/fate/nameless";
import { ROLES, type Role } from "../rules/fate/roles";
import { ASPECT_KINDS, type ListedSkill } from "../rules/fate/setup";
import { SKILL_ATTACKS, SKILL_PRESETS } from "../rules/fate/skills";
import type { TrackRule } from "../rules/fate/tracks";
import { slotForm, slotView, trackForm, trackView, type Form, type RuleView } from "../sheets/body-form";
import { heldSkills } from "./skills";

/** A set-up as it stands in the editor, not yet checked. A new skill has no key. */
export interface Draft extends Pick<Setup, "skills" | "aspects" | "edition"> {
  refresh: number | string;
  tracks: Form<TrackRule>[];
  slots: Form<SlotRule>[];
  variants: Form<Variants>;
}

export function draftOf({ tracks, slots, ...setup }: Setup): Draft {
  return { ...setup, tracks: tracks.map(trackForm), slots: slots.map(slotForm) };
}

function variantOptions(): Record<keyof Variants, SelectOption[]> {
  return {
    skillShape: optionsOf(SKILL_SHAPES, (id) => `Setup.Variant.skillShape.${id}`),
    help: optionsOf(HELP_STYLES, (id) => `Setup.Variant.help.${id}`),
    milestones: optionsOf(MILESTONE_STYLES, (id) => `Setup.Variant.milestones.${id}`),
    nameless: optionsOf(NAMELESS_STYLES, (id) => `Setup.Variant.nameless.${id}`),
  };
}

export function editionOptions(): SelectOption[] {
  return EDITION_CHOICES.map(({ id, edition, set }) => ({
    value: id,
    label: localize(`Setup.SlotSet.${set}`, { edition: localize(`Setup.Edition.${edition}`) }),
  }));
}

/** The preset that a set-up is nearest to. */
export function editionChoiceOf({ edition, slots }: { edition: EditionId; slots: readonly { id: string }[] }): string {
  const set = SLOT_SETS.find((each) => slots.some(({ id }) => id === presetSlots(edition, each)[0]?.id));
  return `${edition} ${set ?? "consequences"}`;
}

/** Another edition's set-up, with the refresh of this one and any track that the GM has added to it. */
export function withEdition(now: Setup, { edition, set }: (typeof EDITION_CHOICES)[number]): Setup {
  const preset = editionSetup(edition, set);
  const stock = Object.values(EDITIONS).flatMap(({ tracks }) => tracks.map(({ id }) => id));
  const added = now.tracks.filter(({ id }) => !stock.includes(id));
  return { ...preset, refresh: now.refresh, tracks: [...preset.tracks, ...added] };
}

/** Each variant by name, as the preview says it. */
export function variantLines(variants: Variants): string[] {
  return entriesOf(variantOptions()).map(([name, options]) =>
    localize("Setup.Step.variant", {
      name: localize(`Setup.Variant.${name}.label`),
      value: options.find(({ value }) => value === variants[name])?.label ?? "",
    }),
  );
}

/** A box that is not ticked is missing from the answers. */
function typedOver<Shown extends Record<string, string>>(answers: FormData, prefix: string, shown: Shown): Shown {
  const typed = Object.keys(shown)
    .filter((field) => field !== "id")
    .map((field) => [field, textOf(answers, `${prefix}.${field}`) || (field === "fixed" ? "false" : "")] as const);
  return { ...shown, ...Object.fromEntries(typed) };
}

export type Preset = keyof typeof SKILL_PRESETS;

export function isPreset(name: unknown): name is Preset {
  return typeof name === "string" && Object.hasOwn(SKILL_PRESETS, name);
}

export function knownSkills(): ListedSkill[] {
  return [...worldSetup().skills, ...everyActor().flatMap((actor) => heldSkills(actor)), ...stockSkills()];
}

export function draftFrom(answers: FormData, shown: Draft): Draft {
  const chosen = <T extends string>(choices: readonly T[], name: string): T[] =>
    choices.filter((choice) => answers.getAll(name).includes(choice));
  return {
    skills: shown.skills.map(({ key }, row) => ({
      key,
      name: textOf(answers, `name-${row}`),
      roles: chosen(ROLES, `roles-${row}`),
      attacks: chosen(SKILL_ATTACKS, `attacks-${row}`)[0] ?? "none",
      defends: answers.has(`defends-${row}`),
    })),
    aspects: shown.aspects.map((_slot, row) => ({
      kind: chosen(ASPECT_KINDS, `kind-${row}`)[0] ?? "other",
      label: textOf(answers, `label-${row}`),
    })),
    refresh: textOf(answers, "refresh"),
    edition: shown.edition,
    tracks: shown.tracks.map((track) => typedOver(answers, `tracks.${track.id}`, track)),
    slots: shown.slots.map((slot) => typedOver(answers, `slots.${slot.id}`, slot)),
    variants: typedOver(answers, "variants", shown.variants),
  };
}

/** The form gives numbers as text, and roles in its own order. */
export function sameDraft(a: Draft, b: Draft): boolean {
  const outline = ({ skills, refresh, edition, ...rest }: Draft): object => ({
    ...rest,
    skills: skills.map((skill) => ({ ...skill, roles: skill.roles.toSorted() })),
    refresh: String(refresh),
  });
  return isSame(outline(a), outline(b));
}

export function roleNames(roles: readonly Role[]): string {
  return roles.length > 0 ? listed(roles.map((role) => localize(`Role.${role}`))) : localize("Setup.noRole");
}

interface DraftView {
  refresh: Draft["refresh"];
  presets: SelectOption[];
  editions: MarkedOption[];
  tracks: RuleView[];
  slots: RuleView[];
  hasExtreme: boolean;
  variants: { name: string; label: string; options: MarkedOption[] }[];
  attackOptions: SelectOption[];
  kindOptions: SelectOption[];
  skills: {
    row: number;
    name: string;
    title: string;
    roleNames: string;
    roles: MarkedOption[];
    attacks: string;
    defends: boolean;
  }[];
  aspects: { row: number; place: number; label: string; kind: string }[];
}

export function draftView({ skills, aspects, refresh, edition, tracks, slots, variants }: Draft): DraftView {
  const named = skills
    .filter(({ key }) => key !== "")
    .map(({ key, name, roles }) => ({
      value: roles.find((role) => role === "physique" || role === "will") ?? key,
      label: name,
    }));
  return {
    refresh,
    editions: marking(editionOptions(), [editionChoiceOf({ edition, slots })]),
    tracks: tracks.map((track) => trackView("tracks", track, named)),
    slots: slots.map((slot) => slotView("slots", slot, named)),
    hasExtreme: slots.some(({ id }) => id === "extreme"),
    variants: entriesOf(variantOptions()).map(([name, options]) => ({
      name,
      label: localize(`Setup.Variant.${name}.label`),
      options: marking(options, [variants[name]]),
    })),
    presets: optionsOf(
      entriesOf(SKILL_PRESETS).map(([id]) => id),
      (id) => `Setup.Preset.${id}`,
    ),
    attackOptions: optionsOf(SKILL_ATTACKS, (id) => `Setup.Attacks.${id}`),
    kindOptions: optionsOf(ASPECT_KINDS, (id) => `AspectKind.${id}`),
    skills: skills.map(({ name, roles, attacks, defends }, row) => ({
      row,
      name,
      defends,
      title: name || localize("Setup.skillNumber", { place: row + 1 }),
      roleNames: roleNames(roles),
      roles: marking(
        optionsOf(ROLES, (id) => `Role.${id}`),
        roles,
      ),
      attacks,
    })),
    aspects: aspects.map(({ kind, label }, row) => ({
      row,
      label,
      place: row + 1,
      kind,
    })),
  };
}

type DraftAction =
  | "addSkill"
  | "removeSkill"
  | "addSlot"
  | "removeSlot"
  | "addTrack"
  | "addConsequence"
  | "removeEntry";

/** Each changes the draft, and gives the selector of the control that then takes the focus. */
export const DRAFT_ACTIONS: Record<DraftAction, (draft: Draft, data: DOMStringMap) => string> = {
  addSkill({ skills }) {
    skills.push({ key: "", name: "", roles: [], attacks: "none", defends: false });
    return `[name=name-${skills.length - 1}]`;
  },
  removeSkill({ skills }, { row }) {
    skills.splice(Number(row), 1);
    return `[name=name-${row}], [data-action=addSkill]`;
  },
  addTrack({ tracks }) {
    const id = foundry.utils.randomID();
    tracks.push({
      id,
      name: "",
      harm: "physical",
      boxes: "",
      perHit: "one",
      clears: "conflict",
      skill: "",
      growth: "",
    });
    return `[name="tracks.${id}.name"]`;
  },
  addConsequence({ slots }, { extreme }) {
    const slot = extreme ? consequenceSlot("extreme") : { ...consequenceSlot("mild"), id: foundry.utils.randomID() };
    slots.push(slotForm(slot));
    return `[name="slots.${slot.id}.name"]`;
  },
  removeEntry(draft, { list, id }) {
    if (list === "tracks") draft.tracks = draft.tracks.filter((track) => track.id !== id);
    else draft.slots = draft.slots.filter((slot) => slot.id !== id);
    return `[data-action=${list === "tracks" ? "addTrack" : "addConsequence"}]`;
  },
  addSlot({ aspects }) {
    aspects.push({ kind: "other", label: "" });
    return `[name=label-${aspects.length - 1}]`;
  },
  removeSlot({ aspects }, { row }) {
    aspects.splice(Number(row), 1);
    return `[name=label-${row}], [data-action=addSlot]`;
  },
};
