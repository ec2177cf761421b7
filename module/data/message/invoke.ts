import { INVOKE_USES, PAYMENTS } from "../../rules/threads/steps";
import { choice, group, int, modifier, text } from "../fields";
import { partySchema } from "./parts";

const schema = () => ({
  thread: text(),
  by: group(partySchema()),
  attempt: int(0, 0),
  use: choice(INVOKE_USES, "bonus"),
  payment: choice(PAYMENTS, "paid"),
  holder: text(),
  aspect: text(),
  /** Empty for a hidden aspect. */
  text: text(),
  value: modifier(),
});

/** An aspect or a stunt brought to bear on a roll. */
export class InvokeData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
