import { openTable, runEnding } from "./support/fate-table.ts";
import { expect, test } from "./support/index.ts";
import {
  apply,
  bring,
  button,
  card,
  faces,
  gear,
  give,
  invoke,
  passing,
  points,
  pool,
  press,
  rollWith,
  strike,
  treatBy,
} from "./support/play.ts";

test("one evening, with a GM and two players", async ({ table }) => {
  test.slow();
  const gm = await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  const expectPoints = (brenna, wren, gmPool) =>
    expect([points(table, "Brenna"), points(table, "Wren"), pool(table)]).toEqual([brenna, wren, gmPool]);

  await test.step("make a character", async () => {
    await press(gm, await gm.sidebar("Actors"), "Create Actor");
    await gm.window("Create Actor").getByRole("textbox", { name: "Name" }).fill("Wren");
    await press(gm, gm.window("Create Actor"), "Create");
    await gm.closeWindows();
    await gm.evaluate(async () => {
      const [wren, player] = [game.actors.getName("Wren"), game.users.getName("Player 2")];
      await wren.update({ ownership: { [player.id]: 3 } });
      await player.update({ character: wren.id });
      await canvas.scene.tokens.getName("Corvin").delete();
    });
    await gm.drag(
      (await gm.sidebar("Actors")).getByRole("button", { name: "Wren", exact: true }),
      gm.page.getByRole("group", { name: "Board" }),
    );
    await gm.sidebar("Chat");
    expect(table.token("Wren").actorLink).toBe(true);

    const sheet = await two.openSheet("Wren");
    await sheet.getByRole("textbox", { name: "Trouble" }).fill("Owes everyone money");
    if ((await button(sheet, "Edit").getAttribute("aria-pressed")) === "false") await press(two, sheet, "Edit");
    await sheet.getByLabel("Rank of Fight").fill("4");
    await press(two, sheet, "Edit");
    await two.closeWindows();
    await two.dragFromCompendium("weapons", "Spear", two.token("Wren"));
    expect(table.item("Wren", "Fight").system.rank).toBe(4);
    expectPoints(3, 3, 2);
  });

  await test.step("set a scene", async () => {
    await gm.setting("table", { pool: 0 });
    await runEnding(gm, "New scene");
    const field = (await openTable(gm)).getByRole("textbox", { name: "New aspect" });
    await field.fill("Crowded market");
    await field.press("Enter");
    await expect(await openTable(one)).toContainText("Crowded market");
    await Promise.all([gm.closeWindows(), one.closeWindows()]);
    await bring(gm, "Angry rabble");
    expectPoints(3, 3, 2);
  });

  await test.step("create an advantage", async () => {
    await rollWith(one, "Brenna", "Drive", 0, async (dialog) => {
      await dialog.getByLabel("Action").selectOption("Create an advantage");
      await dialog.getByLabel("Its name").fill("Overturned cart");
      await dialog.getByLabel("Difficulty").fill("2");
    });
    expect(passing(table.setting("table"))).toEqual(["situation Crowded market", "situation Overturned cart"]);
    expectPoints(3, 3, 2);
  });

  await test.step("use its free invoke from the other seat, against a mob", async () => {
    await strike(two, "Wren", "Spear", gm, "Angry rabble", 1);
    await expect(card(two)).toContainText("Teamwork +5");
    await invoke(two, "Wren", "Overturned cart");
    expectPoints(3, 3, 2);
    await invoke(two, "Wren", "Crowded market");
    await apply(gm, "Angry rabble");
    expect(table.tokenActor("Angry rabble").system.fallen).toBe(3);
    expectPoints(3, 2, 2);
  });

  await test.step("compel", async () => {
    await press(gm, await gm.openSheet("Wren"), "Compel Owes everyone money");
    await gm.window("Compel").getByLabel("Complication").fill("A creditor is in the crowd");
    await press(gm, gm.window("Compel"), "Offer the compel");
    await gm.closeWindows();
    await press(two, card(two), "Accept");
    expectPoints(3, 3, 2);
  });

  await test.step("the mob strikes back, and Brenna concedes", async () => {
    await give(gm, "Brenna", "armour", "Leather jerkin");
    await strike(gm, "Angry rabble", "Club", one, "Brenna", 3);
    await invoke(gm, "Angry rabble", "Never the first to step back");
    await card(one).getByRole("textbox").fill("Bruised ribs");
    await apply(one, "Brenna");
    expectPoints(3, 3, 1);
    await press(one, await one.openSheet("Brenna"), "Concede");
    await press(one, one.window("Concede"), "Concede");
    await one.closeWindows();
    expectPoints(3, 3, 1);
    await runEnding(gm, "End conflict");
    // 1 for conceding, 1 for the consequence, and 1 for the hostile invoke.
    expectPoints(6, 3, 1);
  });

  await test.step("camp", async () => {
    await press(one, await openTable(one), "Camp");
    await press(one, one.window("Camp"), /^Repair as Brenna/);
    await one.dice(faces(4));
    await press(one, one.window("Repair"), "Roll");
    await press(one, card(one), "Apply");
    expect(gear(table.actor("Brenna"), "Leather jerkin")).toMatchObject({ sundered: false, lost: 0 });

    await press(one, one.window("Camp"), /^Roll recovery/);
    await one.dice(faces(1));
    await treatBy(one.window("Treat a consequence"), "Brenna");
    await press(one, one.window("Treat a consequence"), "Roll");
    await invoke(one, "Brenna", "Caravan guard of the salt road");
    await press(one, card(one), "Apply");
    await one.closeWindows();
    expect(table.actor("Brenna").system.consequences).toMatchObject([{ text: "Bruised ribs", recovering: true }]);
    expectPoints(5, 3, 1);
  });

  await test.step("take a milestone", async () => {
    await press(gm, await openTable(gm), "Milestone");
    await gm
      .window("Grant a milestone")
      .getByRole("radio", { name: /^Major/ })
      .check();
    await press(gm, gm.window("Grant a milestone"), "Grant");
    await press(two, await two.openSheet("Wren"), /Milestones/);
    await two
      .window("Milestones: Wren")
      .getByRole("combobox", { name: "Spend on" })
      .selectOption({ label: "Take a point of refresh" });
    await two.drawn();
    await press(two, two.window("Milestones: Wren"), "Spend");
    expect(table.actor("Wren").system.fatePoints.refresh).toBe(4);
    expectPoints(5, 3, 1);
  });

  await test.step("start the next game session", async () => {
    await runEnding(gm, "New game session");
    expectPoints(5, 4, 2);
    expect(table.actor("Brenna").system).toMatchObject({ fatePoints: { base: 5 }, owed: 0 });
    await gm.reload();
    expectPoints(5, 4, 2);
    expect(passing(table.setting("table"))).toEqual([]);
  });
});
