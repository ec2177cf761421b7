import { icon } from "../foundry/system";
import type { Carried } from "../rules/fate/hands";
import { isStock, onArrival } from "./stock-names";

export type Weapon = SunderItem<"weapon">;
export type Shield = SunderItem<"shield">;
export type ArmourItem = SunderItem<"armour">;
export type SkillItem = SunderItem<"skill">;
export type Protective = Shield | ArmourItem;
/** What can be carried, given and looted. */
export type Gear = Weapon | Protective | SunderItem<"extra">;
/** What can have aspects and bonuses. */
export type Trait = Gear | SunderItem<"stunt">;
/** What can define an attack. */
export type Attacking = Weapon | SunderItem<"stunt"> | SunderItem<"extra">;

export const ITEM_TYPES = ["weapon", "shield", "armour", "skill", "stunt", "extra"] as const;

const ARTWORK: Record<string, string> = {
  weapon: icon("broadsword"),
  shield: icon("round-shield"),
  armour: icon("breastplate"),
  skill: icon("skills"),
  stunt: icon("star-swirl"),
  extra: icon("knapsack"),
};

export class SunderItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = ARTWORK[data?.type ?? ""];
    return img ? { img } : super.getDefaultArtwork(data);
  }

  is<Wanted extends Item.SubType>(type: Wanted): this is SunderItem<Wanted> {
    const own: string = this.type;
    return own === type;
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!this.pack && isStock(this)) this.updateSource(onArrival(this));
  }
}

export function isProtective(item: SunderItem): item is Protective {
  return item.is("shield") || item.is("armour");
}

export function isGear(item: SunderItem): item is Gear {
  return item.is("weapon") || item.is("extra") || isProtective(item);
}

export function isTrait(item: SunderItem): item is Trait {
  return item.is("stunt") || isGear(item);
}

export function definesAttack(item: SunderItem): item is Attacking {
  return item.is("weapon") || ((item.is("stunt") || item.is("extra")) && item.system.attacks);
}

export function isNatural(item: SunderItem): boolean {
  return (item.is("weapon") || item.is("armour")) && item.system.natural;
}

/** Where it goes when equipped. An extra takes no place, and nor does a part of the body. */
export function carried(item: SunderItem): Carried | null {
  if (isNatural(item)) return null;
  const id = item.id ?? "";
  if (item.is("weapon")) return { id, place: "hand", hands: item.system.twoHanded ? 2 : 1 };
  if (item.is("shield")) return { id, place: "shield", hands: 1 };
  return item.is("armour") ? { id, place: "body", hands: 0 } : null;
}

/** A stunt with a number of uses, or one that takes a fate point. */
export function hasPrice(item: SunderItem): item is SunderItem<"stunt"> {
  return item.is("stunt") && (item.system.uses.max > 0 || item.system.fatePoint);
}

export function costOf(items: readonly SunderItem[], type: "stunt" | "extra"): number {
  return items.reduce((sum, item) => sum + (item.is(type) ? item.system.cost : 0), 0);
}
