import { group, layOutZones } from "../browser/support/contests.ts";
import { enter, make, number, stored } from "../browser/support/sheets.ts";
import { ranked } from "../browser/support/world-setup.ts";
import {
  apply,
  bring,
  button,
  card,
  deal,
  describe,
  expect,
  press,
  run,
  startEncounter,
  strike,
  test,
  unfoldedTest,
} from "./support/index.ts";

describe("nameless NPCs", () => {
  async function openMaker(gm) {
    await (await gm.sidebar("Actors")).getByRole("button", { name: "Nameless NPCs" }).click();
    return gm.window("Make nameless NPCs");
  }

  async function promote(gm, name) {
    const sheet = await gm.openSheet(name);
    await sheet.getByRole("button", { name: /Promote/ }).dblclick();
    await expect.poll(() => gm.notifications("info")).toContainEqual(expect.stringContaining("is now a named NPC"));
    await gm.table.settled();
  }

  /** Puts hurt guards on the board, unlinked, with a stowed prize. */
  async function fieldGuards(gm, system) {
    await gm.evaluate(async (system) => {
      const base = await Actor.implementation.create({
        name: "Guards",
        type: "mob",
        system: { grade: "good", size: 5 },
      });
      await base.items.getName("Fight").update({ system: { rank: 3 } });
      await base.createEmbeddedDocuments("Item", [
        { name: "Mail", type: "armour", system: { class: "medium", equipped: true } },
        { name: "Seal", type: "extra", system: { equipped: false } },
      ]);
      const data = await base.getTokenDocument({ name: "Guards", x: 100, y: 100 });
      const [{ actor }] = await canvas.scene.createEmbeddedDocuments("Token", [data.toObject()]);
      await actor.items.getName("Mail").update({ system: { marks: { stress: [0, 1, 2] }, sundered: true } });
      await actor.update({ system: { marks: { physical: [1] }, ...system } });
    }, system);
    await gm.table.settled();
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

  test("stow a shield beside a two-handed weapon, and say so", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const maker = await openMaker(gm);
    await maker.getByRole("textbox", { name: "Name" }).fill("Archers");
    await maker.getByRole("combobox", { name: "Weapon" }).selectOption("Shortbow");
    await maker.getByRole("combobox", { name: "Shield" }).selectOption("Round shield");
    await button(maker, "Make").click();
    await expect.poll(() => gm.notifications("warn")).toEqual([expect.stringContaining("Round shield")]);
    expect(["Shortbow", "Round shield"].map((name) => table.item("Archers", name).system.equipped)).toEqual([
      true,
      false,
    ]);
  });

  test("the member in front is promoted with their wear, and the mob's gear stays as worn", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await fieldGuards(gm, { fallen: 1 });
    await gm.evaluate(async () => {
      const { id: tokenId, actorId, parent } = canvas.scene.tokens.getName("Guards");
      const combat = await Combat.implementation.create({ scene: parent.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent.id }]);
    });
    await promote(gm, "Guards");

    const npc = table.actor("One of the Guards");
    expect(table.world.documents("Actor").filter(({ name }) => name === npc.name)).toHaveLength(1);
    expect(npc).toMatchObject({ type: "npc", system: { fallen: 0, marks: { physical: [1] } } });
    expect(ranked(npc)).toEqual({ Fight: 3 });
    expect(table.item(npc.name, "Mail").system).toMatchObject({
      equipped: true,
      sundered: true,
      marks: { stress: [0, 1, 2] },
    });
    expect(table.item(npc.name, "Seal")).toBeUndefined();
    expect(table.token(npc.name)).toMatchObject({ actorId: npc._id, actorLink: true, x: 200, y: 100 });
    const combatants = table.world.documents("Combat").flatMap(({ combatants }) => combatants);
    expect(combatants.map(({ tokenId }) => tokenId)).toContain(table.token(npc.name)._id);

    const mob = table.tokenActor("Guards");
    expect(mob.system).toMatchObject({ size: 4, fallen: 1, marks: { physical: [] } });
    expect(mob.items.find(({ name }) => name === "Mail").system).toMatchObject({
      sundered: true,
      marks: { stress: [0, 1, 2] },
    });
    expect(mob.items.map(({ name }) => name)).toContain("Seal");
    expect(table.actor("Guards").system.size).toBe(5);
  });

  test("a lone one takes over the token's place and all that it carried", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await fieldGuards(gm, { size: 1 });
    await promote(gm, "Guards");
    expect(table.token("Guards")).toMatchObject({ actorLink: true, x: 100, y: 100 });
    expect(() => table.token("Guards", 1)).toThrow();
    expect(table.tokenActor("Guards").type).toBe("npc");
    expect(table.tokenActor("Guards").items.map(({ name }) => name)).toEqual(expect.arrayContaining(["Mail", "Seal"]));
  });
});

