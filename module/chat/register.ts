import { onChange } from "../flows/upkeep";
import { dropDraft } from "./drafts";
import { drawInto, redrawWatchers } from "./live-cards";

/** Cards are drawn on each client from the world as it is, so a message stores no markup. */
export class SunderMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await drawInto(this, element);
    return element;
  }
}

export function registerChat(): void {
  CONFIG.ChatMessage.documentClass = SunderMessage;
  onChange(redrawWatchers);
  Hooks.on("deleteChatMessage", (message) => dropDraft(message.id ?? ""));
}
