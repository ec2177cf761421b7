import { expect, test } from "./support/index.ts";
import { attack, faces, press } from "./support/play.ts";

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
