export const SIDES = ["players", "gm"] as const;
export type Side = (typeof SIDES)[number];

export function otherSide(side: Side): Side {
  return side === "gm" ? "players" : "gm";
}

/** The holder of the GM's pool and the scene's aspects. Every other holder is an actor, named by UUID. */
export const TABLE = "table";

export const PASSING_KINDS = ["game", "situation", "boost", "temporary"] as const;

/** An aspect that play puts on the scene or on an actor. */
export interface PassingAspect {
  text: string;
  kind: (typeof PASSING_KINDS)[number];
  hidden: boolean;
  /** The UUID of the zone that it belongs to. Only the table's aspects have one. */
  zone?: string | undefined;
  /** The id of the map that keeps it. No ending removes such an aspect. */
  map?: string | undefined;
  notes?: string | undefined;
}

/** A boost or a temporary aspect goes with its last free invoke. */
export function isFleeting({ kind }: { kind: string }): boolean {
  return kind === "boost" || kind === "temporary";
}

/** What actors and the table both hold. */
export interface Holdings {
  passingAspects: Record<string, PassingAspect>;
  freeInvokes: ({ aspect: string } & Record<Side, number>)[];
  /** Fate points that are paid out at the next ending. */
  owed: number;
}

export function freeInvokesIn({ freeInvokes }: Holdings, id: string): Record<Side, number> {
  const { players = 0, gm = 0 } = freeInvokes.find(({ aspect }) => aspect === id) ?? {};
  return { players, gm };
}

export function dropAspect(holdings: Holdings, id: string): void {
  delete holdings.passingAspects[id];
  holdings.freeInvokes = holdings.freeInvokes.filter(({ aspect }) => aspect !== id);
}

export function setFreeInvokes(holdings: Holdings, id: string, counts: Partial<Record<Side, number>>): void {
  const row = { aspect: id, ...freeInvokesIn(holdings, id), ...counts };
  const aspect = holdings.passingAspects[id];
  if (aspect && isFleeting(aspect) && row.players + row.gm === 0) dropAspect(holdings, id);
  else holdings.freeInvokes = [...holdings.freeInvokes.filter((other) => other.aspect !== id), row];
}

/** Stands beside the ids of stunts, in an actor's count of what it has used. */
export const SPECIAL_INVOCATIONS = "special";

export type Uses = { of: string; count: number }[];

export function usesIn(uses: Uses, id: string): number {
  return uses.find(({ of }) => of === id)?.count ?? 0;
}

export function withUses(uses: Uses, id: string, change: number): Uses {
  const count = usesIn(uses, id) + change;
  return [...uses.filter(({ of }) => of !== id), ...(count > 0 ? [{ of: id, count }] : [])];
}
