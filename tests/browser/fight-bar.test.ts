import { expect, expectAccessible, test } from "./support/index.ts";
import { bring, button, faces, give, press, run } from "./support/play.ts";

const PARTY = ["Brenna", "Corvin", "Dame Ysolde", "Tamsin"];

test("four characters fight a mob and a villain with the chat never showing", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  for (const [name, square] of Object.entries({
    "Dame Ysolde": [1, 2],
    Tamsin: [1, 4],
    "Town guards": [7, 4],
    "Raider chief": [8, 3],
  }))
    await bring(gm, name, [square]);
  await give(gm, "Brenna", "shields", "Kite shield");
  await run(
    gm,
    async (party) => {
      const owner = { [game.users.getName("Player 1").id]: 3 };
      for (const name of party) await game.actors.getName(name).update({ ownership: owner });
      await game.actors.getName("Tamsin").update({ name: "Tamsin of the Very Long and Winding Road" });
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      const foes = ["Town guards", "Raider chief"].map((name) => canvas.scene.tokens.getName(name));
      await combat.createEmbeddedDocuments(
        "Combatant",
        foes.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId })),
      );
    },
    PARTY,
  );
  await gm.theme("dark");
  for (const seat of [gm, player]) await seat.sidebar("Combat");

  async function exchange(attacking, attacker, defending, target, dice) {
    await attacking.target(target);
    await attacking.dice(faces(dice));
    await press(attacking, attacking.bar, new RegExp(`^${attacker}.*: attack with`));
    await defending.dice(faces(-1));
    await press(defending, defending.bar, "Defend");
  }

  await exchange(player, "Corvin", gm, "Town guards", 4);
  await press(gm, gm.bar, "Apply");
  await expect(gm.bar.getByRole("listitem", { name: "Town guards" })).toContainText(/standing|Taken out/);
  expect(table.tokenActor("Town guards").system.fallen).toBeGreaterThan(0);

  await exchange(gm, "Raider chief", player, "Brenna", 2);
  await expect(gm.bar).toContainText("Waiting for Brenna.");
  await press(player, player.bar.locator(".need.waits"), "Card");
  for (const seat of [gm, player]) await expectAccessible(seat.page, ".sunder-bar");
  await press(player, player.bar.locator(".sunder-card"), "Apply");
  expect(table.hits("Brenna")).toHaveLength(1);

  for (const name of ["Dame Ysolde", "Tamsin"]) await exchange(player, name, gm, "Raider chief", -4);
  await expect(button(gm.bar, "Apply")).toHaveCount(0);
  await exchange(player, "Brenna", gm, "Raider chief", 3);
  await expect(button(gm.bar, "Apply")).toBeVisible();
  await gm.page.keyboard.press("n");
  await expect(button(gm.bar, "Apply")).toHaveCount(0);
  await table.settled();
  expect(table.hits("Raider chief")).toHaveLength(1);
  await expectAccessible(gm.page, ".sunder-tracked");

  await gm.page.keyboard.press("Escape");
  expect((await gm.bar.boundingBox()).height).toBeLessThan(130);
  for (const seat of [gm, player]) await expect(seat.page.locator("#chat")).toBeHidden();
});
