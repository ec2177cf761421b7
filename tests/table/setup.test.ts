import { apply, group, openSetup, ranked, skills } from "../browser/support/world-setup.ts";
import { button, describe, expect, strike, test } from "./support/index.ts";

const keysOf = (actor) => skills(actor).map(({ system }) => system.key);

describe("the world's set-up", () => {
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
    const writes = table.writes.length;
    await button(editor, "Fantasy").click();
    await button(editor, "Preview").click();
    const brenna = editor.getByRole("listitem").filter({ hasText: "Brenna" });
    await expect(brenna).toContainText("Fight +3 is carried to Melee Combat");
    await expect(brenna).toContainText("Drive +3 is kept");
    await expect(editor).toContainText("Fight +5 is carried to Melee Combat");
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

  test("the GM renames a skill, adds one, and changes the slots and the refresh", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await gm.evaluate(() => void game.actors.getName("Brenna").update({ "system.fatePoints.refresh": 4 }));
    const texts = table.actor("Brenna").system.aspects.map(({ text }) => text);
    const editor = await openSetup(gm);
    await group(editor, "Fight").getByRole("textbox").fill("<b>Brawl</b>");
    await button(editor, "Add a skill").click();
    const added = group(editor, "Skill 19");
    await expect(added.getByRole("textbox")).toBeFocused();
    await button(editor, "Preview").click();
    await expect(editor.getByRole("alert")).toHaveText("Skill 19 has no name.");
    await added.getByRole("textbox").fill("Sorcery");
    await added.getByText("No role").click();
    await added.getByRole("checkbox", { name: "Will" }).check();
    await added.getByRole("combobox", { name: "Attacks" }).selectOption("Mental attack");
    await added.getByRole("checkbox", { name: "Defends" }).check();
    for (const slot of [5, 4]) await button(editor, `Remove slot ${slot}`).click();
    await expect(group(editor, "Slot 4")).toBeHidden();
    await group(editor, "Slot 3").getByRole("textbox").fill("Heirloom");
    await editor.getByRole("spinbutton", { name: "Starting refresh" }).fill("5");
    await button(editor, "Preview").click();
    await expect(editor).toContainText("Fight +3 is renamed <b>Brawl</b>.");
    await expect(editor).toContainText(`The aspect “${texts[3]}” is kept`);
    await apply(table, editor);

    const { aspects, fatePoints } = table.actor("Brenna").system;
    expect(aspects.map(({ text }) => text)).toEqual(texts);
    expect(aspects[2].label).toBe("Heirloom");
    expect(fatePoints.refresh).toBe(6);
    expect(table.item("Brenna", "<b>Brawl</b>").system).toMatchObject({ key: "fight", rank: 3 });
    expect(table.item("Brenna", "Sorcery").system).toMatchObject({ roles: ["will"], attacks: "mental", defends: true });

    await gm.evaluate(async () => void (await Actor.implementation.create({ name: "Newcomer", type: "character" })));
    expect(table.actor("Newcomer").system).toMatchObject({
      fatePoints: { refresh: 5 },
      aspects: [{}, {}, { label: "Heirloom" }],
    });
    expect(skills(table.actor("Newcomer"))).toHaveLength(19);
  });

  test("a preview that has gone stale is shown again, and an actor that failed is tried again", async ({ table }) => {
    const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
    const editor = await openSetup(gm);
    await editor.getByRole("spinbutton").fill("4");
    await button(editor, "Preview").click();
    await expect(editor).toContainText("Refresh goes from 3 to 4.");
    await player.evaluate(
      async () => void (await game.actors.getName("Brenna").update({ "system.fatePoints.refresh": 5 })),
    );
    await table.settled();
    await button(editor, "Apply").click();
    await expect(editor.getByRole("alert")).toContainText("nothing was applied");
    expect(table.setting("setup")).toBeUndefined();

    await gm.evaluate(() => void Hooks.once("preUpdateActor", () => false));
    await button(editor, "Apply").click();
    await expect(editor.getByRole("alert")).toContainText("could not be saved");
    await apply(table, editor);
    const characters = table.world.documents("Actor").filter(({ type }) => type === "character");
    for (const { name, system } of characters) expect(system.fatePoints.refresh, name).toBe(name === "Brenna" ? 6 : 4);
  });

  async function rename(gm, from, to) {
    const editor = await openSetup(gm);
    await group(editor, from).getByRole("textbox").fill(to);
    await editor.getByRole("spinbutton").fill("4");
    await button(editor, "Preview").click();
    return editor;
  }

  for (const written of [1, 2, 6]) {
    test(`an Apply that a reload cuts short after ${written} writes is finished, once`, async ({ table }) => {
      const gm = await table.seat("Gamemaster");
      const editor = await rename(gm, "Fight", "Brawl");
      table.world.hold();
      await button(editor, "Apply").click();
      for (let write = 1; write < written; write++) {
        table.world.release(1);
        await table.settled();
      }
      await gm.leave();
      table.world.release();
      const back = await table.seat("Gamemaster");
      // On a slow machine a progress bar comes first.
      const notices = async () => (await back.notifications()).filter((text) => !text.startsWith("Updating"));
      await expect.poll(notices).toEqual([expect.stringContaining("cut short")]);
      for (const actor of table.world.documents("Actor")) {
        expect(
          skills(actor).map(({ name }) => name),
          actor.name,
        ).not.toContain("Fight");
        if (actor.type === "character") expect(actor.system.fatePoints.refresh, actor.name).toBe(4);
      }
      await back.reload();
      expect(await back.notifications()).toEqual([]);
    });
  }

  test("an actor that is brought in later takes the new names, but keeps one of its own", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await apply(table, await rename(gm, "Fight", "Brawl"));
    await gm.closeWindows();
    await apply(table, await rename(gm, "Brawl", "Arms"));
    for (const [name, expected] of Object.entries({ Fight: "Arms", Brawl: "Arms", Claws: "Claws" })) {
      const items = [{ name, type: "skill", system: { key: "fight", rank: 2 } }];
      await gm.evaluate(async (data) => void (await Actor.create(data)), { name, type: "npc", items });
      expect(ranked(table.actor(name))).toEqual({ [expected]: 2 });
    }
  });

  test("a draft is given up, to Escape or to a preset, only if the GM agrees", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const editor = await openSetup(gm);
    await button(editor, "Fantasy").click();
    await button(editor, "Fate Core").click();
    const name = editor.getByRole("textbox", { name: "Name" }).first();
    await name.fill("Running");
    for (const slip of [() => name.press("Escape"), () => button(editor, "Fantasy").click()]) {
      await slip();
      await button(gm.window("Are you sure?"), "No").click();
      await expect(name).toHaveValue("Running");
    }
    await name.press("Escape");
    await button(gm.window("Are you sure?"), "Yes").click();
    await expect(editor).toHaveCount(0);
  });
});

test("the set-up of a world that never stored one is built once", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(() => {
    const { get } = game.settings;
    globalThis.reads = 0;
    game.settings.get = (scope, key) => ((reads += Number(key === "setup")), get.call(game.settings, scope, key));
  });
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 1);
  expect(await gm.evaluate(() => reads)).toBe(0);
});
