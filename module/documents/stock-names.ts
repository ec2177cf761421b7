/** Our compendiums are in English. Their gear and skills take their local names as they arrive in a world. */
import { keptSetting } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { reworded } from "../foundry/words";
import type { SunderItem } from "./item";

export function isStock({ flags }: SunderItem): boolean {
  return flags[SYSTEM_ID]?.stock === true;
}

/** What an item will be called once this user has brought it into the world. */
export function localName(item: SunderItem): string {
  if (!isStock(item)) return item.name;
  if (!item.is("skill")) return reworded(item.name, `Gear.${item.name}`);
  const { key } = item.system;
  const listed = keptSetting("setup").skills.find((skill) => skill.key === key);
  return listed?.name ?? reworded(item.name, `Skill.${key}`);
}

/** It is named once, and keeps that name in the hands of a user with another language. */
export function onArrival(item: SunderItem): Pick<Item.CreateData, "name" | "flags"> {
  return { name: localName(item), flags: { ...item.flags, [SYSTEM_ID]: { stock: false } } };
}
