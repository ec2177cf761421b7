import { template } from "../../foundry/system";
import { RULESET_IDS } from "../../rules/ruleset";

const SHARED = ["portrait", "tabs", "icon", "boxes", "upkeep", "options", ...RULESET_IDS.map((id) => `facts/${id}`)];

/** The paths of the partials that every sheet uses, and of these. */
export function partials(...names: string[]): string[] {
  return [...SHARED, ...names].map((name) => template(`sheets/${name}`));
}
