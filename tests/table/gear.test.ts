import {
  apply,
  arrange,
  attack,
  attackWith,
  branch,
  button,
  card,
  defend,
  expect,
  faces,
  gear,
  gearTab,
  give,
  invoke,
  picker,
  points,
  pool,
  openLine,
  press,
  statuses,
  strike,
  test,
  told,
} from "./support/index.ts";

const chosenDefence = (seat) => branch(seat, "Brenna").getByRole("combobox", { name: "Skill" });

test("a shield defends with Physique, doubles full defence, and brings its stunt to bear", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await give(gm, "Brenna", "shields", "Kite shield");
  await player.dragFromCompendium("stunts", "Sword and Shield", player.token("Brenna"));
  await press(player, await player.openSheet("Brenna"), "Full defence");
  expect(statuses(table.actor("Brenna"))).toEqual(["fullDefence"]);

  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
  await expect(chosenDefence(player).locator("> option")).toHaveText(["Fight +9", "Physique +8", "Athletics +3"]);
  await chosenDefence(player).selectOption({ label: "Physique +8" });
  await defend(player, "Brenna", 0);
  expect(
    table
      .steps("roll")
      .at(-1)
      .addends.map(({ label, value }) => `${label} ${value}`),
  ).toEqual(["Physique 2", "Full defence 2", "Full defence with a shield 2", "Weapon and Shield 2"]);
});

test("a bash is the character's action, so it ends full defence", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await give(gm, "Brenna", "shields", "Kite shield");
  await arrange(gm, "Brenna", { fullDefence: true });
  await attack(player, "Brenna", "Shield bash", ["Bandit"], 0);
  expect(table.messages()[0].system).toMatchObject({
    label: "Shield bash",
    strike: { forces: null },
    steps: [{ skill: "fight" }],
  });
  expect(table.actor("Brenna").system.fullDefence).toBe(false);
});

test("an attack on the shield sunders it and spares the bearer, and it then looks and counts as broken", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  const atShield = (dialog) => dialog.getByLabel("Attack the shield").check();
  await attackWith(gm, "Sellsword", "Longsword", ["Brenna"], 4, atShield);
  await told(gm, "Brenna has no usable shield readied.");
  await gm.closeWindows();

  await give(gm, "Brenna", "shields", "Kite shield");
  await attackWith(gm, "Sellsword", "Longsword", ["Brenna"], 4, atShield);
  await defend(player, "Brenna", -4);
  await press(player, card(player), "Apply");
  expect(gear(table.actor("Brenna"), "Kite shield").sundered).toBe(true);
  expect(table.actor("Brenna").system.marks.physical).toEqual([]);
  await expect(gm.lastCard).toContainText("Kite shield is sundered!");

  const sheet = await player.openSheet("Brenna");
  await expect(sheet.getByRole("list", { name: "Line of defence" }).locator(".sundered")).toContainText("Kite shield");
  await expect(button(sheet, "Attack with Shield bash")).toHaveCount(0);
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
  await expect(await picker(gm, "Sellsword")).toContainText("Kite shield: Sundered");
});

test("Encumbered comes and goes by itself, on the sheet, on the token and in the picker @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await player.dragFromCompendium("armour", "Full plate", player.token("Brenna"));
  expect(statuses(table.actor("Brenna"))).toEqual(["encumbered"]);
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
  await invoke(gm, "Sellsword", "Encumbered");

  const sheet = await player.openSheet("Brenna");
  await expect(sheet).toContainText("Full plate needs Physique +3");
  await press(player, await gearTab(player, "Brenna"), "Stow Full plate");
  expect(statuses(table.actor("Brenna"))).toEqual([]);
  await expect(sheet).not.toContainText("Encumbered");
  await expect(await picker(gm, "Sellsword")).not.toContainText("Encumbered");
});

test("a punch in heavy armour is at −1, and its gauntlets add 1 stress", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Sellsword", "Unarmed", gm, "Brenna", 2);
  await expect(card(gm)).toContainText("Heavy armour −1");
  await expect(card(gm)).toContainText("1 more for metal gauntlets.");
  await apply(gm, "Brenna");
  expect(table.actor("Brenna").system.marks.physical).toEqual([1]);
});

test("a bastard sword in two hands is heavy and stows the shield, and a polearm has Reach", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await arrange(gm, "Brenna", {}, { Longsword: { equipped: false } });
  await give(gm, "Brenna", "weapons", "Bastard sword");
  await give(gm, "Brenna", "shields", "Kite shield");
  await give(gm, "Bandit", "weapons", "Halberd");
  await press(player, await gearTab(player, "Brenna"), "Two hands on Bastard sword");
  expect(gear(table.actor("Brenna"), "Kite shield").equipped).toBe(false);
  await player.closeWindows();

  await strike(player, "Brenna", "Bastard sword", gm, "Bandit", 0);
  await expect(button(card(player), "Special invocation for 1 fate point: a severe consequence")).toBeVisible();
  await invoke(gm, "Bandit", "Halberd: Reach");
  await invoke(player, "Brenna", "Bastard sword: Heavy");
  expect([points(table, "Brenna"), pool(table)]).toEqual([2, 1]);
});

