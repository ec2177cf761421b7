import { GRADES, MOST_NAMELESS_BOXES } from "../../rules/fate/nameless";
import { LIMITS } from "../../rules/limits";
import { choice, int, intOrNull } from "../fields";
import { ActorData, actorSchema } from "./base";

const schema = () => ({
  ...actorSchema(),
  grade: choice(GRADES, "average"),
  /** Where nameless NPCs have no grades: how many boxes each has. Null for what the grade gives. */
  boxes: intOrNull(0, MOST_NAMELESS_BOXES.minor),
  /** The fallen included. */
  size: int(1, 1, LIMITS.members),
  /** How many were standing when it was marked as taken out by hand. Unmarking it brings those back. */
  routed: int(0, 0, LIMITS.members),
});

/** One or more nameless NPCs. The marks are those of the member in front, and there is one set of gear. */
export class MobData extends ActorData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
