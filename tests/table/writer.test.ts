import { isJournal } from "../support/stored-world.ts";
import {
  apply,
  arrange,
  attack,
  branch,
  button,
  card,
  deal,
  defend,
  expect,
  gear,
  gearTab,
  give,
  invoke,
  openTable,
  passing,
  picker,
  points,
  pool,
  press,
  run,
  runEnding,
  strike,
  test,
  told,
} from "./support/index.ts";

const OWN = "My mother's longsword";
const NO_ANSWER = "The GM's client did not answer.";

const seats = async (table, ...users: string[]) => {
  const seated = [];
  for (const user of users) seated.push(await table.seat(user));
  return seated;
};
const addPoint = (seat) => run(seat, () => void game.system.api.changeFatePoints(game.actors.getName("Brenna"), 1));
const slots = (table) => table.actor("Brenna").system.consequences.map(({ slot, text }) => `${slot} ${text}`.trim());

async function addAspect(gm, text: string) {
  const window = await openTable(gm);
  await window.getByRole("textbox", { name: "New aspect" }).fill(text);
  await press(gm, window, "Add");
}

/** Both seats act on the same world, before either hears of the other. */
async function cross(table, ...moves: [seat: any, move: () => Promise<unknown>][]) {
  for (const [seat] of moves) seat.tab.stall();
  for (const [, move] of moves) await move();
  for (const [seat] of moves) {
    seat.tab.resume();
    await table.settled();
  }
}

/** Cuts in once this many of the writes that follow have been stored. */
function afterWrites(table, count: number, cut: () => void) {
  let left = count;
  table.world.watch(({ documentName }) => documentName !== "ActiveEffect" && --left === 0 && cut());
}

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

test("an Apply that was stuck on its way undoes nothing that the GM did meanwhile", async ({ table }) => {
  const [gm, player] = await seats(table, "Gamemaster", "Player 1");
  await strike(gm, "Sellsword", "Longsword", player, "Brenna", 1);
  player.tab.stall();
  await button(card(player), /^Apply/).click();
  await expect(button(card(player), /^Apply/)).toHaveAttribute("aria-busy", "true");
  await apply(gm, "Brenna");
  await deal(gm, "Brenna", 9);
  await apply(gm, "Brenna");
  const before = table.actor("Brenna").system;

  player.tab.resume();
  await told(player, "Someone else has just applied this hit to Brenna.");
  expect([table.actor("Brenna").system, slots(table)]).toEqual([before, ["mild", "moderate"]]);
});

test("a box that is ticked as a hit lands stays beside it, and the same box is refused", async ({ table }) => {
  const [gm, player] = await seats(table, "Gamemaster", "Player 1");
  const sheet = await player.openSheet("Brenna");
  for (const [amount, box] of [
    [1, 3],
    [2, 2],
  ]) {
    await deal(gm, "Brenna", amount);
    player.tab.stall();
    await sheet.locator(`[data-track=physical][data-index="${box - 1}"]`).click();
    await apply(gm, "Brenna");
    player.tab.resume();
    await table.settled();
  }
  expect(table.actor("Brenna").system.marks.physical.toSorted()).toEqual([0, 1, 2]);
  expect(await player.notifications("warn")).toEqual(["Someone else changed that just now. Look at it again."]);
});

test("a consequence that is typed as a hit lands stays beside it, or stays typed if its slot was taken", async ({
  table,
}) => {
  const [gm, player] = await seats(table, "Gamemaster", "Player 1");
  const sheet = await player.openSheet("Brenna");
  const field = (slot) => sheet.locator(`[name=consequence-${slot}]`);
  await deal(gm, "Brenna", 5);
  await card(gm).getByRole("textbox").fill("Cut");
  player.tab.stall();
  for (const [slot, text] of [
    ["severe", "Broken leg"],
    ["mild", "Winded"],
  ]) {
    await field(slot).fill(text);
    await field(slot).press("Enter");
  }
  await apply(gm, "Brenna");
  player.tab.resume();
  await told(player, "That slot (Mild) has just been filled.");
  expect(slots(table)).toEqual(["mild Cut", "severe Broken leg"]);
  await expect(field("mild")).toHaveValue("Winded");

  await field("mild").press("Enter");
  await table.settled();
  expect(slots(table)).toEqual(["mild Winded", "severe Broken leg"]);
});

