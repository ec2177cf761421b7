import { expect, test } from "../tests/browser/support/index.ts";
import { apply, attack, defend } from "../tests/browser/support/play.ts";
import { record } from "./figure.ts";

test("redrawing", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Corvin", "Shortbow", ["Bandit"], 1);
  await defend(gm, "Bandit", 0);
  await apply(gm, "Bandit");
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 1);
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 1);
  await defend(gm, "Brenna", 0);
  await attack(gm, "Sellsword", "Longsword", ["Corvin"], 1);
  await defend(gm, "Corvin", 0);
  for (const name of ["Brenna", "Sellsword", "Bandit", "Corvin"]) await gm.openSheet(name);

  await gm.evaluate(() => {
    globalThis.watched = [...document.querySelectorAll(".chat-log > .message, .sunder-sheet")]
      .filter((element) => element.checkVisibility())
      .map((element) => {
        const seen = { element, id: element.dataset.messageId ?? element.id, changed: false };
        new MutationObserver(() => (seen.changed = true)).observe(element, { childList: true, subtree: true });
        return seen;
      });
  });
  await apply(gm, "Corvin");

  const { onScreen, redrawn, sheet } = await gm.evaluate(() => ({
    onScreen: globalThis.watched.length,
    redrawn: globalThis.watched.filter(({ element, changed }) => changed || !element.isConnected).map(({ id }) => id),
    sheet: game.actors.getName("Corvin").sheet.id,
  }));
  const showingIt = [table.messages().findLast(({ type }) => type === "attack")._id, sheet];
  expect(redrawn).toEqual(expect.arrayContaining(showingIt));
  record({
    name: "Cards and sheets drawn again that do not show the hit",
    value: redrawn.length - showingIt.length,
    most: 0,
    detail: `of ${onScreen - showingIt.length}`,
  });
});
