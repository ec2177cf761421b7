import { make, textbox } from "../browser/support/sheets.ts";
import {
  addItems,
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
  give,
  points,
  press,
  run,
  runEnding,
  strike,
  test as foldedTest,
  told,
  unfoldedTest as test,
} from "./support/index.ts";

test("a stunt is offered on the rolls that it fits, and on no other", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await give(gm, "Brenna", "stunts", "Field Surgeon");
  const sheet = await player.openSheet("Brenna");
  await press(player, sheet, "Roll Fight");
  await expect(button(card(player), /Field Surgeon/)).toHaveCount(0);
  await player.dice(faces(0));
  await press(player, sheet, "Roll Lore");
  await press(player, card(player), "+2 Field Surgeon: Treating an injury");
  await expect(card(gm)).toContainText("+3 Good");
  expect(points(table, "Brenna")).toBe(3);
});

test("a stunt's uses and fate point are paid on the card, come back when taken back, and return with the scene", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  const bonuses = [{ skill: "melee", action: "attack", value: 3 }];
  await addItems(gm, "Brenna", {
    name: "Fury",
    type: "stunt",
    system: { bonuses, fatePoint: true, uses: { max: 1, per: "scene" } },
  });
  const had = points(table, "Brenna");
  const sheet = await player.openSheet("Brenna");
  await attack(player, "Brenna", "Longsword", ["Sellsword"], 0);
  await press(player, card(player), /^\+3 Fury/);
  await expect(sheet).toContainText("0 of 1 this scene");
  expect(points(table, "Brenna")).toBe(had - 1);
  await press(player, card(player), "Take back Fury");
  expect(points(table, "Brenna")).toBe(had);

  await press(player, sheet, "Use Fury");
  await press(player, sheet, "Use Fury");
  await told(player, /Fury/);
  await expect(player.lastCard).toContainText("Brenna uses Fury");
  await expect(button(card(player), /^\+3 Fury/)).toHaveAttribute("aria-disabled", "true");
  expect(points(table, "Brenna")).toBe(had - 1);
  await runEnding(gm, "New scene");
  await expect(sheet).toContainText("1 of 1 this scene");
});

test("a +2 stunt is made in one form and posted as text, and another lets a skill stand in", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Corvin");
  await sheet.locator('.tabs [data-tab="stunts"]').click();
  await press(gm, sheet, "Make a +2 stunt");
  const form = gm.window("Make a +2 stunt");
  await textbox(form, "Name").fill("<b>Sea legs</b>");
  await form.getByRole("combobox", { name: "+2 to" }).selectOption("defend");
  await form.getByRole("combobox", { name: "With" }).selectOption("stealth");
  await textbox(form, "When").fill("on <i>deck</i>");
  await press(gm, form, "Add");
  await sheet.locator('.tabs [data-tab="play"]').click();
  await press(gm, sheet, "Post <b>Sea legs</b> to chat");
  await expect(gm.lastCard).toContainText("Corvin: <b>Sea legs</b> +2 to Defend with Stealth when on <i>deck</i>");

  await addItems(gm, "Corvin", {
    name: "Never there",
    type: "stunt",
    system: { standIn: { skill: "stealth", for: "athletics" } },
  });
  await arrange(gm, "Corvin", {}, { Stealth: { rank: 6 } });
  await attack(gm, "Sellsword", "Longsword", ["Corvin"], 0);
  await defend(gm, "Corvin", 0);
  await expect(branch(gm, "Corvin")).toContainText("Stealth +6");
  await expect(button(card(gm), "+2 <b>Sea legs</b>: on <i>deck</i>")).toHaveCount(1);
});

foldedTest("a stand-in with a price is offered on the roll by its name, and is paid for", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, () => {
    const system = { standIn: { skill: "fight", for: "athletics" }, fatePoint: true, uses: { max: 1 } };
    return game.actors.getName("Brenna").createEmbeddedDocuments("Item", [{ name: "Footwork", type: "stunt", system }]);
  });
  const roll = () => run(gm, () => game.system.api.use(game.actors.getName("Brenna").items.getName("Athletics").uuid));
  await gm.dice([0, 0, 0, 0]);
  await roll();
  await expect(card(gm)).toContainText("Athletics +1");
  await press(gm, card(gm), /Footwork/);
  await expect(card(gm)).toContainText("+3 Good +2 Footwork");
  expect([points(table, "Brenna"), table.actor("Brenna").system.uses]).toMatchObject([2, [{ count: 1 }]]);
  await roll();
  await expect(button(card(gm), /Footwork/)).toBeDisabled();
});

test("a power's bonus applies by itself, to a mental attack, with nothing carried", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await give(gm, "Brenna", "extras", "Whisper of dread", { bonuses: [{ skill: "lore", action: "attack", value: 2 }] });
  await strike(gm, "Brenna", "Whisper of dread", gm, "Sellsword", -1);
  await expect(card(gm)).toContainText("Whisper of dread +2");
  await apply(gm, "Sellsword");
  expect(table.actor("Sellsword").system.marks).toMatchObject({ mental: [1], physical: [] });
  expect(gear(table.actor("Sellsword"), "Plate and mail").marks.stress).toEqual([]);
});

foldedTest("a stunt that is dropped twice is taken once", async ({ table }) => {
  const gm = await make(table);
  const sheet = await gm.openSheet("Ysolde");
  await gm.dragFromCompendium("stunts", "Duellist", sheet);
  await gm.dragFromCompendium("stunts", "Duellist", sheet);
  expect(table.actor("Ysolde").items.filter(({ type }) => type === "stunt")).toHaveLength(1);
  await told(gm, "Ysolde already has Duellist.");
});
