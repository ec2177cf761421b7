import { ChatMessage, game, Hooks, strict, utils } from "../../client/host.ts";
import { h, select } from "../dom.ts";
import { redrawOn, track } from "./redraw.ts";
import { themeSwitch } from "./theme.ts";

const MODE_NAMES = ["Public Roll", "Private GM Roll", "Blind GM Roll", "Self Roll"];
const V13_MODES = { setting: "rollMode", values: ["publicroll", "gmroll", "blindroll", "selfroll"] };
const V14_MODES = { setting: "messageMode", values: ["public", "gm", "blind", "self"] };
/** Foundry draws only the latest batch of messages until the log is scrolled up. */
const BATCH = 100;
const NEAR_BOTTOM = 40;

const log = h("ol", { class: "chat-log plain themed" });
const scroller = h("div", { class: "chat-scroll", role: "log", "aria-label": "Chat log", tabindex: 0 }, log);
let queue = Promise.resolve();
let atBottom = true;

function cardOf(message: ChatMessage): Element | null {
  return log.querySelector(`.message[data-message-id="${message.id}"]`);
}

function inOrder(step: () => Promise<void> | void): Promise<void> {
  const result = track(queue.then(step));
  queue = result.catch(() => undefined);
  return result;
}

async function draw(message: ChatMessage): Promise<void> {
  if (!message.visible || !game.messages.get(message.id ?? "")) return cardOf(message)?.remove();
  const card = await message.renderHTML();
  if (!(card instanceof HTMLElement)) throw new Error("renderHTML must give an element.");
  const prior = cardOf(message);
  if (prior) return prior.replaceWith(card);
  const all = game.messages.contents;
  const later = all.slice(all.indexOf(message) + 1).map(cardOf);
  log.insertBefore(card, later.find(Boolean) ?? null);
}

function scrollBottom(): void {
  scroller.scrollTop = scroller.scrollHeight;
  atBottom = true;
}

function modePicker(): HTMLElement {
  const { setting, values } = game.release.generation >= 14 ? V14_MODES : V13_MODES;
  const picker = select(
    { "aria-label": "Roll mode" },
    Object.fromEntries(values.map((value, index) => [value, MODE_NAMES[index] ?? value])),
    null,
  );
  picker.addEventListener("change", () => void game.settings.set("core", setting, picker.value));
  void redrawOn(["clientSettingChanged"], () => (picker.value = String(game.settings.get("core", setting))));
  return picker;
}

function messageForm(): HTMLElement {
  const input = h("input", { type: "text", "aria-label": "Chat message", placeholder: "Say something" });
  const form = h(
    "form",
    { class: "chat-form" },
    h("div", { class: "chat-controls" }, modePicker(), themeSwitch("chat", log)),
    input,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (input.value.trim())
      void ChatMessage.create({ content: utils.escapeHTML(input.value), speaker: ChatMessage.getSpeaker() });
    input.value = "";
  });
  return form;
}

export const chat = strict("ui.chat", {
  updateMessage: (message: ChatMessage): Promise<void> => inOrder(() => draw(message)),
  scrollBottom,
});

export function chatTab(): HTMLElement {
  for (const message of game.messages.contents.slice(-BATCH)) void chat.updateMessage(message).then(scrollBottom);
  for (const change of ["create", "update", "delete"]) {
    Hooks.on(`${change}ChatMessage`, (message: unknown) => {
      if (!(message instanceof ChatMessage)) return;
      // Only a new message scrolls the log. A card that grows afterwards is the system's to keep in view.
      const follows = change === "create" && (atBottom || message.isAuthor);
      void chat.updateMessage(message).then(() => follows && scrollBottom());
    });
  }
  scroller.addEventListener("scrollend", () => {
    atBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_BOTTOM;
  });
  return h("section", { id: "chat", class: "chat-sidebar" }, scroller, messageForm());
}
