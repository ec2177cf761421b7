import * as v from "valibot";
import { CardData, cardSchema, partySchema } from "../../data/card";
import { group, int, list, objects, text } from "../../data/fields";
import { step, typed, type Thread } from "../../rules/cards/steps";
import type { Assessment } from "../../rules/cards/transfers";

const schema = () => ({
  ...cardSchema(),
  recipient: group(partySchema()),
  items: list(group({ uuid: text(), name: text(), quantity: int(1, 0) })),
  /** A copy of each piece of loot, for when its token has been cleared from the map. */
  copies: objects(),
});

/** A claim moves the item whose UUID it names. A gift is declined by its recipient, or taken back by its giver. */
export const HandoverStep = v.variant("kind", [step("claim", { item: v.string() }), step("decline", {})]);

/** Offers gear: a gift to one recipient, or loot with none. */
export class HandoverData extends CardData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  /** Loot is shared out after the fight. */
  override get lasts(): "scene" {
    return "scene";
  }

  get named(): string[] {
    return [this.recipient.actor];
  }

  assess(thread: Thread): Assessment {
    const { steps } = typed(HandoverStep, thread);
    return { transfers: [], settled: steps.length >= this.items.length };
  }
}
