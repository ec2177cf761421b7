import { apply, defend, expect, faces, test, told } from "./support/index.ts";

test("a macro attacks, deals stress and repairs, and a module hears of hits and sundering @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.dice(faces(1));
  const rolled = await gm.evaluate(async () => {
    globalThis.heard = [];
    for (const hook of ["preHit", "hit", "sundered"])
      Hooks.on(`fate-sunder.${hook}`, ({ name }, { amount }) => void heard.push(`${hook} ${name} ${amount}`));
    const actor = game.actors.getName("Sellsword");
    const message = await game.system.api.attack(actor, actor.items.getName("Longsword"), {
      targets: [canvas.scene.tokens.getName("Corvin")],
      modifier: 1,
    });
    return { isRoll: message.isRoll, total: message.rolls[0].total };
  });
  expect(rolled).toEqual({ isRoll: true, total: 5 });
  await defend(gm, "Corvin", 0);
  await apply(gm, "Corvin");
  expect(await gm.evaluate(() => heard)).toEqual(["preHit Corvin 3", "hit Corvin 3", "sundered Leather jerkin 3"]);

  await gm.evaluate(async () => {
    await game.system.api.repair(game.actors.getName("Corvin").items.getName("Leather jerkin"));
    await game.system.api.dealStress(2, { targets: [canvas.scene.tokens.getName("Brenna")], harm: "mental" });
    Hooks.on("fate-sunder.preHit", () => false);
  });
  expect(table.messages().at(-2).system).toMatchObject({ purpose: "repair", skill: { key: "crafts" } });
  await apply(gm, "Brenna");
  await told(gm, "A module or macro stopped this hit.");
  expect(table.hits("Brenna")).toEqual([]);
});

test("bad arguments give null and a message, and the published names stay", async ({ table }) => {
  const player = await table.seat("Player 1");
  const found = await player.evaluate(async () => {
    const { api } = game.system;
    const refused = [
      await api.attack(null, "unarmed"),
      await api.attack(game.user.character, "teeth"),
      await api.dealStress(2),
      await api.repair({}),
    ];
    const rules = await api.rules();
    return { refused, api: Object.keys(api), rules: Object.keys(rules), odds: rules.outcomeOdds(2, 2) };
  });
  expect(found.refused).toEqual([null, null, null, null]);
  expect(await player.notifications("warn")).toHaveLength(4);
  expect(found.odds).toEqual({ miss: 2727, tie: 1107, hit: 1800, style: 927 });
  expect(found.api).toEqual(expect.arrayContaining(["use", "attack", "dealStress", "repair", "rules"]));
  expect(found.rules).toEqual(
    expect.arrayContaining([
      "ARMOUR",
      "DEFAULT_OPTIONS",
      "PLAIN_STRIKE",
      "RULESETS",
      "attackOdds",
      "boxesOf",
      "outcomeOdds",
      "outcomeOf",
      "repair",
      "rungOf",
      "shieldBuild",
      "woundBoxes",
    ]),
  );
  expect(table.writes).toEqual([]);
});
