import { expect, test } from "vitest";
import { canAfford, grantsOf, raise, swapped } from "../../module/rules/fate/milestones.ts";

const PYRAMID = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 0];
const sheet = (ranks) => ranks.map((rank, index) => ({ id: `skill${index}`, rank }));
const raising = (ranks, rank, cap = 4, mayPassCap = false) => {
  const skills = sheet(ranks);
  return raise(
    skills,
    skills.find((skill) => skill.rank === rank),
    cap,
    mayPassCap,
  );
};

test("each milestone gives all that the one below it does", () => {
  expect(grantsOf("minor", [], [])).toEqual(["change"]);
  expect(grantsOf("significant", [], [])).toEqual(["change", "skillPoint"]);
  expect(grantsOf("major", [], [])).toEqual(["change", "skillPoint", "refresh", "cap", "highConcept"]);
});

test("a minor milestone starts a moderate consequence's recovery, a significant a severe's, and a major clears the extreme", () => {
  const hurt = ["mild", "moderate", "severe", "extreme"];
  const healing = (milestone) => grantsOf(milestone, hurt, []).filter((grant) => hurt.includes(grant));
  expect(healing("minor")).toEqual(["moderate"]);
  expect(healing("significant")).toEqual(["moderate", "severe"]);
  expect(healing("major")).toEqual(["moderate", "severe", "extreme"]);
});

test("skill points can be banked, but the clearing of an extreme consequence cannot", () => {
  const granted = grantsOf("major", ["extreme"], ["extreme", "skillPoint"]);
  expect(granted).toContain("skillPoint");
  expect(granted).not.toContain("extreme");
});

test("a swap trades two ranks", () => {
  const [a, b] = sheet([3, 2]);
  expect(swapped(a, b)).toEqual(sheet([2, 3]));
});

test("a pyramid's first skill point buys a new +1 skill without a warning", () => {
  expect(raising(PYRAMID, 0)).toEqual({ rank: 1, cap: 4, faults: [] });
});

test("raising a +2 of the pyramid leaves three at +3 on two at +2", () => {
  expect(raising(PYRAMID, 2).faults).toEqual([{ kind: "column", rank: 3 }]);
});

test("a column that was broken already is not blamed on another skill's rise", () => {
  expect(raising([3, 3, 2, 1, 1, 0], 0).faults).toEqual([]);
});

test("passing the cap is a warning, unless a major milestone lifts the cap with it", () => {
  const ranks = [4, ...PYRAMID];
  expect(raising(ranks, 4)).toEqual({ rank: 5, cap: 4, faults: [{ kind: "cap", rank: 5 }] });
  expect(raising(ranks, 4, 4, true)).toEqual({ rank: 5, cap: 5, faults: [] });
  expect(raising(ranks, 0, 4, true).cap).toBe(4);
});

test("refresh 3 pays for five stunts and no sixth, and for fewer beside a costly extra", () => {
  expect([canAfford(3, 5, 0), canAfford(3, 6, 0), canAfford(4, 6, 0), canAfford(3, 5, 1)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});
