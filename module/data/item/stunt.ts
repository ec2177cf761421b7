import { LIMITS } from "../../rules/limits";
import { flag, int, text } from "../fields";
import { attackSchema, traitsSchema } from "./traits";

const schema = () => ({
  ...traitsSchema(),
  ...attackSchema(),
  /** Whether it defines an attack. */
  attacks: flag(),
  /** Makes it a Weapon and Shield stunt, for weapons of this family. */
  shieldFamily: text(),
  /** How many stunts it counts as. */
  cost: int(1, 0, LIMITS.modifier),
});

export class StuntData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["SUNDER.Item"];

  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
