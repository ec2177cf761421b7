import { group, text } from "../fields";
import { partySchema } from "./parts";

const schema = () => ({
  by: group(partySchema()),
  target: group(partySchema()),
  aspect: text(),
  complication: text(),
});

/** Offers a fate point for a complication. */
export class CompelData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
