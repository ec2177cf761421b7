import type { Collection } from "../collection.ts";
import { SchemaField, type Schema } from "../data/nested-fields.ts";
import { textOf, type Data } from "../data/plain.ts";
import { BooleanField, HTMLField, StringField } from "../data/value-fields.ts";
import { collectionOf, game } from "../game.ts";
import { Document } from "./document.ts";
import { ChatMessage } from "./message.ts";
import { directoryFields, identityFields, nameField, number, optionalText, ReferenceField, text } from "./schema.ts";
import type { User } from "./user.ts";

export class Folder extends Document {
  static override documentName = "Folder";

  declare readonly type: string;
  declare readonly color: string | null;

  static override defineSchema(): Schema {
    const type = new StringField({ required: true, choices: ["Actor", "Item", "JournalEntry", "Macro", "Scene"] });
    const order = { folder: new ReferenceField(), sort: number(0), sorting: text("a") };
    return { ...identityFields(), ...order, type, name: nameField(), color: optionalText() };
  }

  get contents(): Document[] {
    return collectionOf(this.type, null, this.pack).filter((document) => document._source.folder === this.id);
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare readonly pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return directoryFields();
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare readonly title: { show: boolean; level: number };
  declare readonly text: { content: string; format: number };

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      name: nameField(),
      sort: number(0),
      type: new StringField({ required: true, initial: "text", choices: ["text"] }),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1) }),
    };
  }
}

export class Macro extends Document {
  static override documentName = "Macro";

  declare readonly type: string;
  declare readonly img: string;
  declare readonly command: string;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      type: new StringField({ required: true, initial: "chat", choices: ["chat", "script"] }),
      author: new ReferenceField({ initial: () => game.userId }),
      img: text("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get author(): User | null {
    return game.users.get(textOf(this._source.author)) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You do not have permission to execute the macro "${this.name}".`);
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ content: this.command, speaker });
    const token = game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.object ?? null;
    const actor = ChatMessage.getSpeakerActor(speaker);
    const names = { speaker, actor, token, character: game.user.character, scope, ...scope };
    // oxlint-disable-next-line typescript/no-implied-eval -- A script macro is code that a user wrote to be run.
    const script = new Function(...Object.keys(names), `return (async () => {${this.command}\n})();`);
    return Reflect.apply(script, this, Object.values(names));
  }
}
