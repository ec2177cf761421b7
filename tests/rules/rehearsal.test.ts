import { describe, expect, test } from "vitest";
import { attackOdds } from "../../module/rules/attack-odds.ts";
import { chanceFrom } from "../../module/rules/chance.ts";
import { boxesOf } from "../../module/rules/fate/boxes.ts";
import { chanceOf, opposedTotals } from "../../module/rules/fate/odds.ts";
import { PLAIN_STRIKE } from "../../module/rules/hit.ts";
import { DEFAULT_OPTIONS } from "../../module/rules/options.ts";
import { type Contestant, fighterIn, MOST_EXCHANGES, Rehearsal } from "../../module/rules/rehearsal.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { armourWith, BYSTANDER, protection } from "../../tools/cases/given.ts";
import { slotsOf, sum, USUAL_SLOTS } from "./fighters.ts";

const SWORD = { ...PLAIN_STRIKE, rating: 2, weapon: 2 };
const MAIL = armourWith({
  ...protection([1, 2]),
  rating: { value: 1, mental: false },
  wounds: { boxes: boxesOf([1, 2]), againstBlows: 2, againstBullets: 0, training: 0 },
});
const GEARED = { shield: protection([1, 2]), armour: MAIL };
/** One shift takes it out. */
const FRAIL = { boxes: [], slots: [] };
const UNARMED = { attacks: [] };

const swing = (bonus: number, strike = SWORD, uses = Infinity) => ({ strike, bonus, uses });

/** An unhurt swordsman at +2, with boxes 1 and 2, unless told otherwise. */
function contestant(side: 0 | 1, given: any = {}): Contestant {
  const { copies = 1, size = 1, isOneBody = false, boxes = [1, 2], slots = USUAL_SLOTS, notice = 0 } = given;
  const { shield = null, armour = null, attacks = [swing(2)], defence = 2 } = given;
  const tracks = { physical: boxesOf(boxes), mental: boxesOf(boxes), wounds: boxesOf(boxes) };
  const members = isOneBody ? 1 : size;
  const gear = Object.entries({ shield, armour })
    .filter(([, piece]) => piece)
    .map(([layer]) => ({ id: layer, layer, equipped: true, sundered: false, lost: 0, renewals: 0 }))
    .map((piece) => ({ ...piece, marks: { stress: [], wounds: [] } }));
  return {
    ...{ side, copies, size, isOneBody },
    fighter: { ...BYSTANDER, ranks: { notice }, shield, armour, tracks, freeSlots: slotsOf(slots), members },
    state: { marks: { physical: [], mental: [], wounds: [] }, consequences: [], fallen: 0, gear, ...given.state },
    movesIn: given.movesIn ?? (() => ({ attacks, defence: () => defence })),
  };
}

function rehearsalOf(contestants: Contestant[], given: any = {}) {
  const { ruleset = "stress", conflict = "physical", seed = 1, chance = chanceFrom(seed) } = given;
  return new Rehearsal(contestants, { ruleset: RULESETS[ruleset], options: DEFAULT_OPTIONS, conflict }, chance);
}

function tallyOf(contestants: Contestant[], given: any = {}) {
  const rehearsal = rehearsalOf(contestants, given);
  while (rehearsal.tally.fights < (given.fights ?? 100)) Array.from(rehearsal.fight());
  return rehearsal.tally;
}

const BLANK_DICE = { dice: () => 0, random: () => 0 };

/** One fight in which every die is blank. */
function blankFight(contestants: Contestant[], given: any = {}) {
  const rehearsal = rehearsalOf(contestants, { chance: BLANK_DICE, ...given });
  return { blows: [...rehearsal.fight()], ...rehearsal.tally };
}

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test("the seeded dice fall as four Fate dice do", () => {
  const { dice } = chanceFrom(1);
  const throws = Array.from({ length: 81_000 }, dice);
  for (let total = -5; total <= 5; total++) {
    const share = throws.filter((each) => each === total).length / throws.length;
    const exact = chanceOf(0, (each) => each === total);
    expect(share).toBeCloseTo(exact, 2);
  }
});

