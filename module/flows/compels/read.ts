import type { CompelData } from "../../data/message/compel";
import { isRefusal, refuse, type Refusal } from "../../foundry/refusal";
import { isFolded } from "../../rules/fate/ledger";
import { foldCompel, type Bargain } from "../../rules/threads/compel";
import { table } from "../ledger/holders";
import { nameOf } from "../parties";
import { isOfType } from "../threads/messages";
import { facts, openingOf, stepsOf } from "../threads/read";

export interface OpenCompel extends Bargain {
  data: CompelData;
  /** It belongs to an earlier game session. */
  closed: boolean;
}

export function readCompel(id: string): OpenCompel | Refusal {
  const message = game.messages.get(id);
  if (!isOfType(message, "compel")) return refuse("cardGone");
  const data = message.system;
  const opening = openingOf(message, data.by);
  if (isRefusal(opening)) return opening;
  if (!facts.party(data.target.actor)) return refuse("actorGone", { name: nameOf(data.target) });
  const bargain = foldCompel({ ...opening, target: data.target.actor }, stepsOf(id), facts);
  return { ...bargain, data, closed: isFolded(table().ledger, opening.at) };
}
