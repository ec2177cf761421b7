import {
  addAspect,
  apply,
  arrange,
  attack,
  button,
  card,
  deal,
  expect,
  gear,
  gearTab,
  give,
  invoke,
  openTable,
  passing,
  picker,
  points,
  press,
  runEnding,
  seats,
  strike,
  test,
  told,
} from "./support/index.ts";

const slots = (table) => table.actor("Brenna").system.consequences.map(({ slot, text }) => `${slot} ${text}`.trim());

/** Both seats act on the same world, before either hears of the other. */
async function cross(table, ...moves: [seat: any, move: () => Promise<unknown>][]) {
  for (const [seat] of moves) seat.tab.stall();
  for (const [, move] of moves) await move();
  for (const [seat] of moves) {
    seat.tab.resume();
    await table.settled();
  }
}

const OWN = "My mother's longsword";

test("an Apply that was stuck on its way undoes nothing that the GM did meanwhile", async ({ table }) => {
  const [gm, player] = await seats(table, "Gamemaster", "Player 1");
  await strike(gm, "Sellsword", "Longsword", player, "Brenna", 1);
  player.tab.stall();
  await button(card(player), /^Apply/).click();
  await expect(button(card(player), /^Apply/)).toHaveAttribute("aria-busy", "true");
  await apply(gm, "Brenna");
  await deal(gm, "Brenna", 9);
  await apply(gm, "Brenna");
  const before = table.actor("Brenna").system;

  player.tab.resume();
  await told(player, "Someone else has just applied this hit to Brenna.");
  expect([table.actor("Brenna").system, slots(table)]).toEqual([before, ["mild", "moderate"]]);
});

test("a box that is ticked as a hit lands stays beside it, and the same box is refused", async ({ table }) => {
  const [gm, player] = await seats(table, "Gamemaster", "Player 1");
  const sheet = await player.openSheet("Brenna");
  for (const [amount, box] of [
    [1, 3],
    [2, 2],
  ]) {
    await deal(gm, "Brenna", amount);
    player.tab.stall();
    await sheet.locator(`[data-track=physical][data-index="${box - 1}"]`).click();
    await apply(gm, "Brenna");
    player.tab.resume();
    await table.settled();
  }
  expect(table.actor("Brenna").system.marks.physical.toSorted()).toEqual([0, 1, 2]);
  expect(await player.notifications("warn")).toEqual(["Someone else changed that just now. Look at it again."]);
});

test("a consequence that is typed as a hit lands stays beside it, or stays typed if its slot was taken", async ({
  table,
}) => {
  const [gm, player] = await seats(table, "Gamemaster", "Player 1");
  const sheet = await player.openSheet("Brenna");
  const field = (slot) => sheet.locator(`[name=consequence-${slot}]`);
  await deal(gm, "Brenna", 5);
  await card(gm).getByRole("textbox").fill("Cut");
  player.tab.stall();
  for (const [slot, text] of [
    ["severe", "Broken leg"],
    ["mild", "Winded"],
  ]) {
    await field(slot).fill(text);
    await field(slot).press("Enter");
  }
  await apply(gm, "Brenna");
  player.tab.resume();
  await told(player, "That slot (Mild) has just been filled.");
  expect(slots(table)).toEqual(["mild Cut", "severe Broken leg"]);
  await expect(field("mild")).toHaveValue("Winded");

  await field("mild").press("Enter");
  await table.settled();
  expect(slots(table)).toEqual(["mild Winded", "severe Broken leg"]);
});

test("a free invoke that a friend has just used is not paid for unasked", async ({ table }) => {
  const [gm, one, two] = await seats(table, "Gamemaster", "Player 1", "Player 2");
  const passingAspects = { oil: { text: "Spilt oil", kind: "situation" } };
  await gm.setting("table", { pool: 2, passingAspects, freeInvokes: [{ aspect: "oil", players: 1 }] });
  await attack(two, "Corvin", "Shortbow", ["Sellsword"], 0);
  const oil = (await picker(two, "Corvin")).getByRole("group", { name: "Spilt oil" });
  await attack(one, "Brenna", "Longsword", ["Sellsword"], 0);
  await invoke(one, "Brenna", "Spilt oil");

  await press(two, oil, "+2");
  await told(two, "The price of “Spilt oil” has changed");
  await expect(oil).toContainText("1 fate point");
  expect([points(table, "Corvin"), table.steps("invoke").length]).toEqual([3, 1]);
});

