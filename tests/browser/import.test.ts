import { VILLAIN } from "../importers/blocks.ts";
import { bytesOf, fateX, official, settings } from "../importers/exports.ts";
import { expect, expectAccessible, test } from "./support/index.ts";
import { button, press } from "./support/play.ts";

test.use({ world: "empty" });

const file = (name, buffer) => ({ name, buffer, mimeType: "application/json" });
const names = (table) => table.world.documents("Actor").map(({ name }) => name);

/** By keyboard alone. */
async function openImporter(table) {
  const gm = await table.seat("Gamemaster");
  await button(await gm.sidebar("Actors"), "Import characters").press("Enter");
  const window = gm.window("Import characters");
  await expect(window.getByRole("textbox")).toBeFocused();
  return {
    gm,
    window,
    status: window.getByRole("status"),
    preview: (name) => window.getByRole("article", { name }),
    confirm: window.getByRole("button", { name: "Import", exact: true }),
  };
}

test("a villain is pasted, imported, copied from its sheet and pasted again", async ({ table }) => {
  const { gm, window, status, preview, confirm } = await openImporter(table);
  await gm.page.keyboard.insertText(`${VILLAIN}\n\nHe fights to the death.`);
  await expect(preview("Captain Vane")).toContainText("Mail hauberk");
  await window.getByText("Move or drop a line").press("Enter");
  await expectAccessible(gm.page, ".sunder-import");
  const role = window.getByRole("combobox", { name: "Role of Ferrycraft" });
  await role.press("ArrowDown");
  await expect(role).toHaveValue("melee");
  await confirm.press("Enter");
  await expect(status).toHaveText("Imported 1 of 1.");
  await gm.closeWindows();

  await gm.evaluate(async () => void (await game.actors.getName("Captain Vane").sheet.render({ force: true })));
  await button(gm.window("Captain Vane"), "Toggle Controls").click();
  await button(gm.window("Captain Vane"), "Copy as a stat block").click();
  await expect(gm.window("Stat block").getByRole("textbox")).toHaveValue(/Role \(Melee, Attack\): Ferrycraft/);
  await expectAccessible(gm.page, ".sunder-dialog");
  await button(gm.window("Stat block"), "Copy").click();
  await gm.closeWindows();

  await press(gm, await gm.sidebar("Actors"), "Import characters");
  await window.getByRole("textbox").fill(await gm.evaluate(() => practice.copied.at(-1)));
  await expect(preview("Captain Vane")).toContainText("An actor has this name already");
});

test("several files are previewed, the wrong ones with their cause, and imported with progress", async ({ table }) => {
  const { gm, window, status, preview, confirm } = await openImporter(table);
  await gm.page.keyboard.press("Tab");
  const [chooser] = await Promise.all([gm.page.waitForEvent("filechooser"), gm.page.keyboard.press("Space")]);
  await chooser.setFiles([
    file("marit.json", bytesOf(official())),
    file("cut.json", bytesOf(official()).subarray(0, 500)),
    file("big.json", Buffer.alloc(6e6, " ")),
    file("tobben.json", Buffer.from(`\ufeff${JSON.stringify(fateX())}`)),
    file("skills.json", bytesOf(settings().skills)),
  ]);
  await expect(status).toHaveText("Ready to import: 3. Refused: 2.");
  await expect(preview("Marit Osk")).toContainText("The notes on Trouble");
  await expect(preview("cut.json")).toContainText("JSON is damaged");
  await expect(preview("big.json")).toContainText("larger than the limit of 5 MB");
  await gm.theme("dark");
  await expectAccessible(gm.page, ".sunder-import");
  expect(names(table)).toEqual([]);

  table.world.hold();
  await confirm.press("Enter");
  await expect.poll(() => table.world.heldWrites).toBe(1);
  table.world.release(1);
  await expect(status).toHaveText("Importing 2 of 2…");
  await expect(window.getByRole("progressbar", { name: "Progress" })).toHaveJSProperty("value", 0.5);
  table.world.release();
  await expect(status).toHaveText("Imported 2 of 4.");

  expect(names(table)).toEqual(["Marit Osk", "Tobben Reed"]);
  expect(table.actor("Marit Osk").system.gmNotes).toContain("She is the heir.");
  expect(await gm.evaluate(() => game.actors.getName("Tobben Reed").system.bars.body)).toEqual({ value: 2, max: 4 });
});
