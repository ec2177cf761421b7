export const FREE_STUNTS = 3;

/** Stunts past the free ones cost 1 refresh each, and extras what they say. */
export function refreshSpent(stunts: number, extras: number): number {
  return Math.max(0, stunts - FREE_STUNTS) + extras;
}

export function refreshLeft(refresh: number, spent: number): number {
  return Math.max(1, refresh - spent);
}
