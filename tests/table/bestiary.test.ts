import { test as withNoPage } from "vitest";
import { tokenOn } from "../commands/scene.ts";
import { Table } from "../support/headless.ts";
import { StoredWorld } from "../support/stored-world.ts";
import { built } from "./support/built.ts";
import { useEdition } from "./support/editions.ts";
import {
  apply,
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
  runEnding,
  strike,
  unfoldedTest as test,
} from "./support/index.ts";

/** An unlinked token has an actor of its own. */
const systemOf = (gm, name) => gm.evaluate((name) => canvas.scene.tokens.getName(name).actor.toObject().system, name);
const slotsOf = ({ consequences }) => consequences.map(({ slot }) => slot);

/**
 * The attacker rolls blanks, and Brenna has no armour. She defends at +3 in close combat and at +1 against missiles, less
 * the 3 that her dice take off. The amounts are under Stress, Ratings and Wounds. Three more rats add +3 in Core, +1
 * in Condensed, and nothing as mooks.
 */
const BLOWS = [
  ["Rat swarm", "Small teeth", [4, 3, 1]],
  ["Wolf", "Bite", [2, 4, 2]],
  ["Wild boar", "Tusks", [2, 4, 4]],
  ["Brown bear", "Claws", [3, 6, 6]],
  ["Giant spider", "Venomous bite", [3, 4, 3]],
  ["Dragon", "Great jaws", [5, 9, 15]],
  ["War galleon", "Deck ballista", [5, 9, 15]],
  ["Raging fire", "Flames", [5, 7, 5]],
] as const;

withNoPage.each([
  ["core", "toolkit", "stress", 0],
  ["condensed", "consequences", "ratings", 1],
  ["accelerated", "conditions", "wounds", 2],
])("every beast and thing lands a hit in %s with %s, under %s", async (edition, set, ruleset, column) => {
  const table = new Table({
    system: built.system,
    snapshot: built.worlds.skirmish,
    entries: ["tests/commands/system.ts"],
  });
  const gm = await table.join("Gamemaster");
  const { exports: flows, game, global } = gm;
  await table.settle();
  expect(await flows.applySetup(await flows.planSetup(flows.editionSetup(edition, set)))).toBeUndefined();
  await game.settings.set("fate-sunder", "ruleset", ruleset);
  const target = tokenOn(gm, "Brenna");
  const brenna = flows.partyOf(target.actor, target);
  const pack = await game.packs.get("fate-sunder.combatants").getDocuments();

  for (const [name, weapon, amounts] of BLOWS) {
    const actor = await global.Actor.create(game.actors.fromCompendium(pack.find((each) => each.name === name)));
    const { source } = flows.attacksOf(actor).find(({ source }) => source.item?.name === weapon);
    const dice = [0.5, 0.5, 0.5, 0.5, 0.5, 0.1, 0.1, 0.1];
    global.CONFIG.Dice.randomUniform = () => dice.shift();
    const { id } = await flows.attack(actor, source, { targets: [target] });
    await flows.defend(id, brenna);
    const found = flows.readDefending(id, brenna.actor);
    await flows.applyHits(found.exchange, [flows.suggestedTaking(found, found.branch.clash)]);
    expect(new StoredWorld(table.world).hits("Brenna").at(-1).amount, name).toBe(amounts[column]);
    expect(await flows.undoHit({ card: id, actor: brenna.actor })).toBeUndefined();
  }
  expect([gm.errors, gm.notices.filter(({ level }) => level !== "info")]).toEqual([[], []]);
  gm.close();
});

test("a bear takes a hit on its hide and then on the world's track, and has wound boxes of its own", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await useEdition(gm, "condensed consequences");
  await bring(gm, "Brown bear");
  await deal(gm, "Brown bear", 5);
  await apply(gm, "Brown bear");
  await expect(card(gm)).toContainText("Thick hide");
  expect((await systemOf(gm, "Brown bear")).marks.physical).toEqual([0, 1, 2]);

  // Its hide is the first box, and its own four follow.
  await gm.setting("ruleset", "wounds");
  await deal(gm, "Brown bear", 5);
  await apply(gm, "Brown bear");
  expect(await systemOf(gm, "Brown bear")).toMatchObject({ marks: { wounds: [3] }, consequences: [] });
});

