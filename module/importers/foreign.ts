import type { SlotRule } from "../rules/fate/consequences";
import type { Setup } from "../rules/fate/editions";
import type { Carried } from "../rules/fate/hands";
import type { Grade } from "../rules/fate/nameless";
import type { Action } from "../rules/fate/outcome";
import type { Role } from "../rules/fate/roles";
import type { AspectSlot } from "../rules/fate/setup";
import type { TrackRule } from "../rules/fate/tracks";
import { LIMITS } from "../rules/limits";
import { storedAt, type Stored } from "../rules/stored";
import type { Leftovers, Words } from "./leftovers";
import { entriesOf, flagOf, numberOf, systemOf, textOf } from "./loose";
import { paragraph, richText } from "./markup";
import { aspectKindNamed } from "./names";

export const ACTOR_TYPES = ["character", "npc", "mob"] as const;
export type ActorType = (typeof ACTOR_TYPES)[number];
/** Where the GM can move a line of a block. */
export const PARTS = ["aspects", "skills", "stunts", "gear", "stress", "consequences", "notes", "dropped"] as const;
export type Part = (typeof PARTS)[number];
/** What the GM chose in the preview, under "type", "linked" or a `choiceKey`. */
export type Choices = Readonly<Record<string, string>>;

export function choiceKey(kind: "role" | "weapon" | "line", name: string): string {
  return `${kind} ${name}`;
}

export const STOCK_TYPES = ["weapon", "shield", "armour", "extra", "stunt"] as const;
export type StockType = (typeof STOCK_TYPES)[number];
/** A compendium's or the world's item, which a stat block can name. */
export interface StockItem {
  name: string;
  /** Its name in the compendium, if that is in another language. */
  alias?: string;
  type: StockType;
  place: Omit<Carried, "id"> | null;
  /** The Armour Training that it takes to wear, at a table that plays with that. */
  training: number;
  data: () => Stored;
}

/** The world that a character arrives in. */
export interface Destination {
  localize: Words;
  slotName: (slot: SlotRule) => string;
  setup: Setup;
  stock: readonly StockItem[];
}

/** A character from anywhere, in one shape. Text and numbers are within our limits, and rich text is clean. */
export interface ForeignCharacter {
  name: string;
  img?: unknown;
  token?: { img: unknown; linked: boolean };
  /** What the source suggests. */
  type: ActorType;
  nameless?: { grade: Grade; size: number };
  description: string;
  notes: string;
  gmNotes: string;
  fatePoints: unknown;
  /** What is left once stunts and extras are paid for. */
  refresh: unknown;
  aspects: LabelledAspect[];
  skills: ForeignSkill[];
  stunts: ForeignStunt[];
  extras: ForeignExtra[];
  gear?: ForeignGear[];
  tracks: ForeignTrack[];
  slots: ForeignSlot[];
  /** Whether it names all of its tracks, and all of its slots. Otherwise it has the world's too. */
  lists: { tracks: boolean; slots: boolean };
  /** A block that was copied from an actor leaves nothing unsaid. */
  isCopy?: boolean;
  woundBoxes?: number;
  /** Its block speaks of stress, and not all of that gave boxes. */
  lacksStress?: boolean;
  /** A block's lines, and the part that each was read into. */
  lines?: { text: string; part: Part }[];
}

export type ForeignAspect = Pick<LabelledAspect, "text" | "hidden">;
export type LabelledAspect = AspectSlot & { text: string; hidden: boolean };

export interface ForeignItem {
  name: string;
  description: string;
  img?: unknown;
}

export interface ForeignSkill extends ForeignItem {
  rank: number;
  /** Where the source states them. */
  roles?: Role[];
  /** Whether it attacks, if its name does not say. */
  fights?: boolean;
}

/** `skill` is a name, or empty for any. No actions means any. With no condition, the stunt's words are that. */
export interface ForeignBonus {
  skill: string;
  actions: Action[];
  value: number;
  condition?: string;
}

export interface StuntPrice {
  uses?: { max: number; per: "scene" | "session" };
  fatePoint?: boolean;
}

export interface ForeignStunt extends ForeignItem {
  cost: number;
  bonuses: ForeignBonus[];
  price?: StuntPrice;
  /** The stunt that it is a copy of. */
  stock?: StockItem;
}

export interface ForeignExtra extends ForeignItem {
  cost: number;
  active: boolean;
  aspects: ForeignAspect[];
}

