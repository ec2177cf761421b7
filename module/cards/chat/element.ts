import { isElement, isInput, whileBusy } from "../../foundry/elements";
import { ignoreStrayClicks, inputUnderWay, watchComposition } from "../../foundry/interaction";
import { claimKeysIn } from "../../foundry/keys";
import { markPointedTokens } from "../../foundry/pointing";
import { report } from "../../foundry/refusal";
import { keepTyped, typedOn } from "../drafts";
import type { Press } from "../view";

const FIELDS = "input[data-field], select[data-field]";

function isField(element: EventTarget | null): element is HTMLInputElement | HTMLSelectElement {
  return isElement(element) && element.matches(FIELDS);
}

function identity(element: Element | null): string {
  return ["data-do", "data-actor", "data-field", "data-place"].map((name) => element?.getAttribute(name)).join();
}

/**
 * Someone who plays by keyboard stays on their control. If a button is gone they move to the card's next step, but from
 * a field only to the card, since the next key that they type would press a button.
 */
function refocus(card: HTMLElement, before: Element): void {
  const controls = [...card.querySelectorAll<HTMLElement>(`button, ${FIELDS}`)];
  const forSameActor = controls.filter((control) => control.dataset.actor === before.getAttribute("data-actor"));
  const next = isField(before) ? card : [...forSameActor, ...controls].find((control) => control.matches(".primary"));
  const target = controls.find((control) => identity(control) === identity(before)) ?? next ?? card;
  target.focus({ preventScroll: true });
  if (isInput(target) && isInput(before)) target.setSelectionRange(before.selectionStart, before.selectionEnd);
}

/** The latest markup of each card that waits for a word to be composed. */
const heldBack = new WeakMap<HTMLElement, string>();

export function fill(card: HTMLElement, id: string, markup: string): void {
  const composing = inputUnderWay(card);
  if (composing) {
    heldBack.set(card, markup);
    return void composing.then(
      () => heldBack.get(card) === markup && keepingScroll(card, () => fill(card, id, markup)),
    );
  }
  heldBack.delete(card);
  const focused = card.ownerDocument.activeElement;
  const hadFocus = focused && focused !== card && card.contains(focused);
  card.innerHTML = markup;
  for (const field of [...card.querySelectorAll(FIELDS)].filter(isField)) {
    const typed = typedOn(id, field.dataset.field ?? "");
    const possible = isInput(field) || [...field.options].some(({ value }) => value === typed);
    if (typed !== undefined && possible) field.value = typed;
  }
  if (hadFocus) refocus(card, focused);
}

/** How near its end, in pixels, a log still counts as being read at the end. */
const NEAR_END = 60;

/** A card grows as it is played. A log that showed its end goes on showing it, so the next button is in view. */
export function keepingScroll(card: HTMLElement, change: () => void): void {
  const log = card.closest(".chat-scroll");
  const atEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END;
  change();
  if (atEnd) log.scrollTop = log.scrollHeight;
}

/** Buttons carry `data-do`, because the chat log claims `data-action` for itself. */
export function newCard(
  id: string,
  onPress: (card: HTMLElement, action: string, pressed: Press) => Promise<unknown>,
): HTMLElement {
  const card = Object.assign(document.createElement("div"), { className: "fate-sunder sunder-card", tabIndex: -1 });
  claimKeysIn(card);
  watchComposition(card);
  markPointedTokens(card);
  // Only a toggle may be pressed twice running.
  ignoreStrayClicks(card, (button) => (button.matches("[aria-pressed], [aria-expanded]") ? identity(button) : ""));
  card.addEventListener("input", ({ target }) => {
    if (isField(target)) keepTyped(id, target.dataset.field ?? "", target.value);
  });
  card.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (key === "Enter" && !isComposing && isField(target)) target.closest(".entry")?.querySelector("button")?.click();
  });
  card.addEventListener("click", (event) => {
    const button = isElement(event.target) ? event.target.closest<HTMLElement>("[data-do]") : null;
    if (!button) return;
    const { do: action = "", actor = "", value = "" } = button.dataset;
    void report(whileBusy(button, onPress(card, action, { id, actor, value, shift: event.shiftKey })));
  });
  return card;
}
