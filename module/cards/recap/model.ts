import { CardData, cardSchema } from "../../data/card";
import { choice, group, int, list, text } from "../../data/fields";
import type { Assessment } from "../../rules/cards/transfers";
import { ENDINGS } from "../../rules/fate/bookkeeping";

const schema = () => ({
  ...cardSchema(),
  ending: choice(ENDINGS, "conflict"),
  /** The fate points that it paid to each character. */
  paid: list(group({ actor: text(), count: int(0, 0) })),
  pool: int(0),
});

/** Posted by an ending: where the party stands. */
export class RecapData extends CardData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  get named(): string[] {
    return [];
  }

  assess(): Assessment {
    return { transfers: [], settled: true };
  }
}
