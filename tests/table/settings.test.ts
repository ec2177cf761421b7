import {
  apply,
  attack,
  button,
  card,
  expect,
  gear,
  give,
  picker,
  press,
  strike,
  unfoldedTest as test,
} from "./support/index.ts";

async function choose(gm, label: string, option?: string) {
  const settings = await gm.openSettings();
  await (option ? settings.getByLabel(label).selectOption({ label: option }) : settings.getByLabel(label).check());
  await press(gm, settings, /Save/);
  await gm.sidebar("Chat");
}

test("one box per hit: six stress on heavy armour crosses only the 3", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await choose(gm, "One box per hit");
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 3, -3);
  await apply(gm, "Sellsword");
  expect(gear(table.actor("Sellsword"), "Plate and mail").marks.stress).toEqual([3]);
});

test("sturdy shields: a shield only fills up, unless its bearer gives it up", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await choose(gm, "Sturdy shields");
  await give(gm, "Brenna", "shields", "Kite shield");
  await strike(gm, "Sellsword", "Longsword", player, "Brenna", 4, -1);
  await apply(player, "Brenna");
  expect(gear(table.actor("Brenna"), "Kite shield")).toMatchObject({ marks: { stress: [0, 1, 2] }, sundered: false });

  await press(player, card(player), "Undo");
  await press(player, card(player), "Give up the shield");
  await apply(player, "Brenna");
  expect(gear(table.actor("Brenna"), "Kite shield").sundered).toBe(true);
  expect(table.actor("Brenna").system.marks.physical).toEqual([]);
});

test("starting plan: the card starts on Spare my gear, and an exchange keeps the settings that it began under", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await choose(gm, "Starting plan", "Spare my gear");
  await strike(gm, "Sellsword", "Longsword", gm, "Corvin", 1);
  await gm.setting("startingPlan", "order");
  await apply(gm, "Corvin");
  expect(gear(table.actor("Corvin"), "Leather jerkin").sundered).toBe(false);
  expect(table.actor("Corvin").system.marks.physical).toEqual([1]);
});

test("weight serves the special invocation only: it leaves the picker", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await choose(gm, "Weight serves the special invocation only");
  expect(table.setting("specialOnlyAspects")).toBe(true);
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 1);
  await expect(button(card(gm), "Special invocation for 1 fate point: a moderate consequence")).toBeVisible();
  const dialog = await picker(gm, "Sellsword");
  await expect(dialog).toContainText("Veteran of both sides");
  await expect(dialog).not.toContainText("Longsword: Medium");
});

test("lasting wear: the owner mends gear from the sheet", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await choose(gm, "Lasting wear");
  await give(gm, "Brenna", "armour", "Mail hauberk", { marks: { stress: [0, 1] } });
  await press(player, await player.openSheet("Brenna"), "Mend Mail hauberk");
  expect(gear(table.actor("Brenna"), "Mail hauberk").marks.stress).toEqual([]);
});

test("the odds are exact, rest on a typed defence against an unobserved foe, and can be hidden", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  const odds = async (seat) => {
    await seat.closeWindows();
    await attack(seat, "Brenna", "Longsword", ["Bandit"], 0, { modifiers: ["Shift"] });
    return seat.window("Attack");
  };
  await expect((await odds(gm)).getByRole("listitem")).toHaveText([
    /Miss 26.1%/,
    /Tie 15.5%/,
    /Hit 16.9%/,
    /Sunder 27.4%/,
    /Consequence 14.1%/,
  ]);

  const guessed = await odds(player);
  await guessed.getByLabel("Their defence").fill("3");
  await expect(guessed.getByRole("listitem")).toHaveText([/Miss 41.6%/, /Tie 16.9%/, /Hit 41.6%/]);

  await gm.closeWindows();
  await choose(gm, "Hide the odds");
  await expect(await odds(player)).toContainText("Modifier");
  await expect(player.window("Attack")).not.toContainText("%");
});
