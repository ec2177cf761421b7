import {
  apply,
  arrange,
  attack,
  button,
  card,
  deal,
  expect,
  press,
  strike,
  test as foldedTest,
  told,
  unfoldedTest as test,
} from "./support/index.ts";

foldedTest(
  "a target can concede from the card until the defence is rolled, and is then no longer waited for",
  async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await strike(gm, "Sellsword", "Longsword", gm, "Corvin", -4);
    await expect(button(card(gm), "Concede")).toHaveCount(0);
    await attack(gm, "Sellsword", "Longsword", ["Brenna"], 4);
    await press(gm, card(gm), "Concede");
    await press(gm, gm.window("Concede"), "Concede");
    expect(table.actor("Brenna").system.conceded).toBe(true);
    await expect(card(gm, "Longsword")).toContainText("Brenna has conceded");
    await expect(gm.bar).not.toContainText(/Waiting|Defend/);
  },
);

test("a concession that the GM takes back is no longer owed for", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Brenna");
  await press(gm, sheet, "Concede");
  await press(gm, gm.window("Concede"), "Concede");
  expect(table.actor("Brenna").system.owed).toBe(1);
  await press(gm, sheet, "Conceded");
  expect(table.actor("Brenna").system.owed).toBe(0);
});

test("someone who has conceded cannot attack", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Brenna", { conceded: true });
  await attack(gm, "Brenna", "Longsword", ["Bandit"], 0);
  await told(gm, "Brenna has conceded");
  expect(table.messages()).toEqual([]);
});

for (const [when, before, after] of [
  ["cleared", [{ slot: "mild", text: "Cut", fresh: true }], []],
  ["taken", [], [{ slot: "mild", text: "Cut", fresh: true }]],
] as const) {
  test(`letting a conceder back in takes back what conceding gave, though a consequence was ${when} since`, async ({
    table,
  }) => {
    const gm = await table.seat("Gamemaster");

    await arrange(gm, "Brenna", { consequences: before, owed: 1 });
    const sheet = await gm.openSheet("Brenna");
    await press(gm, sheet, "Concede");
    await press(gm, gm.window("Concede"), "Concede");
    await arrange(gm, "Brenna", { consequences: after });
    await press(gm, sheet, "Conceded");
    expect(table.actor("Brenna").system.owed).toBe(1);
  });
}

test("a concession loses the point for a consequence that is undone, and its card says when it is called off", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await deal(gm, "Brenna", 5);
  await apply(gm, "Brenna");
  const sheet = await gm.openSheet("Brenna");
  await press(gm, sheet, "Concede");
  await press(gm, gm.window("Concede"), "Concede");
  expect(table.actor("Brenna").system.owed).toBe(2);
  await press(gm, gm.cards.first(), "Undo");
  expect(table.actor("Brenna").system.owed).toBe(1);
  await press(gm, sheet, "Conceded");
  expect(table.actor("Brenna").system.owed).toBe(0);
  await expect(card(gm)).toContainText("Brenna is back in the conflict");
});
