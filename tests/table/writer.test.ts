import { isJournal } from "../support/stored-world.ts";
import {
  addAspect,
  apply,
  arrange,
  attack,
  branch,
  button,
  card,
  defend,
  expect,
  faces,
  gear,
  invoke,
  passing,
  points,
  pool,
  press,
  run,
  runEnding,
  seats,
  statuses,
  strike,
  test,
  told,
  unfoldedTest,
} from "./support/index.ts";

const NO_ANSWER = "The GM's client did not answer.";

const addPoint = (seat) => run(seat, () => void game.system.api.changeFatePoints(game.actors.getName("Brenna"), 1));

/** Cuts in once this many of the writes that follow have been stored. */
function afterWrites(table, count: number, cut: () => void) {
  let left = count;
  table.world.watch(({ documentName }) => documentName !== "ActiveEffect" && --left === 0 && cut());
}

const actorWrites = (table, from = 0) =>
  table.writes.slice(from).filter(({ documentName }) => documentName === "Actor");

for (const other of ["Gamemaster", "Second GM"]) {
  test(`a writer that stalls in mid-command rolls nothing back when it wakes, beside ${other}`, async ({ table }) => {
    const [standby, writer] = await seats(table, other, "Gamemaster");
    await attack(writer, "Sellsword", "Longsword", ["Brenna"], 0);
    afterWrites(table, 1, () => writer.tab.stall());
    await invoke(standby, "Sellsword", "Veteran of both sides");
    await table.pass(4);
    expect(pool(table)).toBe(1);
    await runEnding(standby, "New scene");
    await addAspect(standby, "Thin ice");
    const before = table.setting("table");

    writer.tab.resume();
    await table.settled();
    expect(table.setting("table")).toEqual(before);
    expect([before.scene, before.pool, passing(before)]).toEqual([2, 2, ["situation Thin ice"]]);
  });
}

test("a GM who is made a player keeps the attack that they paid for, also if nobody saw it happen", async ({
  table,
}) => {
  const [second] = await seats(table, "Second GM");
  await attack(second, "Sellsword", "Longsword", ["Brenna"], 0);
  await invoke(second, "Sellsword", "Veteran of both sides");
  await run(second, () => game.user.update({ role: 1 }));
  await second.leave();

  const [gm, player] = await seats(table, "Gamemaster", "Player 1");
  await gm.reload();
  await defend(player, "Brenna", 0);
  await expect(branch(player, "Brenna")).toContainText("2 stress");
  expect(pool(table)).toBe(1);
  await run(gm, () => game.messages.contents[0].update({ flavor: "Seen" }));
  expect(table.world.documents("Setting").filter(({ value }) => value.includes('"kind":"claim"'))).toHaveLength(1);
});

test("a character keeps their points over a game session as an NPC @v14", async ({ table }) => {
  const [gm] = await seats(table, "Gamemaster");
  await run(gm, () => game.system.api.setFatePoints(game.actors.getName("Brenna"), 7));
  const recast = async () => {
    const sheet = await gm.openSheet("Brenna");
    if ((await sheet.locator("[data-action=recast]").count()) === 0) await press(gm, sheet, "Edit");
    await sheet.locator("[data-action=recast]").click();
    await table.settled();
    await gm.closeWindows();
  };
  await recast();
  expect(table.actor("Brenna").type).toBe("npc");
  await runEnding(gm, "New game session");
  await recast();
  expect(points(table, "Brenna")).toBe(7);
});

test("a world of a newer format is not played, and nothing in it is written", async ({ table }) => {
  const [gm] = await seats(table, "Gamemaster");
  await gm.setting("formatVersion", 99);
  const before = table.world.log.length;
  await gm.reload();
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 0);
  await press(gm, await gm.openSheet("Brenna"), "Full defence");
  await run(gm, () => game.actors.getName("Brenna").update({ system: { aspects: [] } }));
  expect((await gm.notifications("warn")).slice(1)).toEqual(
    Array(3).fill("This world was saved by a newer Sunder. Update the system to play in it."),
  );
  expect(table.world.log.slice(before)).toEqual([]);
});

