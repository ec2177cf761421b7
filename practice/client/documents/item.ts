import type { Collection } from "../collection.ts";
import { CONFIG } from "../config.ts";
import { ArrayField, type Schema } from "../data/nested-fields.ts";
import { cloneData, type Data } from "../data/plain.ts";
import { BooleanField, HTMLField, NumberField, ObjectField, StringField } from "../data/value-fields.ts";
import { game } from "../game.ts";
import { release } from "../release.ts";
import { Document } from "./document.ts";
import { directoryFields, identityFields, nameField, optionalText, text, typeFields } from "./schema.ts";

export class Item extends Document {
  static override documentName = "Item";

  declare readonly type: string;
  declare readonly img: string;
  declare readonly effects: Collection<ActiveEffect>;

  static override defineSchema(): Schema {
    return { ...directoryFields(), ...typeFields("Item"), img: text("icons/svg/item-bag.svg") };
  }

  get actor(): Document | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): object {
    return this.system;
  }
}

/** Carries statuses only: changes to an actor's data are not offered. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare readonly img: string | null;
  declare readonly disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      ...typeFields("ActiveEffect", "base"),
      ...(release.generation === 14 && { showIcon: new NumberField() }),
      name: nameField(),
      img: optionalText(),
      origin: optionalText(),
      description: new HTMLField(),
      disabled: new BooleanField(),
      statuses: new ArrayField(new StringField({ required: true, blank: false })),
      changes: new ArrayField(new ObjectField(), { max: 0 }),
    };
  }

  static async fromStatusEffect(statusId: string, context: { parent?: Document } = {}): Promise<Document> {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}"`);
    const data: Data = { ...cloneData(status), name: game.i18n.localize(status.name), statuses: [statusId] };
    return Promise.resolve(new this.implementation(data, context));
  }

  get active(): boolean {
    return !this.disabled;
  }

  override prepareBaseData(): void {
    this.statuses = new Set(this.statuses);
  }
}
