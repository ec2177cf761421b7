export function itemUuidIn(data: object): string | undefined {
  return "type" in data && data.type === "Item" && "uuid" in data && typeof data.uuid === "string"
    ? data.uuid
    : undefined;
}

/** The topmost token that this user can see at a point of the scene. */
export function tokenUnder({ x, y }: { x: number; y: number }): Token.Implementation | undefined {
  const there = canvas.tokens?.placeables.filter((token) => token.visible && token.bounds.contains(x, y)) ?? [];
  return there.sort(({ document: a }, { document: b }) => a.elevation - b.elevation || a.sort - b.sort).at(-1);
}
