import {
  arrange,
  attack,
  bring,
  deal,
  defend,
  give,
  apply,
  card,
  press,
  run,
  statuses,
  strike,
} from "../browser/support/play.ts";
import { openTable } from "../browser/support/fate-table.ts";
import { expect, test } from "./support/index.ts";

test("dice are heard once a roll, and our icons float no names", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await player.sidebar("Actors");
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 4, -2);
  await apply(gm, "Brenna");
  expect(statuses(table.actor("Brenna"))).not.toEqual([]);
  expect(await player.evaluate(() => [practice.sounds.length, practice.floated.length])).toEqual([2, 1]);
});

test("a token's bars follow a write to an item alone @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, () => canvas.scene.tokens.getName("Brenna").update({ bar2: { attribute: "bars.shield" } }));
  const before = await gm.token("Brenna").innerHTML();
  await give(gm, "Brenna", "shields", "Buckler");
  expect(await gm.token("Brenna").innerHTML()).not.toBe(before);
});

test("zones are outlined on one floor, and an outline follows its zone @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await press(gm, await openTable(gm), "Set up zones");
  await gm.window("Set up zones").getByRole("textbox").fill("Yard\nHall");
  await press(gm, gm.window("Set up zones"), "Save");
  const scene = () => table.world.documents("Scene").find(({ active }) => active) as any;
  const outlines = () => scene().drawings.flatMap(({ text, x, shape }) => (text ? [] : [[x, shape.width]]));
  await expect(gm.page.locator("#map .region")).toHaveCount(0);
  expect(outlines()).toEqual([
    [2, 496],
    [502, 496],
  ]);
  const floors = [...scene().regions, ...scene().drawings].map(({ levels }) => levels);
  expect(floors).toEqual(Array(6).fill(table.world.generation === 14 ? ["defaultLevel0000"] : undefined));

  await run(gm, async () => {
    const [yard, hall] = canvas.scene.regions.contents;
    await yard.update({ shapes: [{ type: "rectangle", x: 100, y: 0, width: 200, height: 600 }] });
    await hall.delete();
  });
  expect(outlines()).toEqual([[102, 196]]);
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

for (const secret of [{ displayName: 0 }, { displayName: 20 }, { disposition: -2 }])
  test(`a foe with ${JSON.stringify(secret)} is not named to players`, async ({ table }) => {
    const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
    await run(gm, (secret) => canvas.scene.tokens.getName("Sellsword").update(secret), secret);
    await attack(gm, "Sellsword", "Longsword", ["Brenna"], 1);
    await defend(player, "Brenna", 0);
    await attack(player, "Brenna", "Longsword", ["Sellsword"], 1);
    for (const place of [player.page.locator("#chat"), player.bar]) {
      expect(await place.innerHTML()).toContain("Someone");
      expect(await place.innerHTML()).not.toContain("Sellsword");
    }
    await expect(card(gm)).toContainText("Sellsword");
  });

test("Dead, defeated and Taken out agree, whichever is set @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, async () => {
    const { id: tokenId, actorId } = canvas.scene.tokens.getName("Sellsword");
    await Combat.create({
      active: true,
      scene: canvas.scene.id,
      combatants: [{ tokenId, actorId, sceneId: canvas.scene.id }],
    });
  });
  const ways = [
    () => game.actors.getName("Sellsword").toggleStatusEffect("dead"),
    () =>
      game.actors.getName("Sellsword").createEmbeddedDocuments("ActiveEffect", [{ name: "Dead", statuses: ["dead"] }]),
    () => game.combat.combatants.contents[0].update({ defeated: true }),
  ];
  const state = () =>
    gm.evaluate(() => {
      const [{ actor, isDefeated }] = game.combat.combatants.contents;
      return [actor.system.fallen, [...actor.statuses], isDefeated];
    });
  for (const way of ways) {
    await run(gm, way);
    expect(await state()).toEqual([1, ["takenOut"], true]);
    await arrange(gm, "Sellsword", { fallen: 0 });
    expect(await state()).toEqual([0, [], false]);
  }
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

test("a request's link works in a locked compendium's journal", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await (await gm.openCompendium("manual")).getByRole("button").last().click();
  await gm.page.locator(".journal-entry .sunder-ask").press("Enter");
  await expect(card(gm, "Spot the ambush")).toBeVisible();
});

test("a link takes its words in any order, and a rung of the ladder", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  const terms = ["Notice secret 2", "secret 2 Notice", "Fair Notice SECRET", "Notice Fair (+2) secret"];
  await run(gm, (content) => ChatMessage.create({ content }), terms.map((each) => `[[/ask ${each}]]`).join(""));
  await expect(gm.page.locator(".sunder-ask")).toHaveText(terms.map(() => "Notice +2, secret"));
  await expect(player.page.locator(".sunder-ask")).toHaveText(terms.map(() => "Notice"));
});
