import { button, press } from "./play.ts";
import type { Seat } from "./seat.ts";

export async function openTable(seat: Seat) {
  await button(seat.page.locator("#scene-controls"), "Fate table").press("Enter");
  await seat.window("Fate table").waitFor();
  return seat.window("Fate table");
}

/** Presses one of the table window's endings and agrees to it. */
export async function runEnding(gm: Seat, name: "End conflict" | "New scene" | "New game session" | "New scenario") {
  await button(await openTable(gm), name).click();
  await button(gm.window(name), name).click();
  await gm.window(name).waitFor({ state: "hidden" });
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

export async function addAspect(gm, text: string) {
  const window = await openTable(gm);
  await window.getByRole("textbox", { name: "New aspect" }).fill(text);
  await press(gm, window, "Add");
}
