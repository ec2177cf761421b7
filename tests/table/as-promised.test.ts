/** What a sheet, a setting or a preview says is what play does. */
import { useEdition } from "./support/editions.ts";
import {
  apply,
  arrange,
  attack,
  branch,
  bring,
  button,
  card,
  deal,
  defend,
  expect,
  gear,
  give,
  press,
  run,
  startEncounter,
  strike,
  test,
  told,
} from "./support/index.ts";

const preselected = async (seat, name) => (await branch(seat, name).getByRole("option").allTextContents())[0];

test("a ship defends with the skill that it has ticked, and not with one that it lacks", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, async () => {
    const items = [{ name: "Sailing", type: "skill", system: { rank: 3, defends: true } }];
    const ship = await Actor.create({ name: "Cog", type: "npc", items });
    await canvas.scene.createEmbeddedDocuments("Token", [{ name: "Cog", actorId: ship.id, actorLink: true }]);
  });
  await attack(gm, "Brenna", "Longsword", ["Cog"], 0);
  await defend(gm, "Cog", 0);
  await expect(branch(gm, "Cog")).toContainText("Sailing +3");
});

test("back in Core, kept approaches roll for nothing, and a track that the GM added is still there", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await useEdition(gm, "condensed consequences");
  await run(gm, () => {
    const setup = game.settings.get("fate-sunder", "setup").toObject();
    setup.tracks.push({ ...setup.tracks[0], id: "wealth", name: "Wealth", harm: "none" });
    return game.settings.set("fate-sunder", "setup", setup);
  });
  await useEdition(gm, "accelerated consequences");
  await run(gm, () =>
    game.actors
      .getName("Brenna")
      .items.getName("Careful")
      .update({ system: { rank: 5 } }),
  );
  await useEdition(gm, "core consequences");
  expect(table.setting("setup").tracks.map(({ id }) => id)).toContain("wealth");
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
  expect(await preselected(gm, "Brenna")).not.toContain("Careful");
});

test("a hero arrives rated in Accelerated, and with Toughness under Wounds", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const ranks = (names) => names.map((name) => table.item("Dame Ysolde", name)?.system.rank);
  await gm.setting("ruleset", "wounds");
  await bring(gm, "Dame Ysolde");
  expect(ranks(["Toughness"])).toEqual(ranks(["Physique"]));
  await run(gm, () => game.actors.getName("Dame Ysolde").delete());
  await useEdition(gm, "accelerated consequences");
  await bring(gm, "Dame Ysolde");
  expect(ranks(["Careful", "Clever", "Flashy", "Forceful", "Quick", "Sneaky"]).sort()).toEqual([0, 1, 1, 2, 2, 3]);
});

test("one of several copies becomes a linked character with its harm, and the rest stay NPCs @v14", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Bandit", { marks: { physical: [0] } }, {}, 1);
  const sheet = await gm.evaluate(async () => (await game.actors.getName("Bandit").sheet.render({ force: true })).id);
  await press(gm, gm.page.locator(`[id="${sheet}"]`), "Edit");
  await press(gm, gm.page.locator(`[id="${sheet}"]`), "Make a character");
  await gm.window("Make a character").getByRole("combobox").selectOption(table.token("Bandit", 1).uuid);
  await press(gm, gm.window("Make a character"), "Make a character");
  expect(table.token("Bandit", 1)).toMatchObject({ actorLink: true, disposition: 1, sight: { enabled: true } });
  expect(table.tokenActor("Bandit", 1)).toMatchObject({ type: "character", system: { marks: { physical: [0] } } });
  expect(table.tokenActor("Bandit", 0).type).toBe("npc");
});

test("wound boxes are a number that the GM sets", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.setting("ruleset", "wounds");
  const boxes = () => gm.evaluate(() => game.actors.getName("Sellsword").system.bars.body.max);
  const before = await boxes();
  await arrange(gm, "Sellsword", { woundBoxes: before + 3 });
  expect(await boxes()).toBe(before + 3);
});

test("stress for a hidden token shows players no card", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await run(gm, () => canvas.scene.tokens.getName("Sellsword").update({ hidden: true }));
  await deal(gm, "Sellsword", 2);
  await expect(gm.cards).toHaveCount(1);
  await expect(player.cards).toHaveCount(0);
});

test("an attack goes back to its target when the guard is taken out before rolling", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await give(gm, "Brenna", "shields", "Kite shield");
  await attack(gm, "Sellsword", "Longsword", ["Corvin"], 0);
  await press(player, card(player), "Brenna steps in");
  await run(gm, () => game.actors.getName("Brenna").toggleStatusEffect("dead"));
  await expect(button(branch(gm, "Corvin"), "Defend")).toBeVisible();
});

test("removing the acting combatant ends the next one's full defence @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await startEncounter(gm, "Brenna", "Corvin");
  const next = await gm.evaluate(() => game.combat.turns[1].name);
  await arrange(gm, next, { fullDefence: true });
  await run(gm, () => game.combat.combatant.delete());
  expect(table.actor(next).system.fullDefence).toBe(false);
});

test("a slow weapon waits for its reload", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.setting("weaponTraits", true);
  await give(gm, "Corvin", "weapons", "Crossbow");
  await strike(gm, "Corvin", "Crossbow", gm, "Bandit", 4);
  await apply(gm, "Bandit");
  await attack(gm, "Corvin", "Crossbow", ["Sellsword"], 0);
  await told(gm, /reload/i);
  await gm.select("Corvin");
  await press(gm, gm.bar, "Reload Crossbow");
  expect(gear(table.actor("Corvin"), "Crossbow").fired).toBe(0);
  await expect(gm.lastCard).toContainText("Reloads: Crossbow.");
});

test("the GM adds a named modifier to an open roll", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 1);
  await press(gm, card(gm), "Change");
  await press(gm, card(gm).getByRole("group", { name: "Roll of Sellsword" }), "Add a modifier");
  await gm.window("Modifier").locator("[name=label]").fill("High ground");
  await gm.window("Modifier").locator("[name=modifier]").fill("1");
  await gm.window("Modifier").locator("[data-action=confirm]").click();
  await expect(card(gm)).toContainText(/High ground \+1.*\+5 against \+3/);
});
