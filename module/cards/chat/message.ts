import { rewordPhrases } from "../../foundry/phrases";
import { succeeds } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { localize } from "../../foundry/words";
import { cardAt, cardShowing, isCard, type Message } from "../../play/cards";
import { announce, EVERY_CARD, onChange } from "../../play/changes";
import { isNameless } from "../../play/parties";
import { holdsAnything } from "../../play/steps";
import { discardCard } from "../../play/upkeep";
import { TABLE } from "../../rules/fate/economy";
import { dropDraft } from "../drafts";
import { registerDice } from "./dice";
import { exportCard, registerExport } from "./export";
import { drawInto, isLive, redraw, redrawWatchers } from "./live";
import { loadCardTemplates, safeView } from "./markup";

/** Cards are drawn on each client from the world as it is, so a message stores no markup. */
class SunderMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  /**
   * Dice show on their card. The self-check's messages are for the GM who runs it: Foundry would show everyone that a
   * roll was made.
   */
  override get visible(): boolean {
    if (cardShowing(this)) return false;
    const scratch = foundry.utils.hasProperty(this.flags, `${SYSTEM_ID}.scratch`) && this.author?.isGM;
    return scratch ? this.isAuthor : super.visible;
  }

  /** Dice So Nice sees such dice as it would any roll's. */
  override get isContentVisible(): boolean {
    if (!this.isRoll || !cardShowing(this)) return super.isContentVisible;
    return this.whisper.length === 0 || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  /** The speaker is stored in the poster's words. */
  override get alias(): string {
    const by = isCard(this) ? this.system.by : null;
    if (by && (by.hidden || isNameless(by))) return localize("Card.someone");
    return by?.actor === TABLE ? localize("Card.theGM") : super.alias;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    rewordPhrases(element);
    if (this.visible) await drawInto(this, element);
    // Foundry's `updateMessage` can put an invisible message into the log, whose styles may outrank `hidden`.
    else Object.assign(element, { hidden: true }).style.display = "none";
    return element;
  }

  /** Foundry would replace the message's element at each step, and with it the focus and any word being composed. */
  protected override _onUpdate(
    changes: ChatMessage.UpdateData,
    options: ChatMessage.Database.OnUpdateOperation,
    userId: string,
  ): void {
    const isStepAlone = Object.keys(changes).every((key) => ["_id", "_stats", "type", "system"].includes(key));
    if (!isStepAlone || !isLive(this.id ?? "")) super._onUpdate(changes, options, userId);
  }

  protected override async _preDelete(
    options: ChatMessage.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    const card = cardAt(this.id ?? "");
    return !card || !holdsAnything(card) || succeeds(discardCard({ card: card.id ?? "" }));
  }

  override export(): string {
    if (!this.visible) return "";
    const view = safeView(this);
    return view ? exportCard(this, { ...view, folded: false }) : super.export();
  }
}

/** Enough to give the log a scroll bar, without which Foundry never loads older messages. */
const LEAST_ON_SHOW = 20;

/** The log starts with one batch of the newest messages, which hidden dice could fill. */
function widenBatch(): void {
  const newestFirst: Message[] = game.messages.contents.toReversed();
  let shown = 0;
  const last = newestFirst.findIndex((message) => message.visible && ++shown === LEAST_ON_SHOW);
  CONFIG.ChatMessage.batchSize = Math.max(CONFIG.ChatMessage.batchSize, last < 0 ? newestFirst.length : last + 1);
}

export function registerChat(): void {
  CONFIG.ChatMessage.documentClass = SunderMessage;
  game.settings.register(SYSTEM_ID, "cardsOpen", {
    name: "SUNDER.Setting.cardsOpen.name",
    hint: "SUNDER.Setting.cardsOpen.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
    onChange: () => announce(EVERY_CARD),
  });
  loadCardTemplates().catch(console.warn);
  registerExport();
  registerDice((card) => void redraw(card));
  onChange(redrawWatchers);
  Hooks.once("setup", widenBatch);
  Hooks.on("deleteChatMessage", (message) => dropDraft(message.id ?? ""));
}
