import {
  attack,
  branch,
  button,
  card,
  chosen,
  expect,
  faces,
  freeInvokes,
  invoke,
  openTable,
  passing,
  picker,
  points,
  pool,
  press,
  rollWith,
  run,
  strike,
  test as foldedTest,
  told,
  unfoldedTest as test,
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

foldedTest("the GM adds a named modifier to an open roll", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 1);
  await press(gm, card(gm), "Change");
  await press(gm, card(gm).getByRole("group", { name: "Roll of Sellsword" }), "Add a modifier");
  await gm.window("Modifier").locator("[name=label]").fill("High ground");
  await gm.window("Modifier").locator("[name=modifier]").fill("1");
  await gm.window("Modifier").locator("[data-action=confirm]").click();
  await expect(card(gm)).toContainText(/High ground \+1.*\+5 against \+3/);
});

foldedTest(
  "an advantage needs no Shift key, a plain roll can become one, and an attacking skill with a target offers to attack",
  async ({ table }) => {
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
  },
);

test("help can be taken back by whoever gave it, and given again", async ({ table }) => {
  await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await press(one, await one.openSheet("Brenna"), "Roll Physique");
  await press(two, card(two), "Help");
  await expect(button(card(one), /help$/)).toHaveCount(0);
  await press(two, card(two), "Take back Corvin's help");
  await expect(card(one)).not.toContainText("Corvin helps");
  await press(two, card(two), "Help");
  await expect(card(one)).toContainText("Corvin helps +1");
});

for (const [rolled, expected] of [
  ["Fight", "Fight"],
  ["Deceive", "Empathy"],
  ["Physique", "Physique"],
  ["Provoke", "Will"],
]) {
  test(`${rolled} is opposed with ${expected}, whatever skill is highest`, async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await run(gm, () =>
      game.actors
        .getName("Sellsword")
        .items.getName("Contacts")
        .update({ system: { rank: 6 } }),
    );
    await gm.target("Sellsword");
    await rollWith(gm, "Brenna", rolled, 0, (dialog) => dialog.getByLabel("Action").selectOption("Overcome"));
    expect(await chosen(gm)).toMatch(new RegExp(`^${expected} `));
  });
}
