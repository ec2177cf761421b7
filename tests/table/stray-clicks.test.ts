import { ASPECTS, editing, enter, stored, textbox } from "../browser/support/sheets.ts";
import { arrange, button, describe, expect, openTable, press, unfoldedTest as test } from "./support/index.ts";

const texts = (table) => stored(table).aspects.map(({ text }) => text);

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
