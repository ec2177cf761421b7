import { rising } from "../rules/fate/boxes";
import { ABSORBS, consequenceSlot, STEPS, type Severity, type SlotRule } from "../rules/fate/consequences";
import { EDITIONS, presetSlots, SLOT_SETS } from "../rules/fate/editions";
import { rankIn } from "../rules/fate/roles";
import { sameName } from "../rules/fate/setup";
import { trackBoxes, type HarmKind, type TrackRule } from "../rules/fate/tracks";
import type { Destination, ForeignSlot, ForeignTrack } from "./foreign";
import { harmNamed, harmWord, namesStress, severityIn, wordIn } from "./names";
import { skillCalled, type DefinedSkill } from "./skills";

/** What a foreign track or slot is read against: its character's or its set-up's skills, and this world. */
export interface Reading {
  skills: readonly DefinedSkill[];
  world: Destination;
}

const RESISTED_BY = { physical: "physique", mental: "will" };

function harmResistedBy(skill: string, { skills, world }: Reading): HarmKind | undefined {
  const { roles } = skillCalled(skill, skills, world);
  return roles.includes("will") ? "mental" : roles.includes("physique") ? "physical" : undefined;
}

/** As our tracks name it: by its role where that resists harm, and otherwise by its key. */
function roleOrKey(skill: string, reading: Reading): string {
  const harm = harmResistedBy(skill, reading);
  return harm ? RESISTED_BY[harm] : skillCalled(skill, reading.skills, reading.world).key;
}

/** One track takes each kind of harm, unless the source says otherwise. The rest take none until the GM says so. */
export function harmsOf(tracks: readonly ForeignTrack[], reading: Reading): TrackRule["harm"][] {
  const open = tracks.filter(({ harm }) => !harm);
  const fleeting = open.filter((track) => track.fleeting);
  const linked = ({ link }: ForeignTrack): HarmKind | undefined => link && harmResistedBy(link.skill, reading);
  const general = tracks.find(({ harm }) => harm === "both") ?? open.find(({ name }) => harmNamed(name) === "both");
  const taker = (harm: HarmKind): ForeignTrack | undefined =>
    tracks.find((track) => track.harm === harm) ??
    open.find((track) => harmNamed(track.name) === harm) ??
    fleeting.find((track) => linked(track) === harm && !harmNamed(track.name) && !general);
  let [physical, mental] = [taker("physical"), taker("mental")];

  // Failing all names and links, a sheet has its physical track first and its mental one second.
  const [first, second] = fleeting;
  if (!general && !physical && !mental) [physical, mental] = [first, second];
  const other = fleeting.length === 2 ? fleeting.find((track) => track !== physical && track !== mental) : undefined;
  if (other && !general && namesStress(other.name)) [physical, mental] = [physical ?? other, mental ?? other];

  const isAlone = fleeting.length === 1 && !mental && physical && !harmNamed(physical.name) && !linked(physical);
  return tracks.map((track) => {
    if (track.harm) return track.harm;
    if (track === general) return physical ? (mental ? "none" : "mental") : mental ? "physical" : "both";
    return track === physical ? (isAlone ? "both" : "physical") : track === mental ? "mental" : "none";
  });
}

/**
 * It keeps growing with its skill if that gives the boxes that it has. Some translated presets link a skill under its
 * English name, and so never grew: those get the boxes that they were meant to have.
 */
export function trackRule(track: ForeignTrack, harm: TrackRule["harm"], reading: Reading): Omit<TrackRule, "id"> {
  const { name, boxes, link, fleeting } = track;
  const rule = {
    name,
    harm,
    perHit: track.perHit ?? (boxes.length > 1 && boxes.every((value) => value === 1) ? "any" : "one"),
    clears: track.clears ?? (fleeting || harm !== "none" ? "conflict" : "never"),
  } as const;
  if (link) {
    const skill = roleOrKey(link.skill, reading);
    const grown = trackBoxes(link, rankIn(reading.skills, skill));
    const isBroken = reading.skills.every((own) => own.name !== link.skill);
    if (String(isBroken ? grown.slice(0, boxes.length) : grown) === String(boxes)) return { ...rule, ...link, skill };
  }
  return { ...rule, boxes, skill: "", growth: [] };
}

function severityOf({ absorbs, fixed, name }: ForeignSlot): Severity {
  const bySize = STEPS.find((step) => absorbs <= ABSORBS[step]) ?? (fixed ? "severe" : "extreme");
  return (fixed ? undefined : severityIn(name)) ?? bySize;
}

/** A condition of one of our sets recovers as it does there, and any other slot as the world's of its severity. */
export function slotRule(slot: ForeignSlot, reading: Reading): SlotRule {
  const { slotName, setup } = reading.world;
  const { name, absorbs, fixed, needs } = slot;
  const severity = slot.severity ?? severityOf(slot);
  const stock = SLOT_SETS.flatMap((set) => presetSlots(setup.edition, set)).find(
    (preset) => fixed && preset.fixed && preset.absorbs === absorbs && sameName(slotName(preset), name),
  );
  const like = stock ?? setup.slots.find((own) => own.severity === severity) ?? consequenceSlot(severity);
  const [need] = needs;
  const byNeed = need && needs.length === 1 ? harmResistedBy(need.skill, reading) : undefined;
  const harm = slot.harm ?? byNeed ?? (fixed ? undefined : wordIn(name, harmWord)) ?? "both";
  return { ...like, id: "", name: slot.named === false ? "" : name, absorbs, fixed, harm, skill: "", rank: 0 };
}

/** The slots that a set-up has for it: one for each skill that earns it. */
export function earnedSlots(slot: ForeignSlot, reading: Reading): SlotRule[] {
  if (slot.needs.length === 0) return [slotRule(slot, reading)];
  return slot.needs.map((need) => ({
    ...slotRule({ ...slot, needs: [need] }, reading),
    skill: roleOrKey(need.skill, reading),
    rank: need.rank,
  }));
}

/** Fate Core's id for it, or else a numbered one. Only one slot is the extreme consequence. */
export function withFreeId(slot: SlotRule, taken: readonly SlotRule[]): SlotRule {
  const isFree = (id: string): boolean => taken.every((other) => other.id !== id);
  const { severity, harm, fixed } = slot;
  const usual = EDITIONS.core.slots.find((core) => !fixed && core.severity === severity && core.harm === harm);
  if (usual && isFree(usual.id)) return { ...slot, id: usual.id };
  const id =
    rising(taken.length + 1)
      .map((place) => `slot${place}`)
      .find(isFree) ?? "";
  return { ...slot, id, severity: severity === "extreme" ? "severe" : severity };
}
