import { bytesOf, official } from "../importers/exports.ts";
import { openTable, startEncounter } from "./support/fate-table.ts";
import { expect, expectAccessible, expectAccessibleInBothThemes, test } from "./support/index.ts";
import { openMilestones } from "./support/milestones.ts";
import { arrange, bring, button, card, give, press, pressAndAgree, strike } from "./support/play.ts";

/** Opens a dialog with the control, checks it and closes it. */
async function checkDialog(seat, control) {
  await control.click();
  await expectAccessibleInBothThemes(seat, ".fate-sunder.dialog");
  await press(seat, seat.page.locator(".fate-sunder.dialog"), "Close Window");
}

test.describe.configure({ timeout: 360_000 });

test.describe("axe finds nothing, light or dark,", () => {
  test("on the table window, its dialogs, camp and milestones", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await give(gm, "Brenna", "armour", "Mail hauberk", { sundered: true, marks: { stress: [0, 1, 2] } });
    await arrange(gm, "Brenna", {
      consequences: [{ slot: "moderate", text: "Cracked rib" }],
      advances: [{ milestone: "significant", grant: "skillPoint" }],
    });
    await gm.setting("table", {
      passingAspects: { fog: { text: "Thick fog" }, war: { text: "War", kind: "game", hidden: true } },
      countdowns: [{ id: "tide", name: "The tide", size: 2, ticks: 2 }],
      freeInvokes: [{ aspect: "fog", players: 1, gm: 1 }],
    });
    await gm.select("Bandit");
    const window = await openTable(gm);
    await expect(button(window, "New scene")).toBeInViewport();
    await expectAccessibleInBothThemes(gm, "#sunder-table");
    const openers = [
      /^Add an aspect or/,
      "Add a countdown",
      "Compel: Thick fog",
      "Deal stress",
      "Milestone",
      "Nameless NPCs",
      "New scene",
    ];
    for (const name of openers) await checkDialog(gm, button(window, name));
    await press(gm, window, "Camp");
    await expectAccessibleInBothThemes(gm, "#sunder-camp");

    const player = await table.seat("Player 1");
    await press(player, await openTable(player), "Camp");
    await expectAccessible(player.page, "#sunder-table, #sunder-camp");
    await player.closeWindows();
    const milestones = await openMilestones(player);
    await milestones.pick({ Skill: "Physique +2" });
    await expect(milestones.window).toContainText("More skills would stand at +3 than at +2.");
    await expectAccessibleInBothThemes(player, ".sunder-advancement");
  });

  test("on the sheets of an NPC and a mob, a glimpse, the pages of an item, and a sheet's dialogs", async ({
    table,
  }) => {
    const gm = await table.seat("Gamemaster");
    await bring(gm, "Town guards");
    await give(gm, "Brenna", "weapons", "Enchanted blade");
    for (const name of ["Sellsword", "Town guards"]) {
      await gm.openSheet(name);
      await expectAccessibleInBothThemes(gm, ".sunder-actor");
      await gm.closeWindows();
    }

    const sheet = await gm.openSheet("Brenna");
    await checkDialog(gm, button(sheet, "Add a passing aspect or boost"));
    await press(gm, sheet, "Gear");
    // This one is modal, so the theme cannot be changed behind it.
    for (const theme of ["light", "dark"]) {
      await gm.theme(theme);
      await press(gm, sheet, "Delete Longsword");
      await expectAccessible(gm.page, ".fate-sunder.dialog");
      await press(gm, gm.window("Are you sure?"), "No");
    }
    await press(gm, sheet, "Open Enchanted blade");
    for (const page of ["Aspects and bonuses", "Description"]) {
      await press(gm, gm.window("Enchanted blade"), page);
      await expectAccessibleInBothThemes(gm, ".sunder-item");
    }

    await gm.evaluate(async () => {
      const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED };
      await game.actors.getName("Sellsword").update({ ownership });
    });
    const player = await table.seat("Player 1");
    await player.openSheet("Sellsword");
    await expectAccessibleInBothThemes(player, ".sunder-actor");
  });

  test("on the question that an extreme consequence asks, a Wounds card, the token HUD and the tracker", async ({
    table,
  }) => {
    const gm = await table.seat("Gamemaster");
    await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 4, -4);
    await press(gm, card(gm), "Change");
    await press(gm, card(gm), "Extreme 8");
    await checkDialog(gm, button(card(gm), /^Apply/));

    await gm.setting("ruleset", "wounds");
    await expectAccessibleInBothThemes(gm, ".fate-sunder.dialog");
    await gm.closeWindows();
    await strike(gm, "Bandit", "Shortsword", gm, "Corvin", 4);
    await expectAccessibleInBothThemes(gm, ".sunder-card");

    await gm.setting("turnOrder", "elective");
    await startEncounter(gm, "Brenna", "Sellsword");
    await expectAccessibleInBothThemes(gm, "#token-hud, #combat", async () => {
      await gm.sidebar("Combat");
      await expect(await gm.openHud("Sellsword")).toBeVisible();
    });
  });

  test.describe("in a new world,", () => {
    test.use({ welcomed: false });

    test("on the welcome, the set-up, the self-check, the importer and the manual", async ({ table }) => {
      const gm = await table.seat("Gamemaster");
      await expectAccessibleInBothThemes(gm, ".fate-sunder.dialog");
      await gm.closeWindows();

      await press(gm, await gm.openSettings(), /World set-up/);
      await expectAccessibleInBothThemes(gm, ".sunder-setup");
      for (const name of ["Fantasy", "Preview"]) await press(gm, gm.window("World set-up"), name);
      await expectAccessibleInBothThemes(gm, ".sunder-setup");
      await pressAndAgree(gm, gm.window("World set-up"), "Close Window");
      await gm.closeWindows();

      await press(gm, await gm.openSettings(), "Self-check");
      await expectAccessibleInBothThemes(gm, ".sunder-self-check");
      await gm.closeWindows();

      await press(gm, await gm.sidebar("Actors"), "Import characters");
      const importer = gm.window("Import characters");
      const file = { name: "marit.json", mimeType: "application/json", buffer: bytesOf(official()) };
      await importer.getByLabel("Choose files").setInputFiles(file);
      await expect(importer.getByRole("status")).toContainText("Ready to import");
      await expectAccessibleInBothThemes(gm, ".sunder-import");
      await gm.closeWindows();

      await (await gm.openCompendium("manual")).getByRole("listitem").getByRole("button").first().press("Enter");
      await expectAccessibleInBothThemes(gm, ".journal-entry");
    });
  });
});

test("in the elective tracker, an attack's bonus stands clear of the initiative", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.setting("turnOrder", "elective");
  await startEncounter(gm, "Brenna", "Sellsword");
  const rows = await (await gm.sidebar("Combat")).locator(".combatant").all();
  expect(rows).toHaveLength(2);
  for (const row of rows) {
    const attack = await row.locator(".sunder-attacks button").last().boundingBox();
    const initiative = await row.locator(".token-initiative").boundingBox();
    expect(initiative.x - attack.x - attack.width).toBeGreaterThanOrEqual(8);
  }
});

test("the token HUD's attacks cover none of its status toggles", async ({ table }) => {
  const player = await table.seat("Player 1");
  const hud = await player.openHud("Brenna");
  await press(player, hud, "Status effects");
  await expect(button(hud, "Brenna: attack with Longsword")).toBeVisible();
  for (const status of ["Taken out", "Full defence"]) {
    await button(hud, status).click({ trial: true });
  }
});
