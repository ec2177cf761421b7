import path from "node:path";
import type { Locator, Page } from "@playwright/test";
import { openTable } from "../browser/support/fate-table.ts";
import { expect, test, type Seat } from "../browser/support/index.ts";
import { attack, button, card, defend, give, press } from "../browser/support/play.ts";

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
    style: ".message-timestamp, #notifications { visibility: hidden }",
  });
}

test("a sheet beside a hit", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  // With no point for a special invocation, the card is at its plainest.
  await gm.setting("table", { pool: 0 });
  await give(gm, "Brenna", "shields", "Kite shield");
  await give(gm, "Brenna", "armour", "Mail hauberk");
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 4);
  await defend(player, "Brenna", -4);
  await player.openSheet("Brenna");
  // Clear of the words that say that this is not Foundry.
  await player.evaluate(
    () => void game.actors.getName("Brenna").sheet.setPosition({ left: 214, top: 44, height: 680 }),
  );
  await expect(button(card(player), /^Apply/)).toBeInViewport();
  for (const theme of ["light", "dark"] as const) {
    await player.theme(theme);
    await photograph(player, player.page, `hit-${theme}`);
  }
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
    await (await gm.openHud("Marshal Okafor")).getByRole("button", { name: "attack with" }).first().click();
    await defend(gm, "Enforcer", -1);
    await expect(button(card(gm), /^Apply/)).toBeVisible();
    await photograph(gm, card(gm), "wounds");
  });
});
