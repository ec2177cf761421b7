import { expect, expectAccessible, test } from "./support/index.ts";
import { button } from "./support/play.ts";
import { brenna, unspent, rank, openMilestones } from "./support/milestones.ts";

async function grant(gm, milestone, { except }) {
  await gm.page.getByRole("button", { name: "Fate table" }).first().click();
  await gm.page.getByRole("button", { name: "Milestone", exact: true }).click();
  const dialog = gm.window("Grant a milestone");
  await dialog.getByRole("radio", { name: new RegExp(`^${milestone}`) }).check();
  await dialog.getByRole("checkbox", { name: except }).uncheck();
  await expectAccessible(gm.page, ".question");
  await button(dialog, "Grant").click();
  await gm.table.settled();
}

test("the GM grants a major milestone, and the player spends all of it", async ({ table }) => {
  const [gm, seat] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await grant(gm, "Major", { except: "Corvin" });
  expect(unspent(table)).toEqual(["change", "skillPoint", "refresh", "cap", "highConcept"]);
  expect(table.actor("Corvin").system.advances).toEqual([]);
  await expect(seat.lastCard).toContainText("A major milestone for Brenna");

  const { window, pick, spend } = await openMilestones(seat);
  await pick({ "Spend on": "Raise a skill", Skill: "Physique +2" });
  await expect(window).toContainText("More skills would stand at +3 than at +2.");
  await expectAccessible(seat.page, ".sunder-advancement .window-content");
  await pick({ Skill: "Contacts +4" });
  await expect(window).toContainText("rises to +5");
  await spend();
  expect([rank(table, "Contacts"), brenna(table).skillCap]).toEqual([5, 5]);
  expect(unspent(table)).toEqual(["change", "refresh", "highConcept"]);

  await spend({ "Spend on": "Take a point of refresh" });
  await spend({ "Spend on": "Swap two skills’ ranks", Skill: "Fight +3", "Swap with": "Lore +1" });
  await spend({ "Spend on": "Rename the high concept", "New name": "<i>Captain</i>" });
  expect([rank(table, "Fight"), rank(table, "Lore")]).toEqual([1, 3]);
  expect(brenna(table)).toMatchObject({ advances: [], fatePoints: { refresh: 4 } });
  expect(brenna(table).aspects[0].text).toBe("<i>Captain</i>");
  expect(brenna(table).notes).toContain("“Caravan guard of the salt road” became “&lt;i&gt;Captain");
  await expect(window).toBeHidden();
});
