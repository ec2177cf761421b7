import {
  apply,
  arrange,
  attack,
  bring,
  button,
  card,
  expect,
  faces,
  gear,
  gearTab,
  openLine,
  press,
  strike,
  test,
  told,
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

test("a foe attacks from the combat tracker, with no sheet open", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await gm.select("Bandit", 1);
  await press(gm, await gm.sidebar("Combat"), "Add selected tokens");
  await gm.target("Brenna");
  await press(gm, await gm.sidebar("Combat"), "Bandit: attack with Shortsword");
  expect(table.messages()).toMatchObject([
    { system: { by: { token: table.token("Bandit", 1).uuid }, targets: [{ name: "Brenna" }] } },
  ]);
  await expect(button(await player.sidebar("Combat"), /attack with/)).toHaveCount(0);
});

test("Defend and apply for all pauses at a named NPC's consequence, and is undone per target", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await attack(player, "Brenna", "Longsword", [["Bandit", 0], ["Bandit", 1], "Sellsword"], 2);
  await gm.dice([...faces(1), ...faces(-3), ...faces(0)]);
  await press(gm, card(gm), "Defend and apply for all");
  await told(gm, "Paused for a decision on the card: Bandit.");
  const applied = () =>
    [table.tokenActor("Bandit", 0), table.tokenActor("Bandit", 1), table.actor("Sellsword")].map(
      ({ system }) => system.marks.physical.length,
    );
  expect(applied()).toEqual([1, 0, 1]);

  await press(gm, await openLine(gm, "Bandit", 0), "Undo");
  expect(applied()).toEqual([0, 0, 1]);
});

test("Defend and apply does not wait for the attacker, who can still make a special invocation", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await attack(player, "Brenna", "Longsword", ["Sellsword"], 1);
  await gm.dice(faces(0));
  await press(gm, card(gm), "Defend and apply");
  expect(table.hits("Sellsword")).toHaveLength(1);
  await expect(button(card(player), /^Special invocation/)).toBeVisible();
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
