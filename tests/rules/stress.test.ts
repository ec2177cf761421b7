import { describe, expect, test } from "vitest";
import { boxesOf, rising } from "../../module/rules/fate/boxes";
import { PLAIN_STRIKE } from "../../module/rules/hit";
import { LIMITS } from "../../module/rules/limits";
import { DEFAULT_OPTIONS } from "../../module/rules/options";
import { stress } from "../../module/rules/stress/ruleset";
import { weightInTwoHands } from "../../module/rules/stress/weapons";
import { crossed, rowOf, severities, SLOT_IDS, slotsOf, stressHit, USUAL_SLOTS } from "./fighters";

const KITE = [1, 1, 2];
const MAIL = [1, 1, 2];
const HEAVY = [1, 1, 2, 3];

function taken(hit, ...changes) {
  const choice = changes.reduce((was, change) => stress.change(hit, was, change), stress.plans(hit).suggested.choice);
  return stress.resolve(hit, choice);
}

const box = (layer, index) => ({ kind: "box", layer, index });

describe("taking a hit", () => {
  test("nine stress breaks a kite shield, dents the mail and leaves the wearer two", () => {
    const { rows } = taken(stressHit(9, { shield: KITE, armour: MAIL }));
    expect(rows.map(({ layer, flow, sunders }) => [layer, flow.incoming, flow.held, sunders])).toEqual([
      ["shield", 9, 5, true],
      ["armour", 4, 2, false],
      ["body", 2, 2, false],
    ]);
  });

  test("an insult passes shield and armour by", () => {
    const result = taken(stressHit(2, { shield: KITE, armour: MAIL, strike: { harm: "mental" } }));
    expect(result.rows).toMatchObject([{ track: "mental", crossed: [1] }]);
  });

  test("the extra mild slot of a strong body is used before the shared one, and not for insults", () => {
    const slots = SLOT_IDS.filter((id) => id !== "mildMental");
    expect(taken(stressHit(4, { slots })).consequences).toMatchObject([{ id: "mildPhysical" }]);
    expect(taken(stressHit(4, { slots, strike: { harm: "mental" } })).consequences).toMatchObject([{ id: "mild" }]);
  });

  test("the largest hit on the most boxes is planned exactly", () => {
    const boxes = rising(LIMITS.boxes);
    const result = taken(
      stressHit(LIMITS.stress, { shield: boxes, armour: boxes, options: { startingPlan: "cover" } }),
    );
    expect(result.rows.map(({ flow }) => flow.held)).toEqual([821, 177, 1]);
  });
});

describe("changing the plan", () => {
  test("sparing an armour box moves its stress to the body", () => {
    const result = taken(stressHit(6, { armour: HEAVY }), box("armour", 2));
    expect([crossed(result, "armour"), crossed(result, "body"), severities(result)]).toEqual([[1, 1], [2], ["mild"]]);
  });

  test("a shield about to break can be kept out of the hit", () => {
    const result = taken(stressHit(5, { shield: KITE }), { kind: "giveUpShield" });
    expect(rowOf(result, "shield")).toMatchObject({ crossed: [], sunders: false, flow: { through: 5 } });
  });

  test("a sturdy shield can be given up for one point more", () => {
    const hit = stressHit(6, { shield: KITE, options: { sturdyShields: true } });
    expect(rowOf(taken(hit), "shield")).toMatchObject({ sunders: false, flow: { held: 4 } });
    expect(rowOf(taken(hit, { kind: "giveUpShield" }), "shield")).toMatchObject({ sunders: true, flow: { held: 5 } });
  });

  test("an extreme consequence, once chosen, keeps a character in the fight", () => {
    const hit = stressHit(15);
    expect(taken(hit).takenOut).toBe(true);
    expect(severities(taken(hit, { kind: "slot", id: "extreme" }))).toEqual(["mild", "moderate", "extreme"]);
  });

  test("a defender may fall by choice, and think again", () => {
    expect(taken(stressHit(1), { kind: "out" }).takenOut).toBe(true);
    expect(crossed(taken(stressHit(1), { kind: "out" }, { kind: "out" }), "body")).toEqual([1]);
  });
});

describe("a mob", () => {
  test("of three average thugs loses two to a hit of 2", () => {
    expect(taken(stressHit(2, { body: [], slots: [], members: 3 })).fallen).toBe(2);
  });

  test("has one set of gear, so the overflow meets the jerkin that is in tatters already", () => {
    const hit = stressHit(4, { armour: [1], body: [1], slots: [], members: 3 });
    Object.assign(hit.fighter.armour, { boxes: boxesOf([1], [0]), state: "sundered" });
    expect(taken(hit).fallen).toBe(2);
  });
});

describe("dealing a hit", () => {
  const dealt = (attack, traded) =>
    stress.harm(PLAIN_STRIKE, { attack, defence: 0, traded, softened: 0 }, DEFAULT_OPTIONS).amount;

  test("only a success with style can trade a shift for a boost", () => {
    expect([dealt(3, false), dealt(3, true), dealt(2, true)]).toEqual([3, 2, 2]);
  });

  test("fists and attacks on a shield have no special invocation", () => {
    const sword = { ...PLAIN_STRIKE, forces: "moderate" };
    expect(stress.forces(sword, 2, slotsOf(USUAL_SLOTS)).slot.id).toBe("moderate");
    expect(stress.forces({ ...sword, atShield: true }, 2, slotsOf(USUAL_SLOTS))).toBeNull();
    expect(stress.forces(PLAIN_STRIKE, 2, slotsOf(USUAL_SLOTS))).toBeNull();
  });

  test("a bastard sword in two hands is heavy", () => {
    expect(weightInTwoHands("medium")).toBe("heavy");
  });
});