/** Each takes five writes or more: its note, its documents, and the note's end. */
const COMMANDS = {
  "a hit on a token": {
    ready: (gm) => strike(gm, "Brenna", "Longsword", gm, "Bandit", 1),
    begin: (seat) => button(card(seat), /^Apply/).click(),
    state: (table) => [
      table.hits("Bandit").length,
      table.tokenActor("Bandit").system.marks.physical,
      gear(table.tokenActor("Bandit"), "Leather jerkin").sundered,
    ],
    done: [1, [0], true],
  },
  "a claim of loot": {
    async ready(gm, other) {
      await gm.select("Bandit");
      await press(gm, gm.page.locator("body"), "Loot");
      await other.select("Brenna");
    },
    begin: (seat) => button(card(seat).getByRole("group", { name: "Shortsword" }), "Claim").click(),
    state: (table) => [
      table.steps("claim").length,
      ...[table.actor("Brenna"), table.tokenActor("Bandit")].map(
        ({ items }) => items.filter(({ name }) => name === "Shortsword").length,
      ),
    ],
    done: [1, 1, 0],
  },
  "an ending": {
    async ready(gm) {
      for (const name of ["Brenna", "Bandit"])
        await arrange(gm, name, { owed: 1, consequences: [{ slot: "mild", text: "Cut", recovering: true, wait: 2 }] });
    },
    begin: (seat) => runEnding(seat, "New scene"),
    state: (table) => [
      table.setting("table").scene,
      points(table, "Brenna"),
      ...["Brenna", "Bandit"].map((name) => table.tokenActor(name).system.consequences[0]?.wait),
    ],
    done: [2, 4, 1, 1],
  },
};

const TROUBLES = {
  closes: (tab) => tab.close(),
  stalls: (tab) => tab.stall(),
  "stops hearing": (tab) => tab.pause(),
};

for (const [command, { ready, begin, state, done }] of Object.entries(COMMANDS)) {
  for (const [trouble, cut] of Object.entries(TROUBLES)) {
    for (const count of [1, 2, 3]) {
      test(`${command} is finished once if the writer ${trouble} after write ${count}${count > 1 ? " @slow" : ""}`, async ({
        table,
      }) => {
        const [other, writer] = await seats(table, "Gamemaster", "Gamemaster");
        await ready(writer, other);
        afterWrites(table, count, () => cut(writer.tab));
        await begin(other);
        await table.pass(4);
        expect(state(table)).toEqual(done);
        await told(other, "has now been finished");
        writer.tab.resume();
        await table.pass(20);
        expect(state(table)).toEqual(done);
        expect(await other.notifications("warn")).toEqual([]);
      });
    }
  }
}

test("an ending that the only GM's reload cuts off is finished on their return, and players wait for it", async ({
  table,
}) => {
  const [gm, player] = await seats(table, "Gamemaster", "Player 1");
  const { ready, begin, state, done } = COMMANDS["an ending"];
  await ready(gm);
  afterWrites(table, 1, () => gm.tab.close());
  await begin(gm).catch(() => {});
  await addPoint(player);
  await told(player, "That needs a GM");
  await gm.reload();
  await told(gm, "has now been finished");
  expect(state(table)).toEqual(done);
});

test("commands go on as two GMs join and leave, and the journal keeps nothing but their claims", async ({ table }) => {
  const [player, second] = await seats(table, "Player 1", "Second GM");
  await addPoint(player);
  const [first] = await seats(table, "Gamemaster");
  await addPoint(player);
  await first.leave();
  await addPoint(player);
  await first.reload();
  await second.leave();
  await addPoint(player);
  expect([points(table, "Brenna"), await player.notifications()]).toEqual([7, []]);
  const entries = table.world.documents("Setting").filter(({ key }) => key.includes(".journal."));
  expect(entries.map(({ value }) => JSON.parse(value).kind)).toEqual(["claim", "claim"]);
});

test("a command runs once if it is lost at first, sent twice, or sent to a tab that has closed", async ({ table }) => {
  const [player, , writer] = await seats(table, "Player 1", "Gamemaster", "Gamemaster");
  const copies = [0, 1, 2];
  table.world.copiesOf = () => copies.shift() ?? 1;
  await addPoint(player);
  await table.pass(3);
  await addPoint(player);
  expect(points(table, "Brenna")).toBe(5);

  await writer.leave();
  await addPoint(player);
  await table.pass(20);
  expect([points(table, "Brenna"), await player.notifications()]).toEqual([6, []]);
});

