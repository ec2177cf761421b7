import { expect, test } from "vitest";
import { pyramidRows, skillFaults } from "../../module/rules/fate/pyramid";

const PYRAMID = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 0, 0];

test("the starting pyramid has no fault", () => {
  expect(skillFaults(PYRAMID, 4)).toEqual([]);
});

test("a pyramid that lacks a skill is broken, though its columns stand", () => {
  expect(skillFaults([4, 3, 3, 2, 2, 2, 1, 1, 1], 4)).toEqual([{ kind: "pyramid" }]);
});

test("a character with a skill point to the good need only keep to columns", () => {
  expect(skillFaults([...PYRAMID, 1], 4)).toEqual([]);
  expect(skillFaults([4, 3, 3, 2, 2, 2, 2, 1, 1, 1], 4)).toEqual([{ kind: "column", rank: 2 }]);
});

test("a skill above the cap is named, until the cap is raised", () => {
  expect(skillFaults([5, ...PYRAMID], 4)).toEqual([{ kind: "cap", rank: 5 }]);
  expect(skillFaults([5, ...PYRAMID], 5)).toEqual([]);
});

test("the rows run without a gap from the top down to the lowest skill", () => {
  expect(pyramidRows([], 2)).toEqual([2, 1, 0]);
  expect(pyramidRows([3, -1], 1)).toEqual([3, 2, 1, 0, -1]);
});
