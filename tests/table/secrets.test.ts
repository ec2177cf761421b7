import {
  apply,
  arrange,
  attackWith,
  card,
  defend,
  expect,
  gearTab,
  invoke,
  passing,
  picker,
  points,
  pool,
  press,
  strike,
  test,
} from "./support/index.ts";

const log = (seat) => seat.page.locator("#chat").innerHTML();

test("a defender rolls against a private attack and sees no shifts until the GM applies or reveals it @v14", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  const onlooker = await table.seat("Player 2");
  await gm.rollMode("Private GM Roll");
  await strike(gm, "Sellsword", "Longsword", player, "Brenna", 2);
  await expect(card(player)).toContainText("A roll is private.");
  expect(await log(player)).not.toMatch(/Superb|shifts|2 stress|Apply|Longsword/);
  expect(await log(onlooker)).not.toMatch(/Superb|Longsword|Sellsword attacks/);

  await apply(gm, "Brenna");
  await expect(player.lastCard).toContainText("Brenna is hit for 2 stress.");
  expect(await log(player)).not.toMatch(/Superb|shifts/);
  await press(gm, card(gm), "Reveal");
  await expect(card(onlooker)).toContainText("+5 against +3");
});

test("a blind roll is kept from its roller, and its tie gives no boost away until the GM settles it @v14", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await player.rollMode("Blind GM Roll");
  await strike(player, "Brenna", "Longsword", gm, "Sellsword", 0);
  expect(await log(player)).not.toMatch(/Tie|boost|Invoke|Reveal/);
  expect(passing(table.actor("Brenna").system)).toEqual([]);
  await press(gm, card(gm), "Settle");
  expect(passing(table.actor("Brenna").system)).toEqual(["boost"]);
});

test("hidden aspects and GM notes stay out of sheets, pickers and cards", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await arrange(gm, "Sellsword", { aspects: [{ text: "Secretly a prince", hidden: true }] });
  await arrange(gm, "Brenna", {}, { Longsword: { aspects: [{ text: "Secretly cursed", hidden: true }] } });
  await arrange(gm, "Brenna", { gmNotes: "<p>Secretly doomed</p>" });
  await strike(player, "Brenna", "Longsword", gm, "Sellsword", 2);
  await invoke(gm, "Sellsword", "Secretly a prince");
  await expect(card(player)).toContainText("A hidden aspect");
  await gearTab(player, "Brenna");
  await picker(player, "Brenna");
  expect(await player.page.content()).not.toContain("Secretly");
  expect(JSON.stringify(table.messages())).not.toContain("Secretly");
});

test("a hidden token is not named as attacker, and not shown as target @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Sellsword")
      .update({ hidden: true })
      .then(() => {}),
  );
  await strike(gm, "Sellsword", "Longsword", player, "Brenna", 1);
  await expect(card(player)).toContainText("Someone attacks");
  await picker(player, "Brenna");
  await strike(gm, "Bandit", "Shortsword", gm, "Sellsword", 4);
  await apply(gm, "Sellsword");
  const onShow = [...player.cards.elements(), ...player.page.locator(".application").elements()];
  const shown = onShow.map(({ outerHTML }) => outerHTML).join();
  expect(shown).not.toMatch(/Sellsword|Veteran|Plate and mail/);
});

test("a private attack with a declared special invocation moves no point that would show a hit", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.rollMode("Private GM Roll");
  await attackWith(gm, "Sellsword", "Longsword", ["Brenna"], 2, (dialog) =>
    dialog.getByLabel("Special invocation").selectOption("Declare it now"),
  );
  expect(pool(table)).toBe(1);
  await defend(gm, "Brenna", 0);
  expect(pool(table)).toBe(1);
  await press(gm, card(gm), "Accept");
  expect([pool(table), points(table, "Brenna")]).toEqual([1, 4]);

  await attackWith(gm, "Sellsword", "Longsword", ["Brenna"], -2, (dialog) =>
    dialog.getByLabel("Special invocation").selectOption("Declare it now"),
  );
  await defend(gm, "Brenna", 0);
  expect(pool(table), "a miss that is still private").toBe(0);
  await press(gm, card(gm), "Settle");
  expect(pool(table)).toBe(1);
});
