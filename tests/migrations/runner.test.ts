import { describe, expect, test } from "vitest";
import { futureTable, id, oldWorld } from "./future-table.ts";

const VETERAN = `Scene.${id("Keep")}.Token.${id("Veteran")}`;
const inPack = (pack, kind, name) => `Compendium.fate-sunder.${pack}.${kind}.${id(name)}`;

function setting(world, key) {
  const stored = world.documents("Setting").find((each) => each.key.endsWith(`.${key}`));
  return stored && JSON.parse(stored.value);
}

/** What the release with format 2 does on ready. */
function open({ exports }, migrations = [exports.second]) {
  return exports.open(migrations);
}

/** All that is stored, less the stamps of who wrote it when. */
function contents(world) {
  const { documents, packs } = JSON.parse(world.snapshot(), (key, value) => (key === "_stats" ? undefined : value));
  return {
    packs,
    ...documents,
    Setting: Object.fromEntries(
      documents.Setting.filter(({ key }) => !key.includes(".journal.")).map(({ key, value }) => [key, value]),
    ),
  };
}

const documentWrites = (world) => world.log.filter(({ documentName }) => documentName !== "Setting");

async function migrated(options = {}) {
  const made = await futureTable(options);
  await open(made.gm);
  await made.table.settle();
  return made;
}

/** Lets `count` writes through, and leaves the rest waiting. */
async function openPartly(table, client, count) {
  table.world.hold();
  void open(client);
  for (let made = 0; made < count; made++) {
    await table.settle();
    table.world.release(1);
  }
  await table.settle();
}

describe.each([13, 14])("migrating on v%i", (generation) => {
  test("reaches actors, items, settings and world packs, and then stamps the world", async () => {
    const { world, gm } = await migrated({ generation });
    const stored = (uuid) => world.document(uuid).system;
    expect(stored(`Actor.${id("Guard")}`)).toMatchObject({ marks: { physical: [0] }, notes: "Base" });
    expect(world.document(`Actor.${id("Guard")}.Item.${id("Spare")}`)).toMatchObject({
      system: { family: "sword" },
      flags: { world: { a: 1 } },
    });
    expect(stored(`Item.${id("Loose")}`)).toMatchObject({ marks: { stress: [1] }, size: "large" });
    expect(stored(inPack("vault", "Item", "Locked")).marks.stress).toEqual([2]);
    expect(stored(inPack("shelf", "Item", "Open")).marks.stress).toEqual([1]);
    expect(stored(`${inPack("foes", "Actor", "Ogre")}.Item.${id("Club")}`).family).toBe("sword");
    expect(setting(world, "setup").refresh).toBe(2);
    expect(world.snapshot().match(/"(dents|hurt)":\S{3}/g), "only the system's own pack is left").toEqual([
      '"dents":[0]',
    ]);
    expect(setting(world, "formatVersion")).toBe(2);
    expect(gm.game.packs.filter(({ locked }) => !locked).map(({ title }) => title)).toEqual(["shelf"]);
    expect(gm.errors).toEqual([]);
  });

  test("a token on a scene out of view keeps its own gear and marks, and still inherits the rest", async () => {
    const { world } = await migrated({ generation });
    expect(world.document(VETERAN).delta.system).toEqual({ marks: { physical: [1] }, conceded: true, fallen: 0 });
    expect(world.document(`${VETERAN}.Actor.${id("Guard")}`).items).toMatchObject([
      { name: "Issued", system: { marks: { stress: [0, 2] } } },
      { name: "Loot", system: { family: "sword" } },
    ]);
    expect(world.document(`Scene.${id("Gate")}.Token.${id("Recruit")}`).delta).toEqual({ system: {} });
  });

  test("old items load from any pack before a migration, locked or not, and a copy is stored new", async () => {
    const { world, gm } = await futureTable({ generation });
    const uuids = [
      inPack("shipped", "Item", "Shipped"),
      inPack("vault", "Item", "Locked"),
      inPack("shelf", "Item", "Open"),
    ];
    const items = await Promise.all(uuids.map((uuid) => gm.global.fromUuid(uuid)));
    expect(items.map(({ system }) => [...system.marks.stress])).toEqual([[0], [2], [1]]);
    const copy = await gm.global.Item.create(gm.game.items.fromCompendium(items[0]));
    await copy.update({ "system.equipped": true });
    expect(world.document(copy.uuid).system).toMatchObject({ marks: { stress: [0] }, size: "large", equipped: true });
  });
});

test("a second run writes nothing, at the same time or later", async () => {
  const once = await migrated();
  const { table, world, gm } = await futureTable();
  await Promise.all([open(gm), open(gm)]);
  await gm.reload();
  await table.settle();
  await open(gm);
  expect(documentWrites(world)).toHaveLength(documentWrites(once.world).length);
});

