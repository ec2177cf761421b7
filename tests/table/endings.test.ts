import {
  arrange,
  button,
  card,
  expect,
  press,
  openTable,
  points,
  pool,
  runEnding,
  startEncounter,
  test,
} from "./support/index.ts";

const HURT = { marks: { physical: [0], mental: [1] } };
const RESTED = { physical: [], mental: [], wounds: [] };
const aspect = (kind) => ({ text: `A ${kind}`, kind });

test("End conflict rests linked and unlinked actors on every scene, and writes no one else @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Brenna", {
    ...HURT,
    fallen: 1,
    fullDefence: true,
    conceded: true,
    consequences: [{ slot: "mild", text: "Cut", fresh: true }],
    customTracks: ["conflict", "session"].map((clears) => ({ name: clears, boxes: [1], marks: [0], clears })),
    passingAspects: { a: aspect("boost"), b: aspect("temporary"), c: aspect("situation") },
    owed: 2,
  });
  await arrange(gm, "Sellsword", { fallen: 1 }, { "Plate and mail": { marks: { stress: [0, 2] } } });
  await arrange(gm, "Bandit", HURT, { "Leather jerkin": { marks: { stress: [0] }, sundered: true } }, 1);
  const elsewhere = await gm.evaluate(async () => {
    const { actor } = game.scenes.getName("Firefight").tokens.getName("Gunhand");
    await actor.update({ system: { marks: { wounds: [0] } } });
    return actor.uuid;
  });

  await runEnding(gm, "End conflict");
  const { system } = table.actor("Brenna");
  expect(system).toMatchObject({ marks: RESTED, fallen: 0, fullDefence: false, conceded: false });
  expect(system.consequences).toMatchObject([{ text: "Cut", fresh: false }]);
  expect(system.customTracks.map(({ marks }) => marks)).toEqual([[], [0]]);
  expect(Object.keys(system.passingAspects)).toEqual(["c"]);
  expect([points(table, "Brenna"), system.owed]).toEqual([5, 0]);
  expect(table.actor("Sellsword").system.fallen).toBe(1);
  expect(table.item("Sellsword", "Plate and mail").system.marks.stress).toEqual([]);
  const bandit = table.tokenActor("Bandit", 1);
  expect(bandit.system.marks).toEqual(RESTED);
  expect(bandit.items.find(({ type }) => type === "armour").system).toMatchObject({
    sundered: true,
    marks: { stress: [0] },
  });
  expect(table.world.document(elsewhere).system.marks).toEqual(RESTED);
  await expect(card(gm, "The conflict is over")).toContainText("Brenna +2");

  await runEnding(gm, "End conflict");
  expect(points(table, "Brenna")).toBe(5);
  await expect(card(gm, "The conflict is over")).not.toContainText("Brenna +2");
});

test("a new game session returns uses, keeps the free invokes on what lasts, and its cards pay nothing twice", async ({
  table,
}) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await button(await player.openSheet("Brenna"), "Concede").click();
  await button(player.window("Concede"), "Concede").click();
  await expect((await openTable(gm)).getByText("1 owed")).toBeVisible();
  const uses = [{ of: "special", count: 2 }];
  const freeInvokes = [
    { aspect: "wanted", gm: 2 },
    { aspect: "gone", gm: 1 },
  ];
  const customTracks = ["session", "never"].map((clears) => ({ name: clears, boxes: [1], marks: [0], clears }));
  await arrange(gm, "Corvin", {
    fatePoints: { base: 1 },
    uses,
    freeInvokes,
    customTracks,
    passingAspects: { wanted: aspect("game") },
  });
  await arrange(gm, "Bandit", { uses });

  await runEnding(gm, "New game session");
  await gm.reload();
  expect(table.actor("Brenna").system).toMatchObject({ fatePoints: { base: 4 }, conceded: false });
  expect(table.actor("Brenna").system.owed).toBe(0);
  const { system } = table.actor("Corvin");
  expect(system.fatePoints.base).toBe(3);
  expect([system.freeInvokes, system.uses]).toEqual([[{ aspect: "wanted", players: 0, gm: 2 }], []]);
  expect(system.customTracks.map(({ marks }) => marks)).toEqual([[], [0]]);
  expect(table.tokenActor("Bandit").system.uses).toEqual([]);
  expect(table.setting("table").pool).toBe(2);

  await runEnding(gm, "New scenario");
  expect(points(table, "Brenna")).toBe(3);
});