test("a free invoke that a friend has just used is not paid for unasked", async ({ table }) => {
  const [gm, one, two] = await seats(table, "Gamemaster", "Player 1", "Player 2");
  const passingAspects = { oil: { text: "Spilt oil", kind: "situation" } };
  await gm.setting("table", { pool: 2, passingAspects, freeInvokes: [{ aspect: "oil", players: 1 }] });
  await attack(two, "Corvin", "Shortbow", ["Sellsword"], 0);
  const oil = (await picker(two, "Corvin")).getByRole("group", { name: "Spilt oil" });
  await attack(one, "Brenna", "Longsword", ["Sellsword"], 0);
  await invoke(one, "Brenna", "Spilt oil");

  await press(two, oil, "+2");
  await told(two, "The price of “Spilt oil” has changed");
  await expect(oil).toContainText("1 fate point");
  expect([points(table, "Corvin"), table.steps("invoke").length]).toEqual([3, 1]);
});

test("of two hits that cross both land, the second on a plan that its sender has seen", async ({ table }) => {
  const [gm, player, other] = await seats(table, "Gamemaster", "Player 1", "Second GM");
  await give(gm, "Brenna", "armour", "Mail hauberk");
  for (const dice of [3, 2]) await strike(gm, "Sellsword", "Longsword", player, "Brenna", dice);
  const applyOn = (seat, nth) => () => button(seat.cards.nth(nth), /^Apply/).click();
  await cross(table, [player, applyOn(player, 0)], [other, applyOn(other, 1)]);
  await told(other, "Things have changed since that was drawn.");
  await applyOn(other, 1)();
  await table.settled();
  expect(table.hits("Brenna").map(({ amount }) => amount)).toEqual([3, 2]);
  expect(gear(table.actor("Brenna"), "Mail hauberk").marks.stress).toEqual([0, 1, 2]);
});

test("the last point is spent once, and only one roll gains by it", async ({ table }) => {
  const [gm, one, two] = await seats(table, "Gamemaster", "Player 1", "Player 1");
  await arrange(gm, "Brenna", { fatePoints: { base: 1 } });
  await attack(one, "Brenna", "Longsword", ["Sellsword"], 0);
  await cross(
    table,
    [one, () => invoke(one, "Brenna", OWN)],
    [two, () => invoke(two, "Brenna", "Never the first to step back")],
  );
  await told(two, "Brenna has no fate point.");
  expect([points(table, "Brenna"), table.steps("invoke").length]).toEqual([0, 1]);
});

test("two edits of the table that cross both stand, even on one aspect", async ({ table }) => {
  const [gm, other] = await seats(table, "Gamemaster", "Second GM");
  await cross(table, [other, () => addAspect(other, "Thin ice")], [gm, () => addAspect(gm, "Fog")]);
  expect(passing(table.setting("table")).toSorted()).toEqual(["situation Fog", "situation Thin ice"]);

  await press(other, await openTable(other), /^Edit.*Fog/);
  await press(gm, await openTable(gm), /^Hid.*Fog/);
  await other.window("Edit").getByRole("textbox").first().fill("Thick fog");
  await press(other, other.window("Edit"), "Save");
  expect(Object.values(table.setting("table").passingAspects)).toContainEqual(
    expect.objectContaining({ text: "Thick fog", hidden: true }),
  );
});

for (const ending of ["End conflict", "New scene"]) {
  test(`an Apply that crosses ${ending} is refused, and the card and the sheet agree`, async ({ table }) => {
    const [gm, player] = await seats(table, "Gamemaster", "Player 1");
    await strike(gm, "Sellsword", "Longsword", player, "Brenna", 2);
    await cross(table, [gm, () => runEnding(gm, ending)], [player, () => button(card(player), /^Apply/).click()]);
    await told(player, "This card is closed");
    await expect(card(player, "Longsword")).toContainText("It was never applied.");
    expect(table.actor("Brenna").system.marks.physical).toEqual([]);
  });
}

for (const first of ["hit", "gift"]) {
  test(`a shield that is given away as it is hit has the wear that the card shows, with the ${first} first`, async ({
    table,
  }) => {
    const [gm, one, two] = await seats(table, "Gamemaster", "Player 1", "Player 2");
    await give(gm, "Brenna", "shields", "Kite shield");
    await strike(gm, "Sellsword", "Longsword", one, "Brenna", 2);
    await press(one, await gearTab(one, "Brenna"), "Give Kite shield");
    await press(one, one.window("Give"), "Give");
    const moves: any[] = [
      [one, () => button(one.cards.first(), /^Apply/).click()],
      [two, () => button(card(two), "Accept").click()],
    ];
    await cross(table, ...(first === "hit" ? moves : moves.toReversed()));
    expect([gear(table.actor("Corvin"), "Kite shield").marks.stress, table.hits("Brenna").length]).toEqual(
      first === "hit" ? [[0, 1], 1] : [[], 0],
    );
    expect(gear(table.actor("Brenna"), "Kite shield")).toBeUndefined();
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
