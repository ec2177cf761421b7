import { bytesOf, fateX, official } from "../importers/exports.ts";
import { expect, expectAccessible, test } from "./support/index.ts";

test.use({ world: "empty" });

const file = (name, buffer) => ({ name, buffer, mimeType: "application/json" });
const MARIT = file("marit.json", bytesOf(official()));
const TOBBEN = file("tobben.json", Buffer.from(`\ufeff${JSON.stringify(fateX())}`, "utf16le"));
const CUT = file("cut.json", bytesOf(official()).subarray(0, 500));
const names = (table) => table.world.documents("Actor").map(({ name }) => name);

/** By keyboard alone. */
async function choose(table, files) {
  const gm = await table.seat("Gamemaster");
  await (await gm.sidebar("Actors")).getByRole("button", { name: "Import characters" }).press("Enter");
  const window = gm.window("Import characters");
  await expect(window.getByLabel("Choose files")).toBeFocused();
  const [chooser] = await Promise.all([gm.page.waitForEvent("filechooser"), gm.page.keyboard.press("Space")]);
  await chooser.setFiles(files);
  const status = window.getByRole("status");
  await expect(status).toContainText("Ready to import");
  const preview = (name) => window.getByRole("article", { name });
  return { gm, window, status, preview, confirm: window.getByRole("button", { name: "Import", exact: true }) };
}

test("several files are previewed, then imported by keyboard with progress", async ({ table }) => {
  const { gm, window, status, preview } = await choose(table, [MARIT, CUT, TOBBEN]);
  await expect(status).toHaveText("Ready to import: 2. Refused: 1.");
  await expect(preview("Marit Osk")).toContainText("The notes on Trouble");
  await expect(preview("cut.json")).toContainText("cut off");
  await expectAccessible(gm.page, ".sunder-import");
  expect(names(table)).toEqual([]);

  table.world.hold();
  for (const key of ["Tab", "Tab", "Enter"]) await gm.page.keyboard.press(key);
  await expect.poll(() => table.world.heldWrites).toBe(1);
  table.world.release(1);
  await expect(status).toHaveText("Importing 2 of 2…");
  await expect(window.getByRole("progressbar", { name: "Progress" })).toHaveJSProperty("value", 0.5);
  table.world.release();
  await expect(status).toHaveText("Imported 2 of 3.");

  expect(names(table)).toEqual(["Marit Osk", "Tobben Reed"]);
  expect(table.actor("Tobben Reed").system.marks.physical).toEqual([0, 3]);
  expect(table.actor("Marit Osk").system.gmNotes).toContain("She is the heir.");
  expect(table.item("Marit Osk", "Fight").system).toMatchObject({ rank: 4, roles: ["melee"] });
  expect(await gm.evaluate(() => game.actors.getName("Tobben Reed").system.bars.body)).toEqual({ value: 2, max: 4 });
  await gm.closeWindows();
  const sheet = await gm.openSheet("Marit Osk");
  await expect(sheet.getByRole("textbox", { name: "High concept" })).toHaveValue("Ferrywoman of the Drowned Road");
});

test("wrong and oversized files name their cause and create nothing", async ({ table }) => {
  const files = [file("big.json", Buffer.alloc(6e6, " ")), file("notes.json", Buffer.from("Dear diary")), CUT];
  const { gm, preview, confirm } = await choose(table, files);
  await expect(preview("big.json")).toContainText("larger than the limit of 5 MB");
  await expect(preview("notes.json")).toContainText("not JSON");
  await expect(confirm).toBeDisabled();
  await gm.theme("dark");
  await expectAccessible(gm.page, ".sunder-import");
  expect(names(table)).toEqual([]);
});

test("a double click imports once, and a rejected character can be tried again", async ({ table }) => {
  const { status, preview, confirm } = await choose(table, [MARIT, TOBBEN]);
  table.world.rejectNext(1, ({ documentName }) => documentName === "Actor");
  table.world.hold();
  await confirm.dblclick();
  table.world.release();
  await expect(status).toHaveText("Imported 1 of 2.");
  await expect(preview("Marit Osk")).toContainText("It was not created");
  await confirm.click();
  await expect(status).toHaveText("Imported 2 of 2.");
  expect(names(table)).toEqual(["Tobben Reed", "Marit Osk"]);
});

test("markup in names stays text", async ({ table }) => {
  const name = '<img src=x>"{total}" 火';
  const source = { ...official({ skills: [{ name, rank: 1 }] }), name };
  const { window, status, confirm } = await choose(table, [file("<b>.json", bytesOf(source))]);
  await expect(window.getByRole("heading", { name })).toBeVisible();
  await expect(window.getByRole("listitem").filter({ hasText: name })).toBeVisible();
  await expect(window.locator("article img, article b")).toHaveCount(0);
  await confirm.click();
  await expect(status).toHaveText("Imported 1 of 1.");
  expect(table.item(name, name).type).toBe("skill");
});
