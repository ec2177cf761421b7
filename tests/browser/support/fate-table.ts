import { expect, type Locator } from "@playwright/test";
import type { Seat } from "./seat.ts";

export const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true });

export async function openTable(seat: Seat) {
  await button(seat.page.locator("#scene-controls"), "Fate table").press("Enter");
  await expect(seat.window("Fate table")).toBeVisible();
  return seat.window("Fate table");
}

/** Presses one of the table window's endings and agrees to it. */
export async function runEnding(gm: Seat, name: "End conflict" | "New scene" | "New game session" | "New scenario") {
  await button(await openTable(gm), name).click();
  await button(gm.window(name), name).click();
  await expect(gm.window(name)).toBeHidden();
  await gm.table.settled();
}

/** Sets up the actor of a token, and its items by name. */
export async function arrange(gm: Seat, name: string, system: object, gear: object = {}, nth = 0) {
  await gm.evaluate(
    async ([name, system, gear, nth]) => {
      const { actor } = canvas.tokens.placeables.filter((token) => token.name === name)[nth];
      const items = Object.entries(gear).map(([name, system]) => ({ _id: actor.items.getName(name).id, system }));
      await actor.update({ system, items });
    },
    [name, system, gear, nth],
  );
  await gm.table.settled();
}

export async function startEncounter(gm: Seat, ...names: string[]) {
  for (const [index, name] of names.entries()) await gm.select(name, 0, { add: index > 0 });
  const tracker = await gm.sidebar("Combat");
  await button(tracker, "Add selected tokens").click();
  await gm.table.settled();
  await button(tracker, "Begin combat").click();
  await gm.table.settled();
  return tracker;
}

/** A stored account: its opening number and its ledger's entries. */
export function balance({ ledger }, account: string, opening = 0) {
  const open = Object.values(ledger.entries).filter(({ at }) => at === null || at > ledger.foldedThrough);
  return open.filter((entry) => entry.account === account).reduce((sum, { change }) => sum + change, opening);
}

export const pointsOf = ({ system }) => balance(system, "fatePoints", system.fatePoints.base);
export const poolOf = (stored) => balance(stored, "fatePoints", stored.pool);
