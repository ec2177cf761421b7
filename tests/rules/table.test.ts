import { describe, expect, test } from "vitest";
import { aspectsEnded, consequencesAfter, ENDINGS, refreshed, scenePool } from "../../module/rules/fate/bookkeeping";
import { concessionPoints } from "../../module/rules/fate/consequences";
import { electable, fastestFirst, speedOf } from "../../module/rules/fate/turn-order";
import { coreSlot } from "./fighters";

describe("the end of a conflict", () => {
  test("example 8: conceding with two consequences pays three fate points", () => {
    expect([0, 2].map(concessionPoints)).toEqual([1, 3]);
  });

  test("boosts end with the conflict, situation aspects with the scene, and game aspects never", () => {
    const aspects = Object.fromEntries(["game", "situation", "boost", "temporary"].map((kind) => [kind, { kind }]));
    expect(aspectsEnded(aspects, "conflict")).toEqual(["boost", "temporary"]);
    expect(aspectsEnded(aspects, "scenario")).toEqual(["situation", "boost", "temporary"]);
  });
});

describe("scenes and sessions", () => {
  test("example 10: the pool is one for each character, and an NPC's concession carries into the next scene", () => {
    expect([scenePool(3, 0), scenePool(2, 0)]).toEqual([3, 2]);
    expect(scenePool(3, concessionPoints(2))).toBe(6);
  });

  test("a session tops points up to refresh, and a scenario sets them to it", () => {
    expect(ENDINGS.map((ending) => refreshed(1, 3, ending))).toEqual([1, 1, 3, 3]);
    expect(ENDINGS.map((ending) => refreshed(5, 3, ending))).toEqual([5, 5, 5, 3]);
  });

  const treated = ["mild", "moderate", "severe"].map((slot) => ({
    id: slot,
    slot,
    fresh: true,
    recovering: true,
    wait: 2,
  }));
  const waits = (taken) => Object.fromEntries(taken.map(({ id, wait }) => [id, wait]));

  test("a treated consequence waits out one whole period of its own kind", () => {
    const after = (...endings) =>
      waits(endings.reduce((taken, ending) => consequencesAfter(taken, coreSlot, ending), treated));
    expect(after("conflict", "conflict")).toEqual({ mild: 2, moderate: 2, severe: 2 });
    expect(after("scene")).toEqual({ mild: 1, moderate: 2, severe: 2 });
    expect(after("scene", "session")).toEqual({ moderate: 1, severe: 2 });
    expect(after("session", "scenario")).toEqual({ severe: 1 });
    expect(after("scenario", "scenario")).toEqual({});
  });

  test("an untreated consequence stays, and is no longer fresh", () => {
    const open = { id: "cut", slot: "mild", fresh: true, recovering: false, wait: 0 };
    expect(consequencesAfter([open], coreSlot, "scenario")).toEqual([{ ...open, fresh: false }]);
  });
});

describe("turn order", () => {
  const order = (cast, conflict) =>
    Object.keys(cast).sort((a, b) => fastestFirst(speedOf(cast[a], conflict), speedOf(cast[b], conflict)));

  test("example 12: Notice decides, and Athletics breaks the tie", () => {
    const cast = { d: { athletics: 2 }, c: { athletics: 3 }, b: { notice: 1 }, a: { notice: 3 } };
    expect(order(cast, "physical")).toEqual(["a", "b", "c", "d"]);
  });

  test("Physique breaks what Athletics cannot, and a mental conflict goes by Empathy, Rapport and Will", () => {
    const cast = { a: { notice: 1, will: 4 }, b: { notice: 1, physique: 1, rapport: 1 }, c: { empathy: 1 }, d: {} };
    expect(order(cast, "physical")).toEqual(["b", "a", "c", "d"]);
    expect(order(cast, "mental")).toEqual(["c", "b", "a", "d"]);
  });

  test("elective order offers those who have yet to act, and then everyone standing for a new round", () => {
    const [done, waiting, fallen] = [
      { acted: true, out: false },
      { acted: false, out: false },
      { acted: false, out: true },
    ];
    expect(electable([done, waiting, fallen])).toEqual({ choices: [waiting], newRound: false });
    expect(electable([done, fallen])).toEqual({ choices: [done], newRound: true });
  });
});
