import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { chanceFrom } from "../../module/rules/chance.ts";
import { faces } from "../browser/support/play.ts";
import { actorOn, itemOn, scene, tokenOn } from "../commands/scene.ts";
import { changeEdition } from "../simulation/cast.ts";
import { EDITIONS } from "../simulation/editions.ts";

async function seated(ruleset = "stress", edition = "core") {
  const { table, gm, apply } = await scene();
  await gm.game.settings.set("fate-sunder", "ruleset", ruleset);
  const rules = EDITIONS.find(({ id }) => id === edition);
  await changeEdition(gm, rules);
  await table.settle();
  return { table, gm, apply, flows: gm.exports };
}

const plain = (data: unknown) => JSON.parse(JSON.stringify(data));
const harmIn = ({ consequences, ...rest }) => plain({ ...rest, slots: consequences.map(({ slot }) => slot) });

test.each([
  ["stress", "core", "Captain"],
  ["stress", "condensed", "Bandit 1"],
  ["stress", "core", "Thugs 1"],
  ["wounds", "core", "Thugs 1"],
  ["ratings", "accelerated", "Captain"],
])("under %s in %s, a fight with the %s goes on cards just as it was rehearsed", async (ruleset, edition, foe) => {
  const { table, gm, flows, apply } = await seated(ruleset, edition);
  const tokens = [tokenOn(gm, "Corvin"), tokenOn(gm, foe)];
  const rules = { ruleset: flows.currentRuleset(), options: flows.currentOptions(), conflict: "physical" };
  const contestants = tokens.map(({ actor }, side) => flows.contestantOf(actor, side, 1, rules.ruleset));

  // The attacker's dice are never bad, which keeps the fight short.
  const [chance, rolled] = [chanceFrom(5), []];
  const dice = () => {
    const sum = chance.dice();
    rolled.push(rolled.length % 2 ? sum : Math.min(4, Math.abs(sum) + 1));
    return rolled.at(-1);
  };
  const writes = table.writes;
  const blows = [...new flows.Rehearsal(contestants, rules, { ...chance, dice }).fight()];
  await table.settle();
  expect(table.writes).toBe(writes);
  expect(blows.filter(({ result }) => result).length).toBeGreaterThan(2);

  const [die] = new gm.global.Roll("1dF").dice;
  const uniforms = rolled
    .flatMap(faces)
    .map((face) => [1 / 6, 3 / 6, 5 / 6].find((u) => die.mapRandomFace(u) === face));
  gm.global.CONFIG.Dice.randomUniform = () => uniforms.shift();
  for (const { attacker, defender, strike, totals, result, state } of blows) {
    const [{ actor }, target] = [tokens[attacker.side], tokens[defender.side]];
    const [best] = flows
      .attacksOf(actor)
      .filter(({ source }) => isDeepStrictEqual(flows.armedWith(actor, source, rules.ruleset).strike, strike))
      .sort((a, b) => b.bonus - a.bonus);
    const { id } = await flows.attack(actor, best.source, { targets: [target] });
    await flows.defend(id, flows.partyOf(target.actor, target));
    const { clash } = flows.readExchange(id).branches[0];
    expect({ attack: clash.attack, defence: clash.defence }).toEqual(plain(totals));
    if (result) expect(await apply(id, target.name)).toBeUndefined();
    await table.settle();
    expect(harmIn(flows.damageStateOf(target.actor))).toEqual(harmIn(state));
    expect(plain(flows.fighterIn(defender, state))).toEqual(plain(flows.fighterOf(target.actor)));
  }
  expect(tokens.filter(({ actor }) => flows.fighterOf(actor).members === 0)).toHaveLength(1);
  expect(gm.errors).toEqual([]);
});

test("a copy has the attacks at hand: none with a price, and none for which it would put something away", async () => {
  const { gm, flows } = await seated();
  const corvin = actorOn(gm, "Corvin");
  const marked = (extraStress: number, attack = {}) => ({ extraStress, ...attack });
  await corvin.createEmbeddedDocuments("Item", [
    { name: "Maul", type: "weapon", system: { grip: "two", attack: marked(1) } },
    {
      name: "Darts",
      type: "weapon",
      system: { quantity: 5, attack: marked(2, { range: "missile", spends: 2, thrown: true }) },
    },
    { name: "Fury", type: "stunt", system: { attacks: true, fatePoint: true, attack: marked(3) } },
  ]);
  const atHand = () => {
    const { movesIn, state } = flows.contestantOf(corvin, 0, 1, flows.currentRuleset());
    const special = movesIn(state).attacks.filter(({ strike }) => strike.extraStress > 0);
    return Object.fromEntries(special.map(({ strike, uses }) => [strike.extraStress, uses]));
  };
  expect(atHand()).toEqual({ 2: 2 });
  for (const name of ["Corvin sword", "Corvin shield"]) await flows.setEquipped(itemOn(gm, name), false);
  expect(atHand()).toEqual({ 1: Infinity, 2: 2 });
});

test("a copy loses its shield's bonus with the shield, and does not stay in full defence", async () => {
  const { gm, flows } = await seated();
  const corvin = actorOn(gm, "Corvin");
  await itemOn(gm, "Corvin shield").update({ system: { bonuses: [{ action: "defend", value: 1 }] } });
  await corvin.update({ system: { fullDefence: true } });
  const { movesIn, state } = flows.contestantOf(corvin, 0, 1, flows.currentRuleset());
  const broken = { ...state, gear: state.gear.map((piece) => ({ ...piece, sundered: piece.layer === "shield" })) };
  const [{ strike }] = movesIn(state).attacks;
  expect([state, broken].map((each) => movesIn(each).defence(strike))).toEqual([5, 4]);
});
