import { seams, ChatMessage, CONFIG, game, Hooks, strict, utils } from "../../client/host.ts";
import { h, iconButton, select } from "../dom.ts";
import { saveDataToFile } from "../text/files.ts";
import { notify, popUps } from "./chat-notifications.ts";
import { redrawOn, track } from "./redraw.ts";
import { themeSwitch } from "./theme.ts";

const MODE_NAMES = ["Public Roll", "Private GM Roll", "Blind GM Roll", "Self Roll"];
const V13_MODES = { setting: "rollMode", values: ["publicroll", "gmroll", "blindroll", "selfroll"] };
const V14_MODES = { setting: "messageMode", values: ["public", "gm", "blind", "self"] };
const NEAR_BOTTOM = 40;

const log = h("ol", { class: "chat-log plain themed" });
const scroller = h("div", { class: "chat-scroll", role: "log", "aria-label": "Chat log", tabindex: 0 }, log);
let queue = Promise.resolve();
let atBottom = true;

function drawnCards(): Map<string | null, Element> {
  return new Map([...log.children].map((card) => [card.getAttribute("data-message-id"), card]));
}

function inOrder(step: () => Promise<void> | void): Promise<void> {
  const result = track(queue.then(step));
  queue = result.catch(() => undefined);
  return result;
}

/** Like Foundry's `updateMessage`, it adds a message that is not in the log without asking whether it is visible. */
async function draw(message: ChatMessage): Promise<void> {
  const isGone = !game.messages.get(message.id ?? "");
  const unwanted = isGone || !message.visible ? drawnCards().get(message.id) : undefined;
  if (isGone || unwanted) return unwanted?.remove();
  const card = await message.renderHTML();
  if (!(card instanceof HTMLElement)) throw new Error("renderHTML must give an element.");
  const [all, cards] = [game.messages.contents, drawnCards()];
  const prior = cards.get(message.id);
  if (prior) return prior.replaceWith(card);
  const later = all.slice(all.indexOf(message) + 1).map(({ id }) => cards.get(id));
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

/** The base of `CONFIG.ChatMessage.collection`. Its `export` asks every message, visible or not. */
export class ChatMessages {
  get contents(): ChatMessage[] {
    return game.messages.contents;
  }

  export(): void {
    saveDataToFile(this.contents.map((message) => message.export()).join("\n---\n"), "text/plain", "log.txt");
  }
}

function exportButton(): HTMLElement {
  const save = (): void => new (CONFIG.ChatMessage.collection ?? ChatMessages)().export();
  return iconButton("Export Chat Log", "fa-solid fa-floppy-disk", save);
}

function messageForm(): HTMLElement {
  const input = h("input", { type: "text", "aria-label": "Chat message", placeholder: "Say something" });
  const form = h(
    "form",
    { class: "chat-form" },
    h("div", { class: "chat-controls" }, modePicker(), themeSwitch("chat", log), game.user.isGM && exportButton()),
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
  notify,
  scrollBottom,
});

/** Only a new message scrolls the log. A card that grows afterwards is the system's to keep in view. */
async function post(message: ChatMessage): Promise<void> {
  if (!message.visible) return;
  const follows = atBottom || message.isAuthor;
  await inOrder(async () => {
    await draw(message);
    notify(message, { newMessage: true });
  });
  if (follows) scrollBottom();
}

export function chatTab(): HTMLElement {
  // Foundry draws only the latest batch until the log is scrolled up, and invisible messages count towards it.
  const batch = game.messages.contents.slice(-CONFIG.ChatMessage.batchSize).filter(({ visible }) => visible);
  for (const message of batch) void chat.updateMessage(message).then(scrollBottom);
  seams.messageUpdated = (message): void => void chat.updateMessage(message);
  const reactions = { create: post, delete: chat.updateMessage };
  for (const [change, react] of Object.entries(reactions)) {
    Hooks.on(`${change}ChatMessage`, (message: unknown) => void (message instanceof ChatMessage && react(message)));
  }
  Hooks.on("deleteChatMessage", (message: unknown) => {
    if (message instanceof ChatMessage) popUps.querySelector(`[data-message-id="${message.id}"]`)?.remove();
  });
  scroller.addEventListener("scrollend", () => {
    atBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_BOTTOM;
  });
  return h("section", { id: "chat", class: "chat-sidebar" }, scroller, messageForm());
}
