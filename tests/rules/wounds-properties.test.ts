import fc from "fast-check";
import { expect, test } from "vitest";
import { PLAIN_STRIKE } from "../../module/rules/hit";
import { DEFAULT_OPTIONS } from "../../module/rules/options";
import { woundBoxes } from "../../module/rules/wounds/boxes";
import { wounds } from "../../module/rules/wounds/ruleset";
import { always, between, clicks, woundHits } from "./arbitraries";
import { rowOf } from "./fighters";

/** The track as this hit meets it: the armour's boxes that count, the character's own, then the consequences. */
function trackOf({ fighter: { armour, tracks, freeSlots }, strike }) {
  const counting = armour?.wounds[strike.maximum === null ? "againstBlows" : "againstBullets"] ?? 0;
  const named = (layer) => (box) => ({ name: `${layer} ${box.index}`, free: !box.marked });
  const boxes = [
    ...(armour?.wounds.boxes.slice(0, counting) ?? []).map(named("armour")),
    ...tracks.wounds.map(named("body")),
  ];
  const slots = ["mild", "moderate", "severe"].map((name) => ({
    name,
    free: freeSlots.some((slot) => slot.severity === name && slot.only !== "mental"),
  }));
  return { counting, lastBox: boxes.length, places: [...boxes, ...slots, { name: "out", free: true }] };
}

function placesTaken(result): string[] {
  return [
    ...["armour", "body"].flatMap((layer) => rowOf(result, layer)?.crossed.map((index) => `${layer} ${index}`) ?? []),
    ...result.consequences.map((slot) => slot.severity),
    ...(result.takenOut ? ["out"] : []),
  ];
}

const landed = (hit) => wounds.resolve(hit, wounds.plans(hit).suggested.choice);
const position = (hit, result) => trackOf(hit).places.findIndex(({ name }) => name === placesTaken(result)[0]) + 1;

test("a hit lands where walking the track says, and is sticky if it rolled up or left the boxes", () => {
  always(woundHits, (hit) => {
    const { amount, piercing } = hit.harm;
    const { counting, lastBox, places } = trackOf(hit);
    const furthest = hit.options.forgivingWounds ? lastBox + 1 : places.length;
    const aimed = Math.min(Math.max(amount, piercing > 0 ? counting + piercing : 0), furthest);
    const place = places.find(({ free }, index) => free && index + 1 >= aimed);
    const result = landed(hit);
    expect(placesTaken(result)).toEqual(amount > 0 ? [place.name] : []);
    expect(result.sticky).toBe(amount > 0 && (aimed > lastBox || place !== places[aimed - 1]));
    expect(result.fallen).toBe(result.takenOut ? 1 : 0);
  });
});

test("more damage or piercing never lands on an earlier box", () => {
  always(woundHits, between(0, 5), between(0, 5), (hit, more, deeper) => {
    const amount = hit.harm.amount + more;
    const harder = { ...hit, harm: { amount, piercing: Math.min(amount, hit.harm.piercing + deeper) } };
    expect(position(harder, landed(harder))).toBeGreaterThanOrEqual(position(hit, landed(hit)));
  });
});

test("clicks can move a wound to one free place further on, and never back", () => {
  always(woundHits, clicks, (hit, changes) => {
    let { choice } = wounds.plans(hit).suggested;
    for (const change of changes) {
      choice = wounds.change(hit, choice, change);
      const result = wounds.resolve(hit, choice);
      expect(placesTaken(result)).toHaveLength(Math.min(1, hit.harm.amount));
      expect(position(hit, result)).toBeGreaterThanOrEqual(position(hit, landed(hit)));
      expect(trackOf(hit).places[position(hit, result) - 1]?.free ?? true).toBe(true);
    }
  });
});

const contests = fc.record({ attack: between(-4, 14), defence: between(-6, 10), softened: between(0, 3) });
const strikes = (maximum) =>
  fc
    .record({ maximum, rating: between(-1, 5), piercing: between(0, 4), extraStress: between(0, 3) })
    .map((strike) => ({ ...PLAIN_STRIKE, ...strike }));

test("no gun exceeds its maximum under the default setting", () => {
  always(strikes(between(1, 9)), contests, (strike, contest) => {
    expect(wounds.harm(strike, contest, DEFAULT_OPTIONS).amount).toBeLessThanOrEqual(strike.maximum);
  });
});

test("only a hit hurts, each invoke takes 2 off, and piercing is a share of what is left", () => {
  always(strikes(fc.option(between(1, 9))), contests, fc.boolean(), (strike, contest, capTotal) => {
    const options = { ...DEFAULT_OPTIONS, capTotal };
    const whole = wounds.harm(strike, { ...contest, softened: 0 }, options).amount;
    const { amount, piercing } = wounds.harm(strike, contest, options);
    expect(whole >= 1).toBe(contest.attack > contest.defence);
    expect(amount).toBe(Math.max(0, whole - 2 * contest.softened));
    expect(piercing).toBeLessThanOrEqual(amount);
    expect(piercing > 0).toBe(amount > 0 && strike.piercing > 0);
  });
});

test("skills give at most 4 boxes, and each from the fourth needs a hardy aspect", () => {
  const ranks = fc.record({ toughness: between(-4, 9), might: between(-4, 9), athletics: between(-4, 9) });
  always(ranks, between(0, 4), between(0, 4), (skills, granted, hardy) => {
    const boxes = woundBoxes(skills, granted, hardy);
    expect(boxes.filter(({ source }) => source === "granted")).toHaveLength(granted);
    expect(boxes.length - granted).toBeLessThanOrEqual(4);
    expect(boxes.filter(({ locked }) => !locked)).toHaveLength(Math.min(boxes.length, 3 + hardy));
  });
});
