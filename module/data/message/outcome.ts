import { SLOT_IDS } from "../../rules/fate/consequences";
import { LAYERS } from "../../rules/hit";
import { choice, flag, group, int, intOrNull, list, text } from "../fields";
import { partySchema } from "./parts";

export const BOX_STATES = ["free", "marked", "crossed", "barred", "passed"] as const;

const schema = () => ({
  thread: text(),
  by: group(partySchema()),
  attempt: int(0, 0),
  /** In the words of the client that applied it. */
  lines: list(group({ text: text(), alarming: flag() })),
  /** The line of defence as the hit left it. */
  rows: list(
    group({
      layer: choice(LAYERS, "body"),
      name: text(),
      boxes: list(group({ value: int(1), state: choice(BOX_STATES, "free") })),
      incoming: intOrNull(),
      held: int(0),
      sunders: flag(),
    }),
  ),
  consequences: list(group({ slot: choice(SLOT_IDS, "mild"), text: text() })),
});

/** Tells the table what was applied. It is for display only: the receipt is what counts. */
export class OutcomeData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
