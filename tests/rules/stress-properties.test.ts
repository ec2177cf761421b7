import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PLAN_IDS } from "../../module/rules/options";
import { planned } from "../../module/rules/stress/plans";
import { stress } from "../../module/rules/stress/ruleset";
import { WEAPON_TRAITS } from "../../module/rules/stress/traits";
import { always, between, clicks, stressHits } from "./arbitraries";
import { crossed, rowOf, severities, stressHit, sum } from "./fighters";
import { freeValues, oracle, oracleSuggestion, WORTH } from "./oracle";

const plain = stressHits();
const any = stressHits({ exotic: true });
const plans = fc.constantFrom(...PLAN_IDS);

const under = (hit, plan) => stress.resolve(hit, planned(hit, plan).choice);
const wearerOf = (result) => rowOf(result, "body").flow.incoming;

function summary(result) {
  const gear = (layer) => ({
    crossed: crossed(result, layer),
    absorbed: rowOf(result, layer)?.flow.held ?? 0,
    sundered: rowOf(result, layer)?.sunders ?? false,
  });
  return {
    shield: gear("shield"),
    armour: gear("armour"),
    wearer: wearerOf(result),
    box: crossed(result, "body")[0] ?? 0,
    consequences: severities(result).map((severity) => WORTH[severity]),
    takenOut: result.takenOut,
  };
}

/** Each rule that the result breaks. */
function breaches({ harm, strike, fighter, options }, result): string[] {
  const { shield, armour, wearer, box, consequences, takenOut } = summary(result);
  const shieldFree = freeValues(fighter.shield?.boxes ?? []);
  const armourFree = freeValues(fighter.armour?.boxes ?? []);
  const capacity = options.oneBox ? Math.max(0, ...shieldFree) : sum(shieldFree);
  const reaching = harm.amount - shield.absorbed;
  const idle = (layer, bypassed) => fighter[layer]?.state !== "usable" || strike.harm === "mental" || bypassed;
  const untouched = (piece) => piece.crossed.length === 0 && piece.absorbed === 0 && !piece.sundered;
  const shieldHolds = shield.sundered ? capacity + 1 : Math.min(sum(shield.crossed), harm.amount);
  const rules = {
    "stress is conserved": shield.absorbed + armour.absorbed + wearer === harm.amount && wearer >= 0,
    "one point bleeds": armour.absorbed === Math.min(sum(armour.crossed), Math.max(0, reaching - 1)),
    "a shield holds what is crossed": shield.absorbed === (strike.atShield ? harm.amount : shieldHolds),
    "an attack on the shield is paid for":
      !strike.atShield || shield.sundered || fighter.shield.unbreakable || sum(shield.crossed) >= harm.amount,
    "a shield sunders only past its capacity, with every box":
      !shield.sundered || (harm.amount > capacity && shield.crossed.length === shieldFree.length),
    "past its capacity a plain shield sunders or is kept out":
      harm.amount <= capacity ||
      options.sturdyShields ||
      fighter.shield?.unbreakable ||
      shield.sundered ||
      untouched(shield),
    "armour sunders with its last box":
      armour.sundered ===
      (armour.crossed.length > 0 && armour.crossed.length === armourFree.length && !fighter.armour.unbreakable),
    "an unbreakable shield stays whole": !(shield.sundered && fighter.shield.unbreakable),
    "an idle shield takes nothing": !idle("shield", strike.bypassShield && !strike.atShield) || untouched(shield),
    "idle armour takes nothing": !idle("armour", strike.bypassArmour) || untouched(armour),
    "one box per piece":
      !options.oneBox || (armour.crossed.length <= 1 && (shield.sundered || shield.crossed.length <= 1)),
    "only free boxes": result.rows.every((row) => row.crossed.every((index) => !row.boxes[index].marked)),
    "one stress box": crossed(result, "body").length <= 1,
    "only free slots for this harm": result.consequences.every(
      (slot) => fighter.freeSlots.includes(slot) && (slot.only ?? strike.harm) === strike.harm,
    ),
    "the body covers it or falls": takenOut
      ? wearer > 0 && box + sum(consequences) === 0
      : box + sum(consequences) >= wearer,
  };
  return Object.keys(rules).filter((rule) => !rules[rule]);
}

