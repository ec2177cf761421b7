import { isRefusal, type Done, type Refusal } from "../foundry/refusal";
import { cardAt } from "../play/cards";
import { Writes } from "../play/writes";
import type { OpenRoll } from "./roll/open";
import type { Actions, View } from "./view";

/** All that there is to one kind of card. */
export interface CardKind {
  model: foundry.abstract.DataModel.AnyConstructor;
  view(id: string): View;
  actions: Actions;
  /** The rolls and difficulties on it that can still change. */
  rolls?(id: string): OpenRoll[] | Refusal;
  /** Called before something is added to a roll, to take back what has come of it. */
  reopen?(writes: Writes, id: string, rollId: string): Done;
  /** The ids under which the GM may set a difficulty now. */
  difficulties?(id: string): string[] | Refusal;
}

/** By sub-type. The registry fills it, so that what all cards share can reach any kind without importing it. */
export const KINDS = new Map<string, CardKind>();

export function kindOf(id: string): CardKind | undefined {
  return KINDS.get(cardAt(id)?.type ?? "");
}

/** Goes on with what was read, unless that was refused. */
export function given<State extends object, Result>(
  read: State | Refusal,
  then: (state: State) => Result,
): Result | Refusal {
  return isRefusal(read) ? read : then(read);
}
