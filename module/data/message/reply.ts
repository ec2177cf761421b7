import { group, text } from "../fields";
import { bonusSchema, partySchema } from "./parts";

const schema = () => ({
  thread: text(),
  by: group(partySchema()),
  bonus: group(bonusSchema()),
  answers: text(),
});

/** A roll in answer to a card. */
export class ReplyData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
