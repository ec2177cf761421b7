import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chanceFrom } from "../../module/rules/chance.ts";
import { WEAPON_TRAITS } from "../../module/rules/stress/traits.ts";
import { scene } from "../commands/scene.ts";

const FIGHTS = 500;
const KITS = [[], ["shield"], ["armour"], ["shield", "armour"]];

test("the manual has each trait's wins against a plain weapon, and none is best against all @slow", async () => {
  const { gm, flows } = await scene();
  const rules = { ruleset: flows.currentRuleset(), options: flows.currentOptions(), conflict: "physical" };
  const duellist = (name, traits, kit) => {
    const items = [
      { name: "Fight", type: "skill", system: { key: "fight", rank: 2, roles: ["melee"], attacks: "close" } },
      { name: "Physique", type: "skill", system: { key: "physique", rank: 1, roles: ["physique"] } },
      { name: "Weapon", type: "weapon", system: { equipped: true, traits } },
      ...kit.map((type) => ({ name: type, type, system: { equipped: true, size: "medium", class: "medium" } })),
    ].map((item, place) => ({ ...item, _id: String(place).padEnd(16, "0") }));
    return new gm.global.Actor.implementation(gm.global.JSON.parse(JSON.stringify({ name, type: "npc", items })));
  };
  // Whoever goes first has an edge, so each does in half of the fights.
  const wins = (trait, kit) =>
    [0, 1].reduce((sum, side) => {
      const pair = [0, 1].map((each) => duellist("AB"[each], each === side ? [trait] : [], kit));
      const contestants = pair.map((actor, each) => flows.contestantOf(actor, each, 1, rules.ruleset));
      const rehearsal = new flows.Rehearsal(contestants, rules, chanceFrom(1));
      while (rehearsal.tally.fights < FIGHTS) Array.from(rehearsal.fight());
      return sum + rehearsal.tally.wins[side];
    }, 0);
  const rows = WEAPON_TRAITS.map((trait) => KITS.map((kit) => Math.round((50 * wins(trait, kit)) / FIGHTS)));

  const manual = readFileSync("docs/rules.md", "utf8").toLowerCase();
  const stated = WEAPON_TRAITS.map((trait) => new RegExp(`^\\| ${trait} .*`, "m").exec(manual)[0].match(/\d+(?=%)/g));
  expect(stated.join(" / "), rows.join(" / ")).toBe(rows.join(" / "));
  const isBest = (row) => row.every((share, kit) => rows.every((other) => share >= other[kit]));
  expect(rows.filter(isBest)).toEqual([]);
});
