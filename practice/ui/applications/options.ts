import { isData, type Data, type Document } from "../../client/host.ts";
import type { FormDataExtended } from "./form-data.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
  onClick?: (event: MouseEvent) => unknown;
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface WindowOptions {
  frame?: boolean;
  positioned?: boolean;
  title?: string;
  icon?: string | false;
  controls?: HeaderControl[];
  minimizable?: boolean;
  resizable?: boolean;
  contentTag?: string;
  contentClasses?: string[];
}

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Configuration {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormOptions;
  position: Position;
  document?: Document;
  viewPermission?: number;
  editPermission?: number;
}

export type Options = Partial<Configuration>;

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
  tab?: string | Record<string, string>;
}

export function defaultOptions(): Configuration {
  return {
    id: "app-{id}",
    uniqueId: "",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
}

/** Arrays are joined, plain objects merged and everything else replaced. */
export function mergeOptions(target: object, source: object): void {
  for (const key of Object.keys(source)) {
    const prior: unknown = Reflect.get(target, key);
    const value: unknown = Reflect.get(source, key);
    if (Array.isArray(value)) Reflect.set(target, key, [Array.isArray(prior) ? prior : [], value].flat());
    else if (isData(value)) {
      const merged = isData(prior) ? prior : {};
      mergeOptions(merged, value);
      Reflect.set(target, key, merged);
    } else Reflect.set(target, key, value);
  }
}

/** A class and its parents, the class first. */
export function inheritanceChain(leaf: object): object[] {
  const parent = Reflect.getPrototypeOf(leaf);
  return parent && parent !== Function.prototype ? [leaf, ...inheritanceChain(parent)] : [leaf];
}
