import { expect, test } from "vitest";
import { damageBetween, reassignMarks, takenBack } from "../../module/rules/undo";

function condition({ body = [], fallen = 0, layer = "shield", stress = [], sundered = false, renewals = 0 }): any {
  const piece = { id: "gear", layer, equipped: true, marks: { stress, wounds: [] }, sundered, lost: 0, renewals };
  return { marks: { physical: body, mental: [], wounds: [] }, consequences: [], fallen, gear: [piece] };
}

/** Takes one hit from each state to the next, and then undoes those at these indexes. */
function undoing(states, order: number[]) {
  const all = states.map(condition);
  const hits = all.slice(1).map((after, at) => damageBetween(all[at], after));
  let [now, standing] = [all.at(-1), hits];
  for (const index of order) {
    const after: any = takenBack(now, hits[index]);
    standing = standing.filter((hit) => hit !== hits[index]);
    reassignMarks(hits[index], standing, now, after);
    now = after;
  }
  return now;
}

const ORDERS = ["012", "021", "102", "120", "201", "210"].map((order) => [...order].map(Number));

test("undoing a hit leaves a later one alone", () => {
  expect(undoing([{}, { body: [0], stress: [0] }, { body: [0, 1], stress: [0, 1] }], [0])).toEqual(
    condition({ body: [1], stress: [1] }),
  );
});

test("a shield that a later hit sundered stays so, but armour with a box free is whole again", () => {
  const hits = (layer) => [{ layer }, { layer, stress: [0] }, { layer, stress: [0, 1], sundered: true }];
  expect(undoing(hits("shield"), [0]).gear[0]).toMatchObject({ marks: { stress: [0, 1] }, sundered: true });
  expect(undoing(hits("armour"), [0]).gear[0]).toMatchObject({ marks: { stress: [1] }, sundered: false });
});

test.each([
  ["a shield", [{}, { stress: [0] }, { stress: [0, 1] }, { stress: [0, 1, 2], sundered: true }]],
  ["a mob", [{}, { body: [0], stress: [0] }, { fallen: 1 }, { body: [0], stress: [0], fallen: 1 }]],
])("undoing every hit on %s leaves it unmarked, in any order", (_name, states) => {
  for (const order of ORDERS) expect(undoing(states, order), order.join()).toEqual(condition({}));
});

test("Undo refuses once the gear has been repaired or has changed hands", () => {
  const hit = damageBetween(condition({}), condition({ stress: [0] }));
  expect(takenBack(condition({ renewals: 1 }), hit)).toBe("gearRenewed");
  expect(takenBack({ ...condition({}), gear: [] }, hit)).toBe("gearGone");
});
