import { remarked, type Box } from "./fate/boxes";
import type { Severity, Slot } from "./fate/consequences";
import type { Ranks } from "./fate/roles";
import { HARM_KINDS, takes, type HarmKind, type StressTrack } from "./fate/tracks";
import type { Options, PlanId } from "./options";
import type { Reason } from "./reason";
import type { WeaponTrait } from "./stress/traits";

export const RANGES = ["close", "missile"] as const;
export type Range = (typeof RANGES)[number];

/** What an attack is, whoever rolled it and however well. It holds its values for every ruleset. */
export interface Strike {
  harm: HarmKind;
  range: Range;
  /** Roles or skill keys. Empty for the usual defences. */
  defendedBy: string[];
  extraStress: number;
  bypassShield: boolean;
  bypassArmour: boolean;
  atShield: boolean;
  /** A punch in metal gauntlets. */
  gauntlets: boolean;
  /** Where a special invocation starts. Null if there is none. */
  forces: Severity | null;
  rating: number;
  /** Set on firearms alone. */
  maximum: number | null;
  piercing: number;
  /** Its Weapon rating. */
  weapon?: number;
  traits?: WeaponTrait[];
  /** It reaches every member of a mob. */
  blast?: boolean;
}

export const PLAIN_STRIKE: Strike = {
  harm: "physical",
  range: "close",
  defendedBy: [],
  extraStress: 0,
  bypassShield: false,
  bypassArmour: false,
  atShield: false,
  gauntlets: false,
  forces: null,
  rating: 0,
  maximum: null,
  piercing: 0,
  weapon: 0,
  traits: [],
  blast: false,
};

/** Two totals, and what each side has made of them since. */
export interface Totals {
  attack: number;
  defence: number;
  /** The attacker gave up a shift for a boost. */
  traded: boolean;
  /** The defender's invokes against the damage. */
  softened: number;
}

export interface Harm {
  amount: number;
  /** The share that ignores armour. */
  piercing: number;
  /** Set on a hit with style, if its weapon has a trait. */
  style?: boolean;
  reasons: Reason[];
}

export type GearState = "usable" | "sundered" | "destroyed";

export interface Protection {
  boxes: Box[];
  state: GearState;
  physique: number;
  unbreakable: boolean;
}

export interface Armour extends Protection {
  unarmed: { penalty: number; athletics: number };
  wounds: { boxes: Box[]; againstBlows: number; againstBullets: number; training: number };
  /** Its Armor rating, and whether that counts against mental harm too. */
  rating?: { value: number; mental: boolean };
}

/** A combatant as the rules see one. */
export interface Fighter {
  ranks: Ranks;
  shield: Protection | null;
  armour: Armour | null;
  /** Every stress track. The rules read them through `bodyOf`. */
  body?: StressTrack[];
  /** The wound boxes. A macro may give Fate Core's two tracks here too, in place of a `body`. */
  tracks: { wounds: Box[] } & Partial<Record<HarmKind, Box[]>>;
  freeSlots: Slot[];
  /** Above 1 in a mob. */
  members: number;
}

function coreTrack(harm: HarmKind, boxes: Box[] = []): StressTrack {
  return { id: harm, name: "", harm, perHit: "one", boxes };
}

function bodyOf({ body, tracks }: Fighter): StressTrack[] {
  return body ?? HARM_KINDS.map((harm) => coreTrack(harm, tracks[harm]));
}

/** The tracks that a kind of harm is offered. Someone who has none is given one without boxes. */
export function tracksFor(fighter: Fighter, harm: HarmKind): [StressTrack, ...StressTrack[]] {
  const [first = coreTrack(harm), ...others] = bodyOf(fighter).filter((track) => takes(track, harm));
  return [first, ...others];
}

/** The same fighter with these marks on the body, by the id of each track. */
export function withMarks(fighter: Fighter, marks: Record<string, number[]>): Fighter {
  const body = bodyOf(fighter).map((track) => ({ ...track, boxes: remarked(track.boxes, marks[track.id]) }));
  return { ...fighter, body, tracks: { wounds: remarked(fighter.tracks.wounds, marks.wounds) } };
}

export function chosenTrack({ fighter, strike }: Hit, { track }: Pick<Choice, "track">): StressTrack {
  const offered = tracksFor(fighter, strike.harm);
  return offered.find(({ id }) => id === track) ?? offered[0];
}

export interface Hit {
  strike: Strike;
  harm: Omit<Harm, "reasons">;
  fighter: Fighter;
  /** The defence drew on the shield, which therefore cannot be kept out of the way. */
  relied?: boolean;
  options: Options;
}

export const LAYERS = ["shield", "armour", "body"] as const;
export type Layer = (typeof LAYERS)[number];

export const GEAR_TRACKS = ["stress", "wounds"] as const;
export type GearTrack = (typeof GEAR_TRACKS)[number];

/** How a defender means to take a hit: boxes by index, and slots. */
export interface Choice extends Record<Layer, number[]> {
  /** The stress track that `body` is on. By default, the first that takes the hit. */
  track?: string;
  slots: string[];
  giveUpShield: boolean;
  /** Taken out by choice. */
  out: boolean;
}

export const NO_CHOICE: Choice = { shield: [], armour: [], body: [], slots: [], giveUpShield: false, out: false };

/** One click on the line of defence. */
export type Change =
  | { kind: "box"; layer: Layer; index: number; track?: string }
  | { kind: "slot"; id: string }
  | { kind: "giveUpShield" }
  | { kind: "out" };

export type Place = { layer: "shield" | "armour"; track: GearTrack } | { layer: "body"; track: string };

/** One layer of the line of defence, at rest. */
export type Track = Place & { boxes: Box[] };

/** One layer of the line of defence, as a hit leaves it. */
export type Row = Track & {
  crossed: number[];
  /** Free boxes that this hit cannot use. */
  barred: number[];
  /** Boxes that the hit fell on and rolled up from. */
  passed: number[];
  /** Null where a hit lands in one place and does not flow. */
  flow: { incoming: number; held: number; through: number } | null;
  sunders: boolean;
  reasons: Reason[];
};

export interface Result {
  rows: Row[];
  /** The slots that the defender may pick from. */
  offered: Slot[];
  consequences: Slot[];
  takenOut: boolean;
  /** Whether giving up the shield is a choice apart from crossing its boxes. */
  mayGiveUpShield: boolean;
  /** Whether an aspect placed by this hit lasts. */
  sticky: boolean;
  /** Whether the attacker gains a boost, because the armour left nothing of the hit. */
  boost?: boolean;
  /** How many go down: more than 1 only in a mob. */
  fallen: number;
  /** What the overflow does to the first member of a mob to stay standing. */
  survivor: Row[];
  reasons: Reason[];
}

export interface Plan {
  id: PlanId | "lands";
  choice: Choice;
}

export interface Plans {
  /** Only those that differ. */
  plans: Plan[];
  suggested: Plan;
}