describe.each(Object.keys(RULESETS))("under %s", (ruleset) => {
  const melee = () => [contestant(0, { ...GEARED, copies: 2 }), contestant(1), contestant(1, { size: 4, slots: [] })];

  test("the same seed gives the same figures, and another seed gives others", () => {
    const tally = tallyOf(melee(), { ruleset, seed: 7, fights: 15 });
    expect(tallyOf(melee(), { ruleset, seed: 7, fights: 15 })).toEqual(tally);
    expect(tallyOf(melee(), { ruleset, seed: 8, fights: 15 })).not.toEqual(tally);
  });

  test.each([
    ["in shield and mail", { ...GEARED }],
    ["with one box and one slot", { boxes: [1], slots: ["mild"] }],
    ["in a mob", { size: 3, boxes: [1], slots: [], armour: MAIL }],
  ])("over every throw of the dice, the first hit on someone %s has the exact odds", (_name, given) => {
    const [attacker, defender] = [contestant(0, { attacks: [swing(4)], notice: 1 }), contestant(1, given)];
    const thrown = [];
    const rehearsal = rehearsalOf([attacker, defender], {
      ruleset,
      chance: { ...BLANK_DICE, dice: () => thrown.shift() },
    });
    const counted = { miss: 0, tie: 0, hit: 0, sunder: 0, consequence: 0, takenOut: 0 };
    for (const { attack, defence, ways } of opposedTotals(0, 0)) {
      thrown.push(attack, defence);
      const [{ totals, result }] = rehearsal.fight();
      const shifts = totals.attack - totals.defence;
      if (!result) counted[shifts < 0 ? "miss" : shifts === 0 ? "tie" : "hit"] += ways;
      else if (result.takenOut) counted.takenOut += ways;
      else if (result.consequences.length > 0) counted.consequence += ways;
      else counted[result.rows.some((row) => row.sunders) ? "sunder" : "hit"] += ways;
    }
    const matchup = { ...rehearsal.rules, strike: SWORD, attack: 4, defence: 2, fighter: defender.fighter };
    expect(counted).toEqual(attackOdds(matchup));
    expect(Object.values(counted).filter(Boolean).length).toBeGreaterThan(2);
  });

  test("what it remembers of earlier hits is what the rules would say afresh", () => {
    const strikes = [
      SWORD,
      { ...SWORD, range: "missile", defendedBy: ["will"], gauntlets: true, forces: "severe" },
      { ...SWORD, extraStress: 1, rating: 3, weapon: 1, piercing: 1 },
      { ...SWORD, maximum: 4 },
      { ...SWORD, bypassShield: true },
      { ...SWORD, bypassArmour: true },
    ];
    const target = contestant(1, { ...GEARED, ...UNARMED });
    const attackers = strikes.map((strike) => contestant(0, { attacks: [swing(3, strike)] }));
    const rehearsal = rehearsalOf([...attackers, target], { ruleset });
    const { ruleset: rules, options } = rehearsal.rules;
    while (rehearsal.tally.fights < 60) {
      let before = target.state;
      for (const { strike, totals, result, state } of rehearsal.fight()) {
        const harm = rules.harm(strike, { ...totals, traded: false, softened: 0 }, options);
        const hit = { strike, harm, options, fighter: fighterIn(target, before) };
        expect(result).toEqual(harm.amount > 0 ? rules.resolve(hit, rules.plans(hit).suggested.choice) : null);
        before = state;
      }
    }
  });

  test("equals win equally often, whoever is listed first, and the figures add up", () => {
    const { wins, lengths, fates } = tallyOf([contestant(0), contestant(1)], { ruleset, fights: 1000 });
    expect(Math.abs(wins[0] - wins[1])).toBeLessThan(100);
    expect(sum(wins)).toBeGreaterThan(950);
    expect(sum(Object.values(lengths))).toBe(sum(wins));
    expect(fates.map(({ takenOut }) => takenOut)).toEqual([wins[1], wins[0]]);
  });

  test.each([
    ["have no attack", UNARMED, 0],
    ["never hit", { defence: 20 }, 2 * MOST_EXCHANGES],
    ["have only mental attacks", { attacks: [swing(9, { ...SWORD, harm: "mental" })] }, 0],
  ])("a fight between two who %s ends, and no one wins", (_name, given, attacks) => {
    const { blows, fights, wins, lengths } = blankFight([contestant(0, given), contestant(1, given)], { ruleset });
    expect(blows).toHaveLength(attacks);
    expect({ fights, wins, lengths }).toEqual({ fights: 1, wins: [0, 0], lengths: {} });
  });

  test("nothing that it is given is changed", () => {
    const contestants = frozen(melee());
    expect(sum(tallyOf(contestants, { ruleset, fights: 20 }).wins)).toBe(20);
  });

  test("a mob is taken out with its last member, and not before", () => {
    const mob = contestant(1, { ...FRAIL, ...UNARMED, size: 3 });
    const { blows, lengths, fates } = blankFight([contestant(0, { attacks: [swing(3, PLAIN_STRIKE)] }), mob], {
      ruleset,
    });
    expect(blows.map(({ state }) => state.fallen)).toEqual([1, 2, 3]);
    expect(lengths).toEqual({ 3: 1 });
    expect(fates[1].takenOut).toBe(1);
  });
});

test("stress that one member of a mob cannot hold falls on the next", () => {
  const mob = contestant(1, { ...FRAIL, ...UNARMED, size: 5 });
  const { blows } = blankFight([contestant(0, { attacks: [swing(4)] }), mob]);
  expect(blows.map(({ state }) => state.fallen)).toEqual([2, 4, 5]);
});

