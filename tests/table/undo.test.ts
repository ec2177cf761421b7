import {
  apply,
  arrange,
  attack,
  button,
  card,
  expect,
  invoke,
  passing,
  points,
  pool,
  press,
  run,
  spillOil,
  strike,
  told,
  unfoldedTest as test,
} from "./support/index.ts";

const OWN = "My mother's longsword";

test("an applied hit keeps its card and its Undo once the attacker's token is deleted", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await strike(gm, "Bandit", "Shortsword", player, "Brenna", 3, -1);
  await apply(player, "Brenna");
  await run(gm, () => canvas.scene.tokens.getName("Bandit").delete());
  await player.reload();
  await expect(card(player)).toContainText("Bandit attacks");
  await expect(card(player)).toContainText("Brenna is hit for");
  await press(player, card(player), "Undo");
  expect(table.actor("Brenna").system).toMatchObject({ marks: { physical: [] } });
  expect(table.hits("Brenna")).toEqual([]);
});

test("an invoke that made an advantage stays until the advantage's own invoke is taken back", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await spillOil(gm, -1);
  await invoke(gm, "Brenna", OWN);
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 0);
  await invoke(gm, "Brenna", "Spilt oil");

  await press(gm, gm.cards.first(), `Take back ${OWN}`);
  await told(gm, "the free invoke on “Spilt oil” that it gave has been used");
  expect(points(table, "Brenna")).toBe(2);

  await press(gm, card(gm), "Take back Spilt oil");
  await press(gm, gm.cards.first(), `Take back ${OWN}`);
  expect([points(table, "Brenna"), passing(table.setting("table"))]).toEqual([3, []]);
});

test("an invoke that made a tie stays once its boost is spent", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", -2);
  await invoke(gm, "Brenna", OWN);
  // Defending opens no card, so only the spent boost stands in the way.
  await strike(gm, "Bandit", "Shortsword", gm, "Brenna", 0);
  await invoke(gm, "Brenna", "Boost");
  await press(gm, gm.cards.first(), `Take back ${OWN}`);
  await told(gm, "the free invoke on “Boost” that it gave has been used");
  expect(points(table, "Brenna")).toBe(2);
});

test("an invoke that caused a miss stays once play has moved on", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 1);
  await invoke(gm, "Brenna", OWN);
  await expect(button(gm.cards.first(), `Take back ${OWN}`)).toBeVisible();
  await attack(gm, "Brenna", "Longsword", ["Bandit"], 0);
  await expect(gm.cards.first()).toContainText("Miss");
  await expect(gm.cards.first().locator(".sunder-card").getByRole("button")).toHaveCount(0);
  expect(points(table, "Brenna")).toBe(2);
});

test("a special invocation is not undone while the point that it gave is spent", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Brenna", { fatePoints: { base: 0 } });
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 1);
  await press(gm, card(gm), /^Special invocation/);
  await press(gm, card(gm), "Accept");
  await attack(gm, "Brenna", "Longsword", ["Bandit"], 0);
  await invoke(gm, "Brenna", OWN);

  await press(gm, gm.cards.first(), "Undo");
  await told(gm, "Brenna has too few fate points to return what it gave");
  expect([points(table, "Brenna"), table.actor("Brenna").system.consequences.length]).toEqual([0, 1]);

  await press(gm, card(gm), `Take back ${OWN}`);
  await press(gm, gm.cards.first(), "Undo");
  expect([points(table, "Brenna"), pool(table), table.actor("Brenna").system.consequences]).toEqual([0, 2, []]);
});

test("a hit is not undone while its consequence's free invoke is spent", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 1);
  await press(gm, card(gm), /^Special invocation/);
  await card(gm).getByRole("textbox").fill("Gashed arm");
  await press(gm, card(gm), "Accept");
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 0);
  await invoke(gm, "Brenna", "Gashed arm");
  await press(gm, gm.cards.first(), "Undo");
  await told(gm, "the free invoke on “Gashed arm”");
  expect(table.actor("Sellsword").system.consequences).toHaveLength(1);
});
