import {
  apply,
  attack,
  branch,
  bring,
  button,
  card,
  defend,
  expect,
  faces,
  gear,
  gearTab,
  give,
  invoke,
  points,
  press,
  statuses,
  strike,
  unfoldedTest as test,
  told,
} from "./support/index.ts";

// Faults that users of other Foundry systems have reported. Odd names are in text.test.ts, the dark theme in
// accessibility, and migrations in tests/migrations.

const actorWrites = (table, from = 0) =>
  table.writes.slice(from).filter(({ documentName }) => documentName === "Actor");

test("a power's bonus applies by itself, to a mental attack, with nothing carried", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await give(gm, "Brenna", "extras", "Whisper of dread", { bonuses: [{ skill: "lore", action: "attack", value: 2 }] });
  await strike(gm, "Brenna", "Whisper of dread", gm, "Sellsword", -1);
  await expect(card(gm)).toContainText("Whisper of dread +2");
  await apply(gm, "Sellsword");
  expect(table.actor("Sellsword").system.marks).toMatchObject({ mental: [1], physical: [] });
  expect(gear(table.actor("Sellsword"), "Plate and mail").marks.stress).toEqual([]);
});

test("gear keeps its marks when it is taken off, and protects alike in any order of equipping", async ({ table }) => {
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
    await expect(card(gm).locator(".layer > p:first-child")).toHaveText([/6 in, 3 held/, /3 in, 1 held/, /2 to take/]);
    for (const name of ["Stow Kite shield", "Stow Mail hauberk"]) await press(gm, sheet, name);
  }
  expect(gear(table.actor("Brenna"), "Kite shield").marks.stress).toEqual([2]);
});

test("token bars follow damage and points, on linked and unlinked tokens, and one of three copies is hurt alone @v14", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await bring(gm, "Bandit");
  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Brenna")
      .update({ bar2: { attribute: "bars.fatePoints" } })
      .then(() => {}),
  );
  await strike(gm, "Brenna", "Longsword", gm, "Bandit", -1);
  await invoke(gm, "Brenna", "My mother's longsword");
  await apply(gm, "Bandit");
  const bars = await gm.evaluate(() =>
    canvas.scene.tokens
      .filter(({ name }) => ["Brenna", "Bandit"].includes(name))
      .map((token) =>
        ["bar1", "bar2"]
          .map((bar) => token.getBarAttribute(bar))
          .map(({ value, max }) => `${value}/${max}`)
          .join(" "),
      ),
  );
  expect(bars).toEqual(["3/3 2/3", "1/2 0/1", "2/2 1/1", "2/2 1/1"]);
  expect(table.actor("Bandit").system).toMatchObject({ marks: { physical: [] } });
});

test("a weapon that only an unlinked token has attacks, and its card works after a reload", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await gm.dragFromCompendium("weapons", "Mace", gm.token("Bandit"));
  expect(table.tokenActor("Bandit").items.filter(({ name }) => name === "Mace")).toHaveLength(1);
  await attack(gm, "Bandit", "Mace", ["Brenna"], 2);
  await player.reload();
  await defend(player, "Brenna", 0);
  await player.reload();
  await apply(player, "Brenna");
  expect(table.actor("Brenna").system.marks.physical).toEqual([0]);
});

test("a player's hit on an NPC waits for its owner, and taking it out troubles no onlooker", async ({ table }) => {
  const player = await table.seat("Player 1");
  await attack(player, "Brenna", "Longsword", ["Bandit"], 4);
  await expect(branch(player, "Bandit")).toContainText("Waiting for Bandit.");
  await expect(branch(player, "Bandit").getByRole("button")).toHaveCount(0);

  const gm = await table.seat("Gamemaster");
  const before = table.writes.length;
  await defend(gm, "Bandit", 0);
  await press(gm, card(gm), "Taken out");
  await apply(gm, "Bandit");
  expect(statuses(table.tokenActor("Bandit"))).toEqual(["takenOut", "armourSundered"]);
  expect(new Set(table.writes.slice(before).map(({ userId }) => userId))).toEqual(
    new Set([await gm.evaluate(() => game.user.id)]),
  );
  expect(await player.notifications()).toEqual([]);
});

test("with no GM connected a player plays their own sheet and roll, and is told what needs a GM @v14", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 4);
  await gm.leave();
  await defend(player, "Brenna", 0);
  await told(player, "That needs a GM, and none is connected.");
  expect(table.messages()).toHaveLength(1);

  await attack(player, "Brenna", "Longsword", ["Sellsword"], 0);
  await invoke(player, "Brenna", "My mother's longsword");
  await invoke(player, "Brenna", "No coin is worth dying for");
  await press(player, await player.openSheet("Brenna"), "Full defence");
  expect([points(table, "Brenna"), table.setting("table").owed]).toEqual([2, 0]);
  expect(statuses(table.actor("Brenna"))).toEqual(["fullDefence"]);

  await gm.reload();
  await defend(gm, "Sellsword", 0);
  await expect(branch(gm, "Sellsword")).toContainText("2 stress");
});

test("with two GMs a double click is one write and one card, and the used card is spent", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const second = await table.seat("Second GM");
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 3);
  await second.dice(faces(0));
  await button(card(second), "Defend").dblclick();
  await table.settled();
  await button(card(second), /^Apply/).evaluate((element) => [element.click(), element.click()]);
  await table.settled();
  expect(actorWrites(table)).toHaveLength(1);
  expect(table.messages().map(({ type }) => type)).toEqual(["attack", "base"]);
  await expect(button(card(gm), /^Apply|^Defend/)).toHaveCount(0);
});

test("a rejected write changes nothing, says so, and can be tried again @v14", async ({ table }) => {
  const player = await table.seat("Player 1");
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Sellsword", "Longsword", player, "Brenna", 1);
  table.world.rejectNext(1);
  await apply(player, "Brenna");
  await told(player, "Foundry did not save that change, so nothing has changed.");
  expect(table.hits("Brenna")).toEqual([]);
  await apply(player, "Brenna");
  expect(table.actor("Brenna").system.marks.physical).toEqual([0]);
});

test("a drop on empty ground, and a drop that is no item, cause no write and reach other modules", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const before = table.writes.length;
  const passedOn = await gm.evaluate(() => {
    const { x, y } = canvas.scene.tokens.getName("Brenna");
    const drops = [
      { type: "Item", uuid: "Item.x", x: 5, y: 5 },
      { type: "JournalEntry", uuid: "JournalEntry.x", x: x + 50, y: y + 50 },
    ];
    return [
      ...drops.map((data) => Hooks.call("dropCanvasData", canvas, data, new DragEvent("drop"))),
      Hooks.call("hotbarDrop", {}, drops[1], 1),
    ];
  });
  expect(passedOn).toEqual([true, true, true]);
  expect(table.writes).toHaveLength(before);
});