test("an enchanted blade brings its aspect, its offered bonus and its extra stress", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await give(gm, "Brenna", "weapons", "Enchanted blade");
  await arrange(gm, "Brenna", {}, { "Enchanted blade": { attack: { forces: "severe" } } });
  await strike(player, "Brenna", "Enchanted blade", gm, "Sellsword", 0);
  await press(player, card(player), "+1 Enchanted blade: Against the undead");
  await expect(button(card(player), "Special invocation for 1 fate point: a severe consequence")).toBeVisible();
  await invoke(player, "Brenna", "Enchanted blade: Runes that wake near the dead");
  await apply(gm, "Sellsword");
  expect(table.hits("Sellsword")).toMatchObject([{ attack: 6, amount: 4 }]);
});

test("unbreakable armour with every box crossed is not sundered", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Corvin", {}, { "Leather jerkin": { unbreakable: true } });
  await strike(gm, "Sellsword", "Longsword", gm, "Corvin", 1);
  await apply(gm, "Corvin");
  expect(gear(table.actor("Corvin"), "Leather jerkin")).toMatchObject({ marks: { stress: [0] }, sundered: false });
});

test("a grenade is spent, passes shields by, and meets each target whole", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await give(gm, "Sellsword", "weapons", "Grenade", { quantity: 1 });
  await give(gm, "Brenna", "shields", "Kite shield");
  await attack(gm, "Sellsword", "Grenade", ["Brenna", "Corvin"], 3);
  expect(gear(table.actor("Sellsword"), "Grenade").quantity).toBe(0);
  await defend(gm, "Brenna", 1);
  await defend(gm, "Corvin", 0);
  await expect(branch(gm, "Corvin")).toContainText("3 stress");
  await apply(gm, "Brenna");
  expect(table.actor("Brenna").system.marks.physical).toEqual([2]);
  expect(gear(table.actor("Brenna"), "Kite shield").marks.stress).toEqual([]);

  await attack(gm, "Sellsword", "Grenade", [], 0);
  await told(gm, "Grenade: too few are left");
});

test("a spell is rolled with its own skill, and its total can be split", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await player.dragFromCompendium("extras", "Fire bolt", player.token("Brenna"));
  await attackWith(
    player,
    "Brenna",
    "Fire bolt",
    [
      ["Bandit", 0],
      ["Bandit", 1],
    ],
    4,
    (dialog) => dialog.getByLabel("Split the total").check(),
  );
  await expect(card(player)).toContainText("Lore +1");
  await expect(await openLine(player, "Bandit", 1)).toContainText("meets +2");
  await press(player, card(player), "Change the split");
  const shares = player.window("Change the split").getByRole("textbox");
  await shares.nth(0).fill("1");
  await shares.nth(1).fill("4");
  await press(player, player.window("Change the split"), "Split");
  await defend(gm, "Bandit", 2, 1);
  await apply(gm, "Bandit", 1);
  expect(table.hits("Bandit")).toMatchObject([{ attack: 4, defence: 3, amount: 2 }]);
});

test("a repair shows its odds, takes an invoke, costs a box, and is undone with its point", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await give(gm, "Brenna", "armour", "Mail hauberk", { sundered: true, marks: { stress: [0, 1, 2] } });
  await press(player, await player.openSheet("Brenna"), "Repair Mail hauberk");
  await expect(player.window("Repair")).toContainText("Crafts, against Average (+1).");
  await expect(player.window("Repair")).toContainText("Still sundered 61.7%");
  await player.dice(faces(0));
  await press(player, player.window("Repair"), "Roll");
  await expect(card(player)).toContainText("Mail hauberk stays sundered.");
  await invoke(player, "Brenna", "Caravan guard of the salt road");
  await press(player, card(player), "Apply");
  expect(gear(table.actor("Brenna"), "Mail hauberk")).toMatchObject({
    sundered: false,
    lost: 1,
    marks: { stress: [] },
  });
  expect(points(table, "Brenna")).toBe(2);

  await press(player, card(player), "Undo");
  expect(gear(table.actor("Brenna"), "Mail hauberk")).toMatchObject({
    sundered: true,
    lost: 0,
    marks: { stress: [0, 1, 2] },
  });
  expect(points(table, "Brenna")).toBe(3);
});

test("another character rolls a repair, after a warning about the last box, and the hit can no longer be undone", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const owner = await table.seat("Player 1");
  const crafter = await table.seat("Player 2");
  await give(gm, "Brenna", "armour", "Leather jerkin");
  await strike(gm, "Sellsword", "Longsword", owner, "Brenna", 2);
  await apply(owner, "Brenna");

  await press(owner, await owner.openSheet("Brenna"), "Repair Leather jerkin");
  await expect(owner.window("Repair")).toContainText("This is its last box");
  await owner.window("Repair").getByLabel("Rolled by").selectOption({ label: "Corvin (Crafts +3)" });
  await press(owner, owner.window("Repair"), "Roll");
  await crafter.dice(faces(0));
  await press(crafter, card(crafter), "Roll");
  await expect(card(owner)).toContainText("Crafts +3");
  await press(owner, card(owner), "Apply");
  expect(gear(table.actor("Brenna"), "Leather jerkin")).toMatchObject({ lost: 1 });
  await expect(owner.lastCard).toContainText("Leather jerkin is destroyed!");

  await press(owner, owner.cards.first(), "Undo");
  await told(owner, "has been repaired or mended since");
});
