import { boxesOf, type Box } from "../rules/fate/boxes";
import type { SlotRule } from "../rules/fate/consequences";
import type { Setup } from "../rules/fate/editions";
import { namelessTracks } from "../rules/fate/nameless";
import { rankIn } from "../rules/fate/roles";
import { sameName } from "../rules/fate/setup";
import { HARM_KINDS, takes, trackBoxes, type TrackRule } from "../rules/fate/tracks";
import { LIMITS } from "../rules/limits";
import type { Stored } from "../rules/stored";
import { harmsOf, slotRule, trackRule, withFreeId, type Reading } from "./body-rules";
import type { Destination, ForeignCharacter, ForeignSlot, ForeignTrack } from "./foreign";
import type { Leftovers } from "./leftovers";
import { paragraph } from "./markup";

/** With each track and slot as the actor will have it, for the preview. */
export interface PlacedBody {
  stored: Stored;
  tracks: { name: string; harm: TrackRule["harm"]; boxes: Box[] }[];
  slots: { name: string; absorbs: number; text: string }[];
}

type PlacedTrack = { rule: Omit<TrackRule, "id"> & { id?: string }; marks: number[]; isWorlds: boolean };
type PlacedSlot = { rule: SlotRule; text: string; isWorlds: boolean };

/** What an actor of this type has unless it says otherwise. */
function inherited({ type, nameless }: ForeignCharacter, { setup }: Destination): Pick<Setup, "tracks" | "slots"> {
  if (type !== "mob" || !nameless) return setup;
  return { tracks: namelessTracks(setup.tracks, setup.variants.nameless, { ...nameless, boxes: null }, ""), slots: [] };
}

function trackLabel({ name, harm }: Omit<TrackRule, "id">, { localize }: Leftovers): string {
  return name || localize(harm === "none" ? "Sheet.unnamedTrack" : `Track.${harm}`);
}

function usableTracks(tracks: readonly ForeignTrack[], left: Leftovers): ForeignTrack[] {
  let count = 0;
  return tracks.filter(({ name, boxes, marks, enabled, rules, harm }) => {
    const drawn = boxes.map((value, index) =>
      marks.includes(index) ? left.localize("Import.marked", { value }) : value,
    );
    if (boxes.length === 0 && !harm) left.keep("boxless", { name }, rules);
    else if (!enabled) left.keep("disabled", { name, boxes: drawn.join(", ") }, rules);
    else if (++count <= LIMITS.tracks) return true;
    else left.keep("surplus", { name, limit: LIMITS.tracks }, paragraph(drawn.join(", ")) + rules);
    return false;
  });
}

/** A track that the world has already is that track. Any other is the actor's own, in the place of the world's like it. */
function placeTracks(foreign: ForeignCharacter, worlds: TrackRule[], reading: Reading, left: Leftovers): PlacedTrack[] {
  const tracks = usableTracks(foreign.tracks, left);
  const harms = harmsOf(tracks, reading);
  const boxesIn = (rule: Omit<TrackRule, "id">): number[] => trackBoxes(rule, rankIn(reading.skills, rule.skill));
  const freeIds = new Set<string>([...worlds.map(({ id }) => id), ...HARM_KINDS]);
  return tracks.map((track, index) => {
    const rule = trackRule(track, harms[index] ?? "none", reading);
    const kind = HARM_KINDS.find((harm) => takes(rule, harm));
    const open = worlds.filter(({ id }) => freeIds.has(id));
    const like = open.find(({ name }) => sameName(name, rule.name)) ?? open.find((other) => kind && takes(other, kind));
    const id = like?.id ?? (kind && freeIds.has(kind) && worlds.every((other) => other.id !== kind) ? kind : undefined);
    freeIds.delete(id ?? "");
    if (!kind && track.rules) left.keep("rules", { name: track.name }, track.rules);

    const isWorlds =
      like?.harm === rule.harm &&
      (!foreign.isCopy || sameName(trackLabel(like, left), rule.name)) &&
      String(boxesIn(like)) === String(boxesIn(rule)) &&
      like.perHit === (track.perHit ?? like.perHit) &&
      like.clears === (track.clears ?? like.clears);
    if (isWorlds) return { rule: like, marks: track.marks, isWorlds };
    const clears = kind && like && !track.clears ? like.clears : rule.clears;
    return { rule: { ...(id && { id }), ...rule, clears }, marks: track.marks, isWorlds };
  });
}

