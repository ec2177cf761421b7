import { enter, number, textbox } from "../browser/support/sheets.ts";
import {
  addItems,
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
  press,
  run,
  runEnding,
  test as foldedTest,
  told,
  unfoldedTest as test,
} from "./support/index.ts";

const bar = (gm, name, which) =>
  gm.evaluate(([name, which]) => game.actors.getName(name).system.bars[which], [name, which]);

test("a track of one's own takes no harm until it is told to, and then the defender may pick it", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Corvin", { customTracks: [{ id: "luck", name: "Luck", boxes: [1, 2], marks: [] }] });
  await deal(gm, "Corvin", 2, "mental");
  await expect(button(card(gm), /^Luck, box/)).toHaveCount(0);
  const sheet = await gm.openSheet("Corvin");
  await press(gm, sheet, "Edit");
  await sheet.getByRole("combobox", { name: "Takes" }).selectOption("both");
  await table.settled();
  await press(gm, card(gm), /^Luck, box 2/);
  await apply(gm, "Corvin");
  expect(table.actor("Corvin").system).toMatchObject({ marks: { mental: [] }, customTracks: [{ marks: [1] }] });
  await press(gm, card(gm), "Undo");
  expect(table.actor("Corvin").system.customTracks[0].marks).toEqual([]);

  await enter(table, textbox(sheet, "Boxes added, by rank"), `1: ${"1 ".repeat(39)}`);
  await told(gm, /Luck.*41.*40/);
});

test("a blank actor becomes a ship, whose hull takes the hit and outlasts the conflict", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await press(gm, await gm.sidebar("Actors"), "Blank actor");
  const sheet = gm.window("New thing");
  await expect(sheet).toContainText("any hit takes it out");
  await press(gm, sheet, "Add a track");
  await enter(table, sheet.locator("[name$='.name']"), "Hull");
  await enter(table, textbox(sheet, "Boxes"), "2 2 2");
  for (const [name, value] of [
    ["Takes", "physical"],
    ["A hit crosses", "any"],
    ["Clears", "never"],
  ]) {
    await sheet.getByRole("combobox", { name }).selectOption(value);
    await table.settled();
  }
  await press(gm, sheet, "Add a consequence or condition");
  await enter(table, number(sheet, "Absorbs"), "5");
  expect(table.actor("New thing")).toMatchObject({ items: [], system: { aspects: [] } });
  await run(gm, async () => {
    const token = await game.actors
      .getName("New thing")
      .getTokenDocument({ x: 0, y: 0, name: "Ship", actorLink: true });
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  });
  await gm.sidebar("Chat");
  await deal(gm, "Ship", 8);
  await apply(gm, "Ship");
  expect(await bar(gm, "New thing", "body")).toEqual({ value: 1, max: 3 });
  await runEnding(gm, "End conflict");
  const { customTracks, consequences, customSlots } = table.actor("New thing").system;
  expect([customTracks[0].marks, consequences.map(({ slot }) => slot)]).toEqual([[0, 1], [customSlots[0].id]]);
});

test("a stunt adds boxes and a slot, and a consequence outlasts the stunt", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const before = await bar(gm, "Corvin", "mental");
  await addItems(gm, "Corvin", {
    name: "Stoic",
    type: "stunt",
    system: { grants: { boxes: [1], harm: "mental", slot: "mild" } },
  });
  expect((await bar(gm, "Corvin", "mental")).max).toBe(before.max + 1);
  const sheet = await gm.openSheet("Corvin");
  await enter(table, sheet.getByRole("textbox", { name: /Stoic/ }), "Rattled");
  await run(gm, () => game.actors.getName("Corvin").items.getName("Stoic").delete());
  await expect(button(sheet, "Clear Rattled")).toHaveCount(1);
});

test("natural weapons need no hands, and natural armour counts while no suit is worn and grows back", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const natural = (name, type, more = {}) => ({ name, type, system: { natural: true, ...more } });
  await addItems(
    gm,
    "Sellsword",
    natural("Bite", "weapon"),
    natural("Claws", "weapon", { grip: "two" }),
    natural("Hide", "armour", { class: "superHeavy" }),
  );
  await expect(button(await gm.openHud("Sellsword"), /attack with (Bite|Claws|Longsword)$/)).toHaveCount(3);
  const sheet = await gearTab(gm, "Sellsword");
  await expect(button(sheet, /^(Give|Stow) (Bite|Claws|Hide)/)).toHaveCount(0);
  await deal(gm, "Sellsword", 6);
  await expect(card(gm)).not.toContainText("Hide");
  await press(gm, sheet, "Stow Plate and mail");
  await apply(gm, "Sellsword");
  expect(gear(table.actor("Sellsword"), "Hide").marks.stress).not.toEqual([]);
  expect(table.actor("Sellsword").effects).toEqual([]);
  await gm.setting("lastingWear", true);
  await runEnding(gm, "New scene");
  expect(gear(table.actor("Sellsword"), "Hide").marks.stress).not.toEqual([]);
  await runEnding(gm, "New game session");
  expect(gear(table.actor("Sellsword"), "Hide").marks.stress).toEqual([]);
});

test("a character becomes an NPC and comes back whole, but not in the middle of a card @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Brenna", { fatePoints: { base: 5, refresh: 4 }, skillCap: 5, marks: { physical: [0] } });
  const before = structuredClone(table.actor("Brenna"));
  const sheet = await gm.openSheet("Brenna");
  await press(gm, sheet, "Edit");
  await press(gm, sheet, "Make an NPC");
  expect(table.actor("Brenna")).toMatchObject({ type: "npc", system: { marks: { physical: [0] } } });
  await gm.reload();
  const again = await gm.openSheet("Brenna");
  await press(gm, again, "Edit");
  await press(gm, again, "Make a character");
  expect([table.actor("Brenna").system, table.actor("Brenna").items]).toEqual([before.system, before.items]);

  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
  await press(gm, again, "Make an NPC");
  await told(gm, /Brenna.*card/);
  expect(table.actor("Brenna").type).toBe("character");
});

foldedTest("a ship defends with the skill that it has ticked, and not with one that it lacks", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, async () => {
    const items = [{ name: "Sailing", type: "skill", system: { rank: 3, defends: true } }];
    const ship = await Actor.create({ name: "Cog", type: "npc", items });
    await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Cog", actorId: ship.id, actorLink: true }]);
  });
  await attack(gm, "Brenna", "Longsword", ["Cog"], 0);
  await defend(gm, "Cog", 0);
  await expect(branch(gm, "Cog")).toContainText("Sailing +3");
});

foldedTest(
  "one of several copies becomes a linked character with its harm, and the rest stay NPCs @v14",
  async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await arrange(gm, "Bandit", { marks: { physical: [0] } }, {}, 1);
    const sheet = await gm.evaluate(async () => (await game.actors.getName("Bandit").sheet.render({ force: true })).id);
    await press(gm, gm.page.locator(`[id="${sheet}"]`), "Edit");
    await press(gm, gm.page.locator(`[id="${sheet}"]`), "Make a character");
    await gm.window("Make a character").getByRole("combobox").selectOption(table.token("Bandit", 1).uuid);
    await press(gm, gm.window("Make a character"), "Make a character");
    expect(table.token("Bandit", 1)).toMatchObject({ actorLink: true, disposition: 1, sight: { enabled: true } });
    expect(table.tokenActor("Bandit", 1)).toMatchObject({ type: "character", system: { marks: { physical: [0] } } });
    expect(table.tokenActor("Bandit", 0).type).toBe("npc");
  },
);
