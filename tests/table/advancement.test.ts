import { button, expect, pressAndAgree, test } from "./support/index.ts";
import { brenna, unspent, rank, openMilestones } from "../browser/support/milestones.ts";
const stunts = (table) =>
  table
    .actor("Brenna")
    .items.filter(({ type }) => type === "stunt")
    .map(({ name }) => name);

/** The GM changes Brenna, and her player opens her milestones. */
async function withGrants(table, grants, { system = {}, items = [] } = {}) {
  const gm = await table.seat("Gamemaster");
  const advances = grants.map((grant, index) => ({ id: `grant${index}`, grant }));
  await gm.evaluate(
    async ([system, items]) => {
      await game.actors.getName("Brenna").update({ system });
      if (items.length > 0) await game.actors.getName("Brenna").createEmbeddedDocuments("Item", items);
    },
    [{ ...system, advances }, items],
  );
  await gm.leave();
  return openMilestones(await table.seat("Player 1"));
}

async function grant(gm, milestone, { except }) {
  await gm.page.getByRole("button", { name: "Fate table" }).first().click();
  await gm.page.getByRole("button", { name: "Milestone", exact: true }).click();
  const dialog = gm.window("Grant a milestone");
  await dialog.getByRole("radio", { name: new RegExp(`^${milestone}`) }).check();
  await dialog.getByRole("checkbox", { name: except }).uncheck();
  await button(dialog, "Grant").click();
  await gm.table.settled();
}

test("banked points are spent one at a time, even by a double click, and the cap only warns", async ({ table }) => {
  const { player, window, pick } = await withGrants(table, ["skillPoint", "skillPoint", "change"]);
  await pick({ Skill: "Contacts +4" });
  await expect(window).toContainText("+5 is above the skill cap of +4.");
  await button(window, "Spend").dblclick();
  await table.settled();
  expect([rank(table, "Contacts"), brenna(table).skillCap]).toEqual([5, 4]);
  await pressAndAgree(player, window, /Pass up: A change/);
  expect(unspent(table)).toEqual(["skillPoint"]);
});

test("a minor change replaces a +1 skill, or renames an aspect other than the high concept", async ({ table }) => {
  const { player, window, pick, spend } = await withGrants(table, ["change", "change"]);
  await spend({ "Spend on": "Replace a +1 skill", "Old skill": "Stealth +1", "New skill": "Will +0" });
  expect([rank(table, "Stealth"), rank(table, "Will")]).toEqual([0, 1]);

  await pick({ "Spend on": "Rename an aspect", Aspect: "My mother's longsword" });
  await expect(window.getByRole("option", { name: "Caravan guard" })).toHaveCount(0);
  await spend();
  expect(await player.notifications("warn")).toEqual(["Write the new name first."]);
  expect(unspent(table)).toEqual(["change"]);
  await spend({ "New name": "My own longsword" });
  expect(brenna(table).aspects[2].text).toBe("My own longsword");
});

test("stunts are bought while refresh lasts, and changed after that", async ({ table }) => {
  const items = ["A", "B", "C", "D"].map((name) => ({
    name,
    type: "stunt",
    system: { description: `<p>About ${name}</p>` },
  }));
  const { player, spend } = await withGrants(table, ["change", "change"], { items });
  await spend({ "Spend on": "Buy a stunt", "New name": "Salt sense" });
  await spend({ "Spend on": "Buy a stunt", "New stunt": "Sword and Shield" });
  expect(await player.notifications("warn")).toEqual(["That stunt would take refresh below 1."]);
  await spend({ "Spend on": "Change a stunt", "Old stunt": "B", "New stunt": "Sword and Shield" });
  expect(stunts(table)).toEqual(["A", "C", "D", "Salt sense", "Sword and Shield"]);
  expect(table.item("Brenna", "Sword and Shield").system.shieldFamily).toMatch(/sword/i);
  expect(brenna(table).notes).toContain("<p>About B</p>");
  expect(unspent(table)).toEqual([]);
});

test("an extreme consequence replaces an aspect, and a major milestone renames that and clears the slot", async ({
  table,
}) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  const sheet = await player.openSheet("Brenna");
  for (const [name, text] of Object.entries({ Severe: "Broken ribs", Extreme: "One hand gone" })) {
    await sheet.getByRole("textbox", { name }).fill(text);
    await sheet.getByRole("textbox", { name }).press("Enter");
    await table.settled();
  }
  const offer = player.window("Extreme consequence");
  await expect(offer.getByRole("option")).toHaveText(["No aspect for now", /^Never/, /^My mother/, /^Knows/]);
  await offer.getByRole("combobox").selectOption("My mother's longsword");
  await button(offer, "Done").click();
  await table.settled();
  expect(brenna(table).aspects[2].text).toBe("One hand gone");
  expect(brenna(table).notes).toMatch(/My mother.+s longsword/);

  await grant(gm, "Major", { except: "Corvin" });
  const { spend } = await openMilestones(player);
  await spend({ "Spend on": "Move past the extreme consequence", "New name": "Deadly with the left" });
  await spend({ "Spend on": "Rename the severe consequence", "New name": "Bound ribs" });
  expect(brenna(table).aspects[2].text).toBe("Deadly with the left");
  expect(brenna(table).consequences).toMatchObject([{ slot: "severe", text: "Bound ribs", recovering: true, wait: 2 }]);
});

test("passing up asks first, and No keeps the grant", async ({ table }) => {
  const { player, window } = await withGrants(table, ["change"]);
  await button(window, /Pass up/).dblclick();
  await button(player.window("Are you sure?"), "No").click();
  expect(unspent(table)).toEqual(["change"]);
});

test("a grant with nothing to act on is not counted, and leaves no empty window", async ({ table }) => {
  const { player, window, spend } = await withGrants(table, ["skillPoint", "cap", "moderate"]);
  await expect(button(player.page, "Milestones (2)")).toBeVisible();
  await spend({ Skill: "Will +0" });
  await expect(window).toHaveCount(0);
  await expect(button(player.page, /Milestones/)).toHaveCount(0);
  expect(unspent(table)).toContain("cap");
});

test("the GM grants a major milestone, and the player spends all of it", async ({ table }) => {
  const [gm, seat] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await grant(gm, "Major", { except: "Corvin" });
  expect(unspent(table)).toEqual(["change", "skillPoint", "refresh", "cap", "highConcept"]);
  expect(table.actor("Corvin").system.advances).toEqual([]);
  await expect(seat.lastCard).toContainText("A major milestone for Brenna");

  const { window, pick, spend } = await openMilestones(seat);
  await pick({ "Spend on": "Raise a skill", Skill: "Physique +2" });
  await expect(window).toContainText("More skills would stand at +3 than at +2.");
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
