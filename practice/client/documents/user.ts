import type { Schema } from "../data/nested-fields.ts";
import { toChanges } from "../data/patch.ts";
import { textOf, type Data } from "../data/plain.ts";
import { ObjectField } from "../data/value-fields.ts";
import { game } from "../game.ts";
import { ROLES } from "../permissions.ts";
import type { TokenObject } from "../seams.ts";
import { unsupported } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { identityFields, nameField, number, ReferenceField, text } from "./schema.ts";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

const DEFAULT_PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
};

export class User extends Document {
  static override documentName = "User";

  declare readonly role: number;
  declare readonly color: string;
  /** Macro ids, by slot. */
  declare readonly hotbar: Record<string, string>;
  active = false;
  readonly targets = new Set<TokenObject>();

  static override defineSchema(): Schema {
    const seat = { role: number(ROLES.PLAYER), color: text("#888888"), character: new ReferenceField() };
    return { ...identityFields(), name: nameField(), hotbar: new ObjectField(), ...seat };
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  get character(): Actor | null {
    return game.actors.get(textOf(this._source.character)) ?? null;
  }

  get viewedScene(): string | null {
    return (this.active && (this.isSelf ? game.scenes.viewed : game.scenes.active)?.id) || null;
  }

  can(permission: string): boolean {
    const role = DEFAULT_PERMISSIONS[permission];
    if (role === undefined) throw unsupported(`The permission ${permission}`);
    return this.role >= role;
  }

  /** Without a slot, takes the first free one. Without a macro, clears the slot. */
  async assignHotbarMacro(
    macro: Document | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<unknown> {
    const hotbar = { ...this.hotbar };
    const place = slot ? Number(slot) : HOTBAR_SLOTS.find((candidate) => !(candidate in hotbar));
    if (!place || !HOTBAR_SLOTS.includes(place)) throw new Error("There is no such hotbar slot.");
    if (fromSlot) delete hotbar[fromSlot];
    if (macro) hotbar[place] = macro.id;
    else delete hotbar[place];
    return this.update(toChanges({ "==hotbar": hotbar }));
  }
}

export class Setting extends Document {
  static override documentName = "Setting";

  declare readonly key: string;

  static override defineSchema(): Schema {
    return { ...identityFields(), key: nameField(), value: text("null") };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    game.settings.announce(this._source);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    game.settings.announce(this._source);
  }
}
