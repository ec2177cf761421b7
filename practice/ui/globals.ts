import { keybindings } from "../client/keybindings.ts";
import Handlebars from "handlebars";
import { expose, seams, strict } from "../client/host.ts";
import { ActorSheetV2, ItemSheetV2 } from "./applications/actor-sheet.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DocumentSheetV2 } from "./applications/document-sheet.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { createSheet, sheetRegistrar } from "./applications/sheet-registry.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { canvas, tokenObject, tokens } from "./board/token.ts";
import { AudioHelper } from "./chrome/chat-notifications.ts";
import { chat, ChatMessages } from "./chrome/chat.ts";
import { combatTracker } from "./chrome/combat.ts";
import { hotbar } from "./chrome/hotbar.ts";
import { renderMessage } from "./chrome/message.ts";
import { notifications } from "./chrome/notifications.ts";
import { h } from "./dom.ts";
import { TextEditor } from "./text/editor.ts";
import { readTextFromFile, saveDataToFile } from "./text/files.ts";
import { ProseMirrorElement } from "./text/prose-mirror.ts";

export function joinSeams(): void {
  Object.assign(seams, {
    notify: (level, text) => void notifications[level](h("p", {}, text).innerHTML),
    createSheet,
    renderMessage,
    tokenObject,
    controlledTokens: () => tokens.controlled.map(({ document }) => document),
    storage: localStorage,
  } satisfies Partial<typeof seams>);
}

/** The browser's share of Foundry's API. */
export function exposeGlobals(): void {
  const namespaces = {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    sheets: { ActorSheetV2, ItemSheetV2 },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    ux: { FormDataExtended, TextEditor },
  };
  for (const [name, members] of Object.entries(namespaces))
    expose(`foundry.applications.${name}`, strict(`foundry.applications.${name}`, members));
  expose("foundry.applications.instances", instances);
  // A page here is no secure context, so this only notes the text.
  const copied: string[] = [];
  expose("practice.copied", copied);
  expose("game.clipboard", strict("game.clipboard", { copyPlainText: async (text: string) => void copied.push(text) }));
  expose("foundry.documents.collections.Actors.registerSheet", sheetRegistrar("Actor"));
  expose("foundry.documents.collections.Items.registerSheet", sheetRegistrar("Item"));
  expose("foundry.documents.collections.ChatMessages", ChatMessages);
  expose("foundry.audio.AudioHelper", AudioHelper);
  expose("foundry.utils.saveDataToFile", saveDataToFile);
  expose("foundry.utils.readTextFromFile", readTextFromFile);
  expose("Handlebars", Handlebars);
  expose("canvas", canvas);
  expose("game.keybindings", keybindings);
  expose("ui", strict("ui", { notifications, chat, combat: combatTracker, hotbar }));
  customElements.define("prose-mirror", ProseMirrorElement);
}

/** Many tables play over plain HTTP, where a page has none of these. Loopback would have them. */
export function withdrawSecureContext(): void {
  Reflect.deleteProperty(Crypto.prototype, "randomUUID");
  Reflect.deleteProperty(Crypto.prototype, "subtle");
  Reflect.deleteProperty(Navigator.prototype, "locks");
  Reflect.deleteProperty(Navigator.prototype, "clipboard");
}
