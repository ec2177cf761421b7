import path from "node:path";
import type { Locator, Page } from "@playwright/test";
import { openTable } from "../browser/support/fate-table.ts";
import { expect, test, type Seat } from "../browser/support/index.ts";
import {
  apply,
  arrange,
  attack,
  bring,
  button,
  card,
  defend,
  faces,
  gearTab,
  give,
  press,
  run,
} from "../browser/support/play.ts";

async function photograph(seat: Seat, subject: Page | Locator, name: string): Promise<void> {
  await seat.page.mouse.move(0, 0);
  await seat.evaluate(async () => {
    document.activeElement.blur();
    await document.fonts.ready;
  });
  await seat.drawn();
  await subject.screenshot({
    path: path.join(import.meta.dirname, "../../docs/images", `${name}.png`),
    animations: "disabled",
    // The time of day would change the picture at every run.
    style: ".message-timestamp, #notifications, .scrolling-text { visibility: hidden }",
  });
}

test("a fight", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  // With no point for a special invocation, the card is at its plainest.
  await gm.setting("table", { pool: 0 });
  await bring(gm, "Dame Ysolde", [[3, 4]]);
  await run(gm, () => canvas.scene.tokens.filter(({ name }) => name === "Bandit")[1].delete());
  await bring(gm, "Town guards", [[6, 4]]);
  await give(gm, "Brenna", "shields", "Kite shield");
  await give(gm, "Brenna", "armour", "Mail hauberk");
  for (const [attacker, target, dice] of [
    ["Dame Ysolde", "Town guards", 2],
    ["Bandit", "Corvin", 4],
    ["Brenna", "Sellsword", 3],
  ] as const) {
    await gm.target(target);
    await gm.dice(faces(dice));
    await (await gm.openHud(attacker)).getByRole("button", { name: "attack with" }).first().press("Enter");
    await table.settled();
    await defend(gm, target, -2);
    await apply(gm, target);
  }
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 4);
  await defend(gm, "Brenna", -4);
  await gm.page.keyboard.press("Escape");
  await gm.select("Brenna");
  await expect(button(card(gm), "Apply")).toBeInViewport();
  for (const theme of ["dark", "light"] as const) {
    await gm.theme(theme);
    await photograph(gm, gm.page, `fight-${theme}`);
  }
  await gm.page.setViewportSize({ width: 1366, height: 1000 });
  await photograph(gm, card(gm), "hit");
  await arrange(gm, "Brenna", {}, { "Kite shield": { lost: 1, marks: { stress: [0] } } });
  await give(gm, "Brenna", "weapons", "Javelin", { equipped: false });
  await photograph(gm, await gearTab(gm, "Brenna"), "loadout");
});

test.describe(() => {
  test.use({ world: "empty", welcomed: false });

  test("the welcome", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await gm.theme("light");
    await photograph(gm, gm.window("Welcome to Sunder"), "welcome");
  });
});

test("the odds of an attack", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.theme("light");
  await attack(gm, "Sellsword", "Longsword", ["Corvin"], 0, { modifiers: ["Shift"] });
  await expect(gm.window("Attack")).toContainText("%");
  await photograph(gm, gm.window("Attack"), "odds");
});

test("the table window", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.theme("light");
  const window = await openTable(gm);
  for (const aspect of ["A narrow, icy bridge", "The light is failing"]) {
    await window.getByRole("textbox").fill(aspect);
    await press(gm, window, "Add");
  }
  await press(gm, window, "Add a countdown");
  await gm.window("Add a countdown").getByLabel("Name").fill("The watch arrives");
  await press(gm, gm.window("Add a countdown"), "Save");
  await press(gm, window, "The watch arrives, box 2");
  await photograph(gm, window, "table");
});

test.describe(() => {
  test.use({ world: "firefight" });

  test("a hit under Wounds", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await gm.theme("light");
    await gm.target("Enforcer");
    await gm.dice([1, 1, 0, 0]);
    await (await gm.openHud("Marshal Okafor")).getByRole("button", { name: "attack with" }).first().press("Enter");
    await defend(gm, "Enforcer", -1);
    await expect(button(card(gm), /^Apply/)).toBeVisible();
    await photograph(gm, card(gm), "wounds");
  });
});
