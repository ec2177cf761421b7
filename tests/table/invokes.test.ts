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
  invoke,
  passing,
  picker,
  points,
  pool,
  openLine,
  press,
  runEnding,
  statuses,
  strike,
  unfoldedTest as test,
} from "./support/index.ts";

test("either side invokes in turn, the points are spent, and the outcome and plans follow", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await strike(player, "Brenna", "Longsword", gm, "Sellsword", -1);
  await expect(branch(player, "Sellsword")).toContainText("Miss");

  await invoke(player, "Brenna", "My mother's longsword");
  await invoke(player, "Brenna", "No coin is worth dying for");
  await expect(branch(gm, "Sellsword")).toContainText("3 in, 2 held, 1 through");
  await gm.dice(faces(1));
  await invoke(gm, "Sellsword", "Veteran of both sides", "Reroll");
  await expect(branch(gm, "Sellsword")).toContainText("2 in, 1 held, 1 through");
  expect([points(table, "Brenna"), pool(table)]).toEqual([1, 1]);
  expect(table.setting("table").owed).toBe(1);

  const dialog = await picker(player, "Brenna");
  const paid = dialog.getByRole("group", { name: "My mother's longsword" });
  await expect(paid).toContainText("Already paid for on this roll.");
  await expect(button(paid, "+2")).toBeDisabled();
  await press(player, dialog, "Close");

  await press(player, card(player), "Take back No coin is worth dying for");
  expect([points(table, "Brenna"), table.setting("table").owed]).toEqual([2, 0]);
  await expect(branch(player, "Sellsword")).toContainText("Tie");
});

test("a tie's boost and a consequence's free invoke go first, and cost nothing", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await strike(player, "Brenna", "Longsword", gm, "Bandit", -1);
  await expect((await picker(player, "Brenna")).getByRole("group", { name: "Boost" })).toHaveCount(0);
  await player.closeWindows();

  await strike(player, "Brenna", "Longsword", gm, "Bandit", 1);
  await invoke(player, "Brenna", "Boost");
  await branch(gm, "Bandit").getByRole("textbox").fill("Split lip");
  await apply(gm, "Bandit");

  await strike(player, "Brenna", "Longsword", gm, "Bandit", 0);
  await expect((await picker(player, "Brenna")).getByRole("group", { name: "Boost" })).toHaveCount(0);
  await player.closeWindows();
  await invoke(player, "Brenna", "Split lip");
  expect(points(table, "Brenna")).toBe(3);
  await invoke(player, "Brenna", "Split lip");
  expect(points(table, "Brenna")).toBe(2);
  await expect(branch(player, "Bandit")).toContainText("5 stress");
});

test("success with style trades a shift for a boost", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await strike(player, "Brenna", "Longsword", gm, "Sellsword", 3);
  await press(player, card(player), "Trade a shift for a boost");
  await apply(gm, "Sellsword");
  expect(table.hits("Sellsword")).toMatchObject([{ amount: 2 }]);
  expect(passing(table.actor("Brenna").system)).toEqual(["boost"]);
});

test("with no point left, the picker says so", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.setting("table", { pool: 0 });
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
  const aspect = (await picker(gm, "Sellsword")).getByRole("group", { name: "Veteran of both sides" });
  await expect(aspect).toContainText("The GM's pool is empty.");
  await expect(button(aspect, "Reroll")).toBeDisabled();
});

test("a special invocation that is accepted moves the point and crosses no box, and Undo sends it back", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await strike(gm, "Sellsword", "Longsword", player, "Brenna", 2);
  await press(gm, card(gm), "Special invocation for 1 fate point: a moderate consequence");
  await expect(card(player)).toContainText("Sellsword offers a fate point for a moderate consequence");
  await card(player).getByRole("textbox").fill("Gashed arm");
  await press(player, card(player), "Accept");
  expect(table.actor("Brenna").system).toMatchObject({
    marks: { physical: [] },
    consequences: [{ slot: "moderate", text: "Gashed arm" }],
  });
  expect([points(table, "Brenna"), pool(table)]).toEqual([4, 1]);
  await expect(await gm.openSheet("Sellsword")).toContainText("Special invocations: 1");

  await press(player, card(player), "Undo");
  expect(table.actor("Brenna").system.consequences).toEqual([]);
  expect([points(table, "Brenna"), pool(table), table.actor("Sellsword").system.uses.length]).toEqual([3, 2, 0]);
});

