import { MOST_TRAITS, WEAPON_TRAITS } from "../../rules/stress/traits";
import { weightInTwoHands, WEIGHTS, type Weight } from "../../rules/stress/weapons";
import { choice, flag, text } from "../fields";
import { attackSchema, traitsSchema } from "./traits";

export const GRIPS = ["one", "two", "either"] as const;

function withinTraitLimit(value: unknown): void {
  if (Array.isArray(value) && value.length > MOST_TRAITS)
    throw new Error(game.i18n.format("SUNDER.Refusal.tooManyTraits", { limit: String(MOST_TRAITS) }));
}

const schema = () => ({
  ...traitsSchema(),
  ...attackSchema(),
  equipped: flag(),
  /** Part of the body: it takes no hand, is always equipped, and cannot be given away. */
  natural: flag(),
  /** For a weapon that takes either grip, its weight in one hand. */
  weight: choice(WEIGHTS, "medium"),
  /** What Weapon and Shield stunts match, whatever the case. */
  family: text(),
  grip: choice(GRIPS, "one"),
  /** The switch of a weapon that takes either grip. */
  inTwoHands: flag(),
  reach: flag(),
  traits: new foundry.data.fields.ArrayField(choice(WEAPON_TRAITS, "parrying"), { validate: withinTraitLimit }),
});

export class WeaponData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["SUNDER.Item"];

  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  override prepareDerivedData(): void {
    this.equipped ||= this.natural;
  }

  get twoHanded(): boolean {
    return this.grip === "two" || (this.grip === "either" && this.inTwoHands);
  }

  get heldWeight(): Weight {
    return this.grip === "either" && this.inTwoHands ? weightInTwoHands(this.weight) : this.weight;
  }
}