test("of two hits that cross both land, the second on a plan that its sender has seen", async ({ table }) => {
  const [gm, player, other] = await seats(table, "Gamemaster", "Player 1", "Second GM");
  await give(gm, "Brenna", "armour", "Mail hauberk");
  for (const dice of [3, 2]) await strike(gm, "Sellsword", "Longsword", player, "Brenna", dice);
  const applyOn = (seat, nth) => () => button(seat.cards.nth(nth), /^Apply/).click();
  await cross(table, [player, applyOn(player, 0)], [other, applyOn(other, 1)]);
  await told(other, "Things have changed since that was drawn.");
  await applyOn(other, 1)();
  await table.settled();
  expect(table.hits("Brenna").map(({ amount }) => amount)).toEqual([3, 2]);
  expect(gear(table.actor("Brenna"), "Mail hauberk").marks.stress).toEqual([0, 1, 2]);
});

test("the last point is spent once, and only one roll gains by it", async ({ table }) => {
  const [gm, one, two] = await seats(table, "Gamemaster", "Player 1", "Player 1");
  await arrange(gm, "Brenna", { fatePoints: { base: 1 } });
  await attack(one, "Brenna", "Longsword", ["Sellsword"], 0);
  await cross(
    table,
    [one, () => invoke(one, "Brenna", OWN)],
    [two, () => invoke(two, "Brenna", "Never the first to step back")],
  );
  await told(two, "Brenna has no fate point.");
  expect([points(table, "Brenna"), table.steps("invoke").length]).toEqual([0, 1]);
});

test("two edits of the table that cross both stand, even on one aspect", async ({ table }) => {
  const [gm, other] = await seats(table, "Gamemaster", "Second GM");
  await cross(table, [other, () => addAspect(other, "Thin ice")], [gm, () => addAspect(gm, "Fog")]);
  expect(passing(table.setting("table")).toSorted()).toEqual(["situation Fog", "situation Thin ice"]);

  await press(other, await openTable(other), /^Edit.*Fog/);
  await press(gm, await openTable(gm), /^Hid.*Fog/);
  await other.window("Edit").getByRole("textbox").first().fill("Thick fog");
  await press(other, other.window("Edit"), "Save");
  expect(Object.values(table.setting("table").passingAspects)).toContainEqual(
    expect.objectContaining({ text: "Thick fog", hidden: true }),
  );
});

for (const ending of ["End conflict", "New scene"]) {
  test(`an Apply that crosses ${ending} is refused, and the card and the sheet agree`, async ({ table }) => {
    const [gm, player] = await seats(table, "Gamemaster", "Player 1");
    await strike(gm, "Sellsword", "Longsword", player, "Brenna", 2);
    await cross(table, [gm, () => runEnding(gm, ending)], [player, () => button(card(player), /^Apply/).click()]);
    await told(player, "This card is closed");
    await expect(card(player, "Longsword")).toContainText("It was never applied.");
    expect(table.actor("Brenna").system.marks.physical).toEqual([]);
  });
}

for (const first of ["hit", "gift"]) {
  test(`a shield that is given away as it is hit has the wear that the card shows, with the ${first} first`, async ({
    table,
  }) => {
    const [gm, one, two] = await seats(table, "Gamemaster", "Player 1", "Player 2");
    await give(gm, "Brenna", "shields", "Kite shield");
    await strike(gm, "Sellsword", "Longsword", one, "Brenna", 2);
    await press(one, await gearTab(one, "Brenna"), "Give Kite shield");
    await press(one, one.window("Give"), "Give");
    const moves: any[] = [
      [one, () => button(one.cards.first(), /^Apply/).click()],
      [two, () => button(card(two), "Accept").click()],
    ];
    await cross(table, ...(first === "hit" ? moves : moves.toReversed()));
    expect([gear(table.actor("Corvin"), "Kite shield").marks.stress, table.hits("Brenna").length]).toEqual(
      first === "hit" ? [[0, 1], 1] : [[], 0],
    );
    expect(gear(table.actor("Brenna"), "Kite shield")).toBeUndefined();
  });
}
