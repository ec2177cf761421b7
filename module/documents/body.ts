import type { SetupData } from "../data/setup";
import { refuse, type Done } from "../foundry/refusal";
import { keptSetting } from "../foundry/settings";
import { isKey, localize } from "../foundry/words";
import { boxesOf } from "../rules/fate/boxes";
import { consequenceSlot, inSlotOrder, type Slot, type SlotRule } from "../rules/fate/consequences";
import { retiredSlot, type Variants } from "../rules/fate/editions";
import { namelessTracks } from "../rules/fate/nameless";
import { isApproach, rankIn } from "../rules/fate/roles";
import { SKILL_PRESETS } from "../rules/fate/skills";
import {
  HARM_KINDS,
  mostBoxes,
  takes,
  trackBoxes,
  withOwn,
  type HarmKind,
  type StressTrack,
  type TrackRule,
} from "../rules/fate/tracks";
import { LIMITS } from "../rules/limits";
import type { FateActor } from "./actor";
import type { SkillItem, SunderItem } from "./item";
import { itemsOf, skillsOf } from "./lookup";

/** Read for every actor that is prepared, so it is not copied. */
function world(): SetupData {
  return keptSetting("setup");
}

export function worldVariants(): Variants {
  return world().variants;
}

export function trackName({ id, name }: Pick<TrackRule, "id" | "name">): string {
  const stock = `Track.${id}`;
  return name || localize(isKey(stock) ? stock : "Sheet.unnamedTrack");
}

export function slotName({ id, name, severity }: Pick<Slot, "id" | "name" | "severity">): string {
  const stock = `Slot.${id}`;
  return name || localize(isKey(stock) ? stock : `Slot.${severity}`);
}

export function checkTrack(track: TrackRule): Done {
  const count = mostBoxes(track);
  return count > LIMITS.boxes
    ? refuse("trackTooLong", { name: trackName(track), count, limit: LIMITS.boxes })
    : undefined;
}

/** A group of mooks shares one track, and falls all at once. */
export function isOneBody(actor: FateActor): boolean {
  return actor.is("mob") && worldVariants().nameless === "mooks";
}

export function inheritedTracks(actor: FateActor): readonly TrackRule[] {
  const { tracks, variants } = world();
  return actor.is("mob") ? namelessTracks(tracks, variants.nameless, actor.system, localize("Track.both")) : tracks;
}

export function inheritedSlots(actor: FateActor): readonly SlotRule[] {
  return actor.is("mob") ? [] : world().slots;
}

export function trackRulesOf(actor: FateActor): TrackRule[] {
  return withOwn<TrackRule>(actor.system.ownBody ? [] : inheritedTracks(actor), actor.system.customTracks);
}

function grantors(actor: FateActor): (SunderItem<"stunt"> | SunderItem<"extra">)[] {
  return itemsOf(actor)
    .filter((item) => item.is("stunt") || item.is("extra"))
    .filter((item) => item.is("stunt") || item.system.equipped);
}

/** The boxes that stunts and extras add against a kind of harm. */
export function grantedBoxes(actor: FateActor, harm: HarmKind): number[] {
  return grantors(actor).flatMap(({ system: { grants } }) => (grants.harm === harm ? grants.boxes : []));
}

/** An approach that is left over from Accelerated keeps its rank, and serves for nothing where the world has none. */
export function isLeftOver(actor: FateActor, { system }: SkillItem): boolean {
  if (!isApproach(system) || world().skills.some(isApproach)) return false;
  const isStock = SKILL_PRESETS.approaches.some(({ key }) => key === system.key);
  return isStock && skillsOf(actor).some((skill) => !isApproach(skill.system));
}

export function skillsInPlay(actor: FateActor): SkillItem[] {
  return skillsOf(actor).filter((skill) => !isLeftOver(actor, skill));
}

export function bestSkillOf(actor: FateActor): SkillItem | undefined {
  return skillsInPlay(actor).sort((a, b) => b.system.rank - a.system.rank)[0];
}

function rankOfActor(actor: FateActor, roleOrKey: string): number {
  return rankIn(
    skillsInPlay(actor).map(({ system }) => system),
    roleOrKey,
  );
}

export function tracksOf(actor: FateActor): StressTrack[] {
  const rules = trackRulesOf(actor);
  const marks = marksIn(actor.system);
  return rules.map((rule) => {
    const { id, name, harm, perHit } = rule;
    const granted = HARM_KINDS.filter((kind) => rules.find((other) => takes(other, kind)) === rule);
    const values = [
      ...trackBoxes(rule, rankOfActor(actor, rule.skill)),
      ...granted.flatMap((kind) => grantedBoxes(actor, kind)),
    ];
    return { id, name, harm, perHit, boxes: boxesOf(values.slice(0, LIMITS.boxes), marks[id]) };
  });
}

/** Earned or not. A slot from a stunt or an extra has that item's id, and recovers as others of its severity do. */
function allSlots(actor: FateActor): SlotRule[] {
  const own = withOwn<SlotRule>(actor.system.ownBody ? [] : inheritedSlots(actor), actor.system.customSlots);
  const granted = grantors(actor).flatMap(({ id, name, system: { grants } }): SlotRule[] => {
    if (!grants.slot) return [];
    const { roll, clears, wait } = own.find(({ severity }) => severity === grants.slot) ?? consequenceSlot(grants.slot);
    const title = localize("Sheet.grantedSlot", { slot: localize(`Slot.${grants.slot}`), name }).slice(0, LIMITS.text);
    return [{ ...consequenceSlot(grants.slot), id: id ?? "", name: title, roll, clears, wait }];
  });
  return [...own, ...granted];
}

/** Free or not, mildest first. */
export function slotsOf(actor: FateActor): SlotRule[] {
  const earned = allSlots(actor).filter(({ skill, rank }) => !skill || rankOfActor(actor, skill) >= rank);
  return inSlotOrder(earned).slice(0, LIMITS.slots);
}

/** A consequence outlasts its slot, so this answers for any id. */
export function slotOf(actor: FateActor, id: string): SlotRule {
  return allSlots(actor).find((slot) => slot.id === id) ?? retiredSlot(id);
}

type StoredMarks = Pick<FateActor["system"]["_source"], "marks" | "trackMarks" | "customTracks">;

/** The marks on every track, by its id. They are stored under three paths, each of which macros rely on. */
export function marksIn({ marks, trackMarks, customTracks }: StoredMarks): Record<string, number[]> {
  const others = [
    ...trackMarks.map(({ track, marks }) => [track, marks] as const),
    ...customTracks.map(({ id, marks }) => [id, marks] as const),
  ];
  return { ...Object.fromEntries(others), ...marks };
}

/** The other way. An unlinked token that has no tracks of its own goes on following its base actor's. */
export function marksToStore(own: StoredMarks["customTracks"], all: Record<string, number[]>): Partial<StoredMarks> {
  const { physical = [], mental = [], wounds = [], ...others } = all;
  const onWorlds = Object.entries(others).filter(
    ([track, marks]) => marks.length > 0 && !own.some(({ id }) => id === track),
  );
  return {
    marks: { physical, mental, wounds },
    trackMarks: onWorlds.map(([track, marks]) => ({ track, marks })),
    ...(own.length > 0 && { customTracks: own.map((track) => ({ ...track, marks: others[track.id] ?? [] })) }),
  };
}
