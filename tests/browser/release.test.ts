import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { unzipSync } from "fflate";
import { startingWorlds } from "../../practice/scenes/worlds.ts";
import { readSystem } from "../../practice/server/system.ts";
import { writeOutputs } from "../../tools/build/output.ts";
import { addressesUnder } from "../../tools/packaging/addresses.ts";
import { releaseOf } from "../../tools/packaging/archive.ts";
import { test as withCheckout, expect } from "./support/index.ts";
import { apply, button, card, defend, faces, gear, press } from "./support/play.ts";

/** The table serves, and lays out its scenes from, nothing but the unpacked zip. */
const test = withCheckout.extend({
  shared: [
    async ({ shared }, use) => {
      const release = new Map(releaseOf(shared.dist, addressesUnder("https://example.org/sunder")));
      const dist = mkdtempSync(path.join(tmpdir(), "sunder-unpacked-"));
      writeOutputs(dist, Object.entries(unzipSync(release.get("fate-sunder.zip"))));
      await use({ ...shared, dist, system: await readSystem(dist), worlds: await startingWorlds(dist) });
      rmSync(dist, { recursive: true });
    },
    { scope: "worker" },
  ],
});

test("the unpacked zip plays the skirmish", async ({ table }) => {
  expect(table.world.system.manifest.download).toBe("https://example.org/sunder/fate-sunder.zip");
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await player.dragFromCompendium("shields", "Kite shield", player.token("Brenna"));
  await player.dragFromCompendium("armour", "Mail hauberk", player.token("Brenna"));

  await gm.target("Brenna");
  await gm.dice(faces(4));
  await press(gm, await gm.openSheet("Sellsword"), "Attack with Longsword");
  await defend(player, "Brenna", -4);
  await expect(card(player).getByRole("group", { name: "Kite shield" })).toContainText("8 in, 5 held, 3 through");
  await apply(player, "Brenna");

  const brenna = table.actor("Brenna");
  expect(gear(brenna, "Kite shield").sundered).toBe(true);
  expect(gear(brenna, "Mail hauberk").marks.stress).toEqual([0, 1]);
  expect(brenna.system.marks.physical).toEqual([0]);
});

test.describe(() => {
  test.use({ world: { snapshot: readFileSync("tests/worlds/format-1.json", "utf8") } });

  test("the unpacked zip opens a world of format 1, and settles the hit that was open in it", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    expect(table.setting("formatVersion")).toBe(3);
    await apply(gm, "Corvin");
    expect(gear(table.actor("Corvin"), "Leather jerkin").sundered).toBe(true);
  });
});

for (const format of [2, 3]) {
  test.describe(() => {
    test.use({ world: { snapshot: readFileSync(`tests/worlds/format-${format}.json`, "utf8") } });

    test(`the unpacked zip opens a world of format ${format}`, async ({ table }) => {
      const player = await table.seat("Player 1");
      const gm = await table.seat("Gamemaster");
      expect([table.setting("formatVersion"), await gm.notifications("error")]).toEqual([3, []]);
      await expect(button(card(player, "Longsword"), "Take back My mother's longsword")).toBeVisible();
    });
  });
}

test("a player reads the manual in the game, and its links lead to its pages", async ({ table }) => {
  const player = await table.seat("Player 1");
  await press(player, await player.openCompendium("manual"), "Sunder manual");
  const manual = player.window("Sunder manual");
  await expect(manual.locator("a.content-link").first()).toHaveAttribute("data-type", "JournalEntryPage");
  await expect(manual.locator("a.broken, a[href$='.md']")).toHaveCount(0);
  await expect(manual).not.toContainText("@UUID");
});
