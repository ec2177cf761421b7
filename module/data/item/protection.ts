import { boxesOf } from "../../rules/fate/boxes";
import type { GearState, Protection } from "../../rules/hit";
import { LIMITS } from "../../rules/limits";
import type { Build } from "../../rules/stress/gear";
import { boxValues, choice, flag, group, int, intOrNull, list, marks, text } from "../fields";
import { traitsSchema } from "./traits";

export const GEAR_EVENTS = ["sundered", "restored", "patched", "destroyed", "failed"] as const;

export const protectionSchema = () => ({
  ...traitsSchema(),
  equipped: flag(),
  unbreakable: flag(),
  /** Unique gear: these replace what its size, material or class gives. Empty and null replace nothing. */
  override: group({ boxes: boxValues(), physique: intOrNull(0, LIMITS.rank) }),
  marks: group({ stress: marks(), wounds: marks() }),
  sundered: flag(),
  /** How many of its highest boxes repairs have cost. */
  lost: int(0, 0, LIMITS.boxes),
  /** Counts repairs and mendings, so that Undo can tell that the marks are no longer those of its hit. */
  renewals: int(0, 0),
  /** Its latest sunderings and repairs, oldest first. `id` is that of the step on the card, for Undo. */
  history: list(group({ id: text(), event: choice(GEAR_EVENTS, "sundered"), who: text(), with: text() })),
  /** Who has tried to repair it in this scene since it was sundered. */
  tried: list(text()),
});

type Stored = foundry.data.fields.SchemaField.InitializedData<ReturnType<typeof protectionSchema>>;

/** Every box that it was made with, lowest first. */
export function wholeBoxes({ override }: Pick<Stored, "override">, build: Build): number[] {
  return override.boxes.length > 0 ? override.boxes.toSorted((a, b) => a - b) : build.boxes;
}

/** Gear stores what happened to it, and derives the rest from its build. */
export function protectionOf(stored: Stored, build: Build): Protection {
  const { override, lost, sundered, unbreakable } = stored;
  const whole = wholeBoxes(stored, build);
  const left = whole.slice(0, Math.max(0, whole.length - lost));
  const worn: GearState = sundered ? "sundered" : "usable";
  return {
    boxes: boxesOf(left, stored.marks.stress),
    state: left.length === 0 ? "destroyed" : worn,
    physique: override.physique ?? build.physique,
    unbreakable,
  };
}
