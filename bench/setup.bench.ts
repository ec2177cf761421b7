import { expect, test, type Seat } from "../tests/browser/support/index.ts";
import { press } from "../tests/browser/support/play.ts";
import { leave, seatAt } from "./campaign.ts";
import { median, recordRatio } from "./figure.ts";

const SIZES = [100, 1000];
const RUNS = 3;

/** The world with copies of its actors added, up to this many. */
function crowded(snapshot: string, size: number): string {
  const world = JSON.parse(snapshot);
  const originals = [...world.documents.Actor];
  for (let count = originals.length; count < size; count++) {
    world.documents.Actor.push({
      ...originals[count % originals.length],
      _id: `actor${String(count).padStart(11, "0")}`,
    });
  }
  return JSON.stringify(world);
}

/** Renames a skill that every actor has and moves the refresh. The time runs from Apply until the window closes. */
async function timedSetup(gm: Seat): Promise<number> {
  await gm.evaluate(async () => void (await new (game.settings.menus.get("fate-sunder.worldSetup").type)().render()));
  const editor = gm.page.locator(".sunder-setup");
  await editor.locator("details.more > summary").click();
  await editor.getByRole("group", { name: "Athletics", exact: true }).getByRole("textbox").fill("Agility");
  await editor.locator("[name=refresh]").fill("4");
  await press(gm, editor, "Preview");
  await editor.getByRole("region").waitFor();
  const time = await gm.evaluate(async () => {
    const start = performance.now();
    const closed = new Promise((resolve) => Hooks.once("closeApplicationV2", resolve));
    document.querySelector(".sunder-setup [type=submit]").click();
    await closed;
    return performance.now() - start;
  });
  const missed = gm.table.world.documents("Actor").filter(({ items }) => !items.some(({ name }) => name === "Agility"));
  expect(missed.map(({ name }) => name)).toEqual([]);
  return time;
}

test("the world's set-up on many actors", async ({ table, browser, shared }) => {
  const times = SIZES.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, size] of SIZES.entries()) {
      const gm = await seatAt({ browser, shared }, crowded(table.world.snapshot(), size));
      times[index].push(await timedSetup(gm));
      await leave(gm);
    }
  }
  recordRatio("World set-up on 1,000 actors, against 100", times.map(median), 12);
});
