import { changesBetween, type Condition } from "./condition";
import { filed, type Changes, type GearChange, type MarkChange, type Paperwork, type Receipt } from "./receipt";

type Direction = keyof MarkChange;

function sameGear(changes: Changes, { item, track }: GearChange): GearChange[] {
  return changes.gear.filter((change) => change.item === item && change.track === track);
}

function disown(others: readonly MarkChange[], direction: Direction, box: number): boolean {
  const owner = others.findLast((change) => change[direction].includes(box));
  if (owner) owner[direction] = owner[direction].filter((index) => index !== box);
  return owner !== undefined;
}

/** Returns the boxes that it marked, that Undo did not free, and that no other receipt had cleared. */
function handOver(undone: MarkChange, made: MarkChange | undefined, others: readonly MarkChange[]): number[] {
  for (const box of undone.cleared) if (!made?.marked.includes(box)) disown(others, "marked", box);
  return undone.marked.filter((box) => !made?.cleared.includes(box) && !disown(others, "cleared", box));
}

function handOverWear(undone: GearChange, made: GearChange | undefined, others: GearChange[], isBroken: boolean): void {
  const left = handOver(undone, made, others);
  const breaker = others.findLast(({ sundered }) => sundered > 0);
  if (breaker && isBroken) breaker.marked = [...new Set([...breaker.marked, ...left])].sort((a, b) => a - b);

  const unexplained = undone.sundered + (made?.sundered ?? 0);
  const owner = unexplained === 0 ? undefined : others.findLast(({ sundered }) => sundered === -unexplained);
  if (owner) owner.sundered = 0;
}

/**
 * Marks a receipt undone. A later hit may have built on it, by sundering the shield or felling that member of a mob.
 * Its receipt is put right, so that whatever the order of undoing, the receipts that stand account for every mark.
 */
export function filedUndone(paperwork: Paperwork, receipt: Receipt, before: Condition, after: Condition): Paperwork {
  const next = structuredClone(filed(paperwork, { ...receipt, undone: true }));
  const standing = next.receipts.filter(({ undone, at }) => !undone && at > next.closedThrough);
  const made = changesBetween(before, after);
  for (const change of receipt.body) {
    const onTrack = ({ body }: Changes): MarkChange[] => body.filter(({ track }) => track === change.track);
    handOver(change, onTrack(made)[0], standing.flatMap(onTrack));
  }
  for (const change of receipt.gear) {
    const others = standing.flatMap((other) => sameGear(other, change));
    const isBroken = after.gear.some(({ id, sundered }) => id === change.item && sundered);
    handOverWear(change, sameGear(made, change)[0], others, isBroken);
  }
  return next;
}
