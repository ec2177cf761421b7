import * as v from "valibot";
import type { CardSource } from "../data/card";
import { sideOf } from "../documents/fighter";
import { actorAt, baseActorAt } from "../documents/lookup";
import { isSame, refuse, type Refusal } from "../foundry/refusal";
import { checkCurrentFormat } from "../foundry/settings";
import { TAKEN, typed, type Thread } from "../rules/cards/steps";
import type { Side } from "../rules/fate/economy";
import { storedAt } from "../rules/stored";
import {
  cardAt,
  currentCards,
  isClosed,
  isOfType,
  threadOf,
  type Card,
  type CardType,
  type Message,
  type MessageOf,
} from "./cards";
import { claims } from "./journal";

/**
 * Foundry lets a player edit any message of their own, and so the card that they opened. Such a card counts only if
 * there is nothing on it that its author could not have done alone.
 */
export function isWorkOf(user: User.Implementation, card: Card, stored: CardSource = card.system._source): boolean {
  const actsFor = (uuid: string, side?: Side): boolean => {
    const actor = actorAt(uuid);
    return actor !== null && actor.testUserPermission(user, "OWNER") && (side ?? sideOf(actor)) === sideOf(actor);
  };
  try {
    const thread = threadOf(card, stored);
    const { transfers } = card.system.assess(thread);
    return (
      actsFor(stored.by.actor) &&
      typed(v.object(TAKEN), thread).steps.every(({ by, side }) => actsFor(by.actor, side)) &&
      transfers.every(({ holder }) => actsFor(holder)) &&
      isSame(transfers, stored.transfers)
    );
  } catch {
    return false;
  }
}

/** By card, what this client has seen of its writes: whether it is void, and whether others have played on it. */
const seen = new WeakMap<Card, { isVoid: boolean; isShared: boolean }>();

/** Call it when a card's `system` is written. */
export function judge(card: Card, editor: User.Implementation | undefined): void {
  const before = seen.get(card);
  if (!editor || editor.isGM) {
    const isShared = card.author?.isGM === false && card.system.steps.some((step) => isByAnother(step, card));
    seen.set(card, { isVoid: false, isShared: isShared || (before?.isShared ?? false) });
  } else {
    const isVoid = before?.isVoid || before?.isShared || !isWorkOf(editor, card);
    seen.set(card, { isVoid, isShared: before?.isShared ?? false });
  }
}

function isByAnother(step: object, { author }: Card): boolean {
  const actor = baseActorAt(String(storedAt(step, "by").actor));
  return !author || !actor?.testUserPermission(author, "OWNER");
}

/** Whoever last changed a card, if that is a player. */
export function playerWhoEdited({ _stats }: Card): User.Implementation | undefined {
  const editor = game.users.get(_stats.lastModifiedBy ?? "");
  return editor?.isGM ? undefined : editor;
}

/** For a card that this client found in the log. A claim shows that its editor was the writer, and a GM at the time. */
export function judgeStored(card: Card): void {
  const editor = playerWhoEdited(card);
  if (!seen.has(card)) judge(card, claims().some(({ user }) => user === editor?.id) ? undefined : editor);
}

export type CardStatus = "open" | "settled" | "closed" | "void";

export function statusOf(card: Card): CardStatus {
  if (card.system.status === "void") return "void";
  if (isClosed(card)) return "closed";
  judgeStored(card);
  return seen.get(card)?.isVoid ? "void" : card.system.status;
}

/** The cards that can still be played on or undone, oldest first. */
export function cardsInPlay(): Card[] {
  return currentCards().filter((card) => statusOf(card) !== "void");
}

export interface Opened<Type extends CardType> {
  card: Card;
  data: MessageOf<Type>["system"];
  thread: Thread;
}

export function readCard<Type extends CardType>(id: string, type: Type): Opened<Type> | Refusal {
  const card = cardAt(id);
  const message: Message | undefined = card;
  if (!card || !isOfType(message, type)) return refuse("cardGone");
  const refusal = checkCurrentFormat() ?? (statusOf(card) === "void" ? refuse("notVouchedFor") : undefined);
  return refusal ?? { card, data: message.system, thread: threadOf(card) };
}
