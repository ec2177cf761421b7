import { startEncounter } from "./support/fate-table.ts";
import { expect, expectAccessible, test } from "./support/index.ts";
import { bring, button, faces, give, points, pool, press, run } from "./support/play.ts";

test("four characters fight a mob and a villain for three rounds, with no chat and no sheet", async ({ table }) => {
  test.slow();
  const [gm, one, two] = [await table.seat("Gamemaster"), await table.seat("Player 1"), await table.seat("Player 2")];
  await give(gm, "Brenna", "shields", "Kite shield");
  await bring(gm, "Town guards");
  await bring(gm, "Dame Ysolde", [[2, 4]]);
  await run(gm, async () => {
    const doc = game.actors.getName("Doc Reyes");
    await canvas.scene.createEmbeddedDocuments("Token", [(await doc.getTokenDocument({ x: 100, y: 100 })).toObject()]);
  });
  await startEncounter(gm, "Brenna", "Corvin", "Dame Ysolde", "Doc Reyes", "Sellsword", "Town guards");
  for (const seat of [gm, one, two]) await seat.sidebar("Actors");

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
  await strike(gm, "Dame Ysolde", "Town guards", 4);
  await onBar(gm, "Defend and apply", -4);
  await run(gm, () => game.combat.nextRound());

  // A step in, and a special invocation after Apply.
  await strike(gm, "Sellsword", "Corvin", 1);
  await onBar(one, "Brenna steps in");
  await onBar(one, "Defend", 0);
  await onBar(one, "Apply");
  await onBar(gm, /^Special invocation for 1 fate point/);
  await expect(one.bar).toContainText("a moderate consequence");
  for (const theme of ["dark", "light"] as const) {
    await one.theme(theme);
    await one.sidebar("Actors");
    await expectAccessible(one.page, "#sunder-bar");
  }
  await onBar(one, "Accept");
  expect(table.actor("Brenna").system.consequences).toMatchObject([{ slot: "moderate" }]);
  await run(gm, () => game.combat.nextRound());

  // A private roll, and an Undo.
  await gm.rollMode("Private GM Roll");
  await gm.sidebar("Actors");
  await strike(two, "Corvin", "Sellsword", 4);
  await onBar(gm, "Defend", 0);
  await expect(two.bar).not.toContainText("stress");
  await onBar(gm, "Apply");
  expect(table.hits("Sellsword")).toHaveLength(1);
  await onBar(gm, "Undo");
  expect(table.hits("Sellsword")).toHaveLength(0);
  await gm.select("Doc Reyes");
  await onBar(gm, "Full defence");
  expect([table.actor("Doc Reyes").system.fullDefence, table.world.documents("Combat")[0].round]).toEqual([true, 3]);
});
