import {
  apply,
  arrange,
  bring,
  button,
  card,
  expect,
  gear,
  gearTab,
  give,
  press,
  run,
  strike,
  test,
  told,
  unfoldedTest,
} from "./support/index.ts";

test("giving to another player is an offer, which moves nothing until it is accepted and a GM is there", async ({
  table,
}) => {
  const giver = await table.seat("Player 2");
  const taker = await table.seat("Player 1");
  const sheet = await gearTab(giver, "Corvin");
  for (const answer of ["Decline", "Accept"]) {
    await press(giver, sheet, "Give Dagger");
    await giver.window("Give").getByRole("combobox").selectOption("Brenna");
    await press(giver, giver.window("Give"), "Give");
    await press(taker, card(taker), answer);
    expect(gear(table.actor("Brenna"), "Dagger")).toBeUndefined();
  }
  await told(taker, "That needs a GM, and none is connected.");
  await table.seat("Gamemaster");
  await press(taker, card(taker), "Accept");
  expect(table.actor("Brenna").items.filter(({ name }) => name === "Dagger")).toHaveLength(1);
  expect(gear(table.actor("Corvin"), "Dagger")).toBeUndefined();
  await expect(card(giver)).toContainText("Brenna has it.");
});

test("loot goes to whoever claims it first, arrives stowed, and ends the Undo of the hit that marked it", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const players = [await table.seat("Player 1"), await table.seat("Player 2")];
  await strike(gm, "Brenna", "Longsword", gm, "Bandit", 1);
  await apply(gm, "Bandit");
  await gm.select("Bandit");
  await press(gm, gm.page.locator("body"), "Loot");

  table.world.hold();
  for (const player of players)
    await button(card(player).getByRole("group", { name: "Leather jerkin" }), "Claim").click();
  table.world.release();
  await table.settled();
  await told(players[1], "Leather jerkin has been deleted or handed on");

  const jerkins = (actor) => actor.items.filter(({ name, system }) => name === "Leather jerkin" && system.sundered);
  expect(jerkins(table.actor("Brenna"))).toMatchObject([{ system: { equipped: false } }]);
  expect([...jerkins(table.actor("Corvin")), ...jerkins(table.tokenActor("Bandit"))]).toEqual([]);
  expect(gear(table.tokenActor("Bandit", 1), "Leather jerkin")).toBeDefined();
  await press(gm, gm.cards.first(), "Undo");
  await told(gm, "has been handed on or deleted since");
});

test("a mob keeps its equipped gear out of the loot while any member stands", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await bring(gm, "Town guards");
  await gm.select("Town guards");
  await press(gm, gm.page.locator("body"), "Loot");
  await told(gm, "keeps it while any of them stand");
  await arrange(gm, "Town guards", { fallen: 4 });
  await press(gm, gm.page.locator("body"), "Loot");
  expect(table.messages()[0].system.items.map(({ name }) => name)).toEqual(["Spear", "Padded gambeson"]);
});

unfoldedTest("loot shows its quantity, and can be claimed after its token is deleted", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await give(gm, "Bandit", "weapons", "Grenade", { quantity: 4, equipped: false });
  await gm.select("Bandit");
  await press(gm, gm.page.locator("body"), "Loot");
  await expect(button(card(player).getByRole("group", { name: "Grenade ×4" }), "Claim")).toBeVisible();
  await run(gm, () => canvas.scene.tokens.getName("Bandit").delete());
  await press(player, card(player).getByRole("group", { name: "Grenade ×4" }), "Claim");
  expect(gear(table.actor("Brenna"), "Grenade").quantity).toBe(4);
});

unfoldedTest("a gift that was completed still says who has it after it is passed on", async ({ table }) => {
  await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await run(one, () =>
    Hooks.call(
      "dropCanvasData",
      canvas,
      { ...game.user.character.items.getName("Longsword").toDragData(), x: 250, y: 350 },
      {},
    ),
  );
  await press(two, card(two), "Accept");
  await run(two, () => game.user.character.items.getName("Longsword").delete());
  await one.reload();
  await expect(card(one)).toContainText("Corvin has it.");
});
