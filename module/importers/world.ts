import { worldSetup } from "../documents/actor";
import { slotName } from "../documents/body";
import { carried, type SunderItem } from "../documents/item";
import { localName } from "../documents/stock-names";
import { currentRuleset } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { localize } from "../foundry/words";
import { copyOf, stockOf } from "../gear/stock";
import type { Stored } from "../rules/stored";
import { STOCK_TYPES, type Destination, type StockItem } from "./foreign";

export async function loadStock(): Promise<StockItem[]> {
  const needsTraining = game.settings.get(SYSTEM_ID, "armourTraining");
  const training = (item: SunderItem): number =>
    needsTraining && item.is("armour") && !currentRuleset().trainedFor({}, item.system.protection)
      ? item.system.protection.wounds.training
      : 0;
  return (await stockOf(STOCK_TYPES)).flatMap(({ item }) => {
    const type = STOCK_TYPES.find((each) => each === item.type);
    const data = (): Stored => ({ ...copyOf(item) });
    return type
      ? { name: localName(item), alias: item.name, type, place: carried(item), training: training(item), data }
      : [];
  });
}

/** This world as it is now. The stock is loaded once for each window, since that takes requests. */
export function worldWith(stock: readonly StockItem[]): Destination {
  return { localize, slotName, setup: worldSetup(), stock };
}
