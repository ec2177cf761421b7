import { boxesOf, rising, type Box } from "../../module/rules/fate/boxes.ts";
import { outcomeOf } from "../../module/rules/fate/outcome.ts";
import { PLAIN_STRIKE, type Fighter, type Hit, type Strike } from "../../module/rules/hit.ts";
import { LIMITS } from "../../module/rules/limits.ts";
import { DEFAULT_OPTIONS } from "../../module/rules/options.ts";
import { total } from "../../module/rules/reason.ts";
import { woundBoxes } from "../../module/rules/wounds/boxes.ts";
import { ratingTerms } from "../../module/rules/wounds/damage.ts";
import { wounds } from "../../module/rules/wounds/ruleset.ts";
import type { Fields } from "../fields.ts";
import { amount, armourWith, BYSTANDER, freeSlots, signed, type Mapping } from "./given.ts";

function boxCount(given: Fields, key: string): number {
  return given.number(key, 0, LIMITS.boxes);
}

/** `marked` counts along the whole track, from 1. */
function fighterWith(armour: number, own: number, marked: readonly number[] = []): Fighter {
  const boxes = (count: number, before: number): Box[] =>
    boxesOf(
      rising(count),
      marked.map((position) => position - before - 1),
    );
  return {
    ...BYSTANDER,
    armour: armourWith({
      wounds: { boxes: boxes(armour, 0), againstBlows: armour, againstBullets: armour, training: 0 },
    }),
    tracks: { ...BYSTANDER.tracks, wounds: boxes(own, armour) },
  };
}

function strikeOf(weapon: Fields): Strike {
  const edge = {
    sharpness: weapon.value("sharp") === true ? 1 : weapon.value("sharp") === false ? 0 : amount(weapon, "sharp"),
    twoHanded: weapon.flag("twoHanded"),
    heavy: weapon.flag("heavy"),
  };
  return {
    ...PLAIN_STRIKE,
    rating: total([...ratingTerms(edge), { value: signed(weapon, "modifier") }]),
    piercing: amount(weapon, "piercing"),
    maximum: weapon.has("maximum") ? amount(weapon, "maximum") : null,
  };
}

const boxes: Mapping = (given) => {
  const ranks = {
    toughness: signed(given, "toughness"),
    might: signed(given, "might"),
    athletics: signed(given, "athletics"),
  };
  const all = woundBoxes(ranks, boxCount(given, "granted"), amount(given, "hardy"));
  const own = all.filter(({ locked }) => !locked).length;
  const line = wounds.line(fighterWith(boxCount(given, "armour"), own));
  return { own, locked: all.length - own, track: line.flatMap((track) => track.boxes).length };
};

const damage: Mapping = (given) => {
  const [attack, defence] = [signed(given, "attack"), signed(given, "defence")];
  const contest = { attack, defence, traded: false, softened: amount(given, "invokes") };
  const options = { ...DEFAULT_OPTIONS, capTotal: given.flag("capTotal") };
  const harm = wounds.harm(given.object("weapon", strikeOf), contest, options);
  return { damage: harm.amount, piercing: harm.piercing, spin: outcomeOf(attack - defence) === "style" };
};

const wound: Mapping = (given) => {
  const marked = given.numbers("marked", 1, 2 * LIMITS.boxes, 2 * LIMITS.boxes);
  const hit: Hit = {
    strike: PLAIN_STRIKE,
    harm: { amount: amount(given, "damage"), piercing: amount(given, "piercing") },
    fighter: { ...fighterWith(boxCount(given, "armour"), boxCount(given, "own"), marked), freeSlots: freeSlots(given) },
    options: { ...DEFAULT_OPTIONS, forgivingWounds: given.flag("forgiving") },
  };
  const { rows, consequences, takenOut, sticky } = wounds.resolve(hit, wounds.plans(hit).suggested.choice);
  const [box] = rows.flatMap((row) => row.boxes.filter(({ index }) => row.crossed.includes(index)));
  return { box: box?.value ?? null, consequence: consequences[0]?.severity ?? null, takenOut, sticky };
};

export const WOUNDS_MAPPINGS = { woundBoxes: boxes, damage, wound };
