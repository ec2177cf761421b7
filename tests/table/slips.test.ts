import { enter, make, stored, textbox } from "../browser/support/sheets.ts";
import { openMilestones } from "../browser/support/milestones.ts";
import {
  arrange,
  button,
  describe,
  expect,
  openTable,
  press,
  pressAndAgree,
  unfoldedTest as test,
} from "./support/index.ts";

const ASPECTS = ["Bold", "Tired", "Lost"].map((text) => ({ id: text, text }));
const texts = (table) => stored(table).aspects.map(({ text }) => text);

async function editing(table, system = { aspects: ASPECTS }) {
  const gm = await make(table, { system });
  const sheet = await gm.openSheet("Ysolde");
  await button(sheet, "Edit").click();
  return { gm, sheet };
}

describe("whatever is lost for good asks first", () => {
  test("on a sheet, once for a double click", async ({ table }) => {
    const { gm, sheet } = await editing(table, {
      aspects: ASPECTS,
      consequences: [{ id: "c", text: "Bruised" }],
      customTracks: [{ id: "t", name: "Wealth" }],
      passingAspects: { p: { text: "Soaked" } },
    });
    const before = stored(table);
    for (const name of ["Remove Bold", "Clear Bruised", "Remove Wealth", "Remove Soaked", "Delete Lore"]) {
      await button(sheet, name).dblclick();
      await expect(gm.window("Are you sure?")).toContainText(`${name}? This cannot be undone.`);
      await press(gm, gm.window("Are you sure?"), "No");
    }
    expect(stored(table)).toEqual(before);
  });

  test("in the table window, where the focus then goes to no other button", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const window = await openTable(gm);
    await enter(table, textbox(window, "New aspect"), "Fog");
    await button(window, "Remove: Fog").click();
    await expect(window).toContainText("Fog");
    await press(gm, gm.window("Are you sure?"), "Yes");
    await expect(window).not.toContainText("Fog");
    await expect(window.locator("button:focus")).toHaveCount(0);
  });
});

test("the second click of two counts only on the button that took the first", async ({ table }) => {
  const { gm, sheet } = await editing(table);
  await button(sheet, "Move Bold down").click();
  await button(sheet, "Move Tired down").click({ detail: 2 });
  expect(texts(table)).toEqual(["Tired", "Bold", "Lost"]);

  await button(sheet, "Remove Lost").click();
  await button(gm.window("Are you sure?"), "Yes").click({ detail: 2 });
  expect(texts(table)).toHaveLength(3);

  await button(sheet, "Gain a fate point").dblclick();
  await expect(sheet.getByRole("group", { name: "Fate points" }).getByRole("status")).toHaveText("5");
});

test("on a card, the focus never goes from a field to a button", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.select("Brenna");
  await gm.evaluate(async () => void (await game.system.api.dealStress(4, { harm: "mental" })));
  await gm.lastCard.getByRole("textbox").fill("Shaken");
  await arrange(gm, "Brenna", {}, { Will: { rank: 3 } });
  await expect(gm.lastCard.getByRole("textbox")).toHaveCount(0);
  await expect(gm.lastCard.locator(".sunder-card")).toBeFocused();
});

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

describe("an extreme consequence", () => {
  const brenna = (table) => table.actor("Brenna").system;

  test("keeps its name when no aspect is picked, and can replace one later", async ({ table }) => {
    const player = await table.seat("Player 1");
    const sheet = await player.openSheet("Brenna");
    await enter(table, textbox(sheet, "Extreme consequence"), "Maimed");
    const offer = player.window("Extreme consequence");
    await textbox(offer, "Consequence").fill("One hand gone");
    await press(player, offer, "Done");
    expect(brenna(table).consequences).toMatchObject([{ text: "One hand gone" }]);

    await press(player, sheet, "Replace an aspect");
    await offer.getByRole("combobox").selectOption("My mother's longsword");
    await press(player, offer, "Done");
    expect(brenna(table).aspects[2].text).toBe("One hand gone");
    await expect(button(sheet, "Replace an aspect")).toHaveCount(0);
  });

  for (const [age, link] of Object.entries({ "by id": { replacedBy: "x" }, "before ids": {} })) {
    test(`saved ${age} is reworded with its aspect, which no minor milestone renames`, async ({ table }) => {
      const gm = await table.seat("Gamemaster");
      await arrange(gm, "Brenna", {
        aspects: [ASPECTS[0], { id: "a", label: "Third", text: "Maimed", former: "Quick", ...link }],
        consequences: [{ id: "x", slot: "extreme", text: "Maimed" }],
        advances: [{ grant: "change" }],
      });
      await enter(table, textbox(await gm.openSheet("Brenna"), "Third"), "One hand gone");
      expect(brenna(table).consequences[0].text).toBe("One hand gone");
      const { window, pick } = await openMilestones(gm);
      await pick({ "Spend on": "Rename an aspect" });
      await expect(window.getByRole("combobox", { name: "Aspect" }).getByRole("option")).toHaveText(["Bold"]);
    });
  }

  test("that is undone gives its aspect back, however both were reworded", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const before = brenna(table).aspects;
    await gm.select("Brenna");
    await gm.evaluate(async () => void (await game.system.api.dealStress(8, { harm: "mental" })));
    await press(gm, gm.lastCard, /^Extreme/);
    await press(gm, gm.lastCard, /^Apply/);
    const offer = gm.window("Extreme consequence");
    await textbox(offer, "Consequence").fill("Haunted");
    await offer.getByRole("combobox").selectOption("My mother's longsword");
    await press(gm, offer, "Done");
    const reworded = brenna(table).aspects.map((aspect, place) =>
      place === 2 ? { ...aspect, text: "Hollow" } : aspect,
    );
    await arrange(gm, "Brenna", { aspects: reworded });
    await press(gm, gm.lastCard, /^Undo/);
    expect(brenna(table).aspects).toEqual(before);
  });
});
