import { runEnding } from "../tests/browser/support/fate-table.ts";
import { expect, test, type Seat } from "../tests/browser/support/index.ts";
import { apply, bring, button, card, faces, press, strike } from "../tests/browser/support/play.ts";
import { afterOneHit, campaign, leave, seatAt } from "./campaign.ts";
import { median, record, recordRatio } from "./figure.ts";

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
    const isShown = () => opened.querySelector("[data-do=undo]") && opened.textContent.includes("is hit for");
    return [attacking, defending, await timed(opened.querySelector("[data-do=apply]"), isShown)];
  });
}

/** It leaves the log and the marks as it found them. */
async function oneHit(gm: Seat): Promise<{ exchange: number; hit: number }> {
  const logged = await gm.evaluate(() => game.messages.size);
  await gm.dice([...faces(1), ...faces(0)]);
  const [attacking, defending, hit] = await timedSteps(gm);
  await gm.table.settled();
  await press(gm, gm.lastCard, "Undo");
  await gm.evaluate(async (logged) => {
    await ChatMessage.deleteDocuments(game.messages.contents.slice(logged).map(({ id }) => id));
  }, logged);
  await gm.table.settled();
  return { exchange: attacking + defending + hit, hit };
}

/** Alternates between the two, and gives each one's median for a part. */
async function hitsAt(seats: Seat[], target: string): Promise<(part: "hit" | "exchange") => number[]> {
  for (const gm of seats) {
    await gm.target(target);
    await gm.openHud("Sellsword");
  }
  const times = seats.map(() => []);
  for (let run = -WARM_UP; run < RUNS; run++) {
    for (const index of run % 2 ? [1, 0] : [0, 1]) {
      const time = await oneHit(seats[index]);
      if (run >= 0) times[index].push(time);
    }
  }
  for (const gm of seats) await leave(gm);
  return (part) => times.map((runs) => median(runs.map((time) => time[part])));
}

test("a hit in a long campaign", async ({ table, browser, shared }) => {
  const played = await afterOneHit(table);
  const seats = [];
  for (const actors of [50, 500]) {
    const gm = await seatAt({ browser, shared }, campaign(played, { actors, messages: actors * 10 }));
    await expect(button(gm.cards.nth(-2), "Undo"), "an old exchange reads as applied").toBeVisible();
    seats.push(gm);
  }
  const medians = await hitsAt(seats, "Brenna");
  recordRatio("Time to apply a hit, in a world ten times the size", medians("hit"), 1.5);
  recordRatio("… for its whole exchange", medians("exchange"), 1.5);
});

test("a hit late in a long conflict", async ({ table, browser, shared }) => {
  const fresh = table.world.snapshot();
  const long = JSON.parse(campaign(await afterOneHit(table), { messages: 2 * 999 }));
  // Both hits meet the same boxes.
  const corvin = ({ documents }) => documents.Actor.find(({ name }) => name === "Corvin");
  Object.assign(corvin(long), { items: corvin(JSON.parse(fresh)).items });
  corvin(long).system.marks.physical = [];
  const seats = [await seatAt({ browser, shared }, fresh), await seatAt({ browser, shared }, JSON.stringify(long))];
  await expect(seats[1].lastCard).toContainText("Corvin is hit");
  recordRatio(
    "Time of a hit at exchange 1,000 of one conflict, against the first",
    (await hitsAt(seats, "Corvin"))("hit"),
    2,
  );
});

