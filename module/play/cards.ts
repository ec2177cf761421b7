import * as v from "valibot";
import { CardData } from "../data/card";
import { SYSTEM_ID } from "../foundry/system";
import { actingUser } from "../foundry/user";
import type { RollStep } from "../rules/cards/roll";
import type { Thread } from "../rules/cards/steps";
import { Transfer } from "../rules/cards/transfers";
import { TABLE } from "../rules/fate/economy";
import { storedAt } from "../rules/stored";
import { table } from "./holders";

export type Message = ChatMessage.Implementation;
export type CardType = keyof DataModelConfig["ChatMessage"];

/** Foundry's own `ChatMessage.OfType` is too deep for the compiler to narrow to. */
export type MessageOf<Type extends CardType> = Message & { system: InstanceType<DataModelConfig["ChatMessage"][Type]> };
export type Card = Message & { system: CardData };

export function isOfType<Type extends CardType>(message: Message | undefined, type: Type): message is MessageOf<Type> {
  const own: string | undefined = message?.type;
  return own === type;
}

export function isCard(message: Message | undefined): message is Card {
  const system: unknown = message?.system;
  return system instanceof CardData;
}

export function cardAt(id: string): Card | undefined {
  const message = game.messages.get(id);
  return isCard(message) ? message : undefined;
}

/** For a message that only holds dice, the id of the card that shows them. */
export function cardShowing(message: Message): string | undefined {
  const { card } = storedAt(message.flags, SYSTEM_ID);
  return typeof card === "string" ? card : undefined;
}

/** By the server's clock, which no client can set. */
export function postedAt(message: Message): number {
  return message._stats.createdTime ?? 0;
}

/** Whether the conflict or scene that a card was posted in has ended. */
export function isClosed({ system }: Card, counts: Record<"conflict" | "scene", number> = table()): boolean {
  return system[system.lasts] < counts[system.lasts];
}

/** The log is read once, at the first look-up. */
let current: Set<Card> | undefined;

/** The cards whose conflict or scene is under way, oldest first. No work looks further back than these. */
export function currentCards(): Card[] {
  const messages: Message[] = current ? [] : game.messages.contents;
  current ??= new Set(messages.filter(isCard).sort((a, b) => postedAt(a) - postedAt(b)));
  const counts = table();
  for (const card of current) if (isClosed(card, counts)) current.delete(card);
  return [...current];
}

/** Call it when a card is created, changed or deleted. */
export function reindex(card: Card, deleted: boolean): void {
  if (deleted) current?.delete(card);
  else current?.add(card);
}

/** Who may see a roll that was sent in this way. Null for everyone. */
export function audienceOf(
  { whisper, blind }: { whisper: readonly unknown[]; blind: boolean },
  author: unknown,
): string[] | null {
  return whisper.length === 0
    ? null
    : [...new Set([...whisper, !blind && author].filter((id) => typeof id === "string"))];
}

/** The roll that opens a card has the card's id, and is as private as its message, which Foundry's menu can change. */
export function threadOf(card: Card, { steps, movedOn }: Pick<CardData, "steps" | "movedOn"> = card.system): Thread {
  const id = card.id ?? "";
  const seenBy = audienceOf(card, card.author?.id);
  const shown = steps.map((step) => (step.id === id && step.kind === "roll" ? { ...step, seenBy } : { ...step }));
  return { id, steps: shown, movedOn: [...movedOn], closed: isClosed(card) };
}

export function transfersIn({ transfers }: Pick<CardData, "transfers">): Transfer[] {
  return transfers.filter((transfer) => v.is(Transfer, transfer));
}

/** Everyone whom a card names, or who has taken a step on it. */
export function partiesIn({ system }: Card): string[] {
  const stepping = system.steps.map((step) => String(storedAt(step, "by").actor));
  const holders = transfersIn(system).map(({ holder }) => holder);
  return [...new Set([system.by.actor, ...system.named, ...stepping, ...holders])].filter(
    (uuid) => uuid && uuid !== TABLE,
  );
}

export function seesRoll(roll: Pick<RollStep, "seenBy"> | null | undefined): boolean {
  return roll?.seenBy?.includes(actingUser().id ?? "") ?? true;
}
