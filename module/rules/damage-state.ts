import type { GearTrack, Result, Row } from "./hit";

export interface Wear {
  id: string;
  layer: "shield" | "armour";
  equipped: boolean;
  marks: Record<GearTrack, number[]>;
  sundered: boolean;
  lost: number;
  renewals: number;
}

export interface Consequence {
  id: string;
  slot: string;
  text: string;

  fresh: boolean;
  recovering: boolean;
  wait: number;
}

/** All that a hit can change. */
export interface DamageState {
  /** By the id of each track. */
  marks: Record<string, number[]>;
  consequences: Consequence[];
  fallen: number;
  gear: Wear[];
}

export function union(a: readonly number[], b: readonly number[]): number[] {
  return [...new Set([...a, ...b])].sort((x, y) => x - y);
}

function crossedOff(state: DamageState, rows: readonly Row[]): DamageState {
  const next = structuredClone(state);
  for (const row of rows) {
    if (row.layer === "body") {
      next.marks[row.track] = union(next.marks[row.track] ?? [], row.crossed);
      continue;
    }
    const piece = next.gear.find(({ layer, equipped }) => equipped && layer === row.layer);
    if (!piece) continue;
    piece.marks[row.track] = union(piece.marks[row.track], row.crossed);
    piece.sundered ||= row.sunders;
  }
  return next;
}

/** The next member of a mob steps up unhurt. The gear stays as worn as it is. */
export function nextInLine(state: DamageState): DamageState {
  return { ...state, marks: Object.fromEntries(Object.keys(state.marks).map((id) => [id, []])) };
}

export function afterHit(
  state: DamageState,
  { rows, survivor, fallen }: Pick<Result, "rows" | "survivor" | "fallen">,
  members: number,
  taken: readonly Consequence[],
): DamageState {
  const replaced = fallen > 0 && fallen < members;
  const hurt = crossedOff(state, rows);
  const next = replaced ? crossedOff(nextInLine(hurt), survivor) : hurt;
  return {
    ...next,
    consequences: [...next.consequences, ...taken],
    fallen: state.fallen + Math.min(fallen, members),
  };
}
