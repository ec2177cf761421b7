import type { Collection } from "../collection.ts";
import { CONST, documentClass } from "../config.ts";
import { applyDelta } from "../data/delta.ts";
import { SchemaField, type Schema } from "../data/nested-fields.ts";
import { cloneData, dataOf, getProperty, isData, type Data } from "../data/plain.ts";
import { BooleanField, ObjectField, StringField } from "../data/value-fields.ts";
import { game } from "../game.ts";
import { OWNERSHIP } from "../permissions.ts";
import { seams, type TokenObject } from "../seams.ts";
import { strict } from "../strict.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combat.ts";
import { Document } from "./document.ts";
import type { DrawingDocument, RegionDocument } from "./map.ts";
import { closeApps } from "./responses.ts";
import { directoryFields, IdField, number, optionalText, text } from "./schema.ts";
import type { User } from "./user.ts";

export class Scene extends Document {
  static override documentName = "Scene";

  declare readonly active: boolean;
  declare readonly tokenVision: boolean;
  declare readonly width: number;
  declare readonly height: number;
  declare readonly grid: { size: number };
  declare readonly tokens: Collection<TokenDocument>;
  declare readonly regions: Collection<RegionDocument>;
  declare readonly drawings: Collection<DrawingDocument>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      active: new BooleanField(),
      tokenVision: new BooleanField({ initial: true }),
      width: number(4000),
      height: number(3000),
      grid: new SchemaField({ size: number(100) }),
      background: new SchemaField({ src: optionalText() }),
    };
  }

  /** The board has no padding. */
  get dimensions(): object {
    const { width: sceneWidth, height: sceneHeight, grid } = this;
    return strict("Scene#dimensions", { sceneX: 0, sceneY: 0, sceneWidth, sceneHeight, size: grid.size });
  }
}

/** What a token shares with an actor's prototype token. */
export function appearanceFields(): Schema {
  const bar = (initial: () => string | null): SchemaField =>
    new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
  return {
    name: text(),
    actorLink: new BooleanField(),
    texture: new SchemaField({ src: text(CONST.DEFAULT_TOKEN) }),
    width: number(1),
    height: number(1),
    disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE),
    displayName: number(CONST.TOKEN_DISPLAY_MODES.NONE),
    displayBars: number(CONST.TOKEN_DISPLAY_MODES.NONE),
    bar1: bar(() => game.system.primaryTokenAttribute ?? null),
    bar2: bar(() => game.system.secondaryTokenAttribute ?? null),
    sight: new SchemaField({ enabled: new BooleanField() }),
    flags: new ObjectField(),
  };
}

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

/** An unlinked token's actor is built when first asked for. A private field would not exist yet while preparing. */
const syntheticActors = new WeakMap<TokenDocument, Actor>();
/** The tokens that have built one, by the id of their base actor. */
const dependents = new Map<string, Set<TokenDocument>>();

function isActor(document: Document): document is Actor {
  return document.documentName === "Actor";
}

/** Lets a base actor's change show through. As in Foundry, no hook fires for the tokens' actors. */
export function refreshUnlinkedActors(actorId: string, render: boolean): void {
  for (const token of dependents.get(actorId) ?? []) {
    token.reset();
    if (render) syntheticActors.get(token)?.render();
  }
}

export class TokenDocument extends Document {
  static override documentName = "Token";

  declare readonly actorId: string | null;
  declare readonly actorLink: boolean;
  declare readonly delta: Data;
  declare readonly hidden: boolean;
  declare readonly x: number;
  declare readonly y: number;
  declare readonly width: number;
  declare readonly height: number;
  declare readonly disposition: number;
  declare readonly displayName: number;
  declare readonly displayBars: number;
  declare readonly texture: { src: string };

  static override defineSchema(): Schema {
    const place = {
      x: number(0),
      y: number(0),
      elevation: number(0),
      sort: number(0),
      hidden: new BooleanField(),
    };
    return { _id: new IdField(), actorId: new IdField(), delta: new ObjectField(), ...place, ...appearanceFields() };
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    const built = syntheticActors.get(this);
    if (built) return built;
    const actor = new (documentClass("Actor"))(this.#actorSource(base), { parent: this, unprepared: true });
    if (!isActor(actor)) throw new Error("CONFIG.Actor.documentClass must extend Actor.");
    syntheticActors.set(this, actor);
    if (this.id) dependents.set(base.id, (dependents.get(base.id) ?? new Set<TokenDocument>()).add(this));
    actor.prepare();
    return actor;
  }

  get object(): TokenObject | null {
    return seams.tokenObject(this);
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override child(documentName: string, id: string): Document | undefined {
    return documentName === "Actor" && this.actor?.id === id ? this.actor : undefined;
  }

  override reset(): void {
    super.reset();
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!actor) return;
    if (this.actorLink || base?.id !== actor.id) return this.#dropActor();
    actor.replaceSource(this.#actorSource(base));
    actor.reset();
  }

  /** By the token's centre. */
  testInsideRegion(region: RegionDocument, at: Pick<TokenDocument, "x" | "y" | "width" | "height"> = this): boolean {
    const scene = this.parent;
    if (!(scene instanceof Scene) || region.parent !== scene)
      throw new Error("The Token and the Region must be in the same Scene.");
    const [x, y] = [at.x + (at.width * scene.grid.size) / 2, at.y + (at.height * scene.grid.size) / 2];
    return region.shapes.some(
      (shape) => x > shape.x && x < shape.x + shape.width && y > shape.y && y < shape.y + shape.height,
    );
  }

  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? getProperty(this._source, `${barName}.attribute`);
    if (typeof attribute !== "string" || !this.actor) return null;
    const found = getProperty(this.actor.system, attribute);
    const isStored = (path: string): boolean => this.actor?.typeModel?.schema.getField(path) !== undefined;
    if (typeof found === "number") return { type: "value", attribute, value: found, editable: isStored(attribute) };
    if (!isData(found) || !("value" in found && "max" in found)) return null;
    const [value, max] = [Number(found.value), Number(found.max)];
    return { type: "bar", attribute, value, max, editable: isStored(`${attribute}.value`) };
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this.#dropActor();
  }

  #actorSource(base: Actor): Data {
    return applyDelta(base.toObject(), cloneData(dataOf(this._source.delta)));
  }

  #dropActor(): void {
    const actor = syntheticActors.get(this);
    if (!actor) return;
    closeApps(actor);
    dependents.get(actor.id)?.delete(this);
    syntheticActors.delete(this);
  }
}
