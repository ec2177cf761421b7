import { describe, expect, test } from "vitest";
import { assessContest, contestState, reopenable } from "../../module/cards/contest/state.ts";
import { assessRequest, requestState } from "../../module/cards/request/state.ts";
import { crossesZones, layOut, MOST_LAID_OUT } from "../../module/rules/fate/zones.ts";
import { invoke, moves, roll, step, threadOf } from "./cards.ts";

const rolls = (actor, total, exchange = 0, aim = null) => roll(actor, total, 0, { exchange, aim });
const mark = (exchange) => step("table", "mark", { exchange });

function contest(steps, given = {}, closed = false) {
  const sides = [{ members: [{ actor: "brenna" }, { actor: "corvin" }] }, { members: [{ actor: "guard" }] }];
  const terms: any = { sides, needed: 3, difficulties: [], help: "skilled", ...given };
  const state = contestState(terms, threadOf(steps, { closed }));
  return { ...state, moves: moves(assessContest(state)) };
}

function request(steps, secret = false) {
  const state = requestState({ tasks: [{ difficulty: 1 }], secret, help: "skilled" }, threadOf(steps));
  return moves(assessRequest(state));
}

describe("a contest", () => {
  test("help counts, and nothing is marked before the GM marks it", () => {
    const first = rolls("brenna", 2);
    const steps = [first, rolls("guard", 2), step("corvin", "help", { rollId: first.id, rank: 2 })];
    expect(contest(steps).current.turns.map((turn) => turn.roll.total)).toEqual([3, 2]);
    expect(contest(steps).victories).toEqual([0, 0]);
    expect(contest([...steps, mark(0)])).toMatchObject({ victories: [1, 0], current: { index: 1 } });
  });

  test("what was spent in an exchange that is cut short stays spent", () => {
    const [first, second] = [rolls("brenna", 0), rolls("brenna", 0, 1)];
    const steps = [first, rolls("guard", 1), invoke(first), mark(0), second, invoke(second)];
    const expected = { victories: [1, 0], current: null, moves: { "brenna points": -2 } };
    expect(contest([...steps, step("table", "finish")])).toMatchObject(expected);
    expect(contest(steps, {}, true)).toMatchObject(expected);
  });

  test("an advantage gives free invokes or a boost, or else costs the roll", () => {
    const tried = (total, more = (_id) => []) => {
      const dice = rolls("corvin", total, 0, { text: "Carts", difficulty: 2 });
      const { current, moves } = contest([dice, ...more(dice.id)]);
      return [current.turns[0].forfeits, moves];
    };
    expect(tried(5)).toEqual([false, { "table Carts players": 2 }]);
    expect(tried(2)).toEqual([false, { "corvin boost players": 1 }]);
    expect(tried(1)).toEqual([true, {}]);
    const yields = (rollId) => [step("corvin", "yield", { rollId, to: "gm" })];
    expect(tried(1, yields)).toEqual([false, { "table Carts gm": 1 }]);
    const easier = (rollId) => [step("table", "difficulty", { rollId, value: 0 })];
    expect(tried(1, easier)).toEqual([false, { "table Carts players": 1 }]);
  });

  test("the last exchange can be reopened, even after the win, until play goes on from it", () => {
    const steps = [rolls("brenna", 4), rolls("guard", 0), mark(0)];
    expect(contest(steps, { needed: 2 })).toMatchObject({ winner: 0, current: null });
    expect(reopenable(contest(steps, { needed: 2 }))).toBe(steps[2]);
    expect(reopenable(contest([...steps, rolls("guard", 0, 1)]))).toBeUndefined();
  });
});

test("a request's boost waits for a secret difficulty or a private roll to be revealed", () => {
  const steps = [roll("brenna", 4, 0, { task: 0 })];
  expect(request(steps, true)).toEqual({});
  expect(request([...steps, step("table", "tell")], true)).toEqual({ "brenna boost players": 1 });
  expect(request([{ ...steps[0], seenBy: ["gm"] }])).toEqual({});
});

describe("zones", () => {
  test("any number that are laid out fill the scene, and meet on grid lines", () => {
    const scene = { x: 1000, y: 800, width: 4050, height: 3000 };
    for (let count = 1; count <= MOST_LAID_OUT; count++) {
      const areas = layOut(count, scene, 100);
      expect(areas).toHaveLength(count);
      expect(areas.reduce((sum, { width, height }) => sum + width * height, 0)).toBe(4050 * 3000);
      expect(areas.filter(({ x, y, width }) => x % 100 || y % 100 || width < 900)).toEqual([]);
    }
    expect(layOut(4, { x: 0, y: 0, width: 200, height: 100 }, 100).map(({ width }) => width)).toEqual([50, 50, 50, 50]);
  });

  test("close combat crosses zones only if both stand in some, and share none", () => {
    const pairs = ["a b", "ab bc", " a", "a "].map((pair) => pair.split(" ").map((zones) => [...zones]));
    expect(pairs.map(([ours, theirs]) => crossesZones(ours, theirs))).toEqual([true, false, false, false]);
  });
});
