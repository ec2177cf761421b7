import { planBody } from "../fate/body";
import { freeBoxes, indexesOf } from "../fate/boxes";
import { absorbedBy, slotsFor } from "../fate/consequences";
import { chosenTrack, NO_CHOICE, type Choice, type Hit, type Plan, type Plans } from "../hit";
import { PLAN_IDS, type PlanId } from "../options";
import { cover } from "./cover";
import { armourRoom, inTheWay, shieldRoom, strainOn, throughGear } from "./layers";
import { resolveOne } from "./member";

function planShield(hit: Hit, plan: PlanId): Choice {
  const shield = inTheWay(hit, "shield");
  if (!shield) return NO_CHOICE;
  const { atShield } = hit.strike;
  if (strainOn(shield, hit).breaks)
    return { ...NO_CHOICE, giveUpShield: atShield || hit.relied === true || plan !== "spare" };
  const rules = { plan: atShield ? "cover" : plan, oneBox: hit.options.oneBox, keepOne: false } as const;
  return { ...NO_CHOICE, shield: indexesOf(cover(freeBoxes(shield.boxes), shieldRoom(hit), rules)) };
}

function planArmour(hit: Hit, choice: Choice, plan: PlanId): Choice {
  const armour = inTheWay(hit, "armour");
  if (!armour) return choice;
  const room = armourRoom(hit, throughGear(hit, choice).pastShield);
  const rules = { plan, oneBox: hit.options.oneBox, keepOne: plan === "spare" && !armour.unbreakable };
  return { ...choice, armour: indexesOf(cover(freeBoxes(armour.boxes), room, rules)) };
}

/** Keeps the choice's gear, and plans the body for what gets through it. */
export function withBodyPlanned(hit: Hit, choice: Choice, absorbed = 0): Choice {
  const { strike, fighter } = hit;
  const stress = throughGear(hit, choice).wearer - absorbed;
  const body = planBody(stress, chosenTrack(hit, choice), slotsFor(fighter.freeSlots, strike.harm));
  return {
    ...choice,
    body: indexesOf(body?.boxes ?? []),
    slots: body?.slots.map(({ id }) => id) ?? [],
    out: false,
  };
}

export function planned(hit: Hit, id: PlanId): Plan {
  return { id, choice: withBodyPlanned(hit, planArmour(hit, planShield(hit, id), id)) };
}

function cost(hit: Hit, { choice }: Plan): number {
  const { takenOut, consequences } = resolveOne(hit, choice);
  return takenOut ? Infinity : absorbedBy(consequences);
}

/** The table's starting plan, or Best cover where that keeps the character in the fight or lowers the consequences. */
function suggestedPlan(hit: Hit): Plan {
  const starting = planned(hit, hit.options.startingPlan);
  const best = planned(hit, "cover");
  return cost(hit, best) < cost(hit, starting) ? best : starting;
}

export function plansFor(hit: Hit): Plans {
  const suggested = suggestedPlan(hit);
  const all = PLAN_IDS.map((id) => (id === suggested.id ? suggested : planned(hit, id)));
  const same = (a: Plan, b: Plan): boolean => JSON.stringify(a.choice) === JSON.stringify(b.choice);
  const plans = all.filter((plan) => plan === [suggested, ...all].find((other) => same(other, plan)));
  return { plans, suggested };
}
