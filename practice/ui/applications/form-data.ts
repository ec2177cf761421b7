import type { Data } from "../../client/host.ts";
import { ProseMirrorElement } from "../text/prose-mirror.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

const CONTROLS = [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, ProseMirrorElement];

function isControl(element: Element): element is Control {
  return CONTROLS.some((type) => element instanceof type);
}

function cast(value: string, type = "String"): unknown {
  if (type === "Number") return value === "" || value === "null" ? null : Number(value);
  if (type === "Boolean") return value !== "false" && value !== "";
  return type === "JSON" ? JSON.parse(value) : value;
}

function read(control: Control): unknown {
  const { dtype } = control.dataset;
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map(({ value }) => cast(value, dtype));
  if (!(control instanceof HTMLInputElement)) return cast(control.value, dtype);
  if (control.type === "checkbox" && (!control.hasAttribute("value") || dtype === "Boolean")) return control.checked;
  if (control.type === "checkbox" || control.type === "radio")
    return control.checked ? cast(control.value, dtype) : null;
  return cast(control.value, dtype ?? (["number", "range"].includes(control.type) ? "Number" : "String"));
}

/** Controls that share a name give an array, except radio buttons. Buttons and disabled controls give nothing. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const controls = [...form.elements].filter(isControl);
    for (const control of controls) {
      const skipped = (!disabled && control.matches(":disabled")) || (!readonly && control.hasAttribute("readonly"));
      if (!control.name || skipped || this.has(control.name)) continue;
      const values = controls.filter(({ name }) => name === control.name).map(read);
      const isSingle = values.length === 1 || control.matches("[type=radio]");
      this.set(control.name, isSingle ? (values.find((value) => value !== null) ?? null) : values);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      const name = image.dataset.edit;
      if (name && !this.has(name)) this.set(name, image.getAttribute("src"));
    }
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
