import { itemSheet, make, SHIELD, SWORD } from "../browser/support/sheets.ts";
import {
  apply,
  arrange,
  attack,
  button,
  card,
  expect,
  gear,
  give,
  press,
  strike,
  test,
  told,
} from "./support/index.ts";

test("a stowed weapon is drawn and used in one click, and a thrown one displaces nothing but keeps its bonus", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await give(gm, "Brenna", "shields", "Kite shield");
  await give(gm, "Brenna", "weapons", "Javelin", { equipped: false, bonuses: [{ action: "attack", value: 1 }] });
  await give(gm, "Brenna", "weapons", "Shortbow", { equipped: false });
  const inHand = () =>
    ["Longsword", "Kite shield", "Javelin", "Shortbow"].filter((name) => gear(table.actor("Brenna"), name).equipped);
  const sheet = await gm.openSheet("Brenna");
  await expect(button(sheet, "Attack with Longsword")).toHaveText("Longsword +3");
  await expect(button(sheet, "Attack with Javelin")).toHaveText(/^Javelin \+1 ?×3$/);

  await attack(gm, "Brenna", "Javelin", ["Sellsword"], 0);
  await expect(card(gm)).toContainText("Javelin +1");
  expect([inHand(), gear(table.actor("Brenna"), "Javelin").quantity]).toEqual([["Longsword", "Kite shield"], 2]);
  await attack(gm, "Brenna", "Shortbow", ["Brenna"], 0);
  expect(inHand()).toEqual(["Longsword", "Kite shield"]);
  await attack(gm, "Brenna", "Shortbow", ["Sellsword"], 0);
  await expect(card(gm, "Shortbow")).toHaveCount(1);
  expect(inHand()).toEqual(["Shortbow"]);
});

test("a slow weapon waits for its reload", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.setting("weaponTraits", true);
  await give(gm, "Corvin", "weapons", "Crossbow");
  await strike(gm, "Corvin", "Crossbow", gm, "Bandit", 4);
  await apply(gm, "Bandit");
  await attack(gm, "Corvin", "Crossbow", ["Sellsword"], 0);
  await told(gm, /reload/i);
  await gm.select("Corvin");
  await press(gm, gm.bar, "Reload Crossbow");
  expect(gear(table.actor("Corvin"), "Crossbow").fired).toBe(0);
  await expect(gm.lastCard).toContainText("Reloads: Crossbow.");
});

test("a wielded weapon that is made two-handed on its sheet stows the shield", async ({ table }) => {
  const gm = await make(table, { items: [SHIELD, { ...SWORD, system: { equipped: true } }] });
  await (await itemSheet(gm, "Bastard sword")).getByRole("combobox", { name: "Grip" }).selectOption("Two hands");
  expect(table.item("Ysolde", "Kite").system.equipped).toBe(false);
  await told(gm, "Stowed to make room: Kite.");
});

test("a +1 sword adds to its own attacks alone, and not once there is none", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const bonuses = [
    { action: "attack", value: 1 },
    { action: "attack", value: 2, condition: "Against trolls" },
  ];
  await arrange(gm, "Brenna", {}, { Longsword: { bonuses } });
  const total = async (weapon) => {
    await attack(gm, "Brenna", weapon, ["Sellsword"], 0);
    return table
      .steps("roll")
      .at(-1)
      .addends.reduce((sum, { value }) => sum + value, 0);
  };
  expect(await total("Longsword")).toBe(4);
  await expect(card(gm)).toContainText("Against trolls");
  expect(await total("Unarmed")).toBe(3);
  await expect(card(gm)).not.toContainText("Against trolls");
  await arrange(gm, "Brenna", {}, { Longsword: { quantity: 0 } });
  expect(await total("Longsword")).toBe(3);
});
