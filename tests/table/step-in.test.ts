import {
  apply,
  arrange,
  attack,
  branch,
  button,
  card,
  defend,
  expect,
  gear,
  give,
  invoke,
  openLine,
  passing,
  points,
  pool,
  press,
  run,
  runEnding,
  test as foldedTest,
  unfoldedTest as test,
} from "./support/index.ts";

async function atCorvin(table, dice) {
  const [gm, brenna, corvin] = [
    await table.seat("Gamemaster"),
    await table.seat("Player 1"),
    await table.seat("Player 2"),
  ];
  await attack(gm, "Sellsword", "Longsword", ["Corvin"], dice);
  await expect(button(card(brenna), "Brenna steps in")).toHaveCount(0);
  await give(gm, "Brenna", "shields", "Kite shield");
  return { gm, brenna, corvin };
}

test("a shield-bearer steps in with her full defence, takes the hit, and the card stays so", async ({ table }) => {
  const { gm, brenna, corvin } = await atCorvin(table, 4);
  await arrange(gm, "Brenna", { fullDefence: true });
  await expect(button(card(corvin), /steps in/)).toHaveCount(0);
  await button(card(brenna), "Brenna steps in").dblclick();
  await table.settled();
  await expect(card(corvin)).toContainText("Steps in for Corvin.");
  await expect(button(card(corvin), "Defend")).toHaveCount(0);
  await defend(brenna, "Brenna", -2);
  await expect(card(gm)).toContainText("+7 against +5");
  await apply(brenna, "Brenna");
  expect(gear(table.actor("Brenna"), "Kite shield").marks.stress).toHaveLength(2);
  expect(table.hits("Corvin")).toEqual([]);
  await expect(button(card(corvin), "Wave off")).toHaveCount(0);
  await runEnding(gm, "End conflict");
  await corvin.reload();
  await expect(card(corvin, "Longsword")).toContainText("The shield takes it all.");
});

test("she can step back, or be waved off, which returns her point and her boost, and nobody steps in after the roll", async ({
  table,
}) => {
  const { gm, brenna, corvin } = await atCorvin(table, 0);
  await press(brenna, card(brenna), "Brenna steps in");
  await press(brenna, card(brenna), "Step back");
  await expect(button(card(corvin), "Defend")).toHaveCount(1);

  const had = points(table, "Brenna");
  await press(brenna, card(brenna), "Brenna steps in");
  await defend(brenna, "Brenna", 1);
  await invoke(brenna, "Brenna", "Never the first to step back");
  expect([points(table, "Brenna"), passing(table.actor("Brenna").system)]).toEqual([had - 1, ["boost"]]);
  await press(corvin, card(corvin), "Wave off");
  expect([points(table, "Brenna"), passing(table.actor("Brenna").system)]).toEqual([had, []]);
  await expect(button(card(brenna), "Brenna steps in")).toHaveCount(0);

  await attack(gm, "Sellsword", "Longsword", ["Corvin"], 0);
  await defend(corvin, "Corvin", 0);
  await expect(button(card(brenna), "Brenna steps in")).toHaveCount(0);
  await attack(gm, "Sellsword", "Provoke", ["Corvin"], 0);
  await expect(button(card(brenna), "Brenna steps in")).toHaveCount(0);
});

test("a point that the attacker paid for the target's aspect comes back when a guard steps in", async ({ table }) => {
  const { gm, brenna } = await atCorvin(table, 0);
  await invoke(gm, "Sellsword", "Wanted in three forests");
  expect(pool(table)).toBe(1);
  await press(brenna, card(brenna), "Brenna steps in");
  expect(pool(table)).toBe(2);
});

test("that point stays spent if another target has already taken the hit that it paid for", async ({ table }) => {
  const [gm, brenna] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await give(gm, "Brenna", "shields", "Kite shield");
  await attack(gm, "Sellsword", "Longsword", ["Corvin", "Bandit"], -2);
  await invoke(gm, "Sellsword", "Wanted in three forests");
  await defend(gm, "Bandit", -1);
  await apply(gm, "Bandit");
  await press(brenna, await openLine(brenna, "Corvin"), "Brenna steps in");
  await expect(branch(brenna, "Brenna")).toHaveCount(1);
  expect(pool(table)).toBe(1);
});

foldedTest("an attack goes back to its target when the guard is taken out before rolling", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await give(gm, "Brenna", "shields", "Kite shield");
  await attack(gm, "Sellsword", "Longsword", ["Corvin"], 0);
  await press(player, card(player), "Brenna steps in");
  await run(gm, () => game.actors.getName("Brenna").toggleStatusEffect("dead"));
  await expect(button(branch(gm, "Corvin"), "Defend")).toBeVisible();
});
