import { useForm } from "../browser/support/contests.ts";
import {
  apply,
  arrange,
  attack,
  attackWith,
  card,
  deal,
  defend,
  expect,
  gearTab,
  invoke,
  passing,
  picker,
  points,
  pool,
  press,
  run,
  strike,
  test,
  unfoldedTest,
} from "./support/index.ts";

const log = (seat) => seat.page.locator("#chat").innerHTML();
const hide = (gm, name) => run(gm, (name) => canvas.scene.tokens.getName(name).update({ hidden: true }), name);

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

test("stress for a hidden token shows players no card", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await run(gm, () => canvas.scene.tokens.getName("Sellsword").update({ hidden: true }));
  await deal(gm, "Sellsword", 2);
  await expect(gm.cards).toHaveCount(1);
  await expect(player.cards).toHaveCount(0);
});

test("a request for a hidden token alone shows players no card", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await run(gm, () => canvas.scene.tokens.getName("Sellsword").update({ hidden: true }));
  await useForm(gm, "Ask for a roll", "Ask", async (form) => {
    for (const name of ["Brenna", "Corvin"]) await form.getByLabel(name).uncheck();
    await form.getByLabel("Sellsword").check();
  });
  await expect(gm.cards).toHaveCount(1);
  await expect(player.cards).toHaveCount(0);
});

test("the GM's card says which hidden aspect was invoked, and a player's does not", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await arrange(gm, "Sellsword", { aspects: [{ text: "Sold us out", hidden: true }] });
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
  await invoke(gm, "Sellsword", "Sold us out");
  await expect(card(gm)).toContainText("Sold us out");
  await expect(card(player)).toContainText("A hidden aspect");
  expect(await card(player).innerHTML()).not.toContain("Sold us out");
});

for (const secret of [{ displayName: 0 }, { displayName: 20 }, { disposition: -2 }])
  test(`a foe with ${JSON.stringify(secret)} is not named to players`, async ({ table }) => {
    const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
    await run(gm, (secret) => canvas.scene.tokens.getName("Sellsword").update(secret), secret);
    await attack(gm, "Sellsword", "Longsword", ["Brenna"], 1);
    await defend(player, "Brenna", 0);
    await attack(player, "Brenna", "Longsword", ["Sellsword"], 1);
    for (const place of [player.page.locator("#chat"), player.bar]) {
      expect(await place.innerHTML()).toContain("Someone");
      expect(await place.innerHTML()).not.toContain("Sellsword");
    }
    await expect(card(gm)).toContainText("Sellsword");
  });

unfoldedTest(
  "a hidden token's aspects are not printed when it invokes or is compelled, until it is shown",
  async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const player = await table.seat("Player 1");
    await hide(gm, "Sellsword");
    await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
    await invoke(gm, "Sellsword", "Veteran of both sides");
    await press(gm, await gm.openSheet("Sellsword"), /^Compel Veteran/);
    await gm.window("Compel").getByLabel("Complication").fill("His old captain is here");
    await press(gm, gm.window("Compel"), "Offer the compel");
    await expect(player.cards).toHaveCount(2);
    expect(await player.page.locator("#chat").textContent()).not.toMatch(/Veteran|captain/);
    await expect(gm.cards.filter({ hasText: "Veteran of both sides" })).toHaveCount(2);
    await run(gm, () => canvas.scene.tokens.getName("Sellsword").update({ hidden: false }));
    await expect(player.cards.filter({ hasText: "Veteran of both sides" })).toHaveCount(2);
  },
);
