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
  give,
  openLine,
  press,
  statuses,
  strike,
  test,
  told,
  unfoldedTest,
} from "./support/index.ts";

unfoldedTest(
  "a player's hit on an NPC waits for its owner, and taking it out troubles no onlooker",
  async ({ table }) => {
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
  },
);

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

test("nothing waits for a nameless attacker's special invocation, and a named one's names its cost", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await bring(gm, "Rat swarm");

  await strike(gm, "Brenna", "Longsword", gm, "Corvin", 0);
  await expect(button(card(gm), /^Special invocation for 1 fate point/)).toHaveAttribute(
    "aria-description",
    /Uses left this game session: 2/,
  );
  await expect(button(card(gm), "Apply")).toHaveCount(1);

  await give(gm, "Rat swarm", "weapons", "Dagger");
  await attack(gm, "Rat swarm", "Dagger", ["Brenna"], 0);
  await gm.dice(faces(0));
  await press(gm, branch(gm, "Brenna"), "Defend and apply");
  await expect(card(gm)).toContainText("Applied");
});
