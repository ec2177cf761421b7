import { LIMITS } from "../../rules/limits";
import { choice, group, id, int, list, text } from "../fields";
import { ActorData, actorSchema } from "./base";

export const MILESTONES = ["minor", "significant", "major"] as const;

const schema = () => ({
  ...actorSchema(),
  fatePoints: group({
    /** The points held. */
    base: int(3),
    /** Before stunts and extras are paid for. */
    refresh: int(3, 1, LIMITS.modifier),
  }),
  /** What milestones have granted and the player has yet to spend. */
  advances: list(group({ id: id(), milestone: choice(MILESTONES, "minor"), grant: text() })),
  skillCap: int(4, 1, LIMITS.rank),
});

export class CharacterData extends ActorData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
