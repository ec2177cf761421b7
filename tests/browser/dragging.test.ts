import { expect, test } from "./support/index.ts";
import { arrange, button, gear, gearTab } from "./support/play.ts";

const row = (sheet, name) =>
  sheet
    .getByRole("listitem")
    .filter({ has: sheet.page().getByRole("button", { name: `Open ${name}` }) })
    .locator("img")
    .first();

test("gear dragged between one's own actors moves with its wear, and with Ctrl it is copied", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Sellsword", {}, { "Plate and mail": { marks: { stress: [0, 2] }, lost: 1 } });
  const sheet = await gearTab(gm, "Sellsword");
  await gm.evaluate(() => void [...foundry.applications.instances.values()].at(-1).setPosition({ left: 560, top: 20 }));
  await gm.drag(row(sheet, "Plate and mail"), gm.token("Brenna"));
  expect(gear(table.actor("Sellsword"), "Plate and mail")).toBeUndefined();
  expect(gear(table.actor("Brenna"), "Plate and mail")).toMatchObject({
    marks: { stress: [0, 2] },
    lost: 1,
    equipped: true,
  });

  await gm.page.keyboard.down("Control");
  await gm.drag(row(sheet, "Longsword"), gm.token("Corvin"));
  await gm.page.keyboard.up("Control");
  expect(gear(table.actor("Sellsword"), "Longsword")).toBeDefined();
  expect(gear(table.actor("Corvin"), "Longsword")).toBeDefined();
});

test("a weapon or a skill dragged to the hotbar becomes a macro that rolls it", async ({ table }) => {
  const player = await table.seat("Player 1");
  const slot = (number) => player.page.getByRole("button", { name: new RegExp(`^Slot ${number}:`) });
  const sheet = await player.openSheet("Brenna");
  await player.evaluate(
    () => void [...foundry.applications.instances.values()].at(-1).setPosition({ top: 0, height: 640 }),
  );
  await player.drag(button(sheet, "Roll Physique"), slot(2));
  await player.drag(row(await gearTab(player, "Brenna"), "Longsword"), slot(1));
  await player.closeWindows();
  for (const number of [1, 2]) {
    await slot(number).click();
    await table.settled();
  }
  expect(table.messages()).toMatchObject([
    { type: "attack", system: { label: "Longsword" } },
    { type: "check", system: { skill: { key: "physique" } } },
  ]);
});
