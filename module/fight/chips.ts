import { kindOf } from "../cards/kinds";
import { invoke } from "../cards/roll/commands";
import type { OpenRoll } from "../cards/roll/open";
import { aspectsInReach, paymentFor } from "../cards/roll/reach";
import { isFateActor, type FateActor } from "../documents/actor";
import { sideOf } from "../documents/fighter";
import { isRefusal, refuse, type Done } from "../foundry/refusal";
import { localize } from "../foundry/words";
import { aspectsOf, postAspect } from "../play/aspects";
import { seesRoll } from "../play/cards";
import { holderAt, holdingsOf, uuidOf, type Holder } from "../play/holders";
import { isPlayedHere, nameOf, targetedTokens } from "../play/parties";
import { TABLE } from "../rules/fate/economy";

/** An aspect in play, as the bar shows it. */
export interface Chip {
  holder: string;
  id: string;
  text: string;
  /** Its free invokes for this user's side. */
  free: number;
  label: string;
  /** The roll that a click would add 2 to. Without one, a click posts the aspect. */
  card?: string;
  rollId?: string;
}

const MOST_CHIPS = 12;

/** The newest roll of this user's that can still take an invoke, on these cards. */
function openRollOn(cards: readonly string[]): OpenRoll | undefined {
  return cards
    .map((card) => kindOf(card)?.rolls?.(card) ?? [])
    .flatMap((rolls) => (isRefusal(rolls) ? [] : rolls))
    .find(({ by, roll, uses }) => roll && seesRoll(roll) && isPlayedHere(by.actor) && uses.includes("bonus"));
}

function invokable(roll: OpenRoll): Chip[] {
  return aspectsInReach(roll).flatMap((aspect) => {
    const { holder, id, text, free, kind } = aspect;
    const isInPlay =
      free > 0 || holder === TABLE || kind === "situation" || (kind === "consequence" && holder !== roll.by.actor);
    const payment = isInPlay && paymentFor(roll, aspect, "bonus");
    if (!payment || isRefusal(payment)) return [];
    const label = localize(`Fight.invoke.${payment}`, { aspect: text, name: nameOf(roll.by) });
    return { holder, id, text, free, label, card: roll.card, rollId: roll.id };
  });
}

/** The scene's and the zones' aspects, and what play has put on the one who acts and on their targets. */
export function chipsFor(actor: FateActor | undefined, cards: readonly string[]): Chip[] {
  const roll = openRollOn(cards);
  const targets: unknown[] = targetedTokens().map((token) => token.actor);
  const holders = new Set<Holder>([TABLE, ...(actor ? [actor] : []), ...targets.filter(isFateActor)]);
  const inPlay = (holder: Holder): Chip[] =>
    aspectsOf(holder)
      .filter(
        ({ id, kind }) =>
          id in holdingsOf(holder).passingAspects || holder === TABLE || (kind === "consequence" && holder !== actor),
      )
      .map(({ id, text, free }) => ({
        ...{ holder: uuidOf(holder), id, text, free: free[actor ? sideOf(actor) : game.user.isGM ? "gm" : "players"] },
        label: localize("Aspect.post", { aspect: text }),
      }));
  const chips = roll ? invokable(roll) : [...holders].flatMap(inPlay);
  return chips.sort((a, b) => b.free - a.free).slice(0, MOST_CHIPS);
}

export function pressChip({ holder = "", id = "", card, rollId, free }: DOMStringMap): Promise<Done> | Done {
  const payment = Number(free) > 0 ? "free" : "paid";
  if (card && rollId) return invoke({ card, rollId, holder, aspect: id, use: "bonus", payment, thrown: null });
  const owner = holderAt(holder);
  return owner ? postAspect(owner, id) : refuse("aspectGone");
}
