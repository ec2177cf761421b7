import { serve } from "../practice/server/serve.ts";
import { World } from "../practice/server/world.ts";
import { expect, test, type Seat } from "../tests/browser/support/index.ts";
import { apply, attack, button, defend, faces, press } from "../tests/browser/support/play.ts";
import { Table } from "../tests/browser/support/table.ts";
import { campaign } from "./campaign.ts";
import { median, record, written } from "./figure.ts";

const SIZES = [
  { messages: 500, actors: 50 },
  { messages: 5000, actors: 500 },
];
const WARM_UP = 3;
const RUNS = 21;

/** Clicks inside the page, so that the browser's driver adds nothing. A step ends when its result is in the log. */
function timedSteps(gm: Seat): Promise<number[]> {
  return gm.evaluate(async () => {
    const log = document.querySelector("#chat .chat-log");
    const find = (selector) => log.lastElementChild.querySelector(selector);
    const timed = async (control, isDone) => {
      const start = performance.now();
      await new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`Nothing came of a click on ${control.outerHTML}`)), 60_000);
        const observer = new MutationObserver(() => isDone() && resolve(observer.disconnect()));
        observer.observe(log, { childList: true, subtree: true });
        control.click();
      });
      // Whatever else the step has set going in this turn counts too.
      await scheduler.yield();
      return performance.now() - start;
    };

    const weapon = document.querySelector("#token-hud [aria-label$=Longsword]");
    const attacking = await timed(weapon, () => find("[data-do=defend]"));
    const opened = log.lastElementChild;
    const defending = await timed(find("[data-do=defend]"), () => opened.querySelector("[data-do=apply]"));
    const isShown = () =>
      opened.querySelector("[data-do=undo]") && log.lastElementChild.textContent.includes("is hit for");
    return [attacking, defending, await timed(opened.querySelector("[data-do=apply]"), isShown)];
  });
}

/** It leaves the world as it found it, so that every run is the same. */
async function oneHit(gm: Seat): Promise<{ exchange: number; hit: number }> {
  const logged = await gm.evaluate(() => game.messages.size);
  await gm.dice([...faces(1), ...faces(0)]);
  const [attacking, defending, hit] = await timedSteps(gm);
  await gm.table.settled();
  expect(gm.table.writes.at(-2)).toMatchObject({ action: "update", documentName: "Actor" });
  await press(gm, gm.cards.nth(-2), "Undo");
  await gm.evaluate(async (logged) => {
    await ChatMessage.deleteDocuments(game.messages.contents.slice(logged).map(({ id }) => id));
  }, logged);
  await gm.table.settled();
  return { exchange: attacking + defending + hit, hit };
}

test("a hit in a long campaign", async ({ table, browser, shared }) => {
  const first = await table.seat("Gamemaster");
  await attack(first, "Sellsword", "Longsword", ["Corvin"], 1);
  await defend(first, "Corvin", 0);
  await apply(first, "Corvin");
  await first.leave();

  const seats: Seat[] = [];
  for (const size of SIZES) {
    const snapshot = campaign(table.world.snapshot(), size);
    const world = new World({ system: shared.system, snapshot, delay: 0 });
    const gm = await new Table(browser, await serve({ ...shared, world })).seat("Gamemaster");
    await expect(button(gm.cards.nth(-4), "Undo"), "an old exchange reads as applied").toBeVisible();
    await gm.target("Brenna");
    await gm.openHud("Sellsword");
    seats.push(gm);
  }

  const times = seats.map(() => []);
  for (let run = -WARM_UP; run < RUNS; run++) {
    for (const index of run % 2 ? [1, 0] : [0, 1]) {
      const time = await oneHit(seats[index]);
      if (run >= 0) times[index].push(time);
    }
  }
  for (const { table } of seats) {
    expect(table.problems.unexpected()).toEqual([]);
    await table.close();
  }

  const names = { hit: "Time to apply a hit, in a world ten times the size", exchange: "… for its whole exchange" };
  for (const [part, name] of Object.entries(names)) {
    const [small, large] = times.map((runs) => median(runs.map((time) => time[part])));
    record({ name, value: large / small, unit: "×", most: 1.5, detail: `${written(large)} / ${written(small)} ms` });
  }
});
