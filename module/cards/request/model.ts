import { CardData, cardSchema, partySchema } from "../../data/card";
import { choice, flag, group, intOrNull, list, text } from "../../data/fields";
import { typed, type Thread } from "../../rules/cards/steps";
import type { Assessment } from "../../rules/cards/transfers";
import { HELP_STYLES } from "../../rules/fate/editions";
import { LIMITS } from "../../rules/limits";
import { assessRequest, requestState, RequestStep, type RequestState } from "./state";

const schema = () => ({
  ...cardSchema(),
  title: text(),
  tasks: list(
    group({
      text: text(),
      /** Empty if the roller picks one. */
      skill: group({ key: text(), name: text() }),
      difficulty: intOrNull(-LIMITS.modifier, LIMITS.modifier),
      rollers: list(group(partySchema())),
    }),
  ),
  secret: flag(),
  /** The rule for help that it began under. */
  help: choice(HELP_STYLES, "skilled"),
});

/** Asks for a roll, or for the rolls of a challenge. */
export class RequestData extends CardData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override get lasts(): "scene" {
    return "scene";
  }

  get named(): string[] {
    return this.tasks.flatMap(({ rollers }) => rollers.map(({ actor }) => actor));
  }

  stateIn(thread: Thread): RequestState {
    return requestState(this, typed(RequestStep, thread));
  }

  assess(thread: Thread): Assessment {
    return assessRequest(this.stateIn(thread));
  }
}
