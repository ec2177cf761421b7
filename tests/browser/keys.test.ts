import { expect, test } from "./support/index.ts";
import { button, card, press } from "./support/play.ts";

test("T targets after a click on any of our buttons, and Tab and Space still play", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const { keyboard } = gm.page;
  const targets = () => gm.evaluate(() => [...game.user.targets].map(({ name }) => name));
  const expectTargeting = async (name) => {
    await gm.token(name).hover();
    await keyboard.press("t");
    expect(await targets()).toEqual([name]);
  };

  await gm.target("Sellsword");
  await press(gm, await gm.openHud("Brenna"), "Brenna: attack with Longsword");
  await expectTargeting("Corvin");
  await press(gm, card(gm), "Defend");
  await expectTargeting("Sellsword");

  const sheet = await gm.openSheet("Brenna");
  await gm.evaluate(() => void game.actors.getName("Brenna").sheet.setPosition({ left: 0, top: 400, height: 320 }));
  await press(gm, sheet, "Full defence");
  await expect(button(sheet, "Full defence")).toBeFocused();
  await expectTargeting("Brenna");

  await keyboard.press("Tab");
  await expect(button(sheet, "Taken out")).toBeFocused();
  await keyboard.press("Shift+Tab");
  for (const pressed of ["false", "true"]) {
    await keyboard.press("Space");
    await expect(button(sheet, "Full defence")).toHaveAttribute("aria-pressed", pressed);
    await table.settled();
  }
});

test("the notes editors share the whole of their tab", async ({ table }) => {
  const player = await table.seat("Player 1");
  const sheet = await player.openSheet("Brenna");
  await sheet.locator('.tabs [data-tab="notes"]').click();
  const [tab, last] = await Promise.all([
    sheet.locator(".tab.notes").boundingBox(),
    sheet.locator("prose-mirror").last().boundingBox(),
  ]);
  expect(tab.y + tab.height - (last.y + last.height)).toBeLessThan(20);
});