test("with lastingWear, gear keeps its marks through the end of a conflict", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.setting("lastingWear", true);
  await arrange(gm, "Sellsword", HURT, { "Plate and mail": { marks: { stress: [0, 2], wounds: [1] } } });
  await button(await openTable(gm), "End conflict").click();
  await expect(gm.window("End conflict")).toContainText("Gear keeps its wear until it is mended.");
  await button(gm.window("End conflict"), "End conflict").click();
  await expect.poll(() => table.actor("Sellsword").system.marks).toEqual(RESTED);
  expect(table.item("Sellsword", "Plate and mail").system.marks).toEqual({ stress: [0, 2], wounds: [1] });
});

test("ending the combat and End conflict are one act, whichever is pressed", async ({ table }) => {
  const [gm, other] = [await table.seat("Gamemaster"), await table.seat("Second GM")];
  await arrange(gm, "Brenna", HURT);
  await button(await startEncounter(other, "Brenna"), "End combat").click();
  await press(other, other.window("End encounter"), "Yes");
  expect(table.actor("Brenna").system.marks).toEqual(RESTED);

  await startEncounter(gm, "Brenna");
  await runEnding(gm, "End conflict");
  expect(table.world.documents("Combat")).toEqual([]);
  expect(table.messages().map(({ type }) => type)).toEqual(["recap", "recap"]);
});

test("a new scene that a module vetoes in part changes nothing, and counts once when it is run again", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const treated = { consequences: [{ slot: "mild", text: "Cut", recovering: true, wait: 2 }] };
  await arrange(gm, "Bandit", treated);
  await arrange(gm, "Brenna", treated);
  await gm.evaluate(() => void Hooks.once("preUpdateActor", () => void Hooks.once("preUpdateActor", () => false)));
  const waits = () => ["Bandit", "Brenna"].map((name) => table.tokenActor(name).system.consequences[0]?.wait);

  await runEnding(gm, "New scene");
  expect(waits()).toEqual([2, 2]);
  expect(await gm.notifications("warn")).toHaveLength(1);
  await runEnding(gm, "New scene");
  expect(waits()).toEqual([1, 1]);
  await runEnding(gm, "New scene");
  expect(waits()).toEqual([undefined, undefined]);
});

test("double clicks and a second GM's open question make one new scene", async ({ table }) => {
  const [gm, other] = [await table.seat("Gamemaster"), await table.seat("Second GM")];
  await arrange(gm, "Brenna", { consequences: [{ slot: "mild", text: "Cut", recovering: true, wait: 2 }] });
  await button(await openTable(other), "New scene").click();
  await button(await openTable(gm), "New scene").dblclick();
  await table.settled();
  await gm.window("New scene").getByLabel("Characters present").fill("4");
  await button(gm.window("New scene"), "New scene").dblclick();
  await table.settled();
  await button(other.window("New scene"), "New scene").click();
  await expect.poll(() => other.notifications("warn")).toEqual(["That conflict or scene has just been ended."]);
  expect(table.actor("Brenna").system.consequences[0].wait).toBe(1);
  expect(pool(table)).toBe(4);
});

test("the GM deals stress and posts loot from the scene controls, which players lack", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await expect(player.page.locator("#scene-controls").getByRole("button")).toHaveCount(1);
  const controls = gm.page.locator("#scene-controls");
  await gm.select("Sellsword");
  await gm.select("Corvin", 0, { add: true });
  const deal = async (amount) => {
    await button(controls, "Deal stress").click();
    const dialog = gm.window("Deal stress");
    await dialog.getByRole("spinbutton", { name: "Stress" }).fill(amount);
    await dialog.getByLabel("Cause").fill("<b>Rockfall</b>");
    await dialog.getByLabel("Bypass armour").check();
    await button(dialog, "Deal stress").click();
    await table.settled();
  };
  await deal("0");
  expect(table.messages()).toEqual([]);
  await expect(gm.window("Deal stress").getByLabel("Cause")).toHaveValue("<b>Rockfall</b>");
  await deal("3");
  const [{ system }] = table.messages();
  expect(system).toMatchObject({ dealt: 3, strike: { harm: "physical", bypassShield: false, bypassArmour: true } });
  expect(system.targets.map(({ name }) => name).sort()).toEqual(["Corvin", "Sellsword"]);
  await expect(player.lastCard).toContainText("<b>Rockfall</b>");

  await runEnding(gm, "End conflict");
  expect([table.setting("table").conflict, table.messages()[0].system.conflict]).toEqual([2, 1]);

  await gm.select("Bandit");
  await button(controls, "Loot").press("Enter");
  await expect(player.lastCard).toContainText("Shortsword");
  expect(
    table
      .messages()
      .at(-1)
      .system.items.map(({ name }) => name)
      .sort(),
  ).toEqual(["Leather jerkin", "Shortsword"]);
});