test("a dragon has all its attacks at once, and keeps its own body in Accelerated", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await useEdition(gm, "accelerated toolkit");
  await gm.setting("ruleset", "ratings");
  await bring(gm, "Dragon");
  await attack(gm, "Dragon", "Fiery breath", ["Brenna", "Corvin"], 0);
  await expect(button(card(gm), "Defend")).toHaveCount(2);
  const attacks = button(await gm.openHud("Dragon"), /attack with (Great jaws|Claws|Tail sweep|Fiery breath|Provoke)$/);
  await expect(attacks).toHaveCount(5);

  // Its scales take 3, its largest box 6, and a mild consequence the rest.
  await deal(gm, "Dragon", 11);
  await apply(gm, "Dragon");
  const { system } = table.actor("Dragon");
  expect([system.customTracks.map(({ marks }) => marks), slotsOf(system)]).toEqual([[[5], []], ["mild"]]);
});

test("a hit on the ship lands on her hull and stays, and a threat lands on her crew", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.setting("ruleset", "ratings");
  await bring(gm, "War galleon");
  const marks = () => table.actor("War galleon").system.customTracks.map(({ name, marks }) => [name, marks]);

  // Fight +3 and 2 on the dice, against Sailing +2: 3 shifts, Weapon 3 and Armor 2.
  await strike(gm, "Brenna", "Longsword", gm, "War galleon", 2);
  await expect(branch(gm, "War galleon")).toContainText("Sailing +2");
  await apply(gm, "War galleon");
  await deal(gm, "War galleon", 3, "mental");
  await apply(gm, "War galleon");
  expect(marks()).toEqual([
    ["Hull", [0, 1]],
    ["Crew", [2]],
  ]);
  await expect(button(await gm.openHud("War galleon"), /attack with/)).toHaveCount(1);

  await deal(gm, "War galleon", 12);
  await apply(gm, "War galleon");
  await runEnding(gm, "New game session");
  expect(marks()).toEqual([
    ["Hull", [0, 1, 2, 3, 4, 5]],
    ["Crew", []],
  ]);
  expect(table.actor("War galleon").system.consequences).toMatchObject([{ text: "Torn rigging" }]);
});

test("smoke passes armour, and a fire is out once its fuel is gone", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await bring(gm, "Raging fire");
  await strike(gm, "Raging fire", "Choking smoke", gm, "Sellsword", 0);
  await expect(branch(gm, "Sellsword")).toContainText("Physique +2");
  await apply(gm, "Sellsword");
  expect(table.actor("Sellsword").system.marks.physical).toEqual([0]);
  expect(gear(table.actor("Sellsword"), "Plate and mail").marks.stress).toEqual([]);

  await strike(gm, "Brenna", "Unarmed", gm, "Raging fire", 4);
  await apply(gm, "Raging fire");
  expect(await systemOf(gm, "Raging fire")).toMatchObject({ fallen: 0, customTracks: [{ marks: [0, 1, 2, 3] }] });
  await deal(gm, "Raging fire", 3);
  await apply(gm, "Raging fire");
  expect((await systemOf(gm, "Raging fire")).fallen).toBe(1);
});

test("the pack's stunts attack once a scene, stand in for a skill and add a box", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await bring(gm, "Giant spider");
  for (const stunt of ["Brave Face", "Still Water"]) await give(gm, "Brenna", "stunts", stunt);
  await attack(gm, "Giant spider", "First Blow from the Dark", ["Brenna"], 0);
  await expect(card(gm)).toContainText("Stealth +3");
  await expect(await gm.openSheet("Giant spider")).toContainText("0 of 1 this scene");

  await give(gm, "Sellsword", "stunts", "More in Sorrow");
  await attack(gm, "Sellsword", "More in Sorrow", ["Brenna"], 3);
  await defend(gm, "Brenna", 0);
  await expect(branch(gm, "Brenna")).toContainText("Deceive +1");
  await expect(button(card(gm), /^Mental.*, box/)).toHaveCount(3);
});
