import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../practice/server/serve.ts";
import { World } from "../../../practice/server/world.ts";
import { startingSnapshot, type WorldChoice } from "../../support/stored-world.ts";
import { Table } from "./table.ts";

export { expect };
export { expectAccessible, expectAccessibleInBothThemes } from "./accessibility.ts";
export type { Seat } from "./seat.ts";
export type { Table };

interface Options extends WorldChoice {
  generation: 13 | 14;
  /** Whether users keep their cards unfolded. */
  unfolded: boolean;
}

export const test = base.extend<Options & { table: Table }, { shared }>({
  generation: [13, { option: true }],
  world: ["skirmish", { option: true }],
  welcomed: [true, { option: true }],
  unfolded: [false, { option: true }],

  shared: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => use(JSON.parse(await readFile(process.env.PRACTICE_SETUP, "utf8"))),
    { scope: "worker" },
  ],

  async table({ browser, shared, generation, world, welcomed, unfolded }, use, testInfo) {
    const { dist, ui, system } = shared;
    const snapshot = startingSnapshot(shared, { world, welcomed });
    const server = await serve({
      dist,
      ui,
      world: new World({ system: structuredClone(system), generation, snapshot }),
    });
    const table = new Table(browser, server);
    table.unfolded = unfolded;
    await use(table);
    try {
      if (testInfo.status !== testInfo.expectedStatus) await table.photograph(testInfo);
      else await table.settled();
      expect(table.problems.unexpected(), "errors in the browser").toEqual([]);
      expect(table.problems.unmet(), "errors that were expected and never came").toEqual([]);
    } finally {
      await table.close();
    }
  },
});
