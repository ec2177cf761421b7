import { currentRuleset } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { boxesOf, rising } from "../rules/fate/boxes";
import { slotFrom } from "../rules/fate/consequences";
import type { Side } from "../rules/fate/economy";
import { ranksOf, type Ranks } from "../rules/fate/roles";
import { takes, type StressTrack } from "../rules/fate/tracks";
import type { Fighter } from "../rules/hit";
import { MOST_TRAITS, type WeaponTrait } from "../rules/stress/traits";
import { woundBoxes, type WoundBox } from "../rules/wounds/boxes";
import type { FateActor, StoredAspect } from "./actor";
import {
  grantedBoxes,
  inheritedTracks,
  isOneBody,
  skillsInPlay,
  slotsOf,
  trackName,
  trackRulesOf,
  tracksOf,
} from "./body";
import { SunderItem, type ArmourItem, type Shield, type Weapon } from "./item";
import { itemsOf } from "./lookup";

export function ranksOfActor(actor: FateActor): Ranks {
  return ranksOf(skillsInPlay(actor).map((skill) => skill.system));
}

export function wieldedWeapons(actor: FateActor): Weapon[] {
  return itemsOf(actor)
    .filter((item) => item.is("weapon"))
    .filter((weapon) => weapon.system.equipped);
}

export function readiedShield(actor: FateActor): Shield | undefined {
  return actor.items.contents.filter((item) => item.is("shield")).find((shield) => shield.system.equipped);
}

/** Natural armour counts only while no suit is worn. */
export function wornArmour(actor: FateActor): ArmourItem | undefined {
  const worn = actor.items.contents.filter((item) => item.is("armour")).filter((armour) => armour.system.equipped);
  return worn.find((armour) => !armour.system.natural) ?? worn[0];
}

/** How many are still standing: 1 or 0, or any number in a mob. */
export function membersOf(actor: FateActor): number {
  return Math.max(0, (actor.is("mob") ? actor.system.size : 1) - actor.system.fallen);
}

export function isTakenOut(actor: FateActor): boolean {
  return membersOf(actor) === 0;
}

export function sideOf(actor: FateActor): Side {
  return actor.is("character") ? "players" : "gm";
}

/** The aspect whose place the extreme consequence has taken. */
export function replacedAspect(actor: FateActor): StoredAspect | undefined {
  const { aspects, consequences } = actor.system._source;
  const extreme = consequences.find(({ slot }) => slot === "extreme");
  return extreme && aspects.find(({ replacedBy }) => replacedBy === extreme.id);
}

/** The actor's own physical track, if it has one. Under Wounds the wound boxes have its name, and clear when it does. */
export function woundTrackOf(actor: FateActor, body = tracksOf(actor)): StressTrack | undefined {
  return body.find((track) => takes(track, "physical") && actor.system.customTracks.some(({ id }) => id === track.id));
}

export function woundBoxesOf(actor: FateActor, ranks = ranksOfActor(actor), body = tracksOf(actor)): WoundBox[] {
  const { aspects, grantedWoundBoxes } = actor.system;
  // A copy of one of the world's tracks gives none.
  const own = body.find(
    (track) => takes(track, "physical") && !inheritedTracks(actor).some(({ id }) => id === track.id),
  );
  const count = actor.system.woundBoxes ?? (own && own === woundTrackOf(actor, body) ? own.boxes.length : null);
  if (count !== null) return rising(count).map(() => ({ source: "track", locked: false }));
  const hardy = aspects.filter((aspect) => aspect.hardy && aspect.text).length;
  return woundBoxes(ranks, grantedWoundBoxes + grantedBoxes(actor, "physical").length, hardy);
}

export function fighterOf(actor: FateActor): Fighter {
  const { marks, consequences } = actor.system;
  const ranks = ranksOfActor(actor);
  const body = tracksOf(actor);
  const wounds = woundBoxesOf(actor, ranks, body).filter(({ locked }) => !locked);
  return {
    ranks,
    shield: readiedShield(actor)?.system.protection ?? null,
    armour: wornArmour(actor)?.system.protection ?? null,
    tracks: {
      wounds: boxesOf(rising(wounds.length), marks.wounds),
    },
    body,
    freeSlots: slotsOf(actor)
      .filter(({ id }) => !consequences.some(({ slot }) => slot === id))
      .map(slotFrom),
    members: isOneBody(actor) ? Math.min(1, membersOf(actor)) : membersOf(actor),
  };
}

/** What an actor calls a track of its line of defence. */
export function bodyTrackName(actor: FateActor, id: string): string {
  const rule = id === "wounds" ? woundTrackOf(actor) : trackRulesOf(actor).find((track) => track.id === id);
  return trackName({ id, name: rule?.name ?? "" });
}

/** The traits of a weapon, where they count. */
export function traitsOfWeapon(item: SunderItem | undefined, ruleset = currentRuleset()): WeaponTrait[] {
  const counts = item?.is("weapon") && ruleset.traits && game.settings.get(SYSTEM_ID, "weaponTraits");
  return counts ? item.system.traits.slice(0, MOST_TRAITS) : [];
}
