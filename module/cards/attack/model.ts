import { CardData, cardSchema, partySchema } from "../../data/card";
import { choice, choiceOrNull, flag, group, int, intOrNull, list, text } from "../../data/fields";
import { typed, type Thread } from "../../rules/cards/steps";
import type { Assessment } from "../../rules/cards/transfers";
import { SEVERITIES } from "../../rules/fate/consequences";
import { HARM_KINDS } from "../../rules/fate/tracks";
import { RANGES } from "../../rules/hit";
import { LIMITS } from "../../rules/limits";
import { PLAN_IDS } from "../../rules/options";
import { HIGHEST_RATING } from "../../rules/ratings/scale";
import { RULESET_IDS } from "../../rules/ruleset";
import { RULESETS } from "../../rules/rulesets";
import { assessExchange, exchangeState, lapsedOffers, SPECIAL_INTENTS, type ExchangeState } from "./state";
import { AttackStep } from "./steps";

const schema = () => ({
  ...cardSchema(),
  targets: list(group(partySchema())),
  /** The id of the item attacked with, if any. */
  item: text(),
  label: text(),
  /** The label's key in `lang/`, if the label is ours. */
  labelKey: text(),
  img: text(),

  /** Stress that a GM deals with no roll. */
  dealt: intOrNull(1, LIMITS.stress),
  splits: flag(),
  zones: group({ target: text(), across: list(group({ actor: text(), zone: text() })) }),
  special: choice(SPECIAL_INTENTS, "open"),
  strike: group({
    harm: choice(HARM_KINDS, "physical"),
    range: choice(RANGES, "close"),
    defendedBy: list(text()),
    extraStress: int(0, 0, LIMITS.modifier),
    bypassShield: flag(),
    bypassArmour: flag(),
    atShield: flag(),
    gauntlets: flag(),
    forces: choiceOrNull(SEVERITIES),
    rating: int(0, -LIMITS.stress, LIMITS.stress),
    maximum: intOrNull(1, LIMITS.stress),
    piercing: int(0, 0, LIMITS.modifier),
    weapon: int(0, 0, HIGHEST_RATING),
  }),
  ruleset: choice(RULESET_IDS, "stress"),
  options: group({
    oneBox: flag(),
    sturdyShields: flag(),
    startingPlan: choice(PLAN_IDS, "order"),
    specialOnlyAspects: flag(),
    capTotal: flag(),
    forgivingWounds: flag(),
  }),
});

/** Opens an exchange. It keeps the ruleset and the settings that it began under. */
export class AttackData extends CardData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  get named(): string[] {
    return this.targets.map(({ actor }) => actor);
  }

  stateIn(thread: Thread): ExchangeState {
    const { by, dealt, strike, options, splits, special, named: targets } = this;
    const attack = {
      actor: by.actor,
      dealt,
      strike,
      options,
      splits,
      special,
      targets,
      ruleset: RULESETS[this.ruleset],
    };
    return exchangeState(attack, typed(AttackStep, thread));
  }

  assess(thread: Thread): Assessment {
    return assessExchange(this.stateIn(thread));
  }

  override standingSteps(thread: Thread, hasLeft: (actor: string) => boolean): Thread["steps"] {
    const lapsed = lapsedOffers(this.stateIn(thread), hasLeft);
    return thread.steps.filter(({ id }) => !lapsed.some((step) => step.id === id));
  }
}
