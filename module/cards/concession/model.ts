import * as v from "valibot";
import { CardData, cardSchema } from "../../data/card";
import { step, typed, type Thread } from "../../rules/cards/steps";
import { purseOf, type Assessment } from "../../rules/cards/transfers";
import { concessionPoints } from "../../rules/fate/consequences";

/** The GM may let them back into the conflict, which is the second step. */
export const ConcessionStep = v.variant("kind", [
  step("concede", { consequences: v.array(v.string()) }),
  step("rejoin", {}),
]);

/** Gives up a conflict. */
export class ConcessionData extends CardData {
  static override defineSchema(): ReturnType<typeof cardSchema> {
    return cardSchema();
  }

  get named(): string[] {
    return [];
  }

  /** The points are usable once the conflict is over. */
  assess(thread: Thread): Assessment {
    const [conceded, rejoined] = typed(ConcessionStep, thread).steps;
    if (conceded?.kind !== "concede" || rejoined) return { transfers: [], settled: true };
    const change = concessionPoints(conceded.consequences.length);
    return { transfers: [{ kind: "owed", holder: purseOf(conceded), change }], settled: true };
  }
}
