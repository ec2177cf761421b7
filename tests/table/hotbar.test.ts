import { button, expect, give, test, told, unfoldedTest } from "./support/index.ts";

const slot = (seat, number = 1) => seat.page.locator(`#hotbar [data-slot="${number}"]`);
const lastCard = (table) => table.messages().at(-1).system;
const bandit = (gm, nth) =>
  gm.evaluate((nth) => canvas.tokens.placeables.filter(({ name }) => name === "Bandit")[nth].actor.uuid, nth);

test("every attack on the Play tab can be dragged to the hotbar", async ({ table }) => {
  await give(await table.seat("Gamemaster"), "Brenna", "shields", "Kite shield");
  const player = await table.seat("Player 1");
  const sheet = await player.openSheet("Brenna");
  for (const label of ["Longsword", "Unarmed", "Shield bash", "Provoke"]) {
    await player.drag(button(sheet, `Attack with ${label}`), slot(player));
    await slot(player).click();
    expect(table.messages().at(-1)).toMatchObject({ type: "attack", system: { label } });
  }
});

test("a weapon that is on no sheet makes no macro, and says why", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.dragFromCompendium("weapons", "Longsword", slot(gm));
  await told(gm, "Longsword is on nobody's sheet.");
  expect(table.world.documents("Macro")).toEqual([]);
});

test("a macro from an unlinked foe acts as the selected copy, even once its own token is gone", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Bandit");
  const sources = [
    button(sheet, /^Attack with/).first(),
    button(sheet, "Attack with Unarmed"),
    button(sheet, "Roll Fight"),
  ];
  for (const [index, source] of sources.entries()) await gm.drag(source, slot(gm, index + 1));
  const [first, second] = [await bandit(gm, 0), await bandit(gm, 1)];
  await gm.select("Bandit", 1);
  for (const number of [1, 2, 3]) {
    await slot(gm, number).click();
    expect([table.messages().length, lastCard(table).by.actor]).toEqual([number, second]);
  }

  await gm.select("Bandit", 0, { add: true });
  await slot(gm).click();
  await told(gm, "Select the one token of Bandit that should act.");
  await gm.select("Brenna");
  await slot(gm).click();
  expect(lastCard(table).by.actor).toBe(first);

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).token.delete()), first);
  await table.settled();
  await gm.select("Bandit");
  await slot(gm).click();
  expect(lastCard(table).by.actor).toBe(second);
});

unfoldedTest(
  "a drop on empty ground, and a drop that is no item, cause no write and reach other modules",
  async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const before = table.writes.length;
    const passedOn = await gm.evaluate(() => {
      const { x, y } = canvas.scene.tokens.getName("Brenna");
      const drops = [
        { type: "Item", uuid: "Item.x", x: 5, y: 5 },
        { type: "JournalEntry", uuid: "JournalEntry.x", x: x + 50, y: y + 50 },
      ];
      return [
        ...drops.map((data) => Hooks.call("dropCanvasData", canvas, data, new DragEvent("drop"))),
        Hooks.call("hotbarDrop", {}, drops[1], 1),
      ];
    });
    expect(passedOn).toEqual([true, true, true]);
    expect(table.writes).toHaveLength(before);
  },
);
