import { editionSetup } from "../data/setup";
import { checkTrack } from "../documents/body";
import { boxesIn, growthIn } from "../foundry/input";
import { isRefusal, refuse, type Done, type Refusal } from "../foundry/refusal";
import { SLOT_CLEARINGS, SLOT_HARMS, STEPS, type SlotRule } from "../rules/fate/consequences";
import {
  EDITION_IDS,
  HELP_STYLES,
  MILESTONE_STYLES,
  SKILL_SHAPES,
  unabsorbedHarm,
  type Setup,
  type Variants,
} from "../rules/fate/editions";
import { NAMELESS_STYLES } from "../rules/fate/nameless";
import { BOXES_PER_HIT, TRACK_CLEARINGS, TRACK_HARMS, type TrackRule } from "../rules/fate/tracks";
import { LIMITS } from "../rules/limits";
import { isStored, type Stored } from "../rules/stored";
import { allRead, checkKnown, fault, flagIn, listIn, oneOf, shown, textIn, wholeIn } from "./values";

/** Marks are stored by it, and a card's buttons carry it. A track or a slot without one gets a new one. */
function idIn(value: unknown, field: string): string | Refusal {
  if (value === undefined || value === "") return foundry.utils.randomID();
  const isPlain = typeof value === "string" && /^[a-z\d]{1,32}$/i.test(value) && !(value in {}) && value !== "wounds";
  return isPlain ? value : fault("notAnId", { field, value: shown(value) });
}

/** A file has lists, and the editor has text. */
function readBoxes(value: unknown, field: string): number[] | Refusal {
  if (typeof value === "string") return boxesIn(value, field);
  return listIn(value ?? [], field, LIMITS.boxes, (box) => wholeIn(box, field, 1, LIMITS.boxValue));
}

function readRank(value: unknown, field: string): number | Refusal {
  return wholeIn(value ?? 0, field, -LIMITS.rank, LIMITS.rank);
}

function readGrowth(value: unknown, field: string): TrackRule["growth"] | Refusal {
  if (typeof value === "string") return growthIn(value, field);
  return listIn(value ?? [], field, LIMITS.boxes, (step) => {
    if (!isStored(step)) return refuse("notGrowth", { label: field });
    const { rank, boxes, ...rest } = step;
    return (
      checkKnown(rest, field) ??
      allRead<TrackRule["growth"][number]>({ rank: readRank(rank, field), boxes: readBoxes(boxes, field) })
    );
  });
}

/** How a message names an entry: by its name, or else by its place. */
function placeOf(list: string, { name }: Stored, place: number): string {
  return typeof name === "string" && name.trim() ? name.slice(0, 60) : `${list} ${place}`;
}

function readTrack(entry: unknown, place: number): TrackRule | Refusal {
  const given = isStored(entry) ? entry : { name: entry };
  const { id, name, harm, boxes, skill, growth, perHit, clears, ...rest } = given;
  const at = placeOf("tracks", given, place);
  const track = allRead<Pick<TrackRule, keyof TrackRule>>({
    id: idIn(id, `${at}: id`),
    name: textIn(name ?? "", `${at}: name`),
    harm: oneOf(TRACK_HARMS, harm ?? "none", `${at}: harm`),
    boxes: readBoxes(boxes, `${at}: boxes`),
    skill: textIn(skill ?? "", `${at}: skill`),
    growth: readGrowth(growth, `${at}: growth`),
    perHit: oneOf(BOXES_PER_HIT, perHit ?? "one", `${at}: perHit`),
    clears: oneOf(TRACK_CLEARINGS, clears ?? "conflict", `${at}: clears`),
  });
  return isRefusal(track) ? track : (checkKnown(rest, at) ?? checkTrack(track) ?? track);
}

function readSlot(entry: unknown, place: number): SlotRule | Refusal {
  const given = isStored(entry) ? entry : { name: entry };
  const { id, name, severity, absorbs, harm, fixed, skill, rank, roll, clears, wait, ...rest } = given;
  const at = placeOf("slots", given, place);
  const slot = allRead<Pick<SlotRule, keyof SlotRule>>({
    id: idIn(id, `${at}: id`),
    name: textIn(name ?? "", `${at}: name`),
    severity: oneOf(id === "extreme" ? (["extreme"] as const) : STEPS, severity, `${at}: severity`),
    absorbs: wholeIn(absorbs, `${at}: absorbs`, 1, LIMITS.boxValue),
    harm: oneOf(SLOT_HARMS, harm ?? "both", `${at}: harm`),
    fixed: flagIn(fixed, `${at}: fixed`),
    skill: textIn(skill ?? "", `${at}: skill`),
    rank: readRank(rank, `${at}: rank`),
    roll: (roll ?? "") === "" ? null : wholeIn(roll, `${at}: roll`, -LIMITS.modifier, LIMITS.modifier),
    clears: oneOf(SLOT_CLEARINGS, clears ?? "scene", `${at}: clears`),
    wait: wholeIn(wait ?? 2, `${at}: wait`, 1, 2),
  });
  return checkKnown(rest, at) ?? slot;
}

function readVariants(value: unknown, usual: Variants): Variants | Refusal {
  if (value !== undefined && !isStored(value)) return fault("notAnObject", { field: "variants" });
  const { skillShape, help, milestones, nameless, ...rest }: Stored = { ...usual, ...value };
  return (
    checkKnown(rest, "variants") ??
    allRead<Pick<Variants, keyof Variants>>({
      skillShape: oneOf(SKILL_SHAPES, skillShape, "variants: skillShape"),
      help: oneOf(HELP_STYLES, help, "variants: help"),
      milestones: oneOf(MILESTONE_STYLES, milestones, "variants: milestones"),
      nameless: oneOf(NAMELESS_STYLES, nameless, "variants: nameless"),
    })
  );
}

function checkIds(field: string, rules: readonly { id: string }[]): Done {
  const twin = rules.find(({ id }, index) => rules.findIndex((other) => other.id === id) < index);
  return twin && fault("sameId", { field, id: twin.id });
}

type Body = Pick<Setup, "edition" | "tracks" | "slots" | "variants">;

/** What is left out is as its edition has it, and a set-up that names none is Fate Core. */
export function readBody(given: Stored): Body | Refusal {
  const edition = oneOf(EDITION_IDS, given.edition ?? "core", "edition");
  if (isRefusal(edition)) return edition;
  const usual = editionSetup(edition);
  const body = allRead<Body>({
    edition,
    tracks: listIn(given.tracks ?? usual.tracks, "tracks", LIMITS.tracks, readTrack),
    slots: listIn(given.slots ?? usual.slots, "slots", LIMITS.slots, readSlot),
    variants: readVariants(given.variants ?? undefined, usual.variants),
  });
  if (isRefusal(body)) return body;
  const harm = unabsorbedHarm(body.tracks, body.slots);
  return (
    checkIds("tracks", body.tracks) ?? checkIds("slots", body.slots) ?? (harm ? fault(`absorbsNothing.${harm}`) : body)
  );
}
