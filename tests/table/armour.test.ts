import { itemSheet, MAIL, make, SHIELD, SWORD } from "../browser/support/sheets.ts";
import { button, card, expect, gear, gearTab, give, press, strike, test, unfoldedTest } from "./support/index.ts";

unfoldedTest(
  "gear keeps its marks when it is taken off, and protects alike in any order of equipping",
  async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await give(gm, "Brenna", "shields", "Kite shield", { equipped: false, marks: { stress: [2] } });
    await give(gm, "Brenna", "armour", "Mail hauberk", { equipped: false, marks: { stress: [0] } });
    await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 4, -2);
    const sheet = await gearTab(gm, "Brenna");
    for (const order of [
      ["Ready Kite shield", "Wear Mail hauberk"],
      ["Wear Mail hauberk", "Ready Kite shield"],
    ]) {
      await expect(card(gm)).toContainText("6 to take");
      for (const name of order) await press(gm, sheet, name);
      await expect(card(gm).locator(".layer > p:first-child")).toHaveText([
        /6 in, 3 held/,
        /3 in, 1 held/,
        /2 to take/,
      ]);
      for (const name of ["Stow Kite shield", "Stow Mail hauberk"]) await press(gm, sheet, name);
    }
    expect(gear(table.actor("Brenna"), "Kite shield").marks.stress).toEqual([2]);
  },
);

test("what is unbreakable is not sundered", async ({ table }) => {
  const items = [MAIL, SHIELD].map((item) => ({ ...item, system: { ...item.system, sundered: true } }));
  const gm = await make(table, { items });
  for (const { name } of items) {
    const sheet = await itemSheet(gm, name);
    await expect(button(sheet, `Repair ${name}`)).toBeVisible();
    await sheet.getByRole("checkbox", { name: "Unbreakable" }).check();
    await expect(sheet).not.toContainText("Sundered");
  }
});

test("armour with every box crossed is sundered, however that came about", async ({ table }) => {
  const gm = await make(table, { items: [{ ...MAIL, system: { ...MAIL.system, marks: { stress: [0, 1] } } }] });
  const sheet = await itemSheet(gm, "Mail");
  for (const change of [{ class: "reinforced" }, { lost: 1 }, { override: { boxes: [3] } }]) {
    for (const system of [{ class: "medium", lost: 0, override: { boxes: [] } }, change]) {
      await gm.evaluate(
        async (system) => void (await game.actors.getName("Ysolde").items.getName("Mail").update({ system })),
        system,
      );
      await expect(button(sheet, "Repair Mail")).toHaveCount(system === change ? 1 : 0);
    }
  }
  await sheet.getByRole("checkbox", { name: "Sundered" }).uncheck();
  expect(table.item("Ysolde", "Mail").system).toMatchObject({ sundered: false, marks: { stress: [] } });
});

test("skills go by their names on the sheets", async ({ table }) => {
  const gm = await make(table, { items: [SWORD, MAIL] });
  await gm.evaluate(
    async () => void (await game.actors.getName("Ysolde").items.getName("Physique").update({ name: "Brawn" })),
  );
  const sword = await itemSheet(gm, "Bastard sword");
  await sword.locator("summary", { hasText: "Defended with" }).click();
  const defences = sword.getByRole("group", { name: "Defended with" });
  for (const name of ["Fight", "Brawn", "Crafts (Smithing)"]) await expect(button(defences, name)).toBeVisible();
  await expect(button(defences, /Melee|Toughness/)).toHaveCount(0);
  await expect(await itemSheet(gm, "Mail")).toContainText("Needs Brawn +1");
});

test("Kevlar gives its whole rating against bullets", async ({ table }) => {
  const gm = await make(table, { items: [{ ...MAIL, system: { equipped: true, wounds: { kind: "kevlar" } } }] });
  const line = (await gm.openSheet("Ysolde")).getByRole("list", { name: "Line of defence" });
  await gm.setting("ruleset", "wounds");
  await expect(line).toContainText("1 against blows, 3 against bullets");
  await expect(line).not.toContainText("only: 2");
});
