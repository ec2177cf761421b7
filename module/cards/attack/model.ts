import { CardData, cardSchema, partySchema } from "../../data/card";
import { choice, choiceOrNull, flag, group, int, intOrNull, list, text } from "../../data/fields";
import { LEFT_ON } from "../../data/item/traits";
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
import { WEAPON_TRAITS } from "../../rules/stress/traits";
import { assessExchange, exchangeState, lapsedSteps, SPECIAL_INTENTS, type ExchangeState } from "./state";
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
  /** How many more such attacks its weapon could make, if that has a limit. */
  left: intOrNull(0),
  /** The aspect that a hit leaves, if any, and the UUID of the zone that it would be in. */
  leaves: group({ text: text(), on: choice(LEFT_ON, "target"), zone: text() }),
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
    traits: list(choice(WEAPON_TRAITS, "parrying")),
    blast: flag(),
  }),
  ruleset: choice(RULESET_IDS, "stress"),
  options: group({
    weaponTraits: flag(),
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
    const { by, dealt, strike, options, splits, special, leaves, named: targets } = this;
    const attack = {
      leaves,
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

  override standingSteps(thread: Thread, _hasLeft: unknown, isOut: (actor: string) => boolean): Thread["steps"] {
    const lapsed = lapsedSteps(this.stateIn(thread), isOut);
    return thread.steps.filter(({ id }) => !lapsed.some((step) => step.id === id));
  }
}
