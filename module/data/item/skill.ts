import { ROLES } from "../../rules/fate/roles";
import { SKILL_ATTACKS } from "../../rules/fate/skills";
import { LIMITS } from "../../rules/limits";
import { choice, flag, html, id, int, list } from "../fields";

export const skillDefinitionSchema = () => ({
  /** The same on every character who has this skill, whatever it is called. */
  key: id(),
  roles: list(choice(ROLES, "melee")),
  attacks: choice(SKILL_ATTACKS, "none"),
  defends: flag(),
});

const schema = () => ({ ...skillDefinitionSchema(), description: html(), rank: int(0, -LIMITS.rank, LIMITS.rank) });

export class SkillData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["SUNDER.Item"];

  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
