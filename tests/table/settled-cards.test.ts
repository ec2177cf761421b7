import { built } from "./support/built.ts";
import {
  apply,
  arrange,
  attack,
  branch,
  button,
  card,
  defend,
  expect,
  freeInvokes,
  invoke,
  openTable,
  passing,
  points,
  pool,
  press,
  run,
  runEnding,
  spillOil,
  strike,
  unfoldedTest as test,
} from "./support/index.ts";
import { Table } from "./support/table.ts";

async function compel(seat) {
  await press(seat, await openTable(seat), "Compel: Never the first to step back");
  await press(seat, seat.window("Compel"), "Offer the compel");
  await seat.closeWindows();
}

const texts = async (seat) =>
  Promise.all([0, 1, 2].map((nth) => seat.cards.nth(nth).locator(".sunder-card").textContent()));

/** A compel accepted, a hit applied, and a tie whose card is still open, all by Player 1. */
async function playThreeCards(table) {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await compel(gm);
  await press(player, card(player), "Accept");
  await strike(player, "Brenna", "Longsword", gm, "Sellsword", 2);
  await apply(gm, "Sellsword");
  await strike(player, "Brenna", "Longsword", gm, "Bandit", -1);
  await player.leave();
  const state = async () => [points(table, "Brenna"), passing(table.actor("Brenna").system), await texts(gm)];
  const before = await state();
  expect(before.slice(0, 2)).toEqual([4, ["boost"]]);
  return { gm, state, before };
}

const OWN = "My mother's longsword";
const deleteMessages = (gm, messages) =>
  run(
    gm,
    (ids) => ChatMessage.deleteDocuments(ids),
    messages.map(({ _id }) => _id),
  );
const hidden = (table) => table.messages().filter(({ flags }) => flags["fate-sunder"]?.card);

test("giving a character another owner changes no card, point or boost", async ({ table }) => {
  const { gm, state, before } = await playThreeCards(table);
  await run(gm, () => {
    const [one, two] = ["Player 1", "Player 2"].map((name) => game.users.getName(name).id);
    return game.actors.getName("Brenna").update({ ownership: { [one]: 0, [two]: 3 } });
  });
  expect(await state()).toEqual(before);
  await gm.reload();
  expect(await state()).toEqual(before);
});

test("deleting a user changes no card, point or boost", async ({ table }) => {
  const { gm, state, before } = await playThreeCards(table);
  await run(gm, () => game.users.getName("Player 1").delete());
  await gm.reload();
  expect(await state()).toEqual(before);
});

test("a forged step does not come to count once its author owns the actor, or is deleted", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const forger = await table.seat("Player 2");
  await compel(forger);
  const [{ system }] = table.messages();
  const steps = [...system.steps, { id: "forged", kind: "accept", by: system.target, side: "players" }];
  await run(forger, (steps) => game.messages.contents[0].update({ system: { steps } }), steps);
  await forger.leave();
  await run(gm, () => game.actors.getName("Brenna").update({ ownership: { [game.users.getName("Player 2").id]: 3 } }));
  await run(gm, () => game.users.getName("Player 2").delete());
  await gm.reload();
  expect(points(table, "Brenna")).toBe(3);
  await expect(gm.lastCard).toContainText("This card does not count");
});

test("a hit lands though its weapon was given up before the defence", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 2);
  await run(gm, () => game.actors.getName("Brenna").items.getName("Longsword").delete());
  await defend(gm, "Sellsword", 0);
  await apply(gm, "Sellsword");
  await expect(card(gm)).toContainText("Sellsword is hit for 2 stress.");
  await expect(gm.cards).toHaveCount(1);
});

for (const [how, change, left] of [
  ["renames", { text: "Burning oil" }, { text: "Burning oil", hidden: false }],
  ["hides", { hidden: true }, { text: "Spilt oil", hidden: true }],
  ["deletes", null, undefined],
] as const) {
  test(`once the GM ${how} a rolled aspect, its card changes only its free invokes`, async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await spillOil(gm, 1);
    const stored = table.setting("table");
    const [[id, made]] = Object.entries<any>(stored.passingAspects);
    const edited = change
      ? { passingAspects: { [id]: { ...made, ...change } } }
      : { passingAspects: {}, freeInvokes: [] };
    await gm.setting("table", { ...stored, ...edited });
    const now = () => [table.setting("table").passingAspects[id], freeInvokes(table.setting("table"), "players", id)];
    const aspect = left && { ...made, ...left };

    await invoke(gm, "Brenna", OWN);
    expect(now()).toEqual([aspect, aspect ? 2 : 0]);
    for (const [difficulty, invokes] of [
      ["9", 0],
      ["5", 1],
    ] as const) {
      await card(gm).getByRole("textbox", { name: "Difficulty" }).fill(difficulty);
      await press(gm, card(gm), "Set");
      // One that was deleted is made anew only by a roll that has failed in between.
      if (aspect || invokes === 0) expect(now()).toEqual([aspect, invokes]);
    }
  });
}

test("a treatment says that it waits, and after the scene that it was never applied", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Brenna", { consequences: [{ slot: "mild", text: "Cut" }] });
  await press(gm, await gm.openSheet("Brenna"), /^Recover/);
  await gm.dice([1, 1, 1, 1]);
  await press(gm, gm.window("Treat a consequence"), "Roll");
  await expect(card(gm)).toContainText("Nothing changes until this is applied to Brenna.");
  await runEnding(gm, "New scene");
  await expect(gm.cards.first()).toContainText("It was never applied.");
  await expect(gm.cards.first()).not.toContainText("heal");
});

