import { expect, expectAccessible, test } from "./support/index.ts";
import { button, gear, press } from "./support/play.ts";
import { openArmoury, openRehearsal, rowOf, statusOf } from "./support/preparing.ts";

test("the GM arms the bandits by keyboard, drags a shield to Brenna, and rehearses the fight", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const { keyboard } = gm.page;

  await test.step("the armoury", async () => {
    await gm.select("Bandit", 0);
    await gm.select("Bandit", 1, { add: true });
    const armoury = await openArmoury(gm);
    await expect(armoury.getByLabel("Search")).toBeFocused();
    await keyboard.type("kite");
    await expect(armoury.locator("tbody tr")).toHaveCount(1);
    await expect(rowOf(armoury, "Kite shield")).toContainText("Encumbers Bandit × 2");
    await expectAccessible(gm.page, ".sunder-armoury");
    // Past the three filters, whom it is for, and the piece's name.
    for (const key of [...Array(6).fill("Tab"), "Enter"]) await keyboard.press(key);
    await expect(statusOf(armoury)).toHaveText("Kite shield: in use by Bandit × 2.");
    await expect(button(armoury, "In use: Kite shield")).toBeFocused();
    await gm.theme("dark");
    await expectAccessible(gm.page, ".sunder-armoury");

    await gm.evaluate(
      () => void foundry.applications.instances.get("fate-sunder-armoury").setPosition({ top: 400, height: 250 }),
    );
    await gm.drag(rowOf(armoury, "Kite shield").locator("img"), gm.token("Brenna"));
    expect(gear(table.actor("Brenna"), "Kite shield")).toMatchObject({ equipped: true });
    await gm.closeWindows();
  });

  await test.step("the rehearsal", async () => {
    const writes = table.writes.length;
    const window = await openRehearsal(gm);
    await expect(button(window, "Rehearse")).toBeFocused();
    await keyboard.press("Enter");
    await expect(statusOf(window)).toHaveText("1000 fights, with seed 1.");
    await expect(window.getByText("The party wins")).toBeInViewport();
    await expect(rowOf(window, "Bandit, each of 2")).toContainText(/Kite shield\s+\d+%/);
    await expectAccessible(gm.page, ".sunder-rehearsal");
    await gm.theme("light");
    await press(gm, window, "Leave Corvin out");
    await expectAccessible(gm.page, ".sunder-rehearsal");
    expect(table.writes.length).toBe(writes);
  });
});