/** A piece that the stock has, or else one that is known only by its rating. */
export type ForeignGear = { name: string; stowed: boolean; natural: boolean; quantity: number | null } & (
  | { stock: StockItem; rating?: number }
  | { weapon: number; skill?: string }
  | { armour: number }
);

interface BodyPart {
  name: string;
  enabled: boolean;
  /** The other system's rules for it, which do not hold for stress and consequences here. */
  rules: string;
  notes: string;
}

/** The harm that it takes, the boxes for a hit and its clearing are worked out where the source does not state them. */
export interface ForeignTrack extends BodyPart, Partial<Pick<TrackRule, "harm" | "perHit" | "clears">> {
  boxes: number[];
  marks: number[];
  /** It clears as stress does. */
  fleeting: boolean;
  /** How a skill, given by its name, lengthens it. */
  link?: Pick<TrackRule, "skill" | "boxes" | "growth"> | undefined;
}

/** A consequence, or a condition that absorbs a hit. */
export interface ForeignSlot
  extends BodyPart, Pick<SlotRule, "absorbs" | "fixed">, Partial<Pick<SlotRule, "harm" | "severity">> {
  /** Empty while it is free. */
  text: string;
  /** Its name is its own, and not just a word for its severity. */
  named?: boolean;
  /** Any one of these skills, given by its name, earns it. */
  needs: { skill: string; rank: number }[];
}

type ForeignBody = Pick<ForeignCharacter, "tracks" | "slots">;

export const PLAIN_PART = { enabled: true, rules: "", notes: "" };

export function bodyOf(parts: readonly (ForeignTrack | ForeignSlot)[]): ForeignBody {
  return { tracks: parts.filter((part) => "boxes" in part), slots: parts.filter((part) => "absorbs" in part) };
}

/** Both systems' presets start with the high concept and the trouble, whatever they call them. */
export function withKinds(aspects: readonly (ForeignAspect & { label: string })[]): LabelledAspect[] {
  const named = aspects.map(({ label }) => aspectKindNamed(label));
  const byPlace = (["highConcept", "trouble"] as const).map((kind) => (named.includes(kind) ? undefined : kind));
  return aspects.map((aspect, place) => ({
    ...aspect,
    kind: named[place] ?? (aspect.label ? byPlace[place] : undefined) ?? "other",
    label: named[place] ? "" : aspect.label,
  }));
}

/** A foe with stress and no consequences is meant to have none. A player's sheet was only left unfinished. */
export function listsOf({ tracks, slots }: ForeignBody, type: ActorType): ForeignCharacter["lists"] {
  return { tracks: false, slots: slots.length > 0 || (tracks.length > 0 && type !== "character") };
}

/** What Foundry stores of any actor. An unlinked token is no player's. */
export function envelopeOf(actor: Stored, left: Leftovers): Pick<ForeignCharacter, "name" | "img" | "token" | "type"> {
  const token = storedAt(actor.prototypeToken ?? actor.token);
  const linked = flagOf(token.actorLink, true);
  for (const effect of entriesOf(actor.effects)) left.keep("effect", { name: left.name(effect.name ?? effect.label) });
  return {
    name: left.name(actor.name),
    img: actor.img,
    token: { img: storedAt(token.texture).src ?? token.img, linked: flagOf(token.actorLink) },
    type: linked && dispositionOf(actor) !== DISPOSITIONS.secret ? "character" : "npc",
  };
}

export const DISPOSITIONS = { secret: -2, friendly: 1 };

export function dispositionOf(actor: Stored): number | null {
  return numberOf(storedAt(actor.prototypeToken ?? actor.token).disposition);
}

export const RANK = { min: -LIMITS.rank, max: LIMITS.rank, absent: 0 };
export const BONUS = { min: -LIMITS.modifier, max: LIMITS.modifier, absent: 0 };
export const GROUP_SIZE = { min: 1, max: LIMITS.members, absent: 1 };
export const BOX_COUNT = { min: 0, max: LIMITS.boxes, absent: 0 };
export const BOX_VALUE = { min: 1, max: LIMITS.boxValue, absent: 1 };

export function keepUnknownItem(item: Stored, left: Leftovers): void {
  const { description, ...rest } = systemOf(item);
  const fields = Object.entries(rest).flatMap(([key, value]) => (textOf(value) ? `${key}: ${textOf(value)}` : []));
  const prose = richText(storedAt(description).value ?? description);
  left.keep("item", { name: left.name(item.name), type: textOf(item.type) }, prose + paragraph(fields.join("\n")));
}
