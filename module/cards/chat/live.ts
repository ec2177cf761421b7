import { enqueue } from "../../foundry/queue";
import { refuse } from "../../foundry/refusal";
import { isEqual } from "../../foundry/versions";
import { cardAt, postedAt, type Card, type Message } from "../../play/cards";
import { MOST_LIVE } from "../../play/steps";
import { kindOf } from "../kinds";
import { rollActions } from "../roll/actions";
import type { Actions, Press, View } from "../view";
import { diceLanded, isRolling } from "./dice";
import { fill, keepingScroll, newCard } from "./element";
import { loadCardTemplates, markupOf, safeView } from "./markup";
import { needsOf, notifyOfNeeds, whilePressed } from "./notify";

interface Live {
  at: number;
  /** Null for an older card that was woken, until it is drawn again. */
  view: View | null;
  needs: string[];
  /** The log, a notification and a pop-out can each show the card. */
  copies: WeakRef<HTMLElement>[];
}

const live = new Map<string, Live>();

let viewsChanged = (): void => undefined;

/** Told whenever `liveViews` may give something else. */
export function onViewsChanged(listener: () => void): void {
  viewsChanged = listener;
}

export function liveViews(): [id: string, view: View][] {
  return [...live].flatMap(([id, { view }]): [string, View][] => (view && cardAt(id) ? [[id, view]] : []));
}

function track(id: string, view: View | null, card: HTMLElement | null, at: number): void {
  const known = live.get(id);
  if (!known && live.size >= MOST_LIVE) {
    const [oldest] = [...live].reduce((a, b) => (b[1].at < a[1].at ? b : a));
    live.delete(oldest);
  }
  const others = known?.copies.filter((copy) => copy.deref() !== card) ?? [];
  const copies = card ? [...others, new WeakRef(card)] : others;
  live.set(id, { at: Math.max(at, known?.at ?? at), view, needs: card ? needsOf(card) : [], copies });
  viewsChanged();
}

/** Keeps a card's view up to date, whether or not the log has drawn it. Its dice land first. */
export async function follow(card: Card): Promise<void> {
  const id = card.id ?? "";
  await Promise.all([loadCardTemplates(), diceLanded(id)]);
  await enqueue(`${id} card`, () => {
    const view = !live.has(id) && card.visible && safeView(card);
    if (view && view.watches.length > 0) track(id, view, null, postedAt(card));
  });
}

/** A further copy of a live card. */
export function copyOf(id: string): HTMLElement | null {
  const entry = live.get(id);
  if (!entry?.view) return null;
  const card = newCard(id, pressOnCard);
  fill(card, id, markupOf(entry.view));
  entry.copies.push(new WeakRef(card));
  return card;
}

/** An older card follows the world again once it is used, and counts as the newest. */
function wake(id: string, card: HTMLElement): void {
  const newest = Math.max(0, ...[...live.values()].map(({ at }) => at));
  track(id, live.get(id)?.view ?? null, card, newest);
}

/** Brings every copy of a live card up to date. While its dice roll, it stays as it was before them. */
function refresh(id: string): void {
  if (isRolling(id)) return;
  const entry = live.get(id);
  const message = game.messages.get(id);
  const view = entry && message && safeView(message);
  if (!entry || !view) return void (live.delete(id) && viewsChanged());
  if (isEqual(view, entry.view)) return;

  const markup = markupOf(view);
  const cards = entry.copies.flatMap((copy) => copy.deref() ?? []);
  for (const card of cards) keepingScroll(card, () => fill(card, id, markup));
  const before = entry.needs;
  entry.view = view;
  entry.copies = entry.copies.filter((copy) => copy.deref());
  entry.needs = cards[0] ? needsOf(cards[0]) : before;
  viewsChanged();
  notifyOfNeeds(message, cards, before);
}

/** Puts the card into a message that Foundry has just rendered. */
export async function drawInto(message: Message, element: HTMLElement): Promise<void> {
  const id = message.id ?? "";
  await loadCardTemplates();
  await enqueue(`${id} card`, () => {
    refresh(id);
    const view = live.get(id)?.view ?? safeView(message);
    if (!view) return;
    const card = newCard(id, pressOnCard);
    element.querySelector(".message-content")?.replaceChildren(card);
    fill(card, id, markupOf(view));
    if (view.watches.length > 0) track(id, view, card, postedAt(message));
  });
}

/** The cards with a drawing in the queue. Changes that arrive before it begins share it. */
const waiting = new Map<string, Promise<void>>();

/** Draws a card again if what it shows has changed. */
export function redraw(id: string): Promise<void> {
  const drawing =
    waiting.get(id) ??
    enqueue(`${id} card`, () => {
      waiting.delete(id);
      refresh(id);
    });
  waiting.set(id, drawing);
  return drawing;
}

export function redrawWatchers(changed: readonly string[]): void {
  for (const [id, { view }] of live) {
    if ((view?.watches ?? [id]).some((watched) => changed.includes(watched))) void redraw(id);
  }
}

/** Runs many writes to one card, and draws it once, at their end. */
export function withoutRedraws<T>(id: string, writes: () => Promise<T>): Promise<T> {
  return enqueue(`${id} card`, writes);
}

export function isLive(id: string): boolean {
  return live.has(id);
}

/**
 * The card is drawn again whatever came of it, since a refusal often means that it was out of date. A refusal can also
 * give the result away, so it waits for the dice.
 */
export async function press(action: string, pressed: Press): Promise<unknown> {
  const kind = kindOf(pressed.id);
  const actions: Actions = { ...rollActions, ...kind?.actions };
  try {
    return await (kind ? actions[action]?.(pressed) : refuse("cardGone"));
  } finally {
    await diceLanded(pressed.id);
    await redraw(pressed.id);
  }
}

function pressOnCard(card: HTMLElement, action: string, pressed: Press): Promise<unknown> {
  wake(pressed.id, card);
  return whilePressed(pressed.id, card, () => press(action, pressed));
}
