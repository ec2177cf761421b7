import { CardData, cardSchema, partySchema, stockAspect } from "../../data/card";
import { choice, group, int, intOrNull, modifier, text } from "../../data/fields";
import { typed, type Thread } from "../../rules/cards/steps";
import type { Assessment } from "../../rules/cards/transfers";
import { HELP_STYLES } from "../../rules/fate/editions";
import { LIMITS } from "../../rules/limits";
import { REPAIR_DIFFICULTY } from "../../rules/stress/gear";
import { assessCheck, checkStateOf, CheckStep, PURPOSES, type CheckState } from "./state";

const schema = () => ({
  ...cardSchema(),
  /** Someone else than `by` if the card asks them to roll. */
  roller: group(partySchema()),
  opponent: group(partySchema()),
  purpose: choice(PURPOSES, "overcome"),
  skill: group({ key: text(), name: text(), nameKey: text() }),
  /** For a roll that the card asks someone else to make. */
  modifier: modifier(),
  difficulty: intOrNull(-LIMITS.modifier, LIMITS.modifier),
  /** The rule for help that it began under. */
  help: choice(HELP_STYLES, "skilled"),
  subject: group({ holder: text(), id: text(), text: text() }),
  stock: stockAspect(),
  /** For a repair, the count of the gear when it began: a roll serves the sundering that it was made for. */
  renewals: int(0, 0),
});

/** Opens any roll that is no attack. */
export class CheckData extends CardData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  get named(): string[] {
    return [this.roller.actor, this.opponent.actor, this.subject.holder];
  }

  stateIn(thread: Thread): CheckState {
    const { purpose, subject, help, roller, opponent } = this;
    const difficulty = purpose === "repair" ? REPAIR_DIFFICULTY : this.difficulty;
    const check = { purpose, subject, help, difficulty, roller: roller.actor, opponent: opponent.actor };
    return checkStateOf(check, typed(CheckStep, thread));
  }

  assess(thread: Thread): Assessment {
    return assessCheck(this.stateIn(thread));
  }
}
