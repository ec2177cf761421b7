import * as v from "valibot";
import { isSame, refuse, type Done } from "../foundry/refusal";
import { touches } from "../foundry/stored";
import { owns } from "../foundry/user";
import { Id } from "../rules/cards/steps";
import { difference } from "../rules/cards/transfers";
import {
  cardAt,
  cardShowing,
  currentCards,
  isCard,
  isClosed,
  partiesIn,
  threadOf,
  transfersIn,
  type Card,
} from "./cards";
import { inBackground, keepsUp } from "./changes";
import { claims, erase, isWriter } from "./journal";
import { command } from "./send";
import { changeSteps, closeCard, hasLeft, isOutOfFight } from "./steps";
import { judge, judgeStored, playerWhoEdited, statusOf } from "./trust";
import { onTakeover } from "./writer";

/** Brings cards up to date with what happened outside play: an edit, a roll that was revealed, an actor that is gone. */
const review = command("review", { cards: v.array(Id) }, ({ cards }, writes) => {
  for (const card of cards.flatMap((id) => cardAt(id) ?? []).filter((each) => !isClosed(each))) {
    const draft = writes.system(card);
    if (game.user.isGM && playerWhoEdited(card)) draft.reviews += 1;
    if (statusOf(card) === "void") draft.status = "void";
    else {
      const refusal = changeSteps(writes, card);
      if (refusal) return refusal;
    }
  }
  return undefined;
});

/** One at a time, so that a card which cannot be reviewed holds no other back. */
async function reviewEach(cards: readonly Card[]): Promise<Done> {
  const refusals: Done[] = [];
  for (const { id } of cards) refusals.push(await review({ cards: [id ?? ""] }));
  return refusals.find(Boolean);
}

function isOutOfDate(card: Card): boolean {
  if (statusOf(card) === "void") return false;
  const thread = threadOf(card);
  const steps = card.system.standingSteps(thread, hasLeft, isOutOfFight);
  return (
    !isSame(steps, thread.steps) ||
    difference(transfersIn(card.system), card.system.assess(thread).transfers).length > 0
  );
}

/** Once the cards that a former GM wrote have a new editor, their claim is no longer needed to vouch for them. */
async function reviewAll(): Promise<Done> {
  const refusal = await reviewEach(currentCards().filter((card) => playerWhoEdited(card) ?? isOutOfDate(card)));
  if (!refusal && isWriter()) await erase(claims().filter(({ user }) => !game.users.get(user)?.isGM));
  return refusal;
}

/** Before a card is deleted, whatever it holds for an answer goes back. */
export const discardCard = command("discardCard", { card: Id }, ({ card: id }, writes) => {
  const card = cardAt(id);
  return card && (owns(card) ? closeCard(writes, card) : refuse("gmOnly"));
});

async function deleteDiceOf(cards: readonly string[]): Promise<void> {
  const dice = game.messages.filter((message) => message.isOwner && cards.includes(cardShowing(message) ?? ""));
  if (dice.length > 0) await ChatMessage.deleteDocuments(dice.map(({ id }) => id ?? ""));
}

function cardEdited(card: Card, changes: object, userId: string): void {
  const editor = game.users.get(userId);
  if (touches(changes, "system")) judge(card, editor);
  const isDue = "whisper" in changes || (isWriter() && !editor?.isGM);
  if (isDue && !isClosed(card) && keepsUp(userId)) inBackground(() => reviewEach([card]));
}

export function registerUpkeep(): void {
  const reviewIfWriter = (): void => inBackground(async () => (isWriter() ? reviewAll() : undefined));
  const deleted: string[] = [];
  Hooks.once("ready", () => currentCards().forEach(judgeStored));
  onTakeover(reviewIfWriter);
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, reviewIfWriter);
  Hooks.on("updateActor", ({ uuid }, changes) => {
    const leaves = ["fallen", "conceded"].some((field) => foundry.utils.getProperty(changes, `system.${field}`));
    const naming = (): Card[] =>
      currentCards().filter((card) => statusOf(card) === "open" && partiesIn(card).includes(uuid));
    if (leaves && isWriter()) inBackground(() => reviewEach(naming().filter(isOutOfDate)));
  });
  Hooks.on("updateUser", (_user, changes) => "role" in changes && reviewIfWriter());
  Hooks.on("updateToken", (_token, changes) => ("actorLink" in changes || "actorId" in changes) && reviewIfWriter());
  Hooks.on("createChatMessage", (message, _options, userId) => {
    if (isCard(message)) cardEdited(message, { system: {} }, userId);
  });
  Hooks.on("updateChatMessage", (message, changes, _options, userId) => {
    if (isCard(message)) cardEdited(message, changes, userId);
  });
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    if (!isCard(message) || !keepsUp(userId) || deleted.push(message.id ?? "") > 1) return;
    // Cards that are deleted together share one request, for whichever of their dice were not deleted with them.
    queueMicrotask(() => void deleteDiceOf(deleted.splice(0)).catch(console.warn));
  });
}
