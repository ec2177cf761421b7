import { Collection } from "./collection.ts";
import { documentClass } from "./config.ts";
import { DataField } from "./data/field.ts";
import { DataModel } from "./data/model.ts";
import { dataOf, textOf, type Data } from "./data/plain.ts";
import type { Document } from "./documents/document.ts";
import { game } from "./game.ts";
import { Hooks, reporting } from "./hooks.ts";
import { seams } from "./seams.ts";
import { unsupported } from "./strict.ts";

export interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown) => unknown;
}

export interface SettingConfig extends SettingOptions {
  id: string;
  namespace: string;
  key: string;
}

export interface MenuOptions {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  type: unknown;
  restricted?: boolean;
}

function isModel(type: unknown): type is typeof DataModel {
  return typeof type === "function" && type.prototype instanceof DataModel;
}

function revive({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (isModel(type)) return new type(value instanceof DataModel ? value.toObject() : dataOf(value));
  const isPrimitive = type === String || type === Number || type === Boolean;
  return isPrimitive && typeof type === "function" && value !== null ? Reflect.apply(type, undefined, [value]) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuOptions & { namespace: string; key: string }>();
  /** The world's Setting documents. */
  readonly documents = new Collection<Document>();
  readonly storage = new Map([["world", this.documents]]);
  /** A setting's model is built once for each stored value, and from its default every time. */
  readonly #revived = new Map<SettingConfig, { json: unknown; value: unknown }>();

  register(namespace: string, key: string, options: SettingOptions): void {
    const { scope = "client", type } = options;
    if (scope !== "world" && scope !== "client") throw unsupported(`The setting scope "${scope}"`);
    const id = `${namespace}.${key}`;
    const initial = options.default ?? (type instanceof DataField ? type.getInitialValue() : null);
    this.settings.set(id, { ...options, scope, default: initial, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, options: MenuOptions): void {
    if (typeof options.type !== "function") throw new Error(`The menu ${namespace}.${key} needs an application class.`);
    this.menus.set(`${namespace}.${key}`, { ...options, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(`${namespace}.${key}`);
    const json = config.scope === "world" ? this.#stored(config.id)?._source.value : seams.storage.getItem(config.id);
    const known = this.#revived.get(config);
    if (known && known.json === json) return known.value;
    const value = revive(config, typeof json === "string" ? JSON.parse(json) : config.default);
    if (value instanceof DataModel && json) this.#revived.set(config, { json, value });
    return value;
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(`${namespace}.${key}`);
    const { id, type } = config;
    if (type instanceof DataField) type.check(type.clean(given), id);
    const value = JSON.stringify(revive(config, given ?? config.default));
    if (config.scope === "world") {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      await (this.#stored(id)?.update({ value }, options) ??
        documentClass("Setting").create({ key: id, value }, options));
    } else if (seams.storage.getItem(id) !== value) {
      seams.storage.setItem(id, value);
      this.announce({ key: id });
      Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), {});
    }
    return this.get(namespace, key);
  }

  /** Calls the `onChange` of the setting that this source names. */
  announce(source: Data): void {
    const config = this.settings.get(textOf(source.key));
    if (config) reporting(`onChange of ${config.id}`, () => config.onChange?.(this.get(config.namespace, config.key)));
  }

  #stored(id: string): Document | undefined {
    return this.documents.find((setting) => setting._source.key === id);
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }
}
