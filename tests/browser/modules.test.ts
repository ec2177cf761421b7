import { expect, test } from "./support/index.ts";
import { carousel, diceSoNice } from "./support/modules.ts";
import { attack, button, faces, gear, give, press } from "./support/play.ts";

test("beside Dice So Nice and Carousel Combat Tracker, nothing waits or vanishes", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await give(gm, "Brenna", "shields", "Kite shield");
  for (const seat of [gm, player]) {
    await diceSoNice(seat, { skips: true });
    await carousel(seat);
    // With no timers of eight seconds, only the dice can let a card go.
    await seat.evaluate(() => {
      const set = setTimeout;
      globalThis.setTimeout = (run, ms) => (ms >= 8000 ? 0 : set(run, ms));
    });
  }
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 2);
  await player.dice(faces(0));
  await press(player, player.bar, "Defend");
  await expect(button(player.bar, /^Apply/)).toHaveCount(0);
  await player.evaluate(() => land());
  await expect(button(player.bar, /^Apply/)).toBeVisible();

  const marks = () => gear(table.actor("Brenna"), "Kite shield").marks.stress;
  const next = async () => {
    await player.evaluate(() => document.activeElement.blur());
    await player.page.keyboard.press("n");
    await table.settled();
  };
  await player.setting("barFolded", true);
  await next();
  expect(marks()).toEqual([]);
  await player.setting("barFolded", false);
  await next();
  expect(marks()).not.toEqual([]);
});
