import {
  apply,
  attack,
  bring,
  button,
  card,
  expect,
  faces,
  give,
  freeInvokes,
  invoke,
  openTable,
  passing,
  picker,
  points,
  pool,
  press,
  rollWith,
  strike,
  unfoldedTest as test,
  told,
} from "./support/index.ts";

test("one click rolls to overcome, the GM sets the difficulty and raises it, and a friend helps", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await one.dice(faces(1));
  await press(one, await one.openSheet("Brenna"), "Roll Physique");
  await card(gm).getByRole("textbox", { name: "Difficulty" }).fill("1");
  await gm.page.keyboard.press("Enter");
  await expect(card(one)).toContainText("The goal is reached.");

  await press(two, card(two), "Help");
  await expect(card(one)).toContainText("Succeeds with style");
  expect(passing(table.actor("Brenna").system)).toEqual(["boost"]);

  await press(gm, card(gm).getByRole("group", { name: "Difficulty" }), "Invoke");
  await press(gm, gm.window("Invoke an aspect").getByRole("group", { name: "Never the first to step back" }), "+2");
  await expect(card(one)).toContainText("Against Good (+3)");
  expect(passing(table.actor("Brenna").system)).toEqual([]);
  expect([pool(table), table.actor("Brenna").system.owed]).toEqual([1, 1]);
});

test("a helper needs the skill at +1", async ({ table }) => {
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await press(one, await one.openSheet("Brenna"), "Roll Contacts");
  await press(two, card(two), "Help");
  await told(two, "Corvin needs Contacts at +1 or better to help.");
  expect(table.messages()).toHaveLength(1);
});

test("an advantage on a foe is opposed, and lands on them with two free invokes for style", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await player.target("Bandit");
  await rollWith(player, "Brenna", "Fight", 2, async (dialog) => {
    await dialog.getByLabel("Action").selectOption("Create an advantage");
    await dialog.getByLabel("Its name").fill("Off balance");
  });
  expect(passing(table.tokenActor("Bandit").system)).toEqual([]);
  await gm.dice(faces(0));
  await press(gm, card(gm), "Oppose");
  expect(passing(table.tokenActor("Bandit").system)).toEqual(["situation Off balance"]);
  expect(freeInvokes(table.tokenActor("Bandit").system, "players")).toBe(2);

  await invoke(gm, "Bandit", "Hungry road robber");
  expect(freeInvokes(table.tokenActor("Bandit").system, "players")).toBe(1);
  expect(passing(table.tokenActor("Bandit", 1).system)).toEqual([]);
});

test("on an aspect that is there already, a tie gives a free invoke and a failure gives it to the other side", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await gm.setting("table", { pool: 2, passingAspects: { fog: { text: "Thick fog" } } });
  for (const dice of [1, 0]) {
    await rollWith(player, "Brenna", "Stealth", dice, async (dialog) => {
      await dialog.getByLabel("Action").selectOption("Create an advantage");
      await dialog.getByLabel("Aspect").selectOption("the scene: Thick fog");
      await dialog.getByLabel("Difficulty").fill("2");
    });
  }
  expect(["players", "gm"].map((side) => freeInvokes(table.setting("table"), side))).toEqual([1, 1]);
});

test("a stunt is offered on the rolls that it fits, and on no other", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await give(gm, "Brenna", "stunts", "Field Surgeon");
  const sheet = await player.openSheet("Brenna");
  await press(player, sheet, "Roll Fight");
  await expect(button(card(player), /Field Surgeon/)).toHaveCount(0);
  await player.dice(faces(0));
  await press(player, sheet, "Roll Lore");
  await press(player, card(player), "+2 Field Surgeon: Treating an injury");
  await expect(card(gm)).toContainText("+3 Good");
  expect(points(table, "Brenna")).toBe(3);
});

