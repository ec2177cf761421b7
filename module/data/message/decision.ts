import { DECISIONS } from "../../rules/threads/steps";
import { choice, group, int, list, modifier, text } from "../fields";
import { partySchema } from "./parts";

const schema = () => ({
  thread: text(),
  by: group(partySchema()),
  attempt: int(0, 0),
  kind: choice(DECISIONS, "withdraw"),
  subject: text(),
  text: text(),
  values: list(modifier()),
});

/** Any other step on a card. */
export class DecisionData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
