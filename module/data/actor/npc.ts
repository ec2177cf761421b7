import { ActorData, actorSchema } from "./base";

/** A named NPC, who spends from the GM's pool. */
export class NpcData extends ActorData {
  static override defineSchema(): ReturnType<typeof actorSchema> {
    return actorSchema();
  }
}
