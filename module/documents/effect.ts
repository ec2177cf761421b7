import { currentRuleset } from "../foundry/settings";
import { isOurIcon } from "../foundry/statuses";
import { isGear, isProtective, type SunderItem } from "./item";
import { isItem, type Editable } from "./lookup";

function isInUse(item: SunderItem): boolean {
  if (!isGear(item)) return true;
  const serves = isProtective(item)
    ? currentRuleset().stateOf(item.system.protection) === "usable"
    : item.system.quantity > 0;
  return item.system.equipped && serves;
}

class SunderEffect<Type extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<Type> {
  /** Like a bonus, an effect on carried gear stops while that is stowed, broken or used up. */
  override get isSuppressed(): boolean {
    const source: unknown = this.parent;
    return super.isSuppressed || (isItem(source) && source.isEmbedded && !isInUse(source));
  }
}

/** An actor's effects and those that its items pass on, or an item's own. Our status icons are left out. */
export function activeEffectsOf(document: Editable): ActiveEffect.Implementation[] {
  const effects = isItem(document) ? document.effects.contents : [...document.allApplicableEffects()];
  return effects.filter(({ id }) => !isOurIcon(id));
}

export function registerEffects(): void {
  CONFIG.ActiveEffect.documentClass = SunderEffect;
  // An item's effects apply from the item, and are not copied to its actor.
  CONFIG.ActiveEffect.legacyTransferral = false;
}
