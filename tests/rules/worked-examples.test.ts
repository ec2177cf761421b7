/** The worked examples of the Fate Core SRD. Those on conceding, endings and turn order are in `table.test.ts`. */
import { expect, test } from "vitest";
import { mobBonus } from "../../module/rules/fate/outcome";
import { namelessTrack } from "../../module/rules/fate/nameless";
import { NO_CHOICE } from "../../module/rules/hit";
import { RULESETS } from "../../module/rules/rulesets";
import { check, exchange, invoke, roll, step } from "./cards";
import { crossed, severities, stressHit } from "./fighters";

const { stress } = RULESETS;
const asSuggested = (hit) => stress.resolve(hit, stress.plans(hit).suggested.choice);

test("example 1: +3 fails against +4, and one paid invoke succeeds by 1", () => {
  const rolled = roll("brenna", 1, 2);
  expect(check([rolled], { difficulty: 4 })).toMatchObject({ roll: { total: 3 }, shifts: -1 });
  const invoked = check([rolled, invoke(rolled)], { difficulty: 4 });
  expect(invoked).toMatchObject({ roll: { total: 5 }, shifts: 1 });
  expect(invoked.moves).toEqual({ "brenna points": -1 });
});

test("example 2: three shifts on a new aspect give two free invokes", () => {
  const given = { purpose: "advantage", opponent: "bandit", subject: { holder: "bandit", id: "", text: "Cornered" } };
  const { shifts, moves } = check([roll("brenna", 4, 1), roll("bandit", 2)], given);
  expect([shifts, moves]).toEqual([3, { "bandit Cornered players": 2 }]);
});

test("example 3: a tie on an existing aspect gives one free invoke", () => {
  const given = { purpose: "advantage", difficulty: 4, subject: { holder: "table", id: "smoke", text: "Smoke" } };
  const { outcome, moves } = check([roll("brenna", 3, 1)], given);
  expect([outcome, moves]).toEqual(["tie", { "table smoke players": 1 }]);
});

test("example 4: a hit of 2 becomes 4 with an invoke, or 3 and a boost", () => {
  const attack = roll("brenna", 3, 2);
  const steps = [attack, roll("bandit", 4, -1), invoke(attack), step("brenna", "trade", { target: "bandit" })];
  const [plain, invoked, traded] = [2, 3, 4].map((count) => exchange(steps.slice(0, count)));
  expect(plain.branch.clash).toMatchObject({ attack: 5, defence: 3, harm: { amount: 2 } });
  expect(invoked.branch.clash).toMatchObject({ attack: 7, harm: { amount: 4 } });
  expect(invoked.moves).toEqual({ "brenna points": -1 });
  expect([traded.branch.clash.harm.amount, traded.moves["brenna boost players"]]).toEqual([3, 1]);
});

test("example 5: a tie does no harm and gives the attacker one boost", () => {
  const { branch, moves } = exchange([roll("brenna", 3, 1), roll("bandit", 2, 2)]);
  expect(branch.clash).toMatchObject({ attack: 4, defence: 4, outcome: "tie", harm: { amount: 0 } });
  expect(moves).toEqual({ "brenna boost players": 1 });
});

test("example 6: a hit of 3 on free boxes 2 and 4 marks the 4 alone", () => {
  const result = asSuggested(stressHit(3, { body: [2, 4] }));
  expect([crossed(result, "body"), severities(result)]).toEqual([[4], []]);
});

test.each([
  [["severe"], []],
  [["moderate"], [1]],
  [["mild", "moderate"], []],
])("example 7: a hit of 6 can be taken as %j and the boxes at %j", (slots: any, body) => {
  const result = stress.resolve(stressHit(6), { ...NO_CHOICE, slots, body });
  expect([severities(result), crossed(result, "body"), result.takenOut]).toEqual([slots, body.map(() => 2), false]);
});

test("example 11: each skilled helper adds 1, and three free invokes stack to +6", () => {
  const helped = (rolled, ...ranks) =>
    check([rolled, ...ranks.map((rank) => step("corvin", "help", { rollId: rolled.id, rank }))]).roll.total;
  expect([helped(roll("brenna", 4), 3, 1), helped(roll("brenna", 1), 1, 1, 1, 1)]).toEqual([6, 5]);
  const rolled = roll("brenna", 0);
  expect(check([rolled, ...[1, 2, 3].map(() => invoke(rolled, { cost: [] }))]).roll.total).toBe(6);
});

test("example 13: a mob rolls as one, and a hit flows from one member to the next", () => {
  const rating = (members) => 1 + mobBonus(members, 1);
  const fallen = (amount) =>
    asSuggested(stressHit(amount, { body: namelessTrack("grades", { grade: "average" }).boxes, slots: [], members: 3 }))
      .fallen;
  expect(rating(6)).toBe(6);

  const { clash } = exchange([roll("brenna", 4), roll("bandit", rating(3))]).branch;
  expect([clash.defence, fallen(clash.harm.amount), mobBonus(2, 1)]).toEqual([3, 1, 1]);
  expect(fallen(2)).toBe(2);
});