test("a compel closes with its conflict and returns its proposer's point, and can be withdrawn before", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await compel(two);
  expect(points(table, "Corvin")).toBe(2);
  await expect(button(card(one), "Withdraw")).toHaveCount(0);
  await press(two, card(two), "Withdraw");
  await expect(card(one)).toContainText("Withdrawn.");
  expect(points(table, "Corvin")).toBe(3);

  await compel(two);
  await runEnding(gm, "End conflict");
  await expect(one.cards.nth(1)).toContainText("Closed unanswered.");
  await expect(button(one.cards.nth(1), "Accept")).toHaveCount(0);
  expect([points(table, "Brenna"), points(table, "Corvin")]).toEqual([3, 3]);
});

test("loot outlasts the conflict and closes with the scene, and a closed hit offers no Undo", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 1);
  await apply(gm, "Sellsword");
  await gm.select("Bandit");
  await press(gm, gm.page.locator("body"), "Loot");
  await runEnding(gm, "End conflict");
  await expect(gm.cards.first()).toContainText("Sellsword is hit for 1 stress.");
  await expect(button(gm.cards.first(), "Undo")).toHaveCount(0);

  const item = (name) => card(player, "Loot").getByRole("group", { name });
  await press(player, item("Shortsword"), "Claim");
  await run(player, () => game.user.character.items.getName("Shortsword").delete());
  await runEnding(gm, "New game session");
  await expect(item("Shortsword")).toContainText("Brenna has it.");
  await expect(item("Leather jerkin")).toContainText("Closed with its scene");
});

test("play goes on after the world moves to a server that is an hour behind", async ({ table, generation }) => {
  const open = (saved, clock) =>
    new Table({
      system: built.system,
      generation,
      seed: clock + 2,
      snapshot: JSON.stringify({ ...JSON.parse(saved), clock }),
    });
  const playOn = async (server, then) => {
    const gm = await server.seat("Gamemaster");
    await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 1);
    await invoke(gm, "Brenna", OWN);
    await apply(gm, "Sellsword");
    expect([points(server, "Brenna"), server.actor("Sellsword").system.marks.physical.length]).toEqual([2, 1]);
    await then?.(gm);
    server.close();
    expect(server.problems.unexpected()).toEqual([]);
  };
  const ahead = open(table.world.snapshot(), Date.now() + 3_600_000);
  await playOn(ahead, (gm) => runEnding(gm, "New game session"));
  await playOn(open(ahead.world.snapshot(), 0), null);
});

test("a character who made a special invocation has the same points once imported elsewhere", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 1);
  await press(gm, card(gm), /^Special invocation/);
  await press(gm, card(gm), "Accept");
  const exported = table.actor("Brenna");
  await deleteMessages(gm, table.messages());
  await gm.setting("table", { pool: 2 });
  await run(gm, (data) => Actor.create(data), { ...exported, name: "Brenna abroad" });
  await gm.reload();
  expect(["Brenna", "Brenna abroad"].map((name) => points(table, name))).toEqual([2, 2]);
});

test("deleting the hidden dice of settled cards moves nothing", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await compel(gm);
  await press(gm, card(gm), "Accept");
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 0);
  await invoke(gm, "Brenna", OWN);
  await press(gm, card(gm), /^Special invocation/);
  await press(gm, card(gm), "Accept");
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 3);
  await press(gm, card(gm), "Trade a shift for a boost");
  await apply(gm, "Sellsword");
  const state = async () => [
    points(table, "Brenna"),
    pool(table),
    passing(table.actor("Brenna").system),
    await texts(gm),
  ];
  const before = await state();
  expect(before.slice(0, 3)).toEqual([2, 3, ["boost"]]);

  for (const step of hidden(table)) await deleteMessages(gm, [step]);
  await gm.reload();
  expect(await state()).toEqual(before);
  await press(gm, card(gm), "Undo");
  await expect(branch(gm, "Sellsword")).toContainText("3 shifts");
});

test("linking a target's token leaves an applied hit as it is, and an open one says what happened", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Brenna", "Longsword", gm, "Bandit", -1);
  await invoke(gm, "Brenna", OWN);
  await apply(gm, "Bandit");
  await attack(gm, "Corvin", "Shortbow", ["Bandit"], 0);
  await run(gm, () => canvas.scene.tokens.getName("Bandit").update({ actorLink: true }));
  await expect(gm.cards.first()).toContainText("Bandit is hit for 2 stress.");
  await expect(card(gm)).toContainText("The token of Bandit has been linked");
  expect(points(table, "Brenna")).toBe(2);
});

test("a saved fight plays on under a release whose strike has one more field", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 3);
  await invoke(gm, "Sellsword", "Veteran of both sides");
  gm.tab.prepare = ({ global: { Hooks, CONFIG, foundry } }) =>
    Hooks.once("init", () => {
      const { attack: model } = CONFIG.ChatMessage.dataModels;
      const { SchemaField, BooleanField } = foundry.data.fields;
      const define = model.defineSchema;
      model.defineSchema = () => {
        const schema = define();
        const fields = Object.entries<any>(schema.strike.fields);
        for (const [, field] of fields) field.parent = undefined;
        return { ...schema, strike: new SchemaField({ flaming: new BooleanField(), ...Object.fromEntries(fields) }) };
      };
    });
  await gm.reload();
  expect(await gm.evaluate(() => game.messages.contents[0].system.strike.flaming)).toBe(false);
  await expect(branch(gm, "Sellsword")).toContainText("1 shift");
  expect(pool(table)).toBe(1);
});
