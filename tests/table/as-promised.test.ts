/** What a sheet, a setting or a preview says is what play does. */
import { group, layOutZones, useForm } from "../browser/support/contests.ts";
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
  invoke,
  points,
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

test("a request for a hidden token alone shows players no card", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await run(gm, () => canvas.scene.tokens.getName("Sellsword").update({ hidden: true }));
  await useForm(gm, "Ask for a roll", "Ask", async (form) => {
    for (const name of ["Brenna", "Corvin"]) await form.getByLabel(name).uncheck();
    await form.getByLabel("Sellsword").check();
  });
  await expect(gm.cards).toHaveCount(1);
  await expect(player.cards).toHaveCount(0);
});

test("the GM's card says which hidden aspect was invoked, and a player's does not", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await arrange(gm, "Sellsword", { aspects: [{ text: "Sold us out", hidden: true }] });
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
  await invoke(gm, "Sellsword", "Sold us out");
  await expect(card(gm)).toContainText("Sold us out");
  await expect(card(player)).toContainText("A hidden aspect");
  expect(await card(player).innerHTML()).not.toContain("Sold us out");
});

test("a stand-in with a price is offered on the roll by its name, and is paid for", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, () => {
    const system = { standIn: { skill: "fight", for: "athletics" }, fatePoint: true, uses: { max: 1 } };
    return game.actors.getName("Brenna").createEmbeddedDocuments("Item", [{ name: "Footwork", type: "stunt", system }]);
  });
  const roll = () => run(gm, () => game.system.api.use(game.actors.getName("Brenna").items.getName("Athletics").uuid));
  await gm.dice([0, 0, 0, 0]);
  await roll();
  await expect(card(gm)).toContainText("Athletics +1");
  await press(gm, card(gm), /Footwork/);
  await expect(card(gm)).toContainText("+3 Good +2 Footwork");
  expect([points(table, "Brenna"), table.actor("Brenna").system.uses]).toMatchObject([2, [{ count: 1 }]]);
  await roll();
  await expect(button(card(gm), /Footwork/)).toBeDisabled();
});

test("a promoted member stands in the mob's zone, as one figure with no second turn", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await layOutZones(gm, "Yard", "Hall");
  await run(gm, async () => {
    const { id } = await Actor.create({ name: "Rats", type: "mob", system: { size: 3 } });
    const [{ x, width }] = canvas.scene.regions.getName("Yard").shapes;
    const { sceneY } = canvas.scene.dimensions;
    await canvas.scene.createEmbeddedDocuments("Token", [
      { name: "Rats (1)", actorId: id, x: x + width - 100, y: sceneY, texture: { src: "crowd.svg" } },
    ]);
  });
  await startEncounter(gm, "Rats (1)", "Brenna");
  await run(gm, () => game.combat.update({ turn: game.combat.turns.findIndex(({ name }) => name === "Rats (1)") }));
  await press(gm, await gm.openSheet("Rats (1)"), "Promote a member");
  await expect(group(gm.window("Fate table"), "Yard")).toContainText("One of the Rats");
  expect(table.token("One of the Rats").texture.src).not.toBe("crowd.svg");
  const yetToAct = await gm.evaluate(() => game.combat.turns.slice(game.combat.turn).map(({ name }) => name));
  expect(yetToAct).toEqual(["Rats (1)"]);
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

test("removing the acting combatant ends the next one's full defence", async ({ table }) => {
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
