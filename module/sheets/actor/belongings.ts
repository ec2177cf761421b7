import type { FateActor } from "../../documents/actor";
import { wornArmour } from "../../documents/fighter";
import { definesAttack, isGear, isNatural, isProtective, isTrait, type Trait } from "../../documents/item";
import { itemsOf } from "../../documents/lookup";
import { maySee } from "../../foundry/user";
import { localize } from "../../foundry/words";
import {
  attackFacts,
  protectionFacts,
  wearOf,
  worthOf,
  type AttackFacts,
  type ProtectionFacts,
  type WearView,
} from "../gear";
import { proseOf } from "../parts";
import { bonusLines } from "../traits";

const TYPICAL_HIT = 4;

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
  gear: ItemGroup[];
  powers: ItemGroup[];
}

function equipView(item: Trait): ItemRow["equip"] {
  if (!isGear(item) || isNatural(item)) return null;
  const { equipped } = item.system;
  const label = localize(equipped ? "Sheet.stowNamed" : `Armoury.equip.${item.type}`, { name: item.name });
  return { equipped, label, verb: localize(equipped ? "Sheet.stow" : `Sheet.Equip.${item.type}`) };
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
    worth: protective ? worthOf(item, [TYPICAL_HIT]) : [],
    aspects: item.system.aspects.filter((aspect) => aspect.text && maySee(aspect)),
    bonuses: bonusLines(item),
    description: described && (await proseOf(item, "description", "", item.system.description)).enriched,
  };
}

export async function belongingsView(actor: FateActor): Promise<BelongingsView> {
  const items = itemsOf(actor).filter(isTrait);
  const group = async (type: Trait["type"]): Promise<ItemGroup> => ({
    type,
    title: localize(`Sheet.Group.${type}`),
    add: localize(`Sheet.Add.${type}`),
    rows: await Promise.all(items.filter((item) => item.type === type).map((item) => rowOf(actor, item))),
  });
  return {
    gear: await Promise.all([group("weapon"), group("shield"), group("armour")]),
    powers: await Promise.all([group("stunt"), group("extra")]),
  };
}
