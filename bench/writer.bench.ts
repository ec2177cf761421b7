import { expect, test, type Seat } from "../tests/browser/support/index.ts";
import { runEnding } from "../tests/browser/support/fate-table.ts";
import { bring, button, card, faces, press, run, strike } from "../tests/browser/support/play.ts";
import { actorOn, itemOn, scene, uuidOf } from "../tests/commands/scene.ts";
import { leave, seatAt } from "./campaign.ts";
import { median, record, recordRatio } from "./figure.ts";

test("the bytes of an exchange with two invokes", async () => {
  test.setTimeout(1_200_000);
  const { table, gm, flows, attack, apply } = await scene();
  const [brenna, captain, shield] = [actorOn(gm, "Brenna"), actorOn(gm, "Captain"), itemOn(gm, "Captain shield")];
  let written = 0;
  table.world.watch(({ data }) => (written += JSON.stringify(data).length));

  const measured = [];
  for (let exchange = 1; exchange <= 1000; exchange++) {
    await brenna.update({ system: { fatePoints: { base: 3 } } });
    await captain.update({ system: { marks: { physical: [] }, consequences: [], freeInvokes: [] } });
    for (const piece of [shield, itemOn(gm, "Captain armour")])
      await piece.update({ system: { marks: { stress: [] }, sundered: false } });
    const [before, logged] = [written, gm.game.messages.size];
    const card = await attack("Brenna", "Captain", { modifier: -4 });
    for (const { id: aspect } of brenna.system.aspects) {
      const paid = { holder: brenna.uuid, aspect, use: "bonus", payment: "paid", thrown: null };
      expect(await flows.invoke({ card, rollId: card, ...paid })).toBeUndefined();
    }
    expect(await apply(card, "Captain")).toBeUndefined();
    await table.settle();
    const stored = ["Brenna", "Captain"].map((name) => table.world.document(uuidOf(name)));
    measured.push({
      bytes: written - before,
      size: JSON.stringify(stored).length,
      messages: gm.game.messages.size - logged,
    });
  }
  const ends = (figure: string) => [measured[0][figure], measured.at(-1)[figure]];
  record({ name: "Messages stored for an exchange with two invokes", value: Math.max(...ends("messages")), most: 2 });
  recordRatio("Bytes written for it at exchange 1,000, against the first", ends("bytes"), 1.2, "");
  recordRatio("Its actors' stored size then", ends("size"), 1.2, "");
});

const squares = (count: number) => Array.from({ length: count }, (_, index) => [index % 10, Math.floor(index / 10)]);

/** The documents fetched by UUID, and the characters of HTML that are parsed, while `act` runs. */
async function workOf(gm: Seat, act: () => Promise<unknown>): Promise<{ lookUps: number; html: number }> {
  await gm.evaluate(() => {
    const isCounting = "work" in globalThis;
    globalThis.work = { lookUps: 0, html: 0 };
    if (isCounting) return;
    const [find, { set }] = [fromUuidSync, Object.getOwnPropertyDescriptor(Element.prototype, "innerHTML")];
    globalThis.fromUuidSync = (...given) => (work.lookUps++, find(...given));
    Object.defineProperty(Element.prototype, "innerHTML", {
      set(html) {
        work.html += html.length;
        set.call(this, html);
      },
    });
  });
  await act();
  await gm.table.settled();
  return gm.evaluate(() => work);
}

/** Five in six of the bandits are hit. */
async function attackBandits(gm: Seat, count: number, hit = (count * 5) / 6): Promise<void> {
  await bring(gm, "Bandit", squares(count));
  await gm.dice([...faces(2), ...Array(4 * hit).fill(0)]);
  const script = (hit) => {
    const targets = canvas.scene.tokens.filter(({ name }) => name.startsWith("Bandit")).slice(0, hit);
    const brenna = game.actors.getName("Brenna");
    return game.system.api.attack(brenna, brenna.items.getName("Longsword"), {
      targets,
      special: "waived",
      modifier: -2,
    });
  };
  await run(gm, script, hit);
}

test("the work for many tokens", async ({ table, browser, shared }) => {
  const [applying, ending] = [[], []];
  for (const count of [6, 60]) {
    const gm = await seatAt({ browser, shared }, table.world.snapshot());
    await attackBandits(gm, count);
    applying.push(await workOf(gm, () => press(gm, card(gm), "Defend and apply for all")));
    ending.push(await workOf(gm, () => runEnding(gm, "End conflict")));
    await leave(gm);
  }
  for (const [name, work] of Object.entries({ "Apply for all": applying, "End conflict": ending })) {
    recordRatio(
      `Look-ups of ${name}, 60 tokens against 6`,
      work.map(({ lookUps }) => lookUps),
      12,
      "",
    );
    recordRatio(
      `HTML drawn for ${name}, likewise`,
      work.map(({ html }) => html),
      12,
      "",
    );
  }
});

test("an ending on a slow server", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attackBandits(gm, 30, 30);
  await press(gm, card(gm), "Defend and apply for all");
  table.world.delay = 200;
  const times: number[] = [];
  table.world.watch(() => times.push(performance.now()));
  await runEnding(gm, "End conflict");
  await table.settled();
  expect(times.length).toBeGreaterThan(30);
  // The first write set out one delay before it landed.
  const value = times.at(-1) - times[0] + table.world.delay;
  record({ name: "End conflict for 30 hurt unlinked tokens, at 200 ms a write", value, unit: "ms", most: 3000 });
});

test("a player on a slow line", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 2")];
  await strike(gm, "Sellsword", "Longsword", player, "Corvin", 1);
  table.world.delay = 100;
  const times = [];
  for (let round = 0; round < 9; round++) {
    const time = await card(player).evaluate(async (shown) => {
      const [message, start] = [shown.closest(".chat-log"), performance.now()];
      await new Promise((resolve) => {
        const isDone = () => message.querySelector("[data-do=undo]");
        new MutationObserver(() => isDone() && resolve(0)).observe(message, { childList: true, subtree: true });
        shown.querySelector("[data-do=apply]").click();
      });
      return performance.now() - start;
    });
    times.push(time);
    await table.settled();
    await press(player, card(player), "Undo");
    await button(card(player), /^Apply/).waitFor();
  }
  record({
    name: "A player's Apply to its result, at 100 ms a round trip",
    value: median(times),
    unit: "ms",
    most: 500,
  });
});
