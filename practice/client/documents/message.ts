import { CONFIG, CONST } from "../config.ts";
import { ArrayField, SchemaField, type Schema } from "../data/nested-fields.ts";
import { isList, textOf, type Data } from "../data/plain.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../data/value-fields.ts";
import { game } from "../game.ts";
import { Roll } from "../roll.ts";
import { seams } from "../seams.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";
import { identityFields, IdField, number, optionalText, ReferenceField, typeFields } from "./schema.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

class RollField extends StringField {
  protected override cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override checkType(value: unknown, path: string): void {
    if (!textOf(value).includes('"evaluated":true')) this.fail(path, "a roll in a message must be evaluated");
  }
}

/** Sets `whisper` and `blind` for a mode, under its v14 name. Recipients that are already named stay. "ic" makes it speech. */
export function applyVisibility(data: Data, mode: string): Data {
  const named = isList(data.whisper) && data.whisper.length > 0;
  if (mode === "public" || mode === "ic") data.whisper = [];
  else if (mode === "self") data.whisper = [game.userId];
  else if (!named) data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  data.blind = mode === "blind";
  if (mode === "ic") data.style = CONST.CHAT_MESSAGE_STYLES.IC;
  return data;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  declare readonly type: string;
  declare readonly content: string;
  declare readonly flavor: string;
  declare readonly timestamp: number;
  declare readonly style: number;
  declare readonly speaker: Speaker;
  declare readonly whisper: string[];
  declare readonly sound: string | null;
  declare readonly blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const speaker = { scene: new IdField(), actor: new IdField(), token: new IdField(), alias: new StringField() };
    return {
      ...identityFields(),
      ...typeFields("ChatMessage", "base"),
      author: new ReferenceField({ initial: () => game.userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      style: number(0),
      content: new HTMLField(),
      flavor: new HTMLField(),
      sound: optionalText(),
      speaker: new SchemaField(speaker),
      whisper: new ArrayField(new IdField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField({ required: true })),
    };
  }

  static getSpeaker(given: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    const { actor, alias } = given;
    const [selected] = seams.controlledTokens();
    const ownToken =
      actor?.token ?? game.scenes.viewed?.tokens.find((token) => token.actorLink && token.actorId === actor?.id);
    const token = given.token ?? (actor ? ownToken : selected);
    const speaking = token?.actor ?? actor ?? game.user.character;
    return {
      scene: (token?.parent ?? game.scenes.viewed)?.id ?? null,
      token: token?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? token?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  get author(): User | null {
    return game.users.get(textOf(this._source.author)) ?? null;
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. A GM sees only the whispers that name them. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override prepareDerivedData(): void {
    const stored = isList(this._source.rolls) ? this._source.rolls : [];
    this.rolls = stored.map((json) => Roll.fromJSON(textOf(json)));
  }

  /** Foundry's gives the stored content and every roll's total, whoever may see them. */
  export(): string {
    const rolls = this.rolls.map(({ formula, total }) => `${formula} = ${total}`);
    return [`[${new Date(this.timestamp).toLocaleString()}] ${this.alias}`, this.content, ...rolls].join("\n");
  }

  renderHTML(options: Data = {}): Promise<unknown> {
    return seams.renderMessage(this, options);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    seams.messageUpdated(this);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.isRoll && !("sound" in data)) this.patchSource({ sound: CONFIG.sounds.dice });
    if ("rollMode" in options || "messageMode" in options) {
      throw new Error("The practice table takes no mode as a creation option: apply it to the data first.");
    }
  }
}
