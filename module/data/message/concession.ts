import { SLOT_IDS } from "../../rules/fate/consequences";
import { group, int } from "../fields";
import { partySchema } from "./parts";

const schema = () => ({
  by: group(partySchema()),
  /** How many were taken in this conflict. */
  consequences: int(0, 0, SLOT_IDS.length),
});

/** Gives up a conflict. */
export class ConcessionData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