test("a refusal pays the attacker, the stress lands as usual, and two uses are all there are", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  for (const dice of [1, 2]) {
    await strike(player, "Brenna", "Longsword", gm, "Sellsword", dice);
    await press(player, card(player), /^Special invocation/);
    await press(gm, card(gm), "Refuse");
    await press(gm, card(gm), "Apply");
  }
  expect([points(table, "Brenna"), pool(table)]).toEqual([5, 0]);
  expect(table.actor("Sellsword").system.marks.physical).toEqual([0, 1]);

  await press(gm, card(gm), "Undo");
  expect([points(table, "Brenna"), pool(table)]).toEqual([4, 1]);
  await press(player, card(player), /^Special invocation/);
  await press(gm, card(gm), "Accept");
  await strike(player, "Brenna", "Longsword", gm, "Sellsword", 1);
  await expect(button(card(player), "Special invocation")).toBeDisabled();
  await expect(card(player)).toContainText("Both uses are spent for this game session.");
});

test("past severe the defender picks an extreme consequence or being taken out", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await arrange(gm, "Sellsword", {}, { Longsword: { weight: "heavy" } });
  await attackWith(gm, "Sellsword", "Longsword", ["Brenna"], 3, (dialog) =>
    dialog.getByLabel("Special invocation").selectOption("Declare it now"),
  );
  await defend(player, "Brenna", 0);
  await expect(card(player)).toContainText("an extreme consequence or being taken out");
  await press(player, card(player), "Accept, and be taken out");
  expect(table.actor("Brenna").system).toMatchObject({ fallen: 1, consequences: [] });

  await press(player, card(player), "Undo");
  await press(gm, card(gm), /^Special invocation/);
  await press(player, card(player), "Accept");
  expect(table.actor("Brenna").system).toMatchObject({ fallen: 0, consequences: [{ slot: "extreme" }] });
  expect(statuses(table.actor("Brenna"))).toEqual(["severe"]);
});

test("the attacker has the last word after a quick Apply, and fists have no special invocation", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await strike(gm, "Sellsword", "Longsword", player, "Brenna", 1);
  await apply(player, "Brenna");
  expect(table.actor("Brenna").system.marks.physical).toEqual([0]);
  await press(gm, card(gm), /^Special invocation/);
  expect([table.actor("Brenna").system.marks.physical, pool(table)]).toEqual([[], 1]);
  await press(gm, card(gm), /^Withdraw/);
  expect([pool(table), table.actor("Sellsword").system.uses.filter(({ count }) => count)]).toEqual([2, []]);
  await press(gm, card(gm), /^Special invocation/);
  await press(player, card(player), "Accept");
  expect(table.actor("Brenna").system.consequences).toMatchObject([{ slot: "moderate" }]);

  await strike(gm, "Bandit", "Unarmed", player, "Brenna", 2);
  await expect(card(gm)).toContainText("Only a weapon's hit on a character has one.");
  await expect(button(card(player), "Apply")).toBeVisible();
});

test("Undo takes back one hit, leaves a later one alone, and reopens the card", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  for (const dice of [2, 3]) {
    await strike(gm, "Brenna", "Longsword", gm, "Sellsword", dice);
    await apply(gm, "Sellsword");
  }
  const first = gm.cards.first();
  await press(gm, first, "Undo");
  expect(gear(table.actor("Sellsword"), "Plate and mail").marks.stress).toEqual([1]);
  expect(table.actor("Sellsword").system.marks.physical).toEqual([1]);
  await expect(first).toContainText("Undone.");
  await press(gm, first, /^Apply/);
  expect(gear(table.actor("Sellsword"), "Plate and mail").marks.stress).toEqual([0, 1]);
});

test("a new game session returns the special invocations and refreshes points, even after the chat was cleared", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 1);
  await press(gm, card(gm), /^Special invocation/);
  await press(gm, card(gm), "Accept");
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  const account = () => [points(table, "Brenna"), table.actor("Brenna").system.uses];
  expect(account()).toEqual([2, [{ of: "special", count: 1 }]]);
  await runEnding(gm, "New game session");
  expect(account()).toEqual([3, []]);
});

test("an invoke after one target of a split attack has applied it reopens that hit, and is shared out", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await attackWith(gm, "Sellsword", "Longsword", ["Corvin", "Bandit"], 3, (dialog) =>
    dialog.getByLabel("Split the total").check(),
  );
  await invoke(gm, "Sellsword", "No coin is worth dying for");
  await defend(gm, "Corvin", 0);
  await apply(gm, "Corvin");
  await expect(button(card(gm), /^Take back/)).toHaveCount(0);
  await invoke(gm, "Sellsword", "Veteran of both sides");
  expect(table.hits("Corvin")).toEqual([]);
  for (const name of ["Corvin", "Bandit"]) await expect(await openLine(gm, name)).toContainText("meets +5");
});
