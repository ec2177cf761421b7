import { ASPECT_KINDS } from "../../rules/fate/setup";
import { LIMITS } from "../../rules/limits";
import { slotSchema, trackSchema } from "../body";
import { choice, flag, group, html, id, int, intOrNull, list, marks, modifier, text } from "../fields";
import { holdingsSchema } from "../table";

export interface Bar {
  value: number;
  max: number;
}

/** Derived, for token bars. The boxes count those still free. */
export type Bars = Record<"body" | "mental" | "armour" | "shield" | "fatePoints", Bar>;

export const actorSchema = () => ({
  ...holdingsSchema(),
  /** How often it has used each stunt, and the special invocation, since they last came back. */
  uses: list(group({ of: text(), count: int(0, 0) })),
  /** An empty label reads as the kind's name. */
  aspects: list(
    group({
      id: id(),
      kind: choice(ASPECT_KINDS, "other"),
      label: text(),
      text: text(),
      hidden: flag(),
      hardy: flag(),
      /** What it said before an extreme consequence replaced it, for Undo. */
      former: text(),
      /** The id of that consequence. */
      replacedBy: text(),
    }),
  ),
  marks: group({ physical: marks(), mental: marks(), wounds: marks() }),
  /** The marks on the world's other tracks. */
  trackMarks: list(group({ track: text(), marks: marks() })),
  /** Its own. One with the id of one of the world's takes that one's place. */
  customTracks: list(group({ ...trackSchema(), marks: marks() })),
  customSlots: list(group(slotSchema())),
  /** It has none of the world's tracks and slots. */
  ownBody: flag(),
  /** In place of those that its skills give. */
  woundBoxes: intOrNull(0, LIMITS.boxes),
  grantedWoundBoxes: int(0, 0, LIMITS.boxes),
  /** For active effects: added to every roll of that action. */
  modifiers: group({ overcome: modifier(), advantage: modifier(), attack: modifier(), defend: modifier() }),
  consequences: list(
    group({
      id: id(),
      slot: text("mild"),
      text: text(),

      /** Taken in the conflict under way. */
      fresh: flag(),
      /** Treated, and waiting out its time. */
      recovering: flag(),
      /** How many more scenes, sessions or scenarios must end before it clears. */
      wait: int(0, 0),
    }),
  ),
  /** How many are taken out: 0 or 1, or any number in a mob. */
  fallen: int(0, 0, LIMITS.members),
  conceded: flag(),

  fullDefence: flag(),

  /** What anyone who may glimpse the actor sees. */
  description: html(),
  notes: html(),
  gmNotes: html(),
});

export abstract class ActorData<
  Schema extends ReturnType<typeof actorSchema> = ReturnType<typeof actorSchema>,
> extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["SUNDER.Actor"];

  declare bars: Bars;
}