function placeSlots(foreign: ForeignCharacter, worlds: SlotRule[], reading: Reading, left: Leftovers): PlacedSlot[] {
  const inUse = foreign.slots.filter(({ enabled, text }) => enabled || text);
  for (const { name, text } of inUse.splice(LIMITS.slots)) {
    left.keep("surplus", { name, limit: LIMITS.slots }, paragraph(text));
  }
  // A slot for any harm is given out before one that a skill earns.
  const free = worlds
    .filter(({ skill, rank }) => !skill || rankIn(reading.skills, skill) >= rank)
    .sort((a, b) => Number(a.harm !== "both") - Number(b.harm !== "both"));
  const wanted = inUse.map((slot) => ({ slot, rule: slotRule(slot, reading) }));
  const claim = ({ harm, absorbs, fixed, name }: SlotRule, text: string, isNamed: boolean): PlacedSlot | undefined => {
    const fits = (other: SlotRule): boolean =>
      other.absorbs === absorbs &&
      other.fixed === fixed &&
      (harm === "both" || other.harm === harm) &&
      (!isNamed || sameName(reading.world.slotName(other), name));
    const index = free.findIndex(fits);
    const [rule] = index < 0 ? [] : free.splice(index, 1);
    return rule && { rule, text, isWorlds: true };
  };
  const claims = new Map<ForeignSlot, PlacedSlot | undefined>();
  const pickiestFirst = wanted.toSorted((a, b) => Number(a.rule.harm === "both") - Number(b.rule.harm === "both"));
  for (const { slot, rule } of pickiestFirst)
    claims.set(slot, claim(rule, slot.text, slot.fixed || slot.named === true));

  const taken = [...worlds];
  return wanted.map(({ slot, rule }) => {
    const claimed = claims.get(slot);
    if (claimed) return claimed;
    if (slot.fixed && slot.rules) left.keep("rules", { name: slot.name }, slot.rules);
    const own = withFreeId(rule, taken);
    taken.push(own);
    return { rule: own, text: slot.text, isWorlds: false };
  });
}

/**
 * Every track and slot arrives whole. An actor gets a body of its own only where the world would give it a track or a
 * slot that it did not have.
 */
export function placeBody(foreign: ForeignCharacter, reading: Reading, left: Leftovers): PlacedBody {
  const world = inherited(foreign, reading.world);
  const tracks = placeTracks(foreign, world.tracks, reading, left);
  const slots = placeSlots(foreign, world.slots, reading, left);
  for (const { name, notes } of [...foreign.tracks, ...foreign.slots]) if (notes) left.keep("notes", { name }, notes);

  const isEarned = ({ skill, rank }: SlotRule): boolean => !skill || rankIn(reading.skills, skill) >= rank;
  const isUsual = ({ skill, severity }: SlotRule): boolean => !skill && severity !== "extreme";
  const otherTracks = world.tracks.filter(({ id }) => tracks.every(({ rule }) => rule.id !== id));
  const otherSlots = world.slots.filter(({ id }) => slots.every(({ rule }) => rule.id !== id));
  const listsTracks = foreign.lists.tracks || tracks.some(({ rule }) => rule.harm === "both");
  const lacksTrack = listsTracks && otherTracks.some(({ harm }) => harm !== "none");
  const lacksSlot = foreign.lists.slots && otherSlots.some(foreign.isCopy ? isEarned : isUsual);
  const ownBody = lacksTrack || lacksSlot;
  for (const rule of otherTracks) {
    if (!lacksTrack || (rule.harm === "none" && !foreign.lists.tracks))
      tracks.push({ rule, marks: [], isWorlds: true });
  }
  if (!lacksSlot) slots.push(...otherSlots.map((rule) => ({ rule, text: "", isWorlds: true })));

  const marksOn = (id: string): number[] => tracks.find(({ rule }) => rule.id === id)?.marks ?? [];
  const hasPath = (id = ""): boolean => HARM_KINDS.some((harm) => harm === id);
  const isOwn = ({ isWorlds }: { isWorlds: boolean }): boolean => ownBody || !isWorlds;
  return {
    stored: structuredClone({
      marks: { physical: marksOn("physical"), mental: marksOn("mental") },
      trackMarks: tracks.flatMap(({ rule: { id = "" }, marks, isWorlds }) =>
        isOwn({ isWorlds }) || hasPath(id) || marks.length === 0 ? [] : { track: id, marks },
      ),
      consequences: slots.flatMap(({ rule, text }) => (text ? { slot: rule.id, text } : [])),
      customTracks: tracks.filter(isOwn).map(({ rule, marks }) => ({ ...rule, marks: hasPath(rule.id) ? [] : marks })),
      customSlots: slots.filter(isOwn).map(({ rule }) => rule),
      ownBody,
    }),
    tracks: tracks.map(({ rule, marks }) => ({
      name: trackLabel(rule, left),
      harm: rule.harm,
      boxes: boxesOf(trackBoxes(rule, rankIn(reading.skills, rule.skill)), marks),
    })),
    slots: slots
      .filter(({ rule, text }) => text || (isEarned(rule) && rule.severity !== "extreme"))
      .map(({ rule, text }) => ({ name: reading.world.slotName(rule), absorbs: rule.absorbs, text })),
  };
}
