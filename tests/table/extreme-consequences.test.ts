import { openMilestones } from "../browser/support/milestones.ts";
import { ASPECTS, enter, textbox } from "../browser/support/sheets.ts";
import {
  apply,
  arrange,
  button,
  card,
  describe,
  expect,
  press,
  strike,
  unfoldedTest as test,
} from "./support/index.ts";

test("Undo of an extreme consequence gives the replaced aspect its words back", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const trouble = () => table.actor("Brenna").system.aspects[1].text;
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 4);
  await press(gm, card(gm), "Extreme 8");
  await card(gm).getByRole("textbox").fill("One arm");
  await apply(gm, "Brenna");
  await gm.window("Extreme consequence").getByRole("combobox").selectOption({ label: "Never the first to step back" });
  await press(gm, gm.window("Extreme consequence"), "Done");
  expect(trouble()).toBe("One arm");
  await press(gm, card(gm), "Undo");
  expect(trouble()).toBe("Never the first to step back");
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
