import type { Box } from "../fate/boxes";
import { fewestThenLowest, setsBySum } from "../fate/subsets";
import type { PlanId } from "../options";
import { total } from "../reason";

function inOrder(free: readonly Box[], room: number): Box[] {
  const crossed: Box[] = [];
  let left = room;
  for (const box of free) {
    if (box.value > left) break;
    crossed.push(box);
    left -= box.value;
  }
  return crossed.length > 0 ? crossed : free.slice(0, 1);
}

function bestCover(free: readonly Box[], room: number, keepOne: boolean): Box[] {
  if (total(free) <= room) {
    const spared = keepOne ? free.findLast(({ value }) => value === free[0]?.value) : undefined;
    return free.filter((box) => box !== spared);
  }
  const sets = setsBySum(free, fewestThenLowest, room).filter(({ set }) => !keepOne || set.length < free.length);
  return (sets.find(({ sum }) => sum >= room) ?? sets.at(-1))?.set ?? [];
}

function oneBox(free: readonly Box[], room: number): Box[] {
  const enough = Math.min(room, free.at(-1)?.value ?? 0);
  return free.filter((box) => box.value >= enough).slice(0, 1);
}

export interface CoverRules {
  plan: PlanId;
  oneBox: boolean;
  /** Leave a box free, so that the armour is not sundered. */
  keepOne: boolean;
}

/** The boxes that a plan crosses on one piece of gear. `free` is lowest first. */
export function cover(free: readonly Box[], room: number, rules: CoverRules): Box[] {
  if (room <= 0 || (rules.keepOne && free.length <= 1)) return [];
  if (rules.oneBox) return oneBox(free, room);
  return rules.plan === "order" ? inOrder(free, room) : bestCover(free, room, rules.keepOne);
}