test("interrupted after any write, it resumes to the same world and writes no document twice", async () => {
  const whole = await migrated();
  const claims = (await futureTable()).world.log.length;
  for (let count = 0; count < whole.world.log.length - claims; count++) {
    const { table, world, gm } = await futureTable();
    await openPartly(table, gm, count);
    expect(setting(world, "formatVersion")).toBe(1);
    const made = documentWrites({ log: world.log.slice(0, claims + count) });
    const resumed = await migrated({ world: JSON.parse(world.snapshot()) });
    expect(contents(resumed.world)).toEqual(contents(whole.world));
    expect(made.length + documentWrites(resumed.world).length).toBe(documentWrites(whole.world).length);
  }
});

test("of two GMs and a player, only the active GM writes", async () => {
  const { table, world, gm } = await futureTable();
  const others = [await table.join("Second GM"), await table.join("Player 1")];
  await Promise.all([...others, gm].map((client) => open(client)));
  expect([...new Set(world.log.map(({ userId }) => userId))]).toEqual([gm.game.user.id]);
});

test("the second GM finishes for one who leaves", async () => {
  const { table, world, gm } = await futureTable();
  await open(await table.join("Second GM"));
  await openPartly(table, gm, 10);
  gm.pause();
  world.release();
  await gm.leave();
  expect(contents(world)).toEqual(contents((await migrated()).world));
});

test("a GM gives way to one who joins and becomes the active GM", async () => {
  const { table, world, gm: second } = await futureTable({ first: "Second GM" });
  await openPartly(table, second, 3);
  const first = await table.join("Gamemaster");
  world.release();
  await table.settle();
  expect(setting(world, "formatVersion")).toBe(1);
  await open(first);
  expect(contents(world)).toEqual(contents((await migrated()).world));
});

describe("a document that fails is named, the rest go on, and the world is not stamped", () => {
  function expectHeldBack({ world, gm }, text) {
    expect(gm.notices.at(-1)).toEqual({ level: "error", text: expect.stringContaining(text) });
    expect(setting(world, "formatVersion")).toBe(1);
    expect(world.document(inPack("shelf", "Item", "Open")).system.marks.stress).toEqual([1]);
    expect(gm.game.packs.get("fate-sunder.vault").locked).toBe(true);
  }

  test("when its write is rejected; the next run writes it alone", async () => {
    const made = await futureTable();
    made.world.rejectNext(1, ({ data }) => data[0]._id === id("Locked"));
    await open(made.gm);
    expectHeldBack(made, `Locked (${inPack("vault", "Item", "Locked")}): The server was told to reject`);
    const before = documentWrites(made.world).length;
    await open(made.gm);
    expect([documentWrites(made.world).length - before, setting(made.world, "formatVersion")]).toEqual([1, 2]);
  });

  test("when a module vetoes it", async () => {
    const made = await futureTable();
    made.gm.global.Hooks.on("preUpdateItem", ({ name }) => name !== "Loot");
    await open(made.gm);
    expectHeldBack(made, `Loot (${VETERAN}.Actor.`);
  });

  test("when its step throws; later migrations wait", async () => {
    const made = await futureTable();
    const { second } = made.gm.exports;
    await open(made.gm, [{ ...second, Actor: { npc: (system) => system.no.such } }, { version: 3 }]);
    expectHeldBack(made, `Guard (Actor.${id("Guard")})`);
  });

  test("when it is too damaged to load", async () => {
    const world = oldWorld();
    world.documents.Item[0].system.size = "colossal";
    expectHeldBack(await migrated({ world }), `Item.${id("Loose")}: its data is invalid`);
  });
});

test("migrations run in order, from the one after the world's stamp", async () => {
  const { world, gm } = await futureTable({ world: oldWorld(2) });
  const adding = (version) => ({
    version,
    Actor: { npc: (system) => Object.assign(system, { notes: system.notes + version }) },
  });
  await open(gm, [2, 3, 4].map(adding));
  expect([world.document(`Actor.${id("Guard")}`).system.notes, setting(world, "formatVersion")]).toEqual(["Base34", 4]);
});

describe("today's release", () => {
  test("migrates up to its own format", async () => {
    const { MIGRATIONS, FORMAT_VERSION } = (await futureTable()).gm.exports;
    expect(MIGRATIONS.at(-1).version).toBe(FORMAT_VERSION);
  });

  test("stamps a new world once, when a GM is there", async () => {
    const { table, world, gm: player } = await futureTable({ world: oldWorld(0), first: "Player 1" });
    await open(player);
    for (const gm of [await table.join("Gamemaster"), await table.join("Second GM")]) await open(gm);
    await table.settle();
    const stamps = world.log.filter((write) => JSON.stringify(write).includes("formatVersion"));
    expect([stamps.length, setting(world, "formatVersion"), player.notices]).toEqual([1, 2, []]);
  });
});
