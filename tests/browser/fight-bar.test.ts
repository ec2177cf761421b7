import { expect, expectAccessible, expectAccessibleInBothThemes, test } from "./support/index.ts";
import { bring, button, faces, give, points, pool, press, run } from "./support/play.ts";

const DOC = "Doc Reyes of the Very Long and Winding Road";

test("four characters fight a mob and a villain for three rounds, with no chat and no sheet", async ({ table }) => {
  test.slow();
  const [gm, one, two] = [await table.seat("Gamemaster"), await table.seat("Player 1"), await table.seat("Player 2")];
  await give(gm, "Brenna", "shields", "Kite shield");
  await bring(gm, "Town guards");
  await bring(gm, "Dame Ysolde", [[2, 4]]);
  await run(
    gm,
    async (long) => {
      const doc = game.actors.getName("Doc Reyes");
      await canvas.scene.createEmbeddedDocuments("Token", [
        (await doc.getTokenDocument({ x: 100, y: 100 })).toObject(),
      ]);
      await doc.update({ name: long });
      const fighting = canvas.scene.tokens.filter(({ name }) => name !== "Bandit");
      const combatants = fighting.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
      await Combat.create({ scene: canvas.scene.id, active: true, combatants });
    },
    DOC,
  );
  await gm.theme("dark");
  for (const seat of [gm, one, two]) await seat.sidebar("Combat");

  const onBar = async (seat, name, dice?) => {
    if (dice !== undefined) await seat.dice(faces(dice));
    await button(seat.bar, name).first().click();
    await table.settled();
  };
  const strike = async (seat, attacker, target, dice) => {
    await seat.select(attacker);
    await seat.target(target);
    await onBar(seat, /^Attack with/, dice);
  };

  // Before the first turn: a mob, and Apply by its key, after which the bar is low even with a long name.
  await strike(one, "Brenna", "Town guards", 4);
  await onBar(gm, "Defend and apply", -4);
  await expect(gm.bar.getByRole("listitem", { name: "Town guards" })).toContainText(/standing|Taken out/);
  expect(table.tokenActor("Town guards").system.fallen).toBeGreaterThan(0);
  await strike(one, "Brenna", "Sellsword", 1);
  await onBar(gm, "Defend", 0);
  await expect(button(gm.bar, "Apply")).toBeVisible();
  await gm.page.keyboard.press("n");
  await expect(button(gm.bar, "Apply")).toHaveCount(0);
  await table.settled();
  await expectAccessible(gm.page, ".sunder-tracked");
  expect(table.hits("Sellsword")).toHaveLength(1);
  expect((await gm.bar.boundingBox()).height).toBeLessThan(130);
  await run(gm, () => game.combat.startCombat());

  // An advantage in three steps, and its free invoke on an attack.
  await two.select("Corvin");
  await onBar(two, "Create an advantage");
  await two.page.keyboard.type("Sand in the eyes");
  await two.window("Roll").getByLabel("Difficulty").fill("0");
  await two.dice(faces(0));
  await press(two, two.window("Roll"), "Roll");
  await strike(one, "Brenna", "Sellsword", 0);
  await onBar(gm, "Defend", 0);
  await onBar(one, /invoke “Sand in the eyes” for \+2, free/);
  await onBar(gm, /Sellsword: invoke “Sand in the eyes” for \+2, for a fate point/);
  expect([points(table, "Brenna"), pool(table), table.steps("invoke").length]).toEqual([3, 1, 2]);
  await run(gm, () => game.combat.nextRound());

  // A step in, Apply on the whole card, and a special invocation after it.
  await strike(gm, "Sellsword", "Corvin", 1);
  await onBar(one, "Brenna steps in");
  await onBar(one, "Defend", 0);
  await expect(gm.bar).toContainText("Waiting for Brenna.");
  await press(one, one.bar.locator(".need.waits"), "Card");
  for (const seat of [gm, one]) await expectAccessible(seat.page, "#sunder-bar");
  await press(one, one.bar.locator(".sunder-card"), "Apply");
  expect(table.hits("Brenna")).toHaveLength(1);
  await onBar(gm, /^Special invocation for 1 fate point/);
  await expect(one.bar).toContainText("a moderate consequence");
  await expectAccessibleInBothThemes(one, "#sunder-bar", () => one.sidebar("Combat"));
  await onBar(one, "Accept");
  expect(table.actor("Brenna").system.consequences).toMatchObject([{ slot: "moderate" }]);
  await run(gm, () => game.combat.nextRound());

  // A miss, a private roll and an Undo.
  await strike(gm, "Dame Ysolde", "Sellsword", -4);
  await onBar(gm, "Defend", 4);
  await expect(button(gm.bar, "Apply")).toHaveCount(0);
  await gm.rollMode("Private GM Roll");
  await gm.sidebar("Combat");
  await strike(two, "Corvin", "Sellsword", 4);
  await onBar(gm, "Defend", 0);
  await expect(two.bar).not.toContainText("stress");
  await onBar(gm, "Apply");
  expect(table.hits("Sellsword")).toHaveLength(2);
  await onBar(gm, "Undo");
  expect(table.hits("Sellsword")).toHaveLength(1);
  await gm.select(DOC);
  await onBar(gm, "Full defence");
  expect([table.actor(DOC).system.fullDefence, table.world.documents("Combat")[0].round]).toEqual([true, 3]);
  for (const seat of [gm, one, two]) await expect(seat.page.locator("#chat")).toBeHidden();
});
