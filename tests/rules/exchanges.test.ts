import { describe, expect, test } from "vitest";
import { applied, exchange, invoke, roll, step } from "./cards";

const defence = roll("bandit", 2);

test("with no target, each defence opens a branch", () => {
  const { branches } = exchange([roll("brenna", 4), roll("corvin", 1), defence], { targets: [] });
  expect(branches.map(({ actor, clash }) => `${actor} ${clash.shifts}`)).toEqual(["corvin 3", "bandit 2"]);
});

test("a reroll replaces the dice, and keeps the bonuses", () => {
  const attack = roll("brenna", 1, -4);
  const reroll = invoke(attack, { use: "reroll", value: 0, dice: [1, 1, 1, 0] });
  expect(exchange([attack, invoke(attack), reroll]).roll.total).toBe(6);
});

test("an applied hit keeps its totals, and a later invoke meets only the other target", () => {
  const attack = roll("brenna", 4);
  const steps = [attack, defence, roll("thug", 2), applied("bandit", 4, 2), invoke(attack)];
  expect(exchange(steps, { targets: ["bandit", "thug"] }).branches.map(({ clash }) => clash.shifts)).toEqual([2, 4]);
});

describe("the special invocation", () => {
  const [attack, offer] = [roll("brenna", 4), step("brenna", "offer", { target: "bandit" })];
  const steps = [attack, defence, offer];
  const used = { "brenna uses": 1 };

  test("sets a point aside, which goes to a target who accepts", () => {
    expect(exchange(steps).moves).toEqual({ ...used, "brenna points": -1 });
    const { moves } = exchange([...steps, applied("bandit", 4, 2, { forced: true })]);
    expect(moves).toEqual({ ...used, "brenna points": -1, "table points": 1 });
  });

  test("a target who refuses pays the attacker", () => {
    const { moves } = exchange([...steps, step("bandit", "refuse")]);
    expect(moves).toEqual({ ...used, "brenna points": 1, "table points": -1 });
  });

  test("lapses if the attack no longer hits or the target is gone, and costs nothing if it is never answered", () => {
    expect(exchange(steps).lapsed).toEqual([]);
    expect(exchange([roll("brenna", 1), defence, offer]).lapsed).toEqual([offer]);
    expect(exchange(steps, { gone: "bandit" }).lapsed).toEqual([offer]);
    expect(exchange(steps, { closed: true }).moves).toEqual({});
  });

  test("one that was declared meets the guard who steps in", () => {
    const { branch, moves } = exchange([attack, offer, step("thug", "stepIn", { target: "bandit" })]);
    expect([branch.actor, branch.offer, moves]).toEqual(["thug", offer, { ...used, "brenna points": -1 }]);
  });
});

test("each target meets the whole total, unless the attack is split", () => {
  const steps = [roll("brenna", 6), step("brenna", "split", { shares: [4, 2] })];
  const shares = (splits) =>
    exchange(steps, { targets: ["bandit", "thug"], splits }).branches.map(({ share }) => share);
  expect(shares(false)).toEqual([6, 6]);
  expect(shares(true)).toEqual([4, 2]);
});

test("a miss is settled once either side has moved on, and a hit once it is applied and its attacker has had the last word", () => {
  const settled = (attack, movedOn, ...more) =>
    exchange([roll("brenna", attack), defence, ...more], { movedOn }).settled;
  expect([[], ["brenna"], ["bandit"]].map((movedOn) => settled(1, movedOn))).toEqual([false, true, true]);
  expect(settled(3, ["brenna"])).toBe(false);
  const hit = applied("bandit", 3, 2);
  const moves = [[], ["bandit"], ["brenna"], ["hit bandit"]];
  expect(moves.map((movedOn) => settled(3, movedOn, hit))).toEqual([false, false, true, true]);
});
