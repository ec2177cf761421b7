import {
  attack,
  branch,
  bring,
  button,
  card,
  expect,
  faces,
  gear,
  give,
  passing,
  picker,
  press,
  strike,
  test,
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

test("a target can concede from the card until the defence is rolled, and is then no longer waited for", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Sellsword", "Longsword", gm, "Corvin", -4);
  await expect(button(card(gm), "Concede")).toHaveCount(0);
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 4);
  await press(gm, card(gm), "Concede");
  await press(gm, gm.window("Concede"), "Concede");
  expect(table.actor("Brenna").system.conceded).toBe(true);
  await expect(card(gm, "Longsword")).toContainText("Brenna has conceded");
  await expect(gm.bar).not.toContainText(/Waiting|Defend/);
});

test("nothing waits for a nameless attacker's special invocation, and a named one's names its cost", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await bring(gm, "Rat swarm");

  await strike(gm, "Brenna", "Longsword", gm, "Corvin", 0);
  await expect(button(card(gm), /^Special invocation for 1 fate point/)).toHaveAttribute(
    "aria-description",
    /Uses left this game session: 2/,
  );
  await expect(button(card(gm), "Apply")).toHaveCount(1);

  await give(gm, "Rat swarm", "weapons", "Dagger");
  await attack(gm, "Rat swarm", "Dagger", ["Brenna"], 0);
  await gm.dice(faces(0));
  await press(gm, branch(gm, "Brenna"), "Defend and apply");
  await expect(card(gm)).toContainText("Applied");
});

test("an advantage needs no Shift key, a plain roll can become one, and an attacking skill with a target offers to attack", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Brenna");
  await press(gm, sheet, "Create an advantage");
  await expect(gm.window("Roll").getByRole("combobox", { name: "Action" })).toHaveValue("advantage");
  await press(gm, gm.window("Roll"), "Close Window");

  await gm.dice(faces(0));
  await press(gm, sheet, "Roll Fight");
  await card(gm).getByRole("textbox", { name: "Difficulty" }).fill("0");
  await press(gm, card(gm), "Set");
  expect(passing(table.actor("Brenna").system)).toEqual(["boost"]);
  await press(gm, card(gm), "Make it an advantage");
  await gm.window("Create an advantage").getByLabel("Its name").fill("High ground");
  await press(gm, gm.window("Create an advantage"), "Create");
  await expect(card(gm)).toContainText("“High ground” gains two free invokes.");
  expect([passing(table.actor("Brenna").system), passing(table.setting("table"))]).toEqual([
    [],
    ["situation High ground"],
  ]);

  await gm.target("Sellsword");
  await gm.dice(faces(0));
  await press(gm, sheet, "Roll Fight");
  await press(gm, gm.window("Roll"), "Roll");
  await expect(card(gm, "Longsword")).toContainText("Brenna attacks");

  await gm.dice(faces(-2));
  await press(gm, branch(gm, "Sellsword"), "Defend");
  const dialog = await picker(gm, "Sellsword");
  await expect(dialog).toContainText("+3 against +1: 2 shifts +2 turns a hit into a tie.");
  await press(gm, dialog, "Close");
  const own = await picker(gm, "Brenna");
  await expect(own).toContainText("+2 turns a hit into a hit with style.");
  await expect(own.getByRole("heading", { level: 3 })).toHaveText([
    "Free invokes",
    "Brenna",
    "Sellsword",
    "Weapons’ weight",
  ]);
});

test("an NPC's sheet leaves out its +0 skills until it is edited", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Sellsword");
  await expect(button(sheet, /^Roll /)).toHaveText(["Fight", "Physique", "Athletics"]);
  await press(gm, sheet, "Edit");
  await expect(button(sheet, "Open Stealth")).toHaveCount(1);
});
