import { apply, branch, button, card, expect, gear, gearTab, passing, press, strike, test } from "./support/index.ts";

async function underRatings(table) {
  const gm = await table.seat("Gamemaster");
  await gm.setting("ruleset", "ratings");
  return gm;
}

test("a longsword on a tie deals its rating less the Armor, with no boost and no wear", async ({ table }) => {
  const gm = await underRatings(table);
  await strike(gm, "Brenna", "Longsword", gm, "Bandit", -1);
  await expect(branch(gm, "Bandit")).toContainText("Weapon:3 adds 3.");
  await expect(branch(gm, "Bandit")).toContainText("3 in, 1 held, 2 through");
  await expect(button(card(gm), /^Special invocation/)).toHaveCount(0);
  await apply(gm, "Bandit");
  const bandit = table.tokenActor("Bandit");
  expect([bandit.system.marks.physical, gear(bandit, "Leather jerkin").marks.stress]).toEqual([[1], []]);
  expect(passing(table.actor("Brenna").system)).toEqual([]);
});

test("a hit that the Armor stops gives the attacker a boost, and Undo takes it back", async ({ table }) => {
  const gm = await underRatings(table);
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 0);
  await apply(gm, "Sellsword");
  await expect(card(gm)).toContainText("Brenna gains a boost.");
  await expect(card(gm)).toContainText("Sellsword is unharmed.");
  expect([table.actor("Sellsword").system.marks.physical, passing(table.actor("Brenna").system)]).toEqual([
    [],
    ["boost"],
  ]);
  await press(gm, card(gm), "Undo");
  expect(passing(table.actor("Brenna").system)).toEqual([]);
});

test("a sheet shows the ratings, and no boxes on gear", async ({ table }) => {
  const sheet = await gearTab(await underRatings(table), "Sellsword");
  await expect(sheet).toContainText("Weapon:3");
  await expect(sheet).toContainText("Armor:3");
  await expect(sheet.getByRole("button", { name: /Plate and mail.*box/ })).toHaveCount(0);
});
