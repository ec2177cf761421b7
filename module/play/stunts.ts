import type { FateActor } from "../documents/actor";
import { hasPrice, type SunderItem } from "../documents/item";
import { bearerOf, itemAt } from "../documents/lookup";
import { drawn } from "../foundry/dialogs";
import { phrase } from "../foundry/phrases";
import { checkSaved, refuse, type Done } from "../foundry/refusal";
import { localize } from "../foundry/words";
import { ShortText } from "../rules/cards/steps";
import type { Transfer } from "../rules/cards/transfers";
import { usesIn, withUses } from "../rules/fate/economy";
import { editInPlay } from "./edit";
import { checkHasPoint, purseFor, uuidOf } from "./holders";
import { checkOwned, partyOf } from "./parties";
import { command } from "./send";
import { messageFrom } from "./steps";
import { transfer } from "./transfers";

type Stunt = SunderItem<"stunt">;

export function usesLeft(actor: FateActor, stunt: Stunt): number {
  return Math.max(0, stunt.system.uses.max - usesIn(actor.system.uses, stunt.id ?? ""));
}

export function checkAffordable(actor: FateActor, item: SunderItem): Done {
  if (!hasPrice(item)) return undefined;
  const { uses, fatePoint } = item.system;
  if (uses.max > 0 && usesLeft(actor, item) === 0) return refuse(`stuntSpent.${uses.per}`, { name: item.name });
  return fatePoint ? checkHasPoint(actor) : undefined;
}

/** What one use takes. */
export function priceOf(actor: FateActor, item: SunderItem): Transfer[] {
  if (!hasPrice(item)) return [];
  const use: Transfer = { kind: "uses", holder: actor.uuid, of: item.id ?? "", change: 1 };
  const point: Transfer = { kind: "points", holder: uuidOf(purseFor(actor)), change: -1 };
  return [...(item.system.uses.max > 0 ? [use] : []), ...(item.system.fatePoint ? [point] : [])];
}

/** "1 of 2 this scene", "1 fate point". */
export function priceLines(actor: FateActor, item: SunderItem, say = localize): string[] {
  if (!hasPrice(item)) return [];
  const { uses, fatePoint } = item.system;
  const left = say(`Stunt.left.${uses.per}`, { left: usesLeft(actor, item), max: uses.max });
  return [...(uses.max > 0 ? [left] : []), ...(fatePoint ? [say("Invoke.price.paid")] : [])];
}

/** For a use that is no step of a card. */
const payForStunt = command("useStunt", { stunt: ShortText }, ({ stunt: uuid }, writes) => {
  const stunt = itemAt(uuid);
  const actor = stunt && bearerOf(stunt);
  if (!stunt || !actor) return refuse("entryGone");
  return checkOwned(actor) ?? checkAffordable(actor, stunt) ?? transfer(writes, [], priceOf(actor, stunt));
});

export function restoreUse(actor: FateActor, { id }: Stunt): Promise<Done> {
  return editInPlay(
    actor,
    (writes) => void writes.set(actor, { "system.uses": withUses(actor.system._source.uses, id ?? "", -1) }),
  );
}

export async function postStunt(actor: FateActor, stunt: Stunt, used = false): Promise<Done> {
  const content = await drawn("chat/stunt", {
    title: phrase(used ? "Stunt.used" : "Stunt.shown", { name: partyOf(actor).name, stunt: stunt.name }),
    description: stunt.system.description,
    price: priceLines(actor, stunt, phrase).join(" · "),
  });
  return checkSaved(await ChatMessage.create({ ...messageFrom(partyOf(actor)), content }));
}

export async function useStunt(actor: FateActor, stunt: Stunt): Promise<Done> {
  return (await payForStunt({ stunt: stunt.uuid })) ?? postStunt(actor, stunt, true);
}
