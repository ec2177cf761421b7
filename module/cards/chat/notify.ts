import type { Message } from "../../play/cards";

const POP_UPS = "#chat-notifications";

/** By card: where this user has pressed a button that is still at work. */
const pressed = new Map<string, Place>();

type Place = "pop-up" | "bar" | "log";

function placeOf(card: HTMLElement): Place {
  if (card.closest(".sunder-bar")) return "bar";
  return card.closest(POP_UPS) ? "pop-up" : "log";
}

export async function whilePressed<T>(id: string, card: HTMLElement, work: () => Promise<T>): Promise<T> {
  pressed.set(id, placeOf(card));
  try {
    return await work();
  } finally {
    pressed.delete(id);
  }
}

/** What a drawn card waits for this user to do: its primary buttons, each with the actor that it is for. */
export function needsOf(card: HTMLElement): string[] {
  return [...card.querySelectorAll<HTMLElement>("button.primary")].map(
    ({ dataset }) => `${dataset.do} ${dataset.actor}`,
  );
}

/** Away from the chat tab a card is a five-second pop-up, so it is shown again when it has something new to ask. */
export function notifyOfNeeds(message: Message, copies: readonly HTMLElement[], before: readonly string[]): void {
  const id = message.id ?? "";
  if (!game.ready || copies.flatMap(needsOf).every((need) => before.includes(need))) return;
  if (pressed.get(id) === "bar") return;
  if (copies.some((copy) => placeOf(copy) === pressed.get(id) && copy.isConnected && copy.checkVisibility())) return;
  popUp(message);
}

export function popUp(message: Message): void {
  // Foundry would stack the new pop-up on one that is about to go.
  document.querySelector(`${POP_UPS} .message[data-message-id="${message.id}"]`)?.remove();
  // v13's types have no members for the chat log.
  const notify: unknown = Reflect.get(ui.chat, "notify");
  // It would play the sound of the card's dice again.
  const { sound } = message;
  message.sound = null;
  if (typeof notify === "function") Reflect.apply(notify, ui.chat, [message, { newMessage: true }]);
  message.sound = sound;
}
