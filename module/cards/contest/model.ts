import { CardData, cardSchema, partySchema } from "../../data/card";
import { choice, flag, group, int, list, modifier, text } from "../../data/fields";
import { typed, type Thread } from "../../rules/cards/steps";
import type { Assessment } from "../../rules/cards/transfers";
import { VICTORIES_NEEDED } from "../../rules/fate/contest";
import { HELP_STYLES } from "../../rules/fate/editions";
import { assessContest, contestState, ContestStep, MOST_VICTORIES, type ContestState } from "./state";

const schema = () => ({
  ...cardSchema(),
  title: text(),
  /** What the sides are likely to roll. Empty if the GM named none. */
  skill: group({ key: text(), name: text() }),
  /** A side with no name goes by its members' names. */
  sides: list(group({ name: text(), members: list(group(partySchema())) })),
  difficulties: list(modifier()),
  needed: int(VICTORIES_NEEDED, 1, MOST_VICTORIES),
  /** Fate Condensed: a failed advantage may give the other side a free invoke, and keep its roll. */
  mayYield: flag(),
  /** The GM can deal the losing margin as stress. */
  dangerous: flag(),
  /** The rule for help that it began under. */
  help: choice(HELP_STYLES, "skilled"),
});

/** Opens a contest. */
export class ContestData extends CardData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override get lasts(): "scene" {
    return "scene";
  }

  get named(): string[] {
    return this.sides.flatMap(({ members }) => members.map(({ actor }) => actor));
  }

  stateIn(thread: Thread): ContestState {
    return contestState(this, typed(ContestStep, thread));
  }

  assess(thread: Thread): Assessment {
    return assessContest(this.stateIn(thread));
  }
}
