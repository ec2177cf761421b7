const HANDS = 2;

export interface Carried {
  id: string;
  place: "hand" | "shield" | "body";
  hands: number;
}

/**
 * What must be stowed to equip a piece: a character has two hands, readies one shield and wears one suit.
 * Weapons give way before the shield does.
 */
export function displacedBy(piece: Carried, equipped: readonly Carried[]): Carried[] {
  const others = equipped.filter(({ id }) => id !== piece.id);
  const displaced = others.filter(({ place }) => place === piece.place && place !== "hand");
  if (piece.hands === 0) return displaced;

  let handsLeft = HANDS - piece.hands;
  const held = others.filter((other) => other.hands > 0 && !displaced.includes(other));
  for (const other of held.toSorted((a, b) => Number(b.place === "shield") - Number(a.place === "shield"))) {
    if (other.hands <= handsLeft) handsLeft -= other.hands;
    else displaced.push(other);
  }
  return displaced;
}
