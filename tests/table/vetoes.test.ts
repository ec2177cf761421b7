import { arrange, button, expect, gearTab, press, test, testIn, told } from "./support/index.ts";

const NOT_SAVED = "Foundry did not save";

/** As a module would. With a name, only that document's writes are stopped. */
function veto(seat, hooks: string[], name = "") {
  return seat.evaluate(
    ([hooks, name]) => {
      practice.vetoes = hooks.map((hook) => [
        hook,
        Hooks.on(hook, (document) => name !== "" && document.name !== name),
      ]);
    },
    [hooks, name],
  );
}

const allow = (seat) => seat.evaluate(() => practice.vetoes.forEach(([hook, id]) => Hooks.off(hook, id)));

async function applyRefresh(gm, refresh: string) {
  await gm.evaluate(async () => void (await new (game.settings.menus.get("fate-sunder.worldSetup").type)().render()));
  const editor = gm.page.locator(".sunder-setup");
  await editor.locator(".more > summary").click();
  await editor.locator("[name=refresh]").fill(refresh);
  await press(gm, editor, "Preview");
  await editor.locator("[type=submit]").click();
  return editor;
}

test("a vetoed edit is reported and its number put back, but one that changes nothing is no failure", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Brenna");
  await sheet.locator('.tabs [data-tab="stunts"]').click();
  const cap = sheet.locator('[name="system.skillCap"]');
  await cap.fill("04");
  await cap.press("Enter");
  expect(await gm.notifications("warn")).toEqual([]);
  await veto(gm, ["preUpdateActor"]);
  await cap.fill("6");
  await cap.press("Enter");
  await told(gm, NOT_SAVED);
  expect(Number(await cap.inputValue())).toBe(4);
});

test("vetoes of a new item, a deletion and a stowing are each reported", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gearTab(gm, "Brenna");
  await veto(gm, ["preCreateItem", "preDeleteItem"]);
  await sheet.locator("[data-action=addItem][data-type=weapon]").click();
  await press(gm, gm.window("Armoury"), "Make a new weapon");
  await press(gm, sheet, "Delete Longsword");
  await press(gm, gm.page.locator("dialog"), "Yes");
  expect(await gm.notifications("warn")).toEqual(Array(2).fill(expect.stringContaining(NOT_SAVED)));

  await allow(gm);
  await gm.evaluate(
    async () =>
      void (await game.actors
        .getName("Brenna")
        .createEmbeddedDocuments("Item", [{ name: "Maul", type: "weapon", system: { grip: "two" } }])),
  );
  await veto(gm, ["preUpdateItem"], "Longsword");
  await press(gm, sheet, "Wield Maul");
  expect(await gm.notifications("warn")).toEqual(Array(3).fill(expect.stringContaining(NOT_SAVED)));
  expect(["Longsword", "Maul"].map((name) => table.item("Brenna", name).system.equipped)).toEqual([true, false]);
  expect((await gm.notifications("info")).join()).not.toContain("Longsword");
});

test("a set-up whose setting is vetoed changes no actor", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await veto(gm, ["preCreateSetting", "preUpdateSetting"]);
  const editor = await applyRefresh(gm, "4");
  await expect(editor.getByRole("alert")).toContainText(NOT_SAVED);
  expect(table.actor("Brenna").system.fatePoints.refresh).toBe(3);
});

test("a set-up writes the characters together, names one that is vetoed, and finishes later", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await veto(gm, ["preUpdateActor"], "Corvin");
  const editor = await applyRefresh(gm, "4");
  await expect(editor.getByRole("alert")).toContainText("Corvin");
  expect(table.writes.filter(({ documentName }) => documentName === "Actor")).toHaveLength(1);
  await allow(gm);
  await editor.locator("[type=submit]").click();
  expect(["Brenna", "Corvin", "Doc Reyes"].map((name) => table.actor(name).system.fatePoints.refresh)).toEqual([
    4, 4, 4,
  ]);
});

testIn("empty", { welcomed: false })("a welcome whose answers are vetoed says so", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await veto(gm, ["preCreateSetting", "preUpdateSetting"]);
  await gm.page.locator("dialog [data-action=confirm]").click();
  await told(gm, NOT_SAVED);
});

test("an unlinked character buys a stunt without items in its own update", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Brenna").update({ actorLink: false })));
  await arrange(gm, "Brenna", { advances: [{ milestone: "minor", grant: "change" }] });
  await press(gm, await gm.openSheet("Brenna"), "Milestones (1)");
  const window = gm.page.locator(".sunder-advancement");
  await window.locator("[name=use]").selectOption("buyStunt");
  await window.locator("[name=text]").fill("Riposte of mine");
  await veto(gm, ["preUpdateActor"]);
  await button(window, "Spend").click();
  await told(gm, NOT_SAVED);
  await allow(gm);
  await button(window, "Spend").click();
  const { items, system } = table.tokenActor("Brenna");
  expect([items.filter(({ name }) => name === "Riposte of mine").length, system.advances]).toEqual([1, []]);
  expect(table.item("Brenna", "Riposte of mine")).toBeUndefined();
});