test("a refusal that is lost is sent again, and one that never comes is reported", async ({ table }) => {
  const [gm, player] = await seats(table, "Gamemaster", "Player 1");
  const copies = [0];
  table.world.copiesOf = ({ data }) => (data.kind === "reply" ? (copies.shift() ?? 1) : 1);
  await run(player, () => void game.system.api.changeFatePoints(game.actors.getName("Brenna"), -9));
  expect(await player.notifications()).toEqual([]);
  await table.pass(3);
  await told(player, "There is no fate point to take away.");

  gm.tab.pause();
  await addPoint(player);
  await table.pass(15);
  await told(player, NO_ANSWER);
  gm.tab.resume();
  await table.settled();
  expect(points(table, "Brenna")).toBe(3);
});

test("a write that Foundry turns down takes the rest of its command back, whichever it is", async ({ table }) => {
  const [gm] = await seats(table, "Gamemaster");
  const { ready, begin, state } = COMMANDS["a hit on a token"];
  await ready(gm);
  const before = state(table);
  for (const kind of ["Setting", "Actor", "Item", "ChatMessage"]) {
    table.world.rejectNext(1, (write) => write.documentName === kind && (kind !== "Setting" || isJournal(write)));
    await begin(gm);
    await table.settled();
    expect(state(table), kind).toEqual(before);
  }
  expect(await gm.notifications("warn")).toEqual(
    Array(4).fill("Foundry did not save that change, so nothing has changed."),
  );
});

test("a card's dice are deleted with it, and the point that it held comes back", async ({ table }) => {
  const [gm, player] = await seats(table, "Gamemaster", "Player 1");
  await strike(player, "Brenna", "Longsword", gm, "Sellsword", 1);
  await press(player, card(player), /^Special invocation/);
  expect([points(table, "Brenna"), table.messages().length]).toEqual([2, 2]);
  await run(player, () => game.messages.contents[0].delete());
  expect([points(table, "Brenna"), table.actor("Brenna").system.uses, table.messages()]).toEqual([3, [], []]);
});

test("Help on a plain roll finds a skill that two players have each added", async ({ table }) => {
  const [gm, one, two] = await seats(table, "Gamemaster", "Player 1", "Player 2");
  await run(gm, async () => {
    for (const name of ["Brenna", "Corvin"])
      await game.actors
        .getName(name)
        .createEmbeddedDocuments("Item", [{ name: "Medicine", type: "skill", system: { rank: 2 } }]);
  });
  await press(one, await one.openSheet("Brenna"), "Roll Medicine");
  await press(two, card(two), "Help");
  await expect(card(one)).toContainText("Corvin helps +1");
});

unfoldedTest(
  "with no GM connected a player plays their own sheet and roll, and is told what needs a GM @v14",
  async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const player = await table.seat("Player 1");
    await attack(gm, "Sellsword", "Longsword", ["Brenna"], 4);
    await gm.leave();
    await defend(player, "Brenna", 0);
    await told(player, "That needs a GM, and none is connected.");
    expect(table.messages()).toHaveLength(1);

    await attack(player, "Brenna", "Longsword", ["Sellsword"], 0);
    await invoke(player, "Brenna", "My mother's longsword");
    await invoke(player, "Brenna", "No coin is worth dying for");
    await press(player, await player.openSheet("Brenna"), "Full defence");
    expect([points(table, "Brenna"), table.setting("table").owed]).toEqual([2, 0]);
    expect(statuses(table.actor("Brenna"))).toEqual(["fullDefence"]);

    await gm.reload();
    await defend(gm, "Sellsword", 0);
    await expect(branch(gm, "Sellsword")).toContainText("2 stress");
  },
);

unfoldedTest("with two GMs a double click is one write and one card, and the used card is spent", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const second = await table.seat("Second GM");
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 3);
  await second.dice(faces(0));
  await button(card(second), "Defend").dblclick();
  await table.settled();
  await button(card(second), /^Apply/).evaluate((element) => [element.click(), element.click()]);
  await table.settled();
  expect(actorWrites(table)).toHaveLength(1);
  expect(table.messages().map(({ type }) => type)).toEqual(["attack", "base"]);
  await expect(button(card(gm), /^Apply|^Defend/)).toHaveCount(0);
});

unfoldedTest("a rejected write changes nothing, says so, and can be tried again @v14", async ({ table }) => {
  const player = await table.seat("Player 1");
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Sellsword", "Longsword", player, "Brenna", 1);
  table.world.rejectNext(1);
  await apply(player, "Brenna");
  await told(player, "Foundry did not save that change, so nothing has changed.");
  expect(table.hits("Brenna")).toEqual([]);
  await apply(player, "Brenna");
  expect(table.actor("Brenna").system.marks.physical).toEqual([0]);
});
