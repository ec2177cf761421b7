import type { Data } from "../../client/host.ts";
import { h, icon, parseHTML } from "../dom.ts";
import { cleanHTML } from "../text/clean.ts";
import { label } from "../text/label.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import type { Options } from "./options.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions extends Options {
  buttons?: Button[];
  content?: string | HTMLElement;
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

interface WaitOptions extends DialogOptions {
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
}

/** An element is taken as its markup, so listeners belong in the `render` callback. */
function markupOf(content: string | HTMLElement): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content instanceof HTMLDivElement && !content.hasAttributes()) return content.innerHTML;
  throw new Error("A dialog's content must be a string, or a <div> with no attributes.");
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  readonly #config: DialogOptions;
  readonly #markup: string;

  constructor(options: DialogOptions = {}) {
    super(options);
    if (!options.buttons?.length) throw new Error("A dialog needs at least one button.");
    this.#config = options;
    this.#markup = markupOf(options.content ?? "");
  }

  override get form(): HTMLFormElement | null {
    return this.element?.querySelector("form") ?? null;
  }

  override _renderHTML(): Promise<HTMLFormElement> {
    const buttons = this.#config.buttons ?? [];
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map((button) => {
      const control = h(
        "button",
        {
          type: button.type ?? "submit",
          "data-action": button.action,
          class: button.class,
          autofocus: button === preferred,
          disabled: button.disabled,
        },
        button.icon && icon(button.icon),
        h("span", {}, label(button.label)),
      );
      control.addEventListener("click", (event) => void this.#press(button, control, event));
      return control;
    });
    const form = h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      this.#markup && h("div", { class: "dialog-content standard-form" }, parseHTML(this.#markup)),
      h("footer", { class: "form-footer" }, ...controls),
    );
    form.addEventListener("submit", (event) => event.preventDefault());
    return Promise.resolve(form);
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    if (result instanceof Node) content.replaceChildren(result);
  }

  override _insertElement(element: HTMLElement): void {
    super._insertElement(element);
    if (!(element instanceof HTMLDialogElement)) return;
    if (this.#config.modal) element.showModal();
    else element.show();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  override _tearDown(options: Data): void {
    if (this.element instanceof HTMLDialogElement) this.element.close();
    super._tearDown(options);
  }

  /** A click is handled before the browser would check the form, so `required`, `min` and `max` stop nothing. */
  async #press(button: Button, control: HTMLButtonElement, event: Event): Promise<void> {
    event.preventDefault();
    const enabled = [...(this.form?.querySelectorAll<HTMLButtonElement>(".form-footer button:enabled") ?? [])];
    for (const each of enabled) each.disabled = true;
    const result: unknown = (await button.callback?.(event, control, this)) ?? button.action;
    await this.#config.submit?.(result, this);
    for (const each of enabled) each.disabled = false;
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }

  static wait({ rejectClose, render, close, ...options }: WaitOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        async submit(result, submitted): Promise<void> {
          await options.submit?.(result, submitted);
          resolve(result);
        },
      });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => void render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: WaitOptions = {}): Promise<unknown> {
    const answers: Button[] = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: WaitOptions = {}): Promise<unknown> {
    const confirm: Button = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...options }: WaitOptions = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }
}
