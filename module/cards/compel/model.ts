import { CardData, cardSchema, partySchema, stockAspect } from "../../data/card";
import { group, text } from "../../data/fields";
import { typed, type Thread } from "../../rules/cards/steps";
import type { Assessment } from "../../rules/cards/transfers";
import { assessCompel, compelState, CompelStep, type CompelState } from "./state";

const schema = () => ({
  ...cardSchema(),
  target: group(partySchema()),
  aspect: text(),
  stock: stockAspect(),
  /** Where a hidden aspect is, since the card has none of its words. */
  source: group({ holder: text(), id: text() }),
  complication: text(),
});

/** Offers a fate point for a complication. */
export class CompelData extends CardData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  get named(): string[] {
    return [this.target.actor];
  }

  stateIn(thread: Thread): CompelState {
    return compelState(this.target.actor, typed(CompelStep, thread));
  }

  assess(thread: Thread): Assessment {
    return assessCompel(this.stateIn(thread));
  }

  override standingSteps({ steps }: Thread, hasLeft: (actor: string) => boolean): Thread["steps"] {
    const lapses = steps.length === 1 && hasLeft(this.target.actor);
    return lapses ? [...steps, { ...steps[0], id: "lapsed", kind: "withdraw" }] : steps;
  }
}
