import { digest } from "../rules/digest";
import type { SlotRule } from "../rules/fate/consequences";
import { EDITIONS, type EditionId, type Setup } from "../rules/fate/editions";
import { isApproach } from "../rules/fate/roles";
import { sameName } from "../rules/fate/setup";
import { HARM_KINDS, takes, type TrackRule } from "../rules/fate/tracks";
import { LIMITS } from "../rules/limits";
import { earnedSlots, harmsOf, trackRule, withFreeId, type Reading } from "./body-rules";
import type { Destination, ForeignCharacter } from "./foreign";
import type { Leftovers } from "./leftovers";
import { defined, rolesFromStructure, type DefinedSkill } from "./skills";

/** The entries up to a limit. The rest are named among the leftovers. */
function upTo<Entry>(entries: Entry[], limit: number, nameOf: (entry: Entry) => string, left: Leftovers): Entry[] {
  for (const entry of entries.slice(limit)) left.keep("surplus", { name: nameOf(entry), limit });
  return entries.slice(0, limit);
}

function editionOf(skills: readonly DefinedSkill[], tracks: readonly TrackRule[]): EditionId {
  if (skills.filter(isApproach).length * 2 > skills.length) return "accelerated";
  return tracks.some(({ harm, perHit }) => harm !== "none" && perHit === "any") ? "condensed" : "core";
}

function tracksIn(foreign: ForeignCharacter, reading: Reading): TrackRule[] {
  const tracks = foreign.tracks.filter(({ boxes, link }) => boxes.length > 0 || link);
  const harms = harmsOf(tracks, reading);
  const freeIds = new Set<string>(HARM_KINDS);
  return tracks.map((track, index) => {
    const rule = trackRule(track, harms[index] ?? "none", reading);
    // Marks are stored by the id, so characters keep theirs.
    const kind = HARM_KINDS.find((harm) => takes(rule, harm) && freeIds.delete(harm));
    const namesake = reading.world.setup.tracks.find(
      ({ id, name }) => sameName(name, rule.name) && !HARM_KINDS.some((harm) => harm === id),
    );
    const isFirst = tracks.findIndex(({ name }) => sameName(name, rule.name)) === index;
    return { ...rule, id: kind ?? (isFirst ? namesake?.id : undefined) ?? digest([rule.name, index]) };
  });
}

/**
 * Another system's lists as a set-up. They are read as a blank character is. What the file leaves out stays as the world
 * has it, and its edition gives the rules that neither system stores.
 */
export function setupFrom(foreign: ForeignCharacter, world: Destination, left: Leftovers): Setup {
  const names = new Set<string>();
  const distinct = foreign.skills.filter(({ name }) => names.size < names.add(name.normalize().toLowerCase()).size);
  const listed = upTo(distinct, LIMITS.skills, ({ name }) => name, left);
  const roles = rolesFromStructure(foreign);
  const skills = defined(listed, (name) => roles.get(name), world);
  const tracks = upTo(tracksIn(foreign, { skills, world }), LIMITS.tracks, ({ name }) => name, left);
  const hasBody = tracks.length + foreign.slots.length > 0;
  const edition = hasBody ? editionOf(skills, tracks) : world.setup.edition;
  const preset = EDITIONS[edition];

  const reading = { skills, world: { ...world, setup: { ...world.setup, edition, slots: preset.slots } } };
  const wanted = foreign.slots.flatMap((slot) => earnedSlots(slot, reading));
  const slots = upTo(wanted, LIMITS.slots, ({ name }) => name, left).reduce<SlotRule[]>(
    (placed, slot) => [...placed, withFreeId(slot, placed)],
    [],
  );
  const clears = preset.tracks[0]?.clears ?? "conflict";
  const aspects = upTo(foreign.aspects, LIMITS.aspects, ({ label }) => label, left);
  return structuredClone({
    ...world.setup,
    ...(skills.length > 0 && {
      skills: skills.map(({ name, key, roles, attacks, defends }) => ({ name, key, roles, attacks, defends })),
    }),
    ...(aspects.length > 0 && { aspects: aspects.map(({ kind, label }) => ({ kind, label })) }),
    refresh: left.number(foreign.refresh, "refresh", "", { min: 1, max: LIMITS.modifier, absent: world.setup.refresh }),
    ...(hasBody && {
      edition,
      variants: preset.variants,
      tracks: tracks.map((track) => (track.harm === "none" ? track : { ...track, clears })),
      slots,
    }),
  });
}
