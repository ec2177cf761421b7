import { SEVERITIES } from "../../rules/fate/consequences";
import { ACTIONS } from "../../rules/fate/outcome";
import { HARM_KINDS } from "../../rules/fate/tracks";
import { RANGES } from "../../rules/hit";
import { LIMITS } from "../../rules/limits";
import { HIGHEST_RATING } from "../../rules/ratings/scale";
import { choice, choiceOrNull, flag, group, html, id, int, intOrNull, list, modifier, text } from "../fields";

export const ERAS = ["steel", "powder", "modern"] as const;
export const LEFT_ON = ["target", "zone"] as const;

/** Aspects and bonuses count while the item is in use. */
export const traitsSchema = () => ({
  description: html(),
  /** The earliest that has it, for the armoury. Null for any. */
  era: choiceOrNull(ERAS),
  aspects: list(group({ id: id(), text: text(), hidden: flag() })),
  bonuses: list(
    group({
      id: id(),
      /** A role or a skill's key. Empty for any skill. */
      skill: text(),
      /** Null for any action. */
      action: choiceOrNull(ACTIONS),
      value: modifier(),
      /** When it applies. With a condition the bonus is offered on the roll; without one it is added by itself. */
      condition: text(),
    }),
  ),
});

export const attackSchema = () => ({
  quantity: int(1, 0, LIMITS.quantity),
  /** Shots since it was last reloaded. */
  fired: int(0, 0),
  attack: group({
    /** A role or a skill's key. */
    skill: text("melee"),
    /** Roles or skill keys. Empty for the usual defences. */
    defendedBy: list(text()),
    harm: choice(HARM_KINDS, "physical"),
    range: choice(RANGES, "close"),
    extraStress: int(0, 0, LIMITS.modifier),
    bypassShield: flag(),
    bypassArmour: flag(),
    /** Taken from the quantity by each attack. */
    spends: int(0, 0, LIMITS.quantity),
    /** Between reloads. 0 if it needs none. */
    shots: int(0, 0, LIMITS.quantity),
    /** It leaves the hand at once, so nothing is put away for it. */
    thrown: flag(),
    /** It meets the whole zone of its target. */
    blast: flag(),
    /** An aspect that a hit leaves, such as Burning. */
    leaves: text(),
    leavesOn: choice(LEFT_ON, "target"),
    /** Several targets share the total, where otherwise each meets it whole. */
    splits: flag(),
    /** In place of what the weight forces. */
    forces: choiceOrNull(SEVERITIES),
  }),
  /** Null for what its weight gives, or for none if it is no weapon. */
  ratings: group({ weapon: intOrNull(0, HIGHEST_RATING) }),
  wounds: group({
    sharpness: int(0, 0, 2),
    heavy: flag(),
    modifiers: list(group({ id: id(), name: text(), value: modifier() })),
    /** 0 if it does not pierce. */
    piercing: int(0, 0, LIMITS.modifier),
    /** Makes it a firearm. */
    maximum: intOrNull(1, LIMITS.stress),
  }),
});
