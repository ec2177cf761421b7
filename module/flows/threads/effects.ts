import { isRefusal } from "../../foundry/refusal";
import { isFolded, type Effect } from "../../rules/fate/ledger";
import { checkEffects } from "../../rules/threads/check";
import { compelEffects, concessionEffects } from "../../rules/threads/compel";
import { exchangeEffects } from "../../rules/threads/exchange-effects";
import { readCheck } from "../checks/read";
import { readCompel } from "../compels/read";
import { readExchange } from "../exchange/read";
import { table } from "../ledger/holders";
import { isOfType, postedAt, type Message } from "./messages";
import { facts, openingOf } from "./read";

function from<T>(read: T, effects: (state: Exclude<T, { refused: string }>) => Effect[]): Effect[] {
  const isState = (value: T): value is Exclude<T, { refused: string }> => !isRefusal(value);
  return isState(read) ? effects(read) : [];
}

/** What the ledgers should hold for a card. It is worked out from the steps that count, never read from one. */
export function effectsOf(card: Message): Effect[] {
  const id = card.id ?? "";
  if (isFolded(table().ledger, postedAt(card))) return [];
  if (isOfType(card, "attack")) return from(readExchange(id), (exchange) => exchangeEffects(exchange, facts));
  if (isOfType(card, "check")) return from(readCheck(id), (trial) => checkEffects(trial, facts));
  if (isOfType(card, "compel")) return from(readCompel(id), (bargain) => compelEffects(bargain, facts));
  if (!isOfType(card, "concession")) return [];
  return from(openingOf(card, card.system.by), (opening) =>
    concessionEffects(opening, card.system.consequences, facts),
  );
}