test("refusing a compel costs a point, a player pays to propose one, and one's own is the GM's to allow", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await press(two, await openTable(two), "Compel: Never the first to step back");
  await press(two, two.window("Compel"), "Offer the compel");
  await press(one, card(one), "Pay a fate point to refuse");
  expect([points(table, "Brenna"), points(table, "Corvin")]).toEqual([2, 2]);

  await press(one, await one.openSheet("Brenna"), "Compel Never the first to step back");
  await press(one, one.window("Compel"), "Offer the compel");
  await expect(card(one).locator(".sunder-card").getByRole("button")).toHaveText("Withdraw");
  await press(gm, card(gm), "Allow");
  expect([points(table, "Brenna"), pool(table)]).toEqual([3, 2]);
});

test("a hit on a mob wears its one set of gear, and the card explains each member that falls", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await bring(gm, "Town guards");
  await strike(gm, "Brenna", "Longsword", gm, "Town guards", 4, -4);
  await expect(card(gm)).toContainText(/The one in front falls.*more falls/);
  await apply(gm, "Town guards");
  const guards = () => table.tokenActor("Town guards");
  expect(guards().system).toMatchObject({ fallen: 2, marks: { physical: [0] } });
  await press(gm, card(gm), "Undo");
  expect(guards().system.fallen).toBe(0);

  await press(gm, card(gm), "Special invocation for 1 fate point: one of them being taken out");
  await press(gm, card(gm), "Accept");
  expect(guards().system.fallen).toBe(1);
});

const advantage = (name) => async (dialog) => {
  await dialog.getByLabel("Action").selectOption("Create an advantage");
  await dialog.getByLabel("Aspect").selectOption(name);
};

test("an advantage stays won when the token that opposed it is deleted", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.target("Bandit");
  await rollWith(gm, "Brenna", "Fight", 2, async (dialog) => {
    await advantage("New, on the scene")(dialog);
    await dialog.getByLabel("Its name").fill("Spilt oil");
  });
  await gm.dice(faces(0));
  await press(gm, card(gm), "Oppose");
  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Bandit")
      .delete()
      .then(() => {}),
  );
  await gm.reload();
  expect(passing(table.setting("table"))).toEqual(["situation Spilt oil"]);
  expect(freeInvokes(table.setting("table"), "players")).toBe(2);
});

test("a friend uses the free invoke on an aspect that you put on yourself", async ({ table }) => {
  await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await rollWith(one, "Brenna", "Fight", 0, async (dialog) => {
    await advantage("New, on Brenna")(dialog);
    await dialog.getByLabel("Its name").fill("Drawing their eyes");
    await dialog.getByLabel("Difficulty").fill("2");
  });
  await attack(two, "Corvin", "Shortbow", ["Bandit"], 0);
  await invoke(two, "Corvin", "Drawing their eyes");
  await expect(card(two)).toContainText("+6 Fantastic");
  expect([freeInvokes(table.actor("Brenna").system, "players"), points(table, "Corvin")]).toEqual([0, 3]);
});

test("a roll cannot use the free invoke that it has just made", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await rollWith(gm, "Brenna", "Fight", 0, async (dialog) => {
    await advantage("Brenna: My mother's longsword")(dialog);
    await dialog.getByLabel("Difficulty").fill("2");
  });
  expect(freeInvokes(table.actor("Brenna").system, "players")).toBe(1);
  await expect((await picker(gm, "Brenna")).getByRole("group", { name: "My mother's longsword" })).toContainText(
    "1 fate point",
  );
});

test("a concession that the GM takes back is no longer owed for", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Brenna");
  await press(gm, sheet, "Concede");
  await press(gm, gm.window("Concede"), "Concede");
  expect(table.actor("Brenna").system.owed).toBe(1);
  await press(gm, sheet, "Conceded");
  expect(table.actor("Brenna").system.owed).toBe(0);
});

test("Undo of an extreme consequence gives the replaced aspect its words back", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const trouble = () => table.actor("Brenna").system.aspects[1].text;
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 4);
  await press(gm, card(gm), "Extreme 8");
  await card(gm).getByRole("textbox").fill("One arm");
  await apply(gm, "Brenna");
  await gm.window("Extreme consequence").getByRole("combobox").selectOption({ label: "Never the first to step back" });
  await press(gm, gm.window("Extreme consequence"), "Done");
  expect(trouble()).toBe("One arm");
  await press(gm, card(gm), "Undo");
  expect(trouble()).toBe("Never the first to step back");
});
