import { openTable, runEnding } from "./support/fate-table.ts";
import { expect, expectAccessible, test } from "./support/index.ts";
import { apply, button, card, give, press, run, strike } from "./support/play.ts";

test("a character from a blank sheet, and two evenings over three prepared maps, one of them a copy", async ({
  table,
}) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await run(gm, () => Actor.create({ name: "Wren", type: "character", ownership: { default: 3 } }));
  const sheet = await player.openSheet("Wren");
  await sheet.getByRole("textbox", { name: "High concept", exact: true }).fill("Ferry thief");
  await player.page.keyboard.press("Tab");
  await table.settled();
  await sheet.getByLabel("Choose a skill at +4").selectOption(table.item("Wren", "Stealth")._id);
  await table.settled();
  await sheet.locator('.tabs [data-tab="stunts"]').click();
  await press(player, sheet, "Add a stunt");
  await player.page.locator(".sunder-armoury tbody tr").first().getByRole("button").last().click();
  await table.settled();
  expect(table.item("Wren", "Stealth").system.rank).toBe(4);
  expect(table.actor("Wren").items.filter(({ type }) => type === "stunt")).toHaveLength(1);
  await player.closeWindows();

  const [mine, theirs] = [await openTable(gm), await openTable(player)];
  const prepare = async (text) => {
    await mine.getByRole("textbox").fill(text);
    await press(gm, mine, "Add");
  };
  const goTo = async (name) => {
    await button(gm.page.locator("#interface"), name).press("Enter");
    await table.settled();
  };
  await prepare("Icy bridge");
  await button(mine, "Keep Icy bridge on this map").press("Enter");
  await table.settled();
  await prepare("Spilt oil");
  await button(gm.page.locator("#interface"), "Look at Firefight alone").press("Enter");
  await expect(mine).toContainText("You are preparing Firefight.");
  await prepare("Burning cars");
  await run(gm, () => Scene.create({ ...game.scenes.getName("Firefight").toObject(), name: "Rematch", active: false }));
  await expect(theirs).toContainText("Icy bridge");
  await expect(theirs).not.toContainText("Burning cars");

  await gm.closeWindows();
  await press(gm, gm.page.locator("#interface"), "Skirmish");
  await give(gm, "Brenna", "shields", "Hide buckler");
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 4, -4);
  await card(gm).getByRole("textbox").first().fill("Split lip");
  await apply(gm, "Brenna");
  await runEnding(gm, "New scene");
  await expect(theirs).toContainText("Icy bridge");
  await expect(theirs).not.toContainText("Spilt oil");
  await goTo("Firefight");
  await expect(theirs.getByText("Burning cars")).toHaveCount(1);
  await expect(theirs).not.toContainText("Icy bridge");

  await goTo("Skirmish");
  await Promise.all([gm.reload(), player.reload()]);
  await runEnding(gm, "New game session");
  const recap = card(player, "Where we left off");
  await expect(recap).toContainText(/Brenna: Split lip.*Brenna: Hide buckler/s);
  await expectAccessible(player.page, "#chat");
  await press(player, recap, "Repair");
  await expect(player.window("Repair")).toBeVisible();
  await run(gm, () => game.scenes.getName("Firefight").delete());
  await goTo("Rematch");
  await expect((await openTable(player)).getByText("Burning cars")).toHaveCount(1);
});
