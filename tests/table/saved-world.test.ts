import { readFileSync } from "node:fs";
import { chase, rollOn, side } from "../browser/support/contests.ts";
import { apply, card, expect, gear, openTable, points, press, testIn } from "./support/index.ts";

/** The icons on tokens and the outlines of zones are derived, and each release draws its own. */
function withoutIcons(json) {
  return JSON.parse(json, (key, value) => {
    if (key === "drawings") return value.filter(({ text }) => text);
    return key === "effects" ? value.filter(({ _id }) => !/^sunder/i.test(_id)) : value;
  });
}

/** A world saved in mid-fight. It is never edited: every later release must open it whole. */
function savedWorld(format) {
  const snapshot = readFileSync(`tests/worlds/format-${format}.json`, "utf8");
  return { test: testIn({ snapshot }, { unfolded: true }), saved: withoutIcons(snapshot).documents };
}

async function loadedBy(seat) {
  const json = await seat.evaluate(() => {
    const all = (collection) => collection.contents.map((each) => each.toObject());
    return JSON.stringify({
      Actor: all(game.actors),
      Item: all(game.items),
      ChatMessage: all(game.messages),
      Scene: all(game.scenes),
      Macro: all(game.macros),
      Combat: all(game.combats),
    });
  });
  return withoutIcons(json);
}

/** All that format 3 keeps in another shape, or has no more use for. The tests check below what became of it. */
const RESHAPED = "ledger receipts closedThrough wear wearId counted concededFor inflictedBy visibility _stats".split(
  " ",
);
const RESHAPED_ON_CARDS = "record verdict bonus consequences conflict scene".split(" ");
const CARD_TYPES = ["attack", "check", "compel", "concession", "contest", "handover", "recap", "request"];

const without = (keys, data) =>
  JSON.parse(JSON.stringify(data, (key, value) => (keys.includes(key) ? undefined : value)));

async function expectWhole(table, saved) {
  const gm = await table.seat("Gamemaster");
  const { ChatMessage: messages, ...loaded } = await loadedBy(gm);
  for (const [name, documents] of Object.entries(loaded))
    expect(documents, name).toMatchObject(without([...RESHAPED, "base"], saved[name]));
  const cards = (all) => all.filter(({ type }) => CARD_TYPES.includes(type));
  expect(cards(messages)).toMatchObject(without([...RESHAPED, ...RESHAPED_ON_CARDS], cards(saved.ChatMessage)));
  expect(messages.filter(({ type }) => ![...CARD_TYPES, "base"].includes(type))).toEqual([]);
  expect(table.world.snapshot()).not.toMatch(/\\?"(ledger|receipts|record|inflictedBy)\\?":/);
  expect(table.setting("formatVersion")).toBe(3);
  expect([await gm.notifications("warn"), await gm.notifications("error")]).toEqual([[], []]);
  await expect(gm.cards.filter({ hasText: /cannot be read|does not count|yet to be updated/ })).toHaveCount(0);

  const written = table.writes.length;
  await gm.reload();
  expect(table.writes.slice(written)).toEqual([]);
  return gm;
}

const { test, saved } = savedWorld(1);

test("every document of a format 1 world loads with all its values, and is migrated once @v14", async ({ table }) => {
  const gm = await expectWhole(table, saved);
  expect(new Set(saved.ChatMessage.map(({ type }) => type)).size).toBe(9);
  for (const { text } of saved.ChatMessage.flatMap(({ system }) => system.lines ?? []))
    await expect(gm.cards.filter({ hasText: text }).first()).toBeVisible();
  expect(table.setting("table")).toMatchObject({ pool: 3, owed: 1, freeInvokes: [{ players: 1, gm: 0 }] });
  expect(table.actor("Brenna").system).toMatchObject({ uses: [{ of: "special", count: 1 }], freeInvokes: [{ gm: 1 }] });
});

test("a player who comes before the GM is asked to wait, and then plays on without a reload", async ({ table }) => {
  const player = await table.seat("Player 1");
  await expect(player.cards.first()).toContainText("This world's data has yet to be updated.");
  await table.seat("Gamemaster");
  await press(player, player.cards.first(), "Undo");
  expect(gear(table.actor("Brenna"), "Kite shield").sundered).toBe(false);
});

for (const count of [2, 9, 16, 22]) {
  test(`a migration that is cut off after ${count} writes ends as a whole one does @slow`, async ({ table }) => {
    let left = count;
    table.world.watch(() => --left === 0 && table.world.hold());
    const first = await table.seat("Second GM");
    await first.leave();
    table.world.release();
    await expectWhole(table, saved);
    expect([points(table, "Brenna"), points(table, "Corvin"), table.setting("table").pool]).toEqual([2, 4, 3]);
  });
}

test("play goes on in it: points, aspects, an open card, an Undo and a macro @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  const window = await openTable(player);
  await expect(window.getByRole("status", { name: "Fate points: Brenna" })).toHaveText("2");
  await expect(window.getByRole("status", { name: "Fate points: Corvin" })).toHaveText("4");
  for (const text of ["War in the north", "Overturned cart", "The ford floods", "Numb arm"])
    await expect(window).toContainText(text);
  await player.closeWindows();

  await apply(gm, "Corvin");
  expect(gear(table.actor("Corvin"), "Leather jerkin").sundered).toBe(true);
  await press(player, player.cards.first(), "Undo");
  expect(gear(table.actor("Brenna"), "Kite shield").sundered).toBe(false);
  await player.page.getByRole("button", { name: "Slot 1: Longsword" }).click();
  await expect(card(gm)).toContainText("Brenna attacks");
});

const second = savedWorld(2);

second.test("a format 2 world loads with all its values, and play goes on @v14", async ({ table }) => {
  const gm = await expectWhole(table, second.saved);
  const player = await table.seat("Player 1");
  await expect(gm.cards.filter({ hasText: "Bandit is hit for" })).toHaveCount(1);
  for (const text of ["Spilt oil", "Deep mud"]) await expect(await openTable(player)).toContainText(text);
  await player.closeWindows();

  await press(player, card(player, "Longsword"), "Take back My mother's longsword");
  expect(points(table, "Brenna")).toBe(4);
  await press(player, player.cards.filter({ hasText: "Brenna is hit for" }), "Undo");
  expect(table.actor("Brenna").system.marks.physical).toEqual([]);

  await rollOn(player, side(player, /Brenna/), 4);
  await press(gm, chase(gm), "End the exchange");
  await expect(chase(player)).toContainText("Exchange 2");
});

const third = savedWorld(3);

third.test("a format 3 world loads with all its values, and play goes on", async ({ table }) => {
  const gm = await expectWhole(table, third.saved);
  await expect(await openTable(gm)).toContainText("Deep mud");
  expect(gear(table.actor("Brenna"), "Kite shield").history).toHaveLength(1);
  expect(gear(table.actor("Corvin"), "Crossbow").fired).toBe(1);
  await apply(gm, "Sellsword");
  // Fight +3, the dice and an invoke make 6, against Fight +3 and a parrying sword.
  expect(table.hits("Sellsword")).toMatchObject([{ attack: 6, defence: 4, amount: 2 }]);
});
