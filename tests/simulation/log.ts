import type { Client } from "../support/headless.ts";
import type { Chance } from "./chance.ts";
import { onAttack, onCheck, onCompel, onHandover, onRolls, type Click } from "./clicks.ts";
import { onContest, onRequest } from "./scene-clicks.ts";

const CARDS_IN_VIEW = 4;
/** The weight of a button that is never passed over. */
const URGENT = 5;

const ON_CARD = {
  attack: onAttack,
  check: onCheck,
  compel: onCompel,
  handover: onHandover,
  request: onRequest,
  contest: onContest,
};

/** A button on one of the latest cards, as this user's client shows them. It reads no more cards than it has to. */
export function cardClick(client: Client, chance: Chance, forActor?: string): Click | undefined {
  const all = client.game.messages.filter(({ type }) => type in ON_CARD);
  // A contest takes many clicks, so the latest stays in view.
  const cards = [...new Set([...all.slice(-CARDS_IN_VIEW), ...all.filter(({ type }) => type === "contest").slice(-1)])];
  while (cards.length > 0) {
    const [{ id, type }] = cards.splice(chance.below(cards.length), 1);
    const clicks = [...ON_CARD[type](client, chance, id), ...onRolls(client, chance, id)];
    const one = chance.weighted(
      clicks.filter(({ actor }) => actor === (forActor ?? actor) && client.exports.isMine(actor)),
    );
    if (one && chance.odds(one.weight / URGENT)) return one;
  }
  return undefined;
}
