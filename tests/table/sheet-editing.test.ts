import { editing, stored, textbox } from "../browser/support/sheets.ts";
import { button, expect, press, pressAndAgree, test as foldedTest, unfoldedTest as test } from "./support/index.ts";

test("in Edit a skill's name opens the skill, and rolls nothing", async ({ table }) => {
  const { gm, sheet } = await editing(table);
  await sheet.getByText("Lore", { exact: true }).click();
  expect(table.messages()).toEqual([]);
  await expect(gm.window("Lore")).toBeVisible();
});

test("a deleted high concept or trouble can be made again, in its place", async ({ table }) => {
  const { gm, sheet } = await editing(table, {});
  await expect(button(sheet, "Add a high concept")).toHaveCount(0);
  for (const name of ["Remove High concept", "Remove Trouble"]) await pressAndAgree(gm, sheet, name);
  for (const name of ["Add a trouble", "Add a high concept"]) await press(gm, sheet, name);
  await expect(textbox(sheet, "High concept")).toBeFocused();
  expect(stored(table).aspects.map(({ kind }) => kind)).toEqual(["highConcept", "trouble", "other", "other", "other"]);
});

test("every play control of an actor in a compendium refuses, and says why", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    const pack = game.packs.get("fate-sunder.combatants");
    await pack.configure({ locked: false });
    const [actor] = (await pack.getDocuments()).filter(({ type }) => type === "npc");
    await actor.update({
      name: "Packed",
      system: { consequences: [{ id: "c", text: "Cut", inflictedBy: "players" }] },
    });
    await actor.createEmbeddedDocuments("Item", [{ name: "Tin", type: "shield", system: { sundered: true } }]);
    await actor.sheet.render({ force: true });
  });
  const sheet = gm.window("Packed");
  const why = "Packed is in a compendium. Import the actor to play with it.";
  const writes = table.writes.length;
  const controls = [
    /^Attack with/,
    /^Roll /,
    /^Compel/,
    "Concede",
    /^Recover/,
    "Gain a fate point",
    "Full defence",
    "Taken out",
    /^Cross off/,
  ];
  for (const name of controls) await button(sheet, name).first().click();
  await gm.drag(button(sheet, /^Attack with/).first(), gm.page.locator("#hotbar [data-slot]").first());
  await button(sheet, "Gear").click();
  for (const name of ["Give Tin", "Repair Tin", "Open Tin"]) await button(sheet, name).click();
  await button(gm.window("Tin"), "Repair Tin").click();
  expect(await gm.notifications()).toEqual(Array(controls.length + 4).fill(why));
  expect(table.writes).toHaveLength(writes);
  await expect(sheet).toContainText(why);
});

foldedTest("an NPC's sheet leaves out its +0 skills until it is edited", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Sellsword");
  await expect(button(sheet, /^Roll /)).toHaveText(["Fight", "Physique", "Athletics"]);
  await press(gm, sheet, "Edit");
  await expect(button(sheet, "Open Stealth")).toHaveCount(1);
});
