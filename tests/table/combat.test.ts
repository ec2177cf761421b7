import { arrange, button, describe, expect, press, run, startEncounter, test } from "./support/index.ts";

describe("turn order", () => {
  const names = (tracker) => tracker.locator(".combatant .name");
  const acting = (tracker) => tracker.locator(".combatant.active .name");

  test("goes by skill with no dice, follows the turnOrder setting, and ends full defence", async ({ table }) => {
    const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
    await arrange(gm, "Brenna", {}, { Physique: { rank: 1 }, Empathy: { rank: 1 } });
    await arrange(gm, "Bandit", {}, { Notice: { rank: 1 }, Rapport: { rank: 1 } });
    await arrange(gm, "Sellsword", {}, { Will: { rank: 2 } });
    const tracker = await startEncounter(gm, "Brenna", "Sellsword", "Corvin", "Bandit");
    const theirs = await player.sidebar("Combat");
    await expect(names(theirs)).toHaveText(["Bandit", "Corvin", "Sellsword", "Brenna"]);
    await expect(theirs.getByRole("combobox", { name: "Turn order" })).toBeDisabled();

    for (const name of ["Bandit", "Sellsword"]) await arrange(gm, name, { fullDefence: true });
    const guarding = () => ["Bandit", "Sellsword"].map((name) => table.tokenActor(name).system.fullDefence);
    await tracker.getByRole("combobox", { name: "Turn order" }).selectOption("Mental");
    await expect(names(theirs)).toHaveText(["Brenna", "Bandit", "Sellsword", "Corvin"]);
    await table.settled();
    await expect(acting(theirs)).toHaveText("Bandit");
    expect([table.setting("turnOrder"), guarding(), table.messages()]).toEqual(["mental", [true, true], []]);
    await button(tracker, "Next turn").click();
    await expect.poll(guarding).toEqual([true, false]);
  });

  test("is elected by whoever has the turn, with or without a GM", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await gm.setting("turnOrder", "elective");
    await arrange(gm, "Brenna", {}, { Physique: { rank: 3 } });
    const tracker = await startEncounter(gm, "Brenna", "Sellsword", "Corvin");
    const first = await (await table.seat("Player 1")).sidebar("Combat");
    const second = await (await table.seat("Player 2")).sidebar("Combat");
    await expect(acting(first)).toHaveText("Corvin");
    await expect(button(first, /goes next/)).toHaveCount(0);
    await button(second, "Sellsword goes next").dblclick();
    await expect(acting(first)).toHaveText("Sellsword");
    await expect(button(first, "Corvin has acted")).toBeDisabled();
    await expect(button(tracker, /goes next/)).toHaveCount(1);
    await arrange(gm, "Corvin", { fullDefence: true });
    await button(tracker, "Next turn").click();
    await expect(acting(first)).toHaveText("Brenna");
    await gm.leave();

    await expect(button(first, /opens the next round/)).toHaveCount(3);
    await button(first, "Corvin opens the next round").click();
    await expect.poll(() => table.world.documents("Combat")).toMatchObject([{ round: 2, turn: 0 }]);
    await expect.poll(() => table.actor("Corvin").system.fullDefence).toBe(false);
    await expect(button(second, /goes next/)).toHaveCount(2);
  });
});

describe("an elective round", () => {
  async function brennasTurn(table, hidden = false) {
    const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
    await gm.setting("turnOrder", "elective");
    await startEncounter(gm, "Brenna", "Sellsword");
    await gm.evaluate(async (hidden) => {
      await game.combat.combatants.find(({ name }) => name === "Sellsword").update({ hidden });
      await game.combat.update({ turn: game.combat.turns.findIndex(({ name }) => name === "Brenna") });
    }, hidden);
    return { gm, tracker: await player.sidebar("Combat") };
  }

  test("does not wait for someone who has conceded", async ({ table }) => {
    const { gm, tracker } = await brennasTurn(table);
    await expect(button(tracker, "Sellsword goes next")).toBeVisible();
    await expect(tracker).not.toContainText("Nobody in sight");
    await arrange(gm, "Sellsword", { conceded: true });
    await expect(button(tracker, "Brenna opens the next round")).toBeVisible();
    await expect(button(tracker, /^Sellsword (goes|opens)/)).toHaveCount(0);
  });

  test("tells a player what to do when the last to act is hidden", async ({ table }) => {
    const { gm, tracker } = await brennasTurn(table, true);
    await expect(tracker).toContainText("Nobody in sight is left to pick. End your turn to pass it on.");
    await button(tracker, "Next turn").click();
    expect(await gm.evaluate(() => game.combat.combatant.name)).toBe("Sellsword");
  });
});

test("removing the acting combatant ends the next one's full defence", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await startEncounter(gm, "Brenna", "Corvin");
  const next = await gm.evaluate(() => game.combat.turns[1].name);
  await arrange(gm, next, { fullDefence: true });
  await run(gm, () => game.combat.combatant.delete());
  expect(table.actor(next).system.fullDefence).toBe(false);
});

test("the turn and full defence stay when a combatant joins or leaves", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      canvas.scene.tokens
        .filter(({ name }) => name === "Bandit")
        .map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id })),
    );
    await combat.startCombat();
    await combat.nextTurn();
  });
  for (const nth of [0, 1]) await arrange(gm, "Bandit", { fullDefence: true }, {}, nth);
  const acting = () =>
    gm.evaluate(() => [game.combat.combatant.id, game.combat.combatant.actor.system.fullDefence, game.combat.turn]);
  const [id] = await acting();
  await run(gm, async () => {
    const { id, actorId } = canvas.scene.tokens.getName("Corvin");
    await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, actorId, sceneId: canvas.scene.id }]);
  });
  expect(await acting()).toEqual([id, true, 2]);
  await run(gm, async () => void (await game.combat.turns[1].delete()));
  expect(await acting()).toEqual([id, true, 1]);
});

test("a newcomer sorts after its namesakes whatever id it gets, so Foundry can tell whose turn it is", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const order = await gm.evaluate(async () => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    for (const letter of ["m", "a"]) {
      await combat.createEmbeddedDocuments("Combatant", [{ _id: letter.repeat(16), name: "Wolf" }], { keepId: true });
    }
    return combat.turns.map(({ id }) => id[0]);
  });
  expect(order).toEqual(["m", "a"]);
});

test("a foe attacks from the combat tracker, with no sheet open", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await gm.select("Bandit", 1);
  await press(gm, await gm.sidebar("Combat"), "Add selected tokens");
  await gm.target("Brenna");
  await press(gm, await gm.sidebar("Combat"), "Bandit: attack with Shortsword");
  expect(table.messages()).toMatchObject([
    { system: { by: { token: table.token("Bandit", 1).uuid }, targets: [{ name: "Brenna" }] } },
  ]);
  await expect(button(await player.sidebar("Combat"), /attack with/)).toHaveCount(0);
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
