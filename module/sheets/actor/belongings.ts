import type { FateActor } from "../../documents/actor";
import { armedWith, leftText, needsReloading, readyAttacks, usableShield } from "../../documents/attacks";
import { bonusOf } from "../../documents/bonuses";
import { defencesOf } from "../../documents/defences";
import { ranksOfActor, wornArmour } from "../../documents/fighter";
import { carried, definesAttack, isGear, isNatural, isProtective, isTrait, type Trait } from "../../documents/item";
import { itemsOf } from "../../documents/lookup";
import { currentRuleset } from "../../foundry/settings";
import { maySee } from "../../foundry/user";
import { localize, signed } from "../../foundry/words";
import { rising } from "../../rules/fate/boxes";
import { PLAIN_STRIKE } from "../../rules/hit";
import { total } from "../../rules/reason";
import {
  attackFacts,
  protectionFacts,
  wearOf,
  worthOf,
  wouldEncumber,
  type AttackFacts,
  type ProtectionFacts,
  type WearView,
} from "../gear";
import { proseOf } from "../parts";
import { bonusLines } from "../traits";

interface ItemRow {
  id: string | null;
  name: string;
  img: string | null;
  equip: { equipped: boolean; verb: string; label: string } | null;
  natural: string | false;
  grip: { two: boolean } | false;
  quantity: { value: number } | false;
  attack: AttackFacts | false;
  protection: ProtectionFacts | false;
  wear: WearView | false;
  worth: string[];
  /** What it does for this character. */
  total: string;
  burden: boolean;
  reloads: boolean;
  aspects: Trait["system"]["aspects"];
  bonuses: string[];
  description: string | false;
}

interface ItemGroup {
  type: Trait["type"];
  title: string;
  add: string;
  rows: ItemRow[];
}

export interface BelongingsView {
  /** What is in use, in its places. An empty hand has no id. */
  loadout: { hands: Partial<ItemRow>[]; body: ItemRow[] };
  /** The pack. */
  gear: ItemGroup[];
  powers: ItemGroup[];
}

function equipView(item: Trait): ItemRow["equip"] {
  if (!isGear(item) || isNatural(item)) return null;
  const { equipped } = item.system;
  const label = localize(equipped ? "Sheet.stowNamed" : `Armoury.equip.${item.type}`, { name: item.name });
  return { equipped, label, verb: localize(equipped ? "Sheet.stow" : `Sheet.Equip.${item.type}`) };
}

function totalOf(actor: FateActor, item: Trait): string {
  const ruleset = currentRuleset();
  if (definesAttack(item)) {
    const { skill, modifiers } = armedWith(actor, { kind: "item", item }, ruleset);
    const bonus = total(bonusOf(actor, skill, "attack", ruleset, modifiers, item.id).addends);
    return `${localize("Action.attack")} ${signed(bonus)} ${leftText(readyAttacks(item))}`;
  }
  const [best] = item === usableShield(actor, ruleset) ? defencesOf(actor, PLAIN_STRIKE, ruleset) : [];
  return best ? `${localize("Action.defend")} ${signed(best.total)}` : "";
}

async function rowOf(actor: FateActor, item: Trait): Promise<ItemRow> {
  const protective = isProtective(item);
  const described = item.is("stunt") || item.is("extra");
  return {
    id: item.id,
    name: item.name,
    img: item.img,
    equip: equipView(item),
    natural:
      isNatural(item) &&
      localize(item.is("armour") && item !== wornArmour(actor) ? "Sheet.naturalCovered" : "Item.FIELDS.natural.label"),
    grip: item.is("weapon") && item.system.grip === "either" && { two: item.system.inTwoHands },
    quantity: !protective &&
      (!isNatural(item) || item.system.attack.spends > 0) &&
      (!item.is("stunt") || item.system.attack.spends > 0) && { value: item.system.quantity },
    attack: definesAttack(item) && attackFacts(item),
    protection: protective && protectionFacts(item),
    wear: protective && wearOf(item),
    worth: protective ? worthOf(item) : [],
    total: totalOf(actor, item),
    burden: protective && wouldEncumber(item, ranksOfActor(actor)),
    reloads: definesAttack(item) && needsReloading(item),
    aspects: item.system.aspects.filter((aspect) => aspect.text && maySee(aspect)),
    bonuses: bonusLines(item),
    description: described && (await proseOf(item, "description", "", item.system.description)).enriched,
  };
}

export async function belongingsView(actor: FateActor): Promise<BelongingsView> {
  const items = itemsOf(actor).filter(isTrait);
  const inUse = items.filter((item) => isGear(item) && !item.is("extra") && item.system.equipped);
  const inHand = inUse
    .filter((item) => carried(item)?.hands)
    .sort((a, b) => Number(a.is("shield")) - Number(b.is("shield")));
  const rows = (some: Trait[]): Promise<ItemRow[]> => Promise.all(some.map((item) => rowOf(actor, item)));
  const held = inHand.reduce((sum, item) => sum + (carried(item)?.hands ?? 0), 0);
  const group = async (type: Trait["type"]): Promise<ItemGroup> => ({
    type,
    title: localize(`Sheet.Group.${type}`),
    add: localize(`Sheet.Add.${type}`),
    rows: await rows(items.filter((item) => item.type === type && !inUse.includes(item))),
  });
  return {
    loadout: {
      hands: [...(await rows(inHand)), ...rising(Math.max(0, 2 - held)).map(() => ({ id: null }))],
      body: await rows(inUse.filter((item) => !inHand.includes(item))),
    },
    gear: await Promise.all([group("weapon"), group("shield"), group("armour")]),
    powers: await Promise.all([group("stunt"), group("extra")]),
  };
}