/** From the click until every target's part of the card reads as applied. */
async function timedBatch(gm: Seat, targets: number): Promise<number> {
  await gm.dice([...faces(2), ...Array(4 * targets).fill(0)]);
  await gm.evaluate(async (count) => {
    const tokens = canvas.scene.tokens.filter(({ name }) => name.startsWith("Bandit")).slice(0, count);
    const brenna = game.actors.getName("Brenna");
    await game.system.api.attack(brenna, brenna.items.getName("Longsword"), {
      targets: tokens,
      special: "waived",
      modifier: -2,
    });
  }, targets);
  await button(card(gm), "Defend and apply for all").waitFor();
  await gm.table.settled();
  return gm.evaluate(async (count) => {
    const last = document.querySelector("#chat .chat-log").lastElementChild;
    const start = performance.now();
    await new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`Not all ${count} were applied: ${last.textContent}`)), 60_000);
      const isDone = () => last.querySelectorAll(".done").length === count;
      new MutationObserver(() => isDone() && resolve(0)).observe(last, { childList: true, subtree: true });
      last.querySelector("[data-do=defendAll]").click();
    });
    await scheduler.yield();
    return performance.now() - start;
  }, targets);
}

test("many targets", async ({ table, browser, shared }) => {
  const squares = Array.from({ length: 48 }, (_, index) => [index % 10, Math.floor(index / 10)]);
  const first = await table.seat("Gamemaster");
  await bring(first, "Bandit", squares);
  await first.leave();
  const times = [[], []];
  for (let run = 0; run < 5; run++) {
    for (const [index, targets] of [5, 50].entries()) {
      const gm = await seatAt({ browser, shared }, table.world.snapshot());
      times[index].push(await timedBatch(gm, targets));
      await leave(gm);
    }
  }
  recordRatio("Defend and apply for 50 targets, against 5", times.map(median), 12);
});

test("ending a conflict in a long chat", async ({ table, browser, shared }) => {
  const gm = await seatAt({ browser, shared }, await afterOneHit(table));
  await runEnding(gm, "End conflict");
  const ended = gm.table.world.snapshot();
  await leave(gm);

  const counts = [];
  for (const messages of [2000, 20_000]) {
    const gm = await seatAt({ browser, shared }, campaign(ended, { messages }));
    await strike(gm, "Sellsword", "Longsword", gm, "Corvin", 1);
    await apply(gm, "Corvin");
    await gm.evaluate(() => {
      // Each message that is fetched by id or walked over is one look-up, and so is each document fetched by UUID.
      const [log, find] = [game.messages, fromUuidSync];
      const { get, values } = log;
      globalThis.lookUps = 0;
      log.get = (id) => (lookUps++, get.call(log, id));
      log[Symbol.iterator] = log.values = () => ((lookUps += log.size), values.call(log));
      // The practice table's own log reads the whole list to place the ending's card, which is not the system's work.
      const isLog = () => /at draw .*\/practice\//.test(new Error().stack.split("\n")[3]);
      Object.defineProperty(log, "contents", { get: () => (isLog() ? [...values.call(log)] : [...log]) });
      globalThis.fromUuidSync = (uuid) => (lookUps++, find(uuid));
    });
    await runEnding(gm, "End conflict");
    expect(gm.table.setting("table").conflict).toBe(3);
    counts.push(await gm.evaluate(() => lookUps));
    await leave(gm);
  }
  recordRatio("Look-ups of End conflict with 20,000 messages, against 2,000", counts, 1.2, "");
});

test("a player's start", async ({ table }) => {
  const player = await table.seat("Player 1");
  const { all, unbuilt } = await player.evaluate(() => {
    const tokens = game.scenes
      .filter(({ active }) => !active)
      .flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
    // An actor that is prepared only now, as it is read, had not been built.
    const { prototype } = CONFIG.Actor.documentClass;
    const { prepareData } = prototype;
    const prepared = new Set();
    prototype.prepareData = function () {
      prepared.add(this);
      prepareData.call(this);
    };
    return { all: tokens.length, unbuilt: tokens.filter(({ actor }) => prepared.has(actor)).length };
  });
  expect(all).toBeGreaterThan(0);
  record({
    name: "Token actors of other scenes that a player's client builds at start",
    value: all - unbuilt,
    most: 0,
    detail: `of ${all}`,
  });
});