describe("a mob", () => {
  test("that is marked as taken out and back keeps its fallen", async ({ table }) => {
    const gm = await make(table, { type: "mob", system: { size: 5, fallen: 2 } });
    const sheet = await gm.openSheet("Ysolde");
    const byHud = () =>
      gm.evaluate(async () => void (await game.actors.getName("Ysolde").toggleStatusEffect("takenOut")));
    for (const toggle of [() => press(gm, sheet, "Taken out"), byHud]) {
      for (const fallen of [5, 2]) {
        await toggle();
        await table.settled();
        expect(stored(table).fallen).toBe(fallen);
      }
    }
    await enter(table, number(sheet, "Fallen"), "5");
    await press(gm, sheet, "Taken out");
    expect(stored(table).fallen).toBe(4);
  });

  test("has no more fallen than members", async ({ table }) => {
    const gm = await make(table, { type: "mob", system: { size: 3, fallen: 2 } });
    const sheet = await gm.openSheet("Ysolde");
    await enter(table, number(sheet, "Fallen"), "9");
    expect(await gm.notifications()).toEqual(["Fallen must be a whole number from 0 to 3."]);
    await enter(table, number(sheet, "Size"), "1");
    expect(stored(table)).toMatchObject({ size: 1, fallen: 1 });
    await gm.evaluate(
      async () => void (await game.actors.getName("Ysolde").update({ "system.size": 3, "system.fallen": 9 })),
    );
    expect(stored(table).fallen).toBe(3);
  });

  test("gives each promoted member a name of their own", async ({ table }) => {
    const gm = await make(table, { type: "mob", system: { size: 4 } });
    const sheet = await gm.openSheet("Ysolde");
    await press(gm, sheet, "Promote a member");
    await press(gm, sheet, "Promote a member");
    const names = table.world.documents("Actor").map(({ name }) => name);
    expect(names.filter((name) => name.startsWith("One of"))).toEqual(["One of the Ysolde", "One of the Ysolde (2)"]);
  });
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

test("a mob's count comes back after Undo, and is never made over a tombstone", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await bring(gm, "Town guards");
  const icons = () =>
    gm.evaluate(() => canvas.scene.tokens.getName("Town guards").actor.effects.map(({ name }) => name));
  const whole = await icons();
  await deal(gm, "Town guards", 9);
  await apply(gm, "Town guards");
  expect(await icons()).not.toEqual(whole);
  await press(gm, card(gm), "Undo");
  expect(await icons()).toEqual(whole);
  const idsIn = (action) =>
    table.world.log.flatMap((write) =>
      write.documentName === "ActiveEffect" && write.parent.startsWith("Scene") && write.action === action
        ? write.data
        : [],
    );
  const inherited = table.world.documents("Actor").flatMap(({ effects }: any) => effects.map(({ _id }) => _id));
  expect(idsIn("delete").some(({ _id }) => inherited.includes(_id))).toBe(true);
  expect(idsIn("create").filter(({ _id }) => inherited.includes(_id))).toEqual([]);
});

unfoldedTest(
  "a hit on a mob wears its one set of gear, and the card explains each member that falls",
  async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await bring(gm, "Town guards");
    await strike(gm, "Brenna", "Longsword", gm, "Town guards", 4, -4);
    await expect(card(gm)).toContainText(/The one in front falls.*more falls/);
    await apply(gm, "Town guards");
    const guards = () => table.tokenActor("Town guards");
    expect(guards().system).toMatchObject({ fallen: 2, marks: { physical: [0] } });
    await press(gm, card(gm), "Undo");
    expect(guards().system.fallen).toBe(0);

    await press(gm, card(gm), "Special invocation for 1 fate point: one of them being taken out");
    await press(gm, card(gm), "Accept");
    expect(guards().system.fallen).toBe(1);
  },
);
