/** All that play makes of one actor, by the functions that its cards, sheets and endings call. No stored value is echoed. */
import { PLAIN_STRIKE } from "../../module/rules/hit.ts";

const ACTIONS = ["overcome", "advantage", "attack", "defend"];
const ENDINGS = ["conflict", "scene", "session", "scenario"];
const BLOWS = [{}, { range: "missile" }, { harm: "mental" }, { maximum: 20 }].map((each) => ({
  ...PLAIN_STRIKE,
  ...each,
}));

function landed(flows, strike, defender, shifts: number) {
  const { ruleset, options } = flows.currentRules();
  const harm = ruleset.harm(strike, { attack: shifts, defence: 0, traded: false, softened: 0 }, options);
  const hit = { strike, harm, options, fighter: defender };
  const { rows, consequences, fallen } = ruleset.resolve(hit, ruleset.plans(hit).suggested.choice);
  const forced = ruleset.forces(strike, shifts, defender.freeSlots)?.slot?.id;
  const layers = rows.map(({ boxes, crossed, flow, sunders }) => [boxes, crossed, flow, sunders]);
  return [harm.amount, layers, consequences.map(({ id, fixed }) => [id, fixed]), fallen, forced];
}

function meets(flows, strike, defender) {
  const defences = flows.defencesOf(defender, strike, flows.currentRules().ruleset);
  const fighter = flows.fighterOf(defender);
  return [
    defences.flatMap(({ skill, total, usual }) => (usual ? [skill.name, total] : [])),
    [1, 2, 3, 5, 8, 12].map((shifts) => landed(flows, strike, fighter, shifts)),
  ];
}

export function observe(flows, actor, foes) {
  const { ruleset } = flows.currentRules();
  const [items, skills] = [actor.items.contents, actor.items.filter(({ type }) => type === "skill")];
  const protective = items.filter(({ system }) => system.protection);
  const after = (ending) => {
    const writes = new flows.Writes();
    flows.closeActor(writes, actor, ending);
    return writes
      .list()
      .flatMap(({ assignments }) => assignments.map(({ path, value }) => [path, value?.length ?? value]));
  };
  const rolls = (skill, action) => [
    flows.skillBonus(actor, action, { skill: skill.key }).addends.map(({ value }) => value),
    flows.itemBonuses(actor, skill, action, ruleset).map(({ item, value, offered }) => {
      return [value, offered, flows.priceOf(actor, item).map(({ kind }) => kind), flows.checkAffordable(actor, item)];
    }),
  ];
  const raised = actor.type === "character" && flows.ADVANCES.raise(actor, { first: skills[0]?.id });
  return JSON.stringify([
    flows.attacksOf(actor).map(({ source, bonus, left, stowed }) => {
      const { strike } = flows.armedWith(actor, source, ruleset);
      return [bonus, left, stowed, foes.map((foe) => meets(flows, strike, foe))];
    }),
    BLOWS.map((strike) => meets(flows, strike, actor)),
    skills.map(({ system }) => ACTIONS.map((action) => rolls(system, action))),
    flows.aspectsOf(actor).map(({ text, kind, hidden, free }) => [text, kind, hidden, free]),
    [flows.slotsOf(actor).length, flows.isTakenOut(actor)],
    items.map(flows.carried).map((piece) => piece?.hands),
    protective.map((item) => [flows.checkUsable(actor, item)?.refused, flows.craftFor(actor, item).key]),
    actor.system.consequences.map((taken) => flows.treatmentDifficulty(actor, taken, "")),
    flows.placeOf({ actor }),
    ENDINGS.map(after),
    raised && [flows.refreshOf(actor), raised.advice, flows.grantTo(actor, "major")["system.advances"].length],
  ]);
}
