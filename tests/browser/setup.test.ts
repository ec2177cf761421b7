import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./support/index.ts";
import { button } from "./support/play.ts";
import { group, openSetup, apply } from "./support/world-setup.ts";

const DEEP = "[".repeat(100_000) + "]".repeat(100_000);

async function importFile(gm, editor, buffer) {
  const [chooser] = await Promise.all([gm.page.waitForEvent("filechooser"), button(editor, "Import").click()]);
  await chooser.setFiles({ name: "ours.json", mimeType: "application/json", buffer });
}

test("a double click on Preview shows the top of it, and applies nothing", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const editor = await openSetup(gm);
  await expectAccessible(gm.page, ".sunder-setup .window-content");
  const writes = table.writes.length;
  await button(editor, "Fantasy").click();
  await editor.getByRole("spinbutton").scrollIntoViewIfNeeded();
  await button(editor, "Preview").dblclick({ delay: 150 });
  await expect(editor.getByRole("heading", { name: "What changes" })).toBeInViewport();
  await table.settled();
  expect(table.writes).toHaveLength(writes);
});

test("an exported set-up comes back from its file, and a bad file is refused by its cause", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const editor = await openSetup(gm);
  await button(editor, "Wounds").click();
  await group(editor, "Might").getByRole("textbox").fill("Stärke");
  const [download] = await Promise.all([gm.page.waitForEvent("download"), button(editor, "Export").click()]);
  const text = await readFile(await download.path(), "utf8");
  const { format, version, ...setup } = JSON.parse(text);
  await button(editor, "Fate Core").click();

  const changed = (changes) => JSON.stringify({ format, version, ...setup, ...changes });
  for (const [content, cause] of [
    ["", "empty"],
    [text.slice(0, 300), "JSON is damaged"],
    ['{"name":"Brenna"}', "not a world set-up"],
    [changed({ version: 2 }), "reads version 1"],
    [changed({ skills: [] }), "at least one skill"],
    [changed({ skills: [{ name: "Fight", roles: ["mele"] }] }), '“Fight: roles” is "mele"'],
    [changed({ skills: [{ name: "Fight", role: "melee" }] }), 'unknown field "role"'],
    [changed({ skills: ["Lore", "lore"] }), "Two skills are called lore"],
    [changed({ refresh: "deep" }).replace('"deep"', DEEP), "Refresh must be a whole number"],
    [changed({ skills: [{ name: "deep" }] }).replace('"deep"', DEEP), "“skills 1: name” is"],
    [changed({ version: "deep" }).replace('"deep"', DEEP), "Its “version” is"],
    [changed({ skills: ["Old lore", "Old\nlore\0"] }), "Two skills are called Old lore."],
    [changed({ refresh: 2.5 }), "2.5 is not"],
    [changed({ tracks: [{ name: "Hull", boxes: [1], growth: "1: " + "1 ".repeat(40) }] }), "Hull"],
    [changed({ tracks: setup.tracks.slice(0, 1), slots: [] }), "mental harm"],
    [changed({ slots: [{ name: "Holed", severity: "mild", absorbs: 0 }] }), "Holed: absorbs"],
  ]) {
    await importFile(gm, editor, Buffer.from(content));
    await expect(editor.getByRole("alert")).toContainText(cause);
    await expect(group(editor, "Fight")).toBeVisible();
  }

  await importFile(gm, editor, Buffer.from(`\ufeff${text}`));
  await expect(group(editor, "Stärke")).toBeVisible();
  await button(editor, "Preview").click();
  await apply(table, editor);
  expect(table.setting("setup")).toMatchObject(setup);
});