describe("the plans", () => {
  test.each(PLAN_IDS)("%s agrees with trying every subset", (plan) => {
    always(plain, (hit) => expect(summary(under(hit, plan))).toEqual(oracle(hit, plan)));
  });

  test("start on the table's plan unless Best cover spares a consequence or a fall", () => {
    always(plain, (hit) => {
      expect(summary(stress.resolve(hit, stress.plans(hit).suggested.choice))).toEqual(oracleSuggestion(hit));
    });
  });

  test("are shown once for each different result, the suggested one among them", () => {
    always(any, (hit) => {
      const { plans, suggested } = stress.plans(hit);
      const shown = plans.map(({ choice }) => JSON.stringify(summary(stress.resolve(hit, choice))));
      const all = new Set(PLAN_IDS.map((plan) => JSON.stringify(summary(under(hit, plan)))));
      expect(shown.sort()).toEqual([...all].sort());
      expect(plans).toContain(suggested);
    });
  });

  test("conserve stress and break no rule", () => {
    always(any, plans, (hit, plan) => expect(breaches(hit, under(hit, plan))).toEqual([]));
  });

  test("let at least 1 of what reaches armour through", () => {
    always(any, plans, (hit, plan) => {
      const flow = rowOf(under(hit, plan), "armour")?.flow;
      fc.pre(flow?.incoming > 0);
      expect(flow.through).toBeGreaterThanOrEqual(1);
    });
  });

  test("never leave the wearer more under Best cover than In order", () => {
    always(any, (hit) => expect(wearerOf(under(hit, "cover"))).toBeLessThanOrEqual(wearerOf(under(hit, "order"))));
  });

  test("sunder nothing on an ordinary hit under Spare my gear", () => {
    always(any, (hit) => {
      fc.pre(!hit.strike.atShield);
      expect(under(hit, "spare").rows.filter((row) => row.sunders)).toEqual([]);
    });
  });
});

test("no run of clicks gives an illegal result, or changes the hit", () => {
  always(any, plans, clicks, (hit, plan, changes) => {
    const before = JSON.stringify(hit);
    let { choice } = planned(hit, plan);
    for (const change of changes) {
      choice = stress.change(hit, choice, change);
      expect(breaches(hit, stress.resolve(hit, choice))).toEqual([]);
    }
    expect(JSON.stringify(hit)).toBe(before);
  });
});

describe("a mob", () => {
  const grades = fc.constantFrom([], [1], [1, 2]);
  const mobResult = (amount, given) => {
    const hit = stressHit(amount, { slots: [], ...given });
    return stress.resolve(hit, stress.plans(hit).suggested.choice);
  };

  test("without gear loses a member for every 1, 2 or 3 shifts, and the next keeps the remainder", () => {
    always(between(1, 30), grades, between(1, 8), (amount, body, members) => {
      const { fallen, survivor } = mobResult(amount, { body, members });
      const each = body.length + 1;
      expect(fallen).toBe(Math.min(members, Math.floor(amount / each)));
      const remainder = fallen > 0 && fallen < members ? amount % each : 0;
      expect(survivor.at(-1)?.flow.incoming ?? 0).toBe(remainder);
    });
  });

  test("has one set of gear, which a hit meets once", () => {
    const gear = fc.option(fc.constantFrom([1], [1, 1], [1, 1, 2]));
    always(between(1, 30), grades, between(1, 8), gear, gear, (amount, body, members, shield, armour) => {
      const result = mobResult(amount, { body, members, shield, armour });
      expect(result.fallen).toBe(mobResult(wearerOf(result), { body, members }).fallen);
    });
  });
});

describe("weapon traits", () => {
  const traits = fc.subarray(WEAPON_TRAITS, { maxLength: 2 });
  const armed = (hit, given, weaponTraits) => ({
    ...hit,
    strike: { ...hit.strike, traits: given },
    options: { ...hit.options, weaponTraits },
  });

  test("conserve stress, under every plan", () => {
    always(any, traits, plans, (hit, given, plan) => {
      const { shield, armour, wearer } = summary(under(armed(hit, given, true), plan));
      expect([shield.absorbed + armour.absorbed + wearer, wearer >= 0]).toEqual([hit.harm.amount, true]);
    });
  });

  test("change nothing while the setting is off", () => {
    always(any, traits, plans, (hit, given, plan) => {
      expect(under(armed(hit, given, false), plan)).toEqual(under(armed(hit, [], false), plan));
    });
  });
});
