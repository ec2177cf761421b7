import { diceSoNice } from "../browser/support/modules.ts";
import {
  apply,
  attack,
  branch,
  button,
  card,
  defend,
  expect,
  faces,
  invoke,
  press,
  statuses,
  strike,
  test,
} from "./support/index.ts";

const popUps = (seat) => seat.page.locator("#chat-notifications > .message");
const notified = (seat) => seat.evaluate(() => practice.notified.length);
const sounds = (seat) => seat.evaluate(() => practice.sounds.length);
const seats = async (table) => [await table.seat("Gamemaster"), await table.seat("Player 1")];

test("a card pops up again, once, when it comes to need someone who is not looking at the chat @v14", async ({
  table,
}) => {
  const [gm, player] = await seats(table);
  await player.sidebar("Combat");
  await attack(gm, "Sellsword", "Unarmed", ["Brenna"], 1);
  await player.dice(faces(4));
  await press(player, popUps(player), "Defend");
  await press(player, popUps(player), "Dismiss");
  expect(await notified(player)).toBe(1);

  await strike(gm, "Sellsword", "Unarmed", gm, "Brenna", 4, -2);
  await expect(popUps(player)).toHaveCount(1);
  await expect(button(popUps(player), /^Apply/)).toBeVisible();
  expect(await notified(player)).toBe(3);

  // The plan changes, but it is the same Apply that waits.
  await invoke(gm, "Brenna", table.actor("Brenna").system.aspects[0].text);
  expect(await notified(player)).toBe(3);
  await press(player, popUps(player), /^Apply/);
  await expect(popUps(player)).toContainText("Applied");
  expect(table.messages().some(({ system }) => system.status === "settled")).toBe(true);
  expect([await notified(player), await notified(gm)]).toEqual([3, 2]);
});

test("one's own click notifies only if its pop-up has gone, and a page load never does", async ({ table }) => {
  const [gm, player] = await seats(table);
  await player.sidebar("Combat");
  await attack(gm, "Sellsword", "Unarmed", ["Brenna"], 4);
  await press(player, popUps(player), "Defend", { modifiers: ["Shift"] });
  await press(player, popUps(player), "Dismiss");
  await player.dice(faces(-2));
  await press(player, player.window("Defend"), "Roll");
  await expect(button(popUps(player), /^Apply/)).toBeVisible();

  await player.reload();
  await expect(button(card(player), /^Apply/)).toBeVisible();
  expect(await notified(player)).toBe(0);
});

test("a hidden roll is heard, but lights no pip and is never shown", async ({ table }) => {
  const [gm, player] = await seats(table);
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 2);
  await player.sidebar("Combat");
  await defend(gm, "Sellsword", 0);
  await apply(gm, "Sellsword");
  expect([await sounds(player), await notified(player)]).toEqual([2, 1]);
  await expect(player.page.locator(".notification-pip")).toBeHidden();
  await expect(popUps(player)).toHaveCount(0);

  await gm.evaluate(() => Promise.all(game.messages.map((message) => ui.chat.updateMessage(message))));
  await expect(gm.cards).toHaveCount(1);
});

test("a card is in the log after a reload, however many hidden dice follow it", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 2);
  await gm.evaluate(async () => {
    const step = { flags: { "fate-sunder": { card: "gone" } } };
    await ChatMessage.createDocuments(Array.from({ length: 120 }, () => structuredClone(step)));
  });
  await gm.reload();
  await expect(button(card(gm), "Defend")).toBeVisible();
});

