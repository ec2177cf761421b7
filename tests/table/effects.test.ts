import { attack, card, expect, gearTab, press, runEnding, test } from "./support/index.ts";

/** Adds to a path, in the format of the version in play. The effect is on a token's actor, or on one of its items. */
async function affect(gm, token: string, key: string, value: number, item = "") {
  await gm.evaluate(
    async ([token, key, value, item]) => {
      const { actor } = canvas.scene.tokens.getName(token);
      const changes =
        game.release.generation === 14
          ? { system: { changes: [{ key, type: "add", value }] } }
          : { changes: [{ key, mode: 2, value: String(value) }] };
      await (actor.items.getName(item) ?? actor).createEmbeddedDocuments("ActiveEffect", [
        { name: "Blessing", ...changes },
      ]);
    },
    [token, key, value, item],
  );
  await gm.table.settled();
}

const prepared = (seat, token: string, path: string) =>
  seat.evaluate(
    ([token, path]) => foundry.utils.getProperty(canvas.scene.tokens.getName(token).actor.system, path),
    [token, path],
  );

test("an effect on an action counts in its rolls and no others @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 0);
  await affect(gm, "Brenna", "system.modifiers.attack", 2);
  await affect(gm, "Brenna", "system.modifiers.defend", 5);
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 0);
  const [plain, blessed] = await gm.evaluate(() =>
    game.messages.contents.flatMap(({ rolls }) => rolls.map(({ total }) => total)),
  );
  expect(blessed - plain).toBe(2);
  await expect(card(gm)).toContainText("Effects");
  expect(table.actor("Brenna").system.modifiers?.attack ?? 0).toBe(0);
});

test("an effect on gear stops while that is stowed, and is switched and removed on the sheet @v14", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  const points = () => prepared(player, "Brenna", "bars.fatePoints.value");
  await affect(gm, "Brenna", "system.fatePoints.base", 1, "Longsword");
  expect(await points()).toBe(4);
  const sheet = await gearTab(player, "Brenna");
  await press(player, sheet, "Stow Longsword");
  expect(await points()).toBe(3);
  await expect(sheet.locator(".effects")).toContainText("Not in use");
  await press(player, sheet, /^(?!Stow|Open|Give|Delete|Attack|Two)\w+ Longsword$/);

  await sheet.locator('.tabs [data-tab="play"]').click();
  await press(player, sheet, "Blessing is active");
  expect(await points()).toBe(3);
  await press(player, sheet, "Blessing is active");
  expect(await points()).toBe(4);
  await press(player, sheet, "Delete Blessing");
  await press(player, player.page.locator("dialog"), "Yes");
  expect(table.item("Brenna", "Longsword").effects).toEqual([]);
  await expect(sheet).not.toContainText("Blessing");
});

test("a field that an effect changes is locked, and the rest of the sheet still saves @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await affect(gm, "Brenna", "system.fatePoints.refresh", 2);
  const sheet = await gm.openSheet("Brenna");
  await sheet.locator('.tabs [data-tab="stunts"]').click();
  await expect(sheet.locator('[name="system.fatePoints.refresh"]')).toBeDisabled();
  await sheet.locator('[name="system.skillCap"]').fill("5");
  await sheet.locator('[name="system.skillCap"]').press("Enter");
  expect(table.actor("Brenna").system).toMatchObject({ skillCap: 5, fatePoints: { refresh: 3 } });
});

test("a milestone raises the stored refresh, and not the boosted one", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await affect(gm, "Brenna", "system.fatePoints.refresh", 2);
  await gm.evaluate(
    async () =>
      void (await game.actors
        .getName("Brenna")
        .update({ "system.advances": [{ milestone: "major", grant: "refresh" }] })),
  );
  await press(gm, await gm.openSheet("Brenna"), "Milestones (1)");
  await press(gm, gm.page.locator(".sunder-advancement"), "Spend");
  expect(table.actor("Brenna").system.fatePoints.refresh).toBe(4);
});

test("a new world set-up moves the stored refresh, and not the boosted one", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await affect(gm, "Brenna", "system.fatePoints.refresh", 2);
  await gm.evaluate(async () => void (await new (game.settings.menus.get("fate-sunder.worldSetup").type)().render()));
  const editor = gm.page.locator(".sunder-setup");
  await editor.locator(".more > summary").click();
  await editor.locator("[name=refresh]").fill("4");
  await editor.locator("[type=submit]").click();
  await editor.locator("[type=submit]").click();
  expect(table.actor("Brenna").system.fatePoints.refresh).toBe(4);
});

test("promoting one of a mob takes one from its stored size", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    const mob = await Actor.create({ name: "Wolves", type: "mob", system: { size: 3 } });
    await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Wolves", actorId: mob.id }]);
  });
  await affect(gm, "Wolves", "system.size", 2);
  await press(gm, await gm.openSheet("Wolves"), /^Promote/);
  expect(table.tokenActor("Wolves").system.size).toBe(2);
});

test("a +1 on fate points does not grow with each game session", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await affect(gm, "Brenna", "system.fatePoints.base", 1);
  for (let session = 0; session < 2; session++) await runEnding(gm, "New game session");
  expect([table.actor("Brenna").system.fatePoints.base, await prepared(gm, "Brenna", "bars.fatePoints.value")]).toEqual(
    [3, 4],
  );
});

test("an effect is made and opened on the sheet", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openSheet("Brenna");
  await press(gm, sheet, "Edit");
  await press(gm, sheet, "Add an effect");
  expect(table.actor("Brenna").effects).toMatchObject([{ name: "New effect" }]);
  await press(gm, gm.window("New effect"), "Close Window");
  await press(gm, sheet, "Edit New effect");
  await expect(gm.window("New effect")).toBeVisible();
});
