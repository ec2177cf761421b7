import { LIMITS } from "../module/rules/limits.ts";
import { expect, test } from "../tests/browser/support/index.ts";
import { stressHit, woundHit } from "../tests/rules/fighters.ts";
import { median, record } from "./figure.ts";

const RUNS = 9;
const AMOUNTS = [10, 100, 500, LIMITS.stress];
const BOX_VALUES = [() => 1, (place) => place + 1, (place) => LIMITS.boxValue - LIMITS.boxes + place + 1];

const HITS = AMOUNTS.flatMap((amount) => [
  ...BOX_VALUES.map((valueAt) => {
    const boxes = Array.from({ length: LIMITS.boxes }, (_, place) => valueAt(place));
    return { ruleset: "stress", hit: stressHit(amount, { shield: boxes, armour: boxes, body: boxes }) };
  }),
  { ruleset: "wounds", hit: woundHit(amount, { blows: LIMITS.boxes, own: LIMITS.boxes }) },
]);

test("planning", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const medians = [];
  for (const given of HITS) {
    expect(given.hit.fighter.armour).not.toBeNull();
    const times = await gm.evaluate(
      async ([{ ruleset, hit }, length]) => {
        const { RULESETS } = await game.system.api.rules();
        return Array.from({ length }, () => {
          const start = performance.now();
          RULESETS[ruleset].plans(hit);
          return performance.now() - start;
        });
      },
      [given, RUNS],
    );
    medians.push(median(times));
  }
  record({
    name: `Planning a hit on gear with ${LIMITS.boxes} boxes, at worst`,
    value: Math.max(...medians),
    unit: " ms",
  });
});