test("each seat shows the verdict only once its own 3D dice have landed", async ({ table }) => {
  const [gm, player] = await seats(table);
  await attack(gm, "Sellsword", "Unarmed", ["Brenna"], 4);
  for (const seat of [gm, player]) await diceSoNice(seat);
  await defend(player, "Brenna", -2);
  // Foundry draws a message afresh when it is updated.
  await gm.evaluate(async () => void (await game.messages.contents[0].update({ flavor: "Ha!" })));
  await table.settled();
  for (const seat of [gm, player]) await expect(card(seat).locator(".verdict, .flow")).toHaveCount(0);
  expect(await notified(gm)).toBe(1);

  await player.evaluate(() => land());
  await expect(button(branch(player, "Brenna"), /^Apply/)).toBeVisible();
  await expect(card(gm).locator(".verdict")).toHaveCount(0);
  await gm.evaluate(() => land());
  await expect(card(gm).locator(".verdict")).toHaveCount(1);
  expect([await notified(gm), await notified(player)]).toEqual([2, 1]);
});

test("3D dice that never land hold a card only until the time-out", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 2);
  await diceSoNice(gm);
  await gm.evaluate(() => {
    const wait = setTimeout;
    globalThis.setTimeout = (task, delay) => (delay > 5000 ? void (globalThis.timeOut = task) : wait(task, delay));
  });
  await defend(gm, "Sellsword", 0);
  await expect(card(gm).locator(".verdict")).toHaveCount(0);
  await gm.evaluate(() => timeOut());
  await expect(card(gm).locator(".verdict")).toHaveCount(1);
});

test("a card fetches no template once the world is ready", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(() => {
    globalThis.fetch = (path) => Promise.reject(new Error(`Fetched ${path}`));
  });
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 2);
  await apply(gm, "Sellsword");
  await expect(card(gm)).toContainText("Applied");
});

test("the exported log has each card as its reader sees it, and no hidden step", async ({ table }) => {
  const [gm, player] = await seats(table);
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 2);
  await apply(gm, "Sellsword");
  await gm.evaluate(async () => {
    await ChatMessage.create({ content: "Well struck" });
    foundry.utils.saveDataToFile = (text) => void (globalThis.saved = text);
  });
  await press(gm, gm.page, "Export Chat Log");
  const entries = (await gm.evaluate(() => saved)).split(/\n-+\n/);
  expect(entries).toHaveLength(2);
  expect(entries[0]).toMatch(/^\[.+\] Brenna\nLongsword\n[^]*\nSellsword\n[^]*\nApplied$/);
  expect(entries[0]).not.toMatch(/Undo|</);
  expect(entries[1]).toContain("Well struck");
  expect(entries[0]).toContain("Sellsword is hit for 2 stress.");

  await gm.rollMode("Blind GM Roll");
  await attack(gm, "Sellsword", "Unarmed", ["Brenna"], 4);
  const last = (seat) => seat.evaluate(() => game.messages.contents.at(-1).export());
  expect(await last(gm)).toMatch(/\+\d/);
  expect(await last(player)).not.toMatch(/\+\d|4dF|Unarmed/);
});

test("a card that is older than those kept up to date still plays when it is clicked", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 2);
  await gm.evaluate(async () => {
    const compel = {
      type: "compel",
      system: { by: { actor: "table" }, target: { actor: game.actors.getName("Corvin").uuid } },
    };
    await ChatMessage.createDocuments(Array.from({ length: 151 }, () => compel));
  });
  await expect(gm.cards.filter({ has: gm.page.locator(".sunder-card *") })).toHaveCount(152);
  await gm.dice(faces(0));
  await press(gm, gm.cards.first(), "Defend", { modifiers: ["Shift"] });
  // A card that is drawn between the press and its write must not push this one out again.
  await gm.evaluate(() => ChatMessage.create(game.messages.contents.at(-1).toObject()).then(() => {}));
  await press(gm, gm.window("Defend"), "Roll");
  await press(gm, gm.cards.first(), /^Apply/);
  expect(table.actor("Brenna").system.marks.physical).toEqual([1]);
});

test("dice are heard once a roll, and our icons float no names", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await player.sidebar("Actors");
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 4, -2);
  await apply(gm, "Brenna");
  expect(statuses(table.actor("Brenna"))).not.toEqual([]);
  expect(await player.evaluate(() => [practice.sounds.length, practice.floated.length])).toEqual([2, 1]);
});
