import { game, Hooks, type ChatMessage, type Data, type Roll } from "../../client/host.ts";
import { textOf } from "../applications/field-inputs.ts";
import { h, iconButton, parseHTML } from "../dom.ts";
import { TextEditor } from "../text/editor.ts";
import { cleanHTML } from "../text/clean.ts";

function rollSummary(roll: Roll, isPrivate: boolean): HTMLElement {
  const formula = h("div", { class: "dice-formula" }, isPrivate ? "???" : roll.formula);
  const total = h("div", { class: "dice-total" }, isPrivate ? "?" : textOf(roll.total));
  return h("div", { class: "dice-roll" }, h("div", { class: "dice-result" }, formula, total));
}

/** Rolls take the place of content that has no markup of its own, and of all content that the user may not see. */
async function contentOf(message: ChatMessage): Promise<Node[]> {
  const content = parseHTML(await TextEditor.implementation.enrichHTML(cleanHTML(message.content)));
  const showsRolls = message.isRoll && (!message.isContentVisible || content.childElementCount === 0);
  return showsRolls ? message.rolls.map((roll) => rollSummary(roll, !message.isContentVisible)) : [content];
}

async function framed(message: ChatMessage, canDelete: boolean): Promise<HTMLElement> {
  const author = message.author?.name ?? "";
  const concealed = message.isRoll && !message.isContentVisible;
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = concealed
    ? `${author} privately rolled some dice`
    : message.flavor && parseHTML(cleanHTML(message.flavor));
  const time = new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" });
  const header = h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, concealed ? author : textOf(message.speaker.alias) || author),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, time),
      canDelete &&
        iconButton("Delete message", "fa-solid fa-trash", () => message.delete(), { class: "message-delete icon" }),
    ),
    recipients && !concealed && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor && h("span", { class: "flavor-text" }, flavor),
  );
  const content = h("div", { class: "message-content" }, ...(await contentOf(message)));
  const element = h("li", { class: "chat-message message flexcol", "data-message-id": message.id }, header, content);
  element.classList.toggle("whisper", message.whisper.length > 0);
  element.classList.toggle("blind", message.blind);
  return element;
}

/** A sub-type with a `renderHTML` of its own replaces the whole card, and the hook then has no context. */
export async function renderMessage(message: ChatMessage, options: Data = {}): Promise<HTMLElement> {
  const canDelete = Boolean(options.canDelete ?? game.user.isGM);
  const system: object = message.system;
  const own = "renderHTML" in system && typeof system.renderHTML === "function" ? system.renderHTML : null;
  const element: unknown = own ? await own.call(system, { ...options, canDelete }) : await framed(message, canDelete);
  if (!(element instanceof HTMLElement)) throw new Error("system.renderHTML must give an element.");
  const context = { message: message.toObject(), user: game.user, author: message.author, canDelete };
  Hooks.callAll("renderChatMessageHTML", message, element, own ? undefined : context);
  return element;
}
