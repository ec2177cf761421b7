/**
 * The pageless table: the whole system and the practice table's page, in a light DOM. Tests read as the browser's do,
 * and know no more of the system than a user or a macro does. Layout, styles, focus and files need the browser.
 */
import { describe, expect, test as vitest } from "vitest";
import { startingSnapshot, type WorldChoice } from "../../support/stored-world.ts";
import { built } from "./built.ts";
import "./matchers.ts";
import { Table } from "./table.ts";

export { describe, expect };
export * from "../../browser/support/fate-table.ts";
export * from "../../browser/support/play.ts";

type Body = (context: { table: Table; generation: 13 | 14 }) => Promise<void>;

async function play(body: Body, generation: 13 | 14, { unfolded, ...choice }: WorldChoice & { unfolded: boolean }) {
  const table = new Table({ system: built.system, generation, snapshot: startingSnapshot(built, choice) });
  table.unfolded = unfolded;
  try {
    await body({ table, generation });
    await table.settled();
  } finally {
    table.close();
    const errors = table.problems.unexpected();
    expect.soft(errors, `errors on the page: ${errors[0]}`).toEqual([]);
  }
  expect(table.problems.unmet(), "errors that were expected and never came").toEqual([]);
}

/** A `test` that starts from another world, or whose users keep their cards unfolded. */
export function testIn(world: WorldChoice["world"], { welcomed = true, unfolded = false } = {}) {
  return (title: string, body: Body) => {
    const name = title.replace(/ @v14$/, "");
    vitest(name, () => play(body, 13, { world, welcomed, unfolded }));
    if (name !== title || process.env.ALL_ON_V14)
      vitest(`${name} @v14`, () => play(body, 14, { world, welcomed, unfolded }));
  };
}

/** Plays in the skirmish on v13, and again on v14 if the title ends in "@v14". */
export const test = testIn("skirmish");

/** For the tests of plans, boxes and reasons, and of cards that play has left behind. */
export const unfoldedTest = testIn("skirmish", { unfolded: true });

export const seats = async (table, ...users: string[]) => {
  const seated = [];
  for (const user of users) seated.push(await table.seat(user));
  return seated;
};
