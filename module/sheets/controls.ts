import type { Editable } from "../documents/lookup";
import { confirmPress } from "../foundry/dialogs";
import { clickActions } from "../foundry/elements";
import { addEntry, moveEntry, removeEntry, setEntry, setField, setMember, type Edit } from "../play/fields";
import { addEffect, deleteEffect, editEffect, switchEffect } from "./effects";
import { isControl } from "./live-form";

/** A press on a control with a `data-action`. */
export interface Click<Sheet> {
  sheet: Sheet;
  event: PointerEvent;
  target: HTMLElement;
  data: DOMStringMap;
  /** What a toggle button is asking to become. */
  on: boolean;
}

export type ActionTable<Name extends string, Given> = Record<Name, (click: Given) => unknown>;

export type SharedAction =
  | "choosePicture"
  | "addEntry"
  | "removeEntry"
  | "moveEntry"
  | "flagEntry"
  | "member"
  | "addEffect"
  | "editEffect"
  | "toggleEffect"
  | "deleteEffect";

export interface AnySheet {
  document: Editable;
  element: HTMLElement;
  render(): Promise<unknown>;
}

/** A sheet's `actions` option. Markup in a user's rich text cannot set one off. */
export function sheetActions<Sheet, Action>(
  table: Readonly<Record<string, Action>>,
  run: (action: Action, click: Click<Sheet>) => unknown,
): ReturnType<typeof clickActions<Sheet, Action>> {
  return clickActions(table, (sheet: Sheet, action, event, target) => {
    const on = target.getAttribute("aria-pressed") !== "true";
    return isControl(target) && run(action, { sheet, event, target, data: target.dataset, on });
  });
}

export async function addAndFocus(sheet: AnySheet, list: string, add: (id: string) => Edit): Edit {
  const id = foundry.utils.randomID();
  const refusal = await add(id);
  await sheet.render();
  sheet.element.querySelector<HTMLElement>(`[name^="${list}.${id}."]`)?.focus();
  return refusal;
}

export const SHARED_ACTIONS: ActionTable<SharedAction, Click<AnySheet>> = {
  // Foundry's own action answers only to a click on the picture itself, which a keyboard cannot make.
  choosePicture: ({ target }) => target.querySelector("img")?.click(),
  addEntry: ({ sheet, data: { list = "" } }) => addAndFocus(sheet, list, (id) => addEntry(sheet.document, list, id)),
  removeEntry: async ({ sheet, target, data: { list = "", id = "" } }) =>
    (await confirmPress(target)) && removeEntry(sheet.document, list, id),
  moveEntry: ({ sheet, data: { list = "", id = "", step } }) => moveEntry(sheet.document, list, id, Number(step)),
  flagEntry: ({ sheet, on, data: { list = "", id = "", flag = "" } }) =>
    setEntry(sheet.document, list, id, { [flag]: on }),
  addEffect: ({ sheet }) => addEffect(sheet.document),
  editEffect: ({ sheet, data }) => editEffect(sheet.document, data.effect),
  toggleEffect: ({ sheet, data, on }) => switchEffect(sheet.document, data.effect, on),
  deleteEffect: async ({ sheet, target, data }) =>
    (await confirmPress(target)) && deleteEffect(sheet.document, data.effect),
  member: ({ sheet, on, data: { list = "", id = "" } }) => setMember(sheet.document, list, id, on),
};

export function typedInto(control: HTMLElement): string {
  return "value" in control ? String(control.value) : "";
}

/** A control is named by the path of the field that it edits. */
export function saveField(document: Editable, control: HTMLElement): Edit {
  const label =
    control.ariaLabel ?? control.closest("label, .form-group")?.querySelector("span, label")?.textContent ?? "";
  const text = control.matches("[type=number]:invalid") && !typedInto(control) ? "NaN" : typedInto(control);
  const value = control.matches("[type=checkbox]") ? control.matches(":checked") : text;
  return setField(document, control.getAttribute("name") ?? "", { label, value });
}
