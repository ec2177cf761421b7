import * as v from "valibot";
import { union, type DamageState, type Wear } from "./damage-state";
import { GEAR_TRACKS } from "./hit";

const Indexes = v.array(v.number());
const MarkChange = v.object({ marked: Indexes, cleared: Indexes });
type MarkChange = v.InferOutput<typeof MarkChange>;

const GearChange = v.object({
  ...MarkChange.entries,
  item: v.string(),
  track: v.picklist(GEAR_TRACKS),
  /** 1 if it became sundered, -1 if it ceased to be. */
  sundered: v.number(),
  lost: v.number(),
  /** The item's count of renewals once this was applied. */
  renewals: v.number(),
});
type GearChange = v.InferOutput<typeof GearChange>;

/** What one Apply did to an actor. Its card keeps this, and Undo reverses it. */
export const Damage = v.object({
  gear: v.array(GearChange),
  body: v.array(v.object({ ...MarkChange.entries, track: v.string() })),
  /** The ids of those taken. */
  consequences: v.array(v.string()),
  fallen: v.number(),
});
export type Damage = v.InferOutput<typeof Damage>;

function without(a: readonly number[], b: readonly number[]): number[] {
  return a.filter((index) => !b.includes(index));
}

function markChange(before: readonly number[], after: readonly number[]): MarkChange {
  return { marked: without(after, before), cleared: without(before, after) };
}

function isSome({ marked, cleared }: MarkChange): boolean {
  return marked.length + cleared.length > 0;
}

function gearChanges(before: Wear, after: Wear): GearChange[] {
  return GEAR_TRACKS.map((track) => ({
    item: after.id,
    track,
    ...markChange(before.marks[track], after.marks[track]),
    sundered: track === "stress" ? Number(after.sundered) - Number(before.sundered) : 0,
    lost: track === "stress" ? after.lost - before.lost : 0,
    renewals: after.renewals,
  })).filter((change) => isSome(change) || change.sundered !== 0 || change.lost !== 0);
}

export function damageBetween(before: DamageState, after: DamageState): Damage {
  return {
    gear: after.gear.flatMap((piece) => gearChanges(before.gear.find(({ id }) => id === piece.id) ?? piece, piece)),
    body: Object.entries(after.marks)
      .map(([track, marks]) => ({ track, ...markChange(before.marks[track] ?? [], marks) }))
      .filter(isSome),
    consequences: after.consequences
      .map(({ id }) => id)
      .filter((id) => !before.consequences.some((old) => old.id === id)),
    fallen: after.fallen - before.fallen,
  };
}

function unmarked(marks: readonly number[], { marked, cleared }: MarkChange): number[] {
  return union(without(marks, marked), cleared);
}

function takeBackWear(piece: Wear, change: GearChange): void {
  // A shield that a later hit sundered stays so, with every box crossed. Armour with a box free is not sundered.
  if (piece.layer === "shield" && piece.sundered && change.sundered === 0) return;
  piece.marks[change.track] = unmarked(piece.marks[change.track], change);
  piece.lost -= change.lost;
  if (change.track === "stress") piece.sundered = change.sundered < 0;
}

/** Takes one Apply back, and leaves later hits alone. */
export function takenBack(
  state: DamageState,
  damage: Damage,
  isRepair = false,
): DamageState | "gearGone" | "gearRenewed" {
  const next = structuredClone(state);
  for (const change of damage.gear) {
    const piece = next.gear.find(({ id }) => id === change.item);
    if (!piece) return "gearGone";
    if (piece.renewals !== change.renewals) return "gearRenewed";
    takeBackWear(piece, change);
    // Taking a repair back makes the marks those of the earlier hits again.
    if (isRepair) piece.renewals -= 1;
  }
  for (const change of damage.body) {
    const marks = next.marks[change.track];
    if (marks) next.marks[change.track] = unmarked(marks, change);
  }
  next.consequences = next.consequences.filter(({ id }) => !damage.consequences.includes(id));
  next.fallen = Math.max(0, next.fallen - damage.fallen);
  return next;
}

/** Takes a box off the latest change that lists it, and answers whether one did. */
function strikeOff(others: readonly MarkChange[], list: keyof MarkChange, box: number): boolean {
  const owner = others.findLast((change) => change[list].includes(box));
  if (owner) owner[list] = without(owner[list], [box]);
  return owner !== undefined;
}

/** Returns the boxes that the undone hit marked and that are marked still. */
function reassignBoxes(undone: MarkChange, byUndo: MarkChange | undefined, others: readonly MarkChange[]): number[] {
  for (const box of undone.cleared) if (!byUndo?.marked.includes(box)) strikeOff(others, "marked", box);
  return undone.marked.filter((box) => !byUndo?.cleared.includes(box) && !strikeOff(others, "cleared", box));
}

/**
 * A later hit may have built on the one that is undone, by sundering the shield or felling that member of a mob. This
 * corrects the `standing` hits in place, so that they account for every mark, in whatever order they are undone.
 */
export function reassignMarks(undone: Damage, standing: Damage[], before: DamageState, after: DamageState): void {
  const byUndo = damageBetween(before, after);
  for (const change of undone.body) {
    const onTrack = ({ body }: Damage): MarkChange[] => body.filter(({ track }) => track === change.track);
    reassignBoxes(change, onTrack(byUndo)[0], standing.flatMap(onTrack));
  }
  for (const change of undone.gear) {
    const onPiece = ({ gear }: Damage): GearChange[] =>
      gear.filter(({ item, track }) => item === change.item && track === change.track);
    const [[reversed], others] = [onPiece(byUndo), standing.flatMap(onPiece)];
    const stillMarked = reassignBoxes(change, reversed, others);
    const sunderingHit = others.findLast(({ sundered }) => sundered > 0);
    if (sunderingHit && after.gear.some(({ id, sundered }) => id === change.item && sundered))
      sunderingHit.marked = union(sunderingHit.marked, stillMarked);
    const notReversed = change.sundered + (reversed?.sundered ?? 0);
    const cancelling = notReversed !== 0 && others.findLast(({ sundered }) => sundered === -notReversed);
    if (cancelling) cancelling.sundered = 0;
  }
}
