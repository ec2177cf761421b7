import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "./support/index.ts";
import { button } from "./support/play.ts";
import { group, skills, ranked, openSetup, apply } from "./support/world-setup.ts";

const DEEP = "[".repeat(100_000) + "]".repeat(100_000);
const keysOf = (actor) => skills(actor).map(({ system }) => system.key);

async function importFile(gm, editor, buffer) {
  const [chooser] = await Promise.all([gm.page.waitForEvent("filechooser"), button(editor, "Import").click()]);
  await chooser.setFiles({ name: "ours.json", mimeType: "application/json", buffer });
}

test.describe("the world's set-up", () => {
  test("the fantasy list reaches actors and unlinked tokens after a preview, and no rank is lost", async ({
    table,
  }) => {
    const gm = await table.seat("Gamemaster");
    await gm.evaluate(async () => {
      const { actor } = canvas.scene.tokens.find(({ name }) => name === "Bandit");
      await actor.items.getName("Fight").update({ system: { rank: 5 } });
      await actor.items.getName("Drive").update({ system: { rank: 1 } });
    });
    const before = ranked(table.actor("Brenna"));
    const editor = await openSetup(gm);
    await expectAccessible(gm.page, ".sunder-setup .window-content");
    const writes = table.writes.length;
    await button(editor, "Fantasy").click();
    await editor.getByRole("spinbutton").scrollIntoViewIfNeeded();
    await button(editor, "Preview").dblclick({ delay: 150 });
    await expect(editor.getByRole("heading", { name: "What changes" })).toBeInViewport();
    const brenna = editor.getByRole("listitem").filter({ hasText: "Brenna" });
    await expect(brenna).toContainText("Fight +3 is carried to Melee Combat");
    await expect(brenna).toContainText("Drive +3 is kept");
    await expect(editor).toContainText("Fight +5 is carried to Melee Combat");
    await expectAccessible(gm.page, ".sunder-setup .window-content");
    expect(table.writes).toHaveLength(writes);

    await apply(table, editor);
    const { Fight, ...others } = before;
    expect(ranked(table.actor("Brenna"))).toEqual({ ...others, "Melee Combat": Fight });
    expect(keysOf(table.actor("Brenna"))).not.toContain("crafts");
    expect(ranked(table.tokenActor("Bandit"))).toMatchObject({ "Melee Combat": 5, Drive: 1 });
    expect(ranked(table.actor("Bandit"))).toMatchObject({ "Melee Combat": 2 });
    const listed = table.setting("setup").skills.map(({ key }) => key);
    expect(keysOf(table.tokenActor("Bandit")).sort()).toEqual([...listed, "drive"].sort());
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
});

test.describe("nameless NPCs", () => {
  async function openMaker(gm) {
    await (await gm.sidebar("Actors")).getByRole("button", { name: "Nameless NPCs" }).click();
    return gm.window("Make nameless NPCs");
  }

  test("are made in one step, and a blank name loses nothing that was entered", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const maker = await openMaker(gm);
    await maker.getByRole("textbox", { name: "Name" }).fill(" ");
    await maker.getByRole("spinbutton", { name: "How many" }).fill("6");
    await maker.getByRole("combobox", { name: "Grade" }).selectOption("Good (+3)");
    await maker.getByRole("combobox", { name: /^Good at \+2/ }).selectOption("Athletics");
    await maker.getByRole("combobox", { name: "Weapon" }).selectOption("Battle axe");
    await maker.getByRole("combobox", { name: "Shield" }).selectOption("Round shield");
    await maker.getByRole("combobox", { name: "Armour" }).selectOption("Leather jerkin");
    await expectAccessible(gm.page, ".question");
    await button(maker, "Make").click();
    await expect.poll(() => gm.notifications("warn")).toEqual(["Name cannot be left empty."]);
    await maker.getByRole("textbox", { name: "Name" }).fill("River pirates");
    await button(maker, "Make").click();
    await expect.poll(() => gm.notifications("info")).toContainEqual(expect.stringContaining("Made River pirates"));

    const mob = table.actor("River pirates");
    expect(mob).toMatchObject({
      type: "mob",
      system: { grade: "good", size: 6 },
      prototypeToken: { actorLink: false },
    });
    expect(ranked(mob)).toEqual({ Fight: 3, Athletics: 2 });
    expect(mob.items.filter(({ system }) => system.equipped).map(({ name }) => name)).toEqual([
      "Battle axe",
      "Round shield",
      "Leather jerkin",
    ]);
  });
});
