import { expect, test } from "./support/index.ts";
import { button, card, faces, gear, press, told } from "./support/play.ts";

test("gear is dragged onto a token, and a hit is settled in three clicks and one write @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await player.dragFromCompendium("shields", "Kite shield", player.token("Brenna"));
  await player.dragFromCompendium("armour", "Mail hauberk", player.token("Brenna"));
  expect(gear(table.actor("Brenna"), "Kite shield").equipped).toBe(true);
  expect(gear(table.actor("Brenna"), "Mail hauberk").equipped).toBe(true);

  await gm.target("Brenna");
  const sheet = await gm.openSheet("Sellsword");
  await gm.dice(faces(4));
  await player.dice(faces(-4));
  const before = table.writes.length;
  await press(gm, sheet, "Attack with Longsword");
  await expect(card(player).getByRole("img", { name: "Dice: plus, plus, plus, plus" })).toBeVisible();
  await expect(card(player)).toContainText("+7 Epic");
  await press(player, card(player), "Defend");

  await expect(card(player).getByRole("group", { name: "Kite shield" })).toContainText("8 in, 5 held, 3 through");
  await expect(card(player).getByRole("group", { name: "Mail hauberk" })).toContainText("3 in, 2 held, 1 through");
  await expect(card(player).getByRole("group", { name: "Physical stress" })).toContainText("1 to take");
  await expect(card(player)).toContainText("Kite shield will be sundered.");
  await expect(button(card(player), /^Apply/)).toBeInViewport();
  await press(player, card(player), /^Apply/);

  const writes = table.writes.slice(before).map(({ action, documentName }) => `${action} ${documentName}`);
  // The effect is the sundered shield's icon on the token.
  expect(writes.toSorted()).toEqual([
    "create ActiveEffect",
    ...Array(2).fill("create ChatMessage"),
    "update Actor",
    ...Array(2).fill("update ChatMessage"),
  ]);
  const brenna = table.actor("Brenna");
  expect(gear(brenna, "Kite shield")).toMatchObject({ marks: { stress: [0, 1, 2] }, sundered: true });
  expect(gear(brenna, "Mail hauberk")).toMatchObject({ marks: { stress: [0, 1] }, sundered: false });
  expect(brenna.system.marks.physical).toEqual([0]);
  expect(table.hits("Brenna")).toHaveLength(1);
  await expect(gm.lastCard).toContainText("Kite shield is sundered!");
  // The GM is told of each piece that the player took.
  await expect(gm.cards).toHaveText([/Kite shield/, /Mail hauberk/, /Longsword/]);
});

test("a drop on a token that is not one's own says so, and other drops pass on", async ({ table }) => {
  const player = await table.seat("Player 1");
  await player.evaluate(
    () => void Hooks.on("dropCanvasData", (_canvas, data) => void (globalThis.passedOn = data.type)),
  );
  await player.dragFromCompendium("shields", "Kite shield", player.token("Sellsword"));
  await told(player, "You do not own Sellsword");
  expect(await player.evaluate(() => globalThis.passedOn)).toBeUndefined();

  await player.dragFromCompendium("shields", "Kite shield", player.page.getByRole("group", { name: "Board" }));
  expect(await player.evaluate(() => globalThis.passedOn)).toBe("Item");
  expect(table.writes).toEqual([]);
});
