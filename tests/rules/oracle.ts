// The Stress rules once more, by trying every subset. It shares no code with the real ones.
import { sum } from "./fighters";

export const WORTH = { mild: 2, moderate: 4, severe: 6, extreme: 8 };

export const freeValues = (boxes) => boxes.filter((box) => !box.marked).map((box) => box.value);

function subsets(values: number[]): number[][] {
  return values.reduce((sets, value) => [...sets, ...sets.map((set) => [...set, value])], [[]]);
}

/** The candidate whose list of scores is lowest, earlier scores first. */
function lowest(candidates, scores) {
  const compare = (a, b) => a.map((score, at) => score - (b[at] ?? 0)).find((difference) => difference !== 0) ?? 0;
  return candidates.toSorted((a, b) => compare(scores(a), scores(b)))[0];
}

function choose(free: number[], room: number, plan: string, oneBox: boolean, keepOne: boolean): number[] {
  if (room <= 0 || free.length === 0 || (keepOne && free.length === 1)) return [];
  if (oneBox) return [free.find((value) => value >= room) ?? free.at(-1)];
  if (plan === "order") {
    const taken = [];
    for (const value of free) if (sum(taken) + value <= room) taken.push(value);
    return taken.length > 0 ? taken : [free[0]];
  }
  const allowed = subsets(free).filter((set) => !keepOne || set.length < free.length);
  return lowest(allowed, (set) => [-Math.min(sum(set), room), sum(set), set.length, ...set.toReversed()]);
}

const UNTOUCHED = { crossed: [], absorbed: 0, sundered: false };

function shieldTakes({ fighter: { shield }, harm: { amount }, strike, options }, plan: string) {
  if (shield?.state !== "usable") return UNTOUCHED;
  const free = freeValues(shield.boxes);
  const capacity = options.oneBox ? Math.max(0, ...free) : sum(free);
  if (amount > capacity && strike.atShield) return { crossed: free, absorbed: amount, sundered: true };
  if (amount > capacity && !options.sturdyShields) {
    return plan === "spare" ? UNTOUCHED : { crossed: free, absorbed: capacity + 1, sundered: true };
  }
  const crossed = choose(free, amount, strike.atShield ? "cover" : plan, options.oneBox, false);
  return { crossed, absorbed: Math.min(sum(crossed), amount), sundered: false };
}

function armourTakes({ fighter: { armour }, options }, reaching: number, plan: string) {
  if (armour?.state !== "usable" || reaching === 0) return UNTOUCHED;
  const free = freeValues(armour.boxes);
  const crossed = choose(free, reaching - 1, plan, options.oneBox, plan === "spare");
  return { crossed, absorbed: Math.min(sum(crossed), reaching - 1), sundered: crossed.length === free.length };
}

function bodyTakes({ fighter }, stress: number) {
  const slots = fighter.freeSlots.filter((slot) => slot.severity !== "extreme" && slot.only !== "mental");
  const ways = subsets(slots.map((slot) => WORTH[slot.severity]))
    .flatMap((consequences) => [0, ...freeValues(fighter.tracks.physical)].map((box) => ({ consequences, box })))
    .filter(({ consequences, box }) => sum(consequences) + box >= stress);
  const best = lowest(ways, ({ consequences, box }) => [sum(consequences), Math.max(0, ...consequences), box]);
  return { box: best?.box ?? 0, consequences: best?.consequences ?? [], takenOut: !best };
}

export function oracle(hit, plan: string) {
  const shield = shieldTakes(hit, plan);
  const armour = armourTakes(hit, hit.harm.amount - shield.absorbed, plan);
  const wearer = hit.harm.amount - shield.absorbed - armour.absorbed;
  return { shield, armour, wearer, ...bodyTakes(hit, wearer) };
}

export function oracleSuggestion(hit) {
  const [starting, cover] = [oracle(hit, hit.options.startingPlan), oracle(hit, "cover")];
  const better = !cover.takenOut && (starting.takenOut || sum(cover.consequences) < sum(starting.consequences));
  return better ? cover : starting;
}
