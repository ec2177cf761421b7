import type { Means } from "../../../documents/attacks";

/** What an attack's button knows it by. */
export function keyOf(means: Means): string {
  if (means.kind === "item") return means.item.id ?? "";
  return means.kind === "skill" ? (means.skill.id ?? "") : means.kind;
}
