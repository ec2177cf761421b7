import { arrange, bring, button, card, expect, press, test, told } from "./support/index.ts";

const NAMES = [
  "Dr. Who",
  "left_arm",
  '<b class="planted">"x"',
  "火 🗡️",
  "~  quick",
  "{name} $& {{x}}",
  "שלום",
  "');alert(1);('",
];

test("skills with odd names are rolled, renamed, exported and deleted by id @v14", async ({ table }) => {
  const player = await table.seat("Player 1");
  await player.evaluate(
    (names) =>
      game.user.character
        .createEmbeddedDocuments(
          "Item",
          names.map((name) => ({ name, type: "skill" })),
        )
        .then(() => {}),
    NAMES,
  );
  const sheet = await player.openSheet("Brenna");
  for (const name of NAMES) await press(player, sheet, `Roll ${name}`.replace(/\s+/g, " "));
  expect(table.messages().map(({ system }) => system.steps[0].addends[0].label)).toEqual(NAMES);
  expect(await player.evaluate(() => game.user.character.toObject().items.map(({ name }) => name))).toEqual(
    expect.arrayContaining(NAMES),
  );

  await press(player, sheet, "Edit");
  await press(player, sheet, "Open ~ quick");
  await player.window("quick").getByLabel("Name", { exact: true }).fill("Dr. Who");
  await player.page.keyboard.press("Tab");
  await table.settled();
  await player.window("Dr. Who").getByRole("button", { name: "Close Window" }).click();
  await button(sheet, "Delete Dr. Who").first().click();
  await press(player, player.window("Are you sure?"), /Yes|Delete/);
  expect(table.actor("Brenna").items.filter(({ name }) => name === "Dr. Who")).toHaveLength(1);
});

test("input past a limit is refused by name, and nothing is written", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await bring(
    gm,
    "Angry rabble",
    Array.from({ length: 51 }, (_, index) => [index % 10, 5]),
  );
  const before = table.writes.length;
  await gm.evaluate(async () => {
    const crowd = canvas.scene.tokens.filter(({ name }) => name === "Angry rabble");
    await game.system.api.dealStress(1000, { targets: crowd.slice(0, 1) });
    await game.system.api.dealStress(1, { targets: crowd });
    await game.system.api.dealStress(1, { targets: crowd.slice(0, 1), label: "x".repeat(501) });
  });
  expect(await gm.notifications("warn")).toEqual([
    "Amount must be a whole number from 1 to 999.",
    "At most 50 tokens can take part at once.",
    "That text is longer than the limit of 500 characters.",
  ]);

  await arrange(gm, "Sellsword", {}, { "Plate and mail": { override: { boxes: Array(41).fill(1) } } });
  await told(gm, "at most 40 boxes");
  expect(table.writes.length).toBe(before);
});

test("the most stress allowed is planned on gear with the most boxes allowed", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(
    gm,
    "Sellsword",
    {},
    { "Plate and mail": { override: { boxes: Array.from({ length: 40 }, (_, index) => 60 + index) } } },
  );
  await gm.select("Sellsword");
  await gm.evaluate(() => game.system.api.dealStress(999).then(() => {}));
  await expect(card(gm)).toContainText("999 in, 998 held, 1 through");
});