test("a group of mooks falls all at once", () => {
  const mooks = contestant(1, { ...UNARMED, size: 6, isOneBody: true, boxes: [1], slots: [] });
  const { blows } = blankFight([contestant(0, { attacks: [swing(3)] }), mooks]);
  expect(blows.map(({ state }) => state.fallen)).toEqual([0, 6]);
});

test("a mob that thins rolls as the smaller mob that it is", () => {
  const movesIn = ({ fallen }) => ({ attacks: [swing(-fallen)], defence: () => 2 });
  const mob = contestant(1, { ...FRAIL, size: 3, notice: 1, movesIn });
  const { blows } = blankFight([contestant(0, { attacks: [swing(3)] }), mob]);
  expect(blows.filter(({ attacker }) => attacker === mob).map(({ totals }) => totals.attack)).toEqual([0, -1, -2]);
});

test("the quicker strikes first, and one who is taken out strikes no more", () => {
  const deadly = { ...FRAIL, attacks: [swing(5)] };
  const { blows, wins, lengths } = blankFight([contestant(0, deadly), contestant(1, { ...deadly, notice: 1 })]);
  expect([blows.length, wins, lengths]).toEqual([1, [0, 1], { 1: 1 }]);
});

test("each stays on one foe until that one is taken out", () => {
  const foes = [1, 2, 3].map(() => contestant(1, { ...UNARMED, slots: [] }));
  const chance = { ...chanceFrom(3), dice: () => 0 };
  const { blows } = blankFight([contestant(0, { attacks: [swing(3)] }), ...foes], { chance });
  const struck = blows.map(({ defender }) => foes.indexOf(defender)).join("");
  expect(struck).toMatch(/^(\d)\1\1(\d)\2\2(\d)\3\3$/);
});

test("the attack that deals most is used until it runs out, and is there again in the next fight", () => {
  const grenade = { ...SWORD, extraStress: 2 };
  const sapper = contestant(0, { attacks: [swing(3), swing(3, grenade, 1)] });
  const rehearsal = rehearsalOf([sapper, contestant(1, UNARMED)], { chance: BLANK_DICE });
  for (const blows of [[...rehearsal.fight()], [...rehearsal.fight()]]) {
    expect(blows.slice(0, 3).map(({ strike }) => strike)).toEqual([grenade, SWORD, SWORD]);
  }
});

test("an attack is chosen for what gets through: claws do not take the place of breath that armour cannot stop", () => {
  const [breath, claws] = [{ ...SWORD, bypassShield: true, bypassArmour: true }, SWORD];
  const wyrm = contestant(0, { attacks: [swing(4, claws), swing(3, breath)] });
  const first = (gear) => blankFight([wyrm, contestant(1, { ...UNARMED, ...gear })]).blows[0].strike;
  const plate = { shield: protection([1, 2, 3, 4]), armour: armourWith(protection([1, 2, 3, 4])) };
  expect([first({}), first(plate)]).toEqual([claws, breath]);
});

test("the odds know that a shield which helped the defence is in the way", () => {
  const { fighter } = contestant(1, { shield: protection([1]) });
  const options = { ...DEFAULT_OPTIONS, startingPlan: "spare" };
  const matchup = { ruleset: RULESETS.stress, options, strike: SWORD, attack: 0, defence: 0, fighter };
  expect(attackOdds({ ...matchup, relied: true }).sunder).toBeGreaterThan(attackOdds(matchup).sunder);
});

test("a mental conflict uses mental attacks, which no gear stops", () => {
  const bully = contestant(0, { attacks: [swing(9), swing(3, { ...PLAIN_STRIKE, harm: "mental" })] });
  const { blows, fates } = blankFight([bully, contestant(1, { ...GEARED, ...UNARMED })], { conflict: "mental" });
  expect(blows[0].state.marks).toMatchObject({ physical: [], mental: [0] });
  expect(fates[1]).toEqual({ consequence: 1, takenOut: 1, shield: 0, armour: 0 });
});

test("gear that breaks is counted once for each copy, and only where gear can break", () => {
  const sides = [contestant(0, { attacks: [swing(6)] }), contestant(1, { ...GEARED, ...UNARMED, copies: 2 })];
  expect(blankFight(sides).fates[1]).toEqual({ consequence: 2, takenOut: 2, shield: 2, armour: 2 });
  expect(blankFight(sides, { ruleset: "ratings" }).fates[1]).toMatchObject({ takenOut: 2, shield: 0, armour: 0 });
});

test("it starts from the marks that someone has, and counts no consequence from before", () => {
  const state = { marks: { physical: [0, 1] }, consequences: [{ id: "old", slot: "mild" }] };
  const hurt = contestant(1, { ...UNARMED, slots: ["mild"], state });
  const { blows, fates } = blankFight([contestant(0, { attacks: [swing(3)] }), hurt]);
  expect(blows).toHaveLength(1);
  expect(fates[1]).toMatchObject({ consequence: 0, takenOut: 1 });
});
