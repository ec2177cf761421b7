import type { Key } from "../rules/lang-keys";
import { isElement, whileBusy } from "./elements";
import { ignoreStrayClicks } from "./interaction";
import { succeeds } from "./refusal";
import { template } from "./system";
import { localize } from "./words";

export interface Question {
  title: Key;
  confirm: Key;
  template: string;
  context: object;
  /** Called once the dialog is drawn, and again whenever a field changes. */
  onInput?: (form: HTMLFormElement, answers: FormData) => void;
  /** Acts on the answers. If it gives a refusal the dialog stays open, with all that was typed. */
  submit?: (answers: FormData) => unknown;
}

const PARTIALS = ["dialogs/select", "dialogs/number", "table/aspect", "table/countdown", "table/control"];

let partialsLoaded: Promise<unknown> | undefined;

/** A template's markup. It may use the partials above by name, as `sunder-select`. */
export async function drawn(name: string, context: object): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  partialsLoaded ??= loadTemplates(
    Object.fromEntries(PARTIALS.map((path) => [path.replace(/.*\//, "sunder-"), template(path)])),
  );
  await partialsLoaded.catch((error: unknown) => {
    partialsLoaded = undefined;
    throw error;
  });
  return renderTemplate(template(name), { ...context });
}

/** A button with `data-pick` answers the question by itself, in the field named "pick". */
function answerWith(form: HTMLFormElement, clicked: EventTarget | null): void {
  const pick = isElement(clicked) ? clicked.closest<HTMLElement>("[data-pick]")?.dataset.pick : undefined;
  const field = form.querySelector<HTMLInputElement>("[name=pick]");
  if (!pick || !field) return;
  field.value = pick;
  form.querySelector<HTMLElement>("[data-action=confirm]")?.click();
}

/** Foundry answers a click on a dialog's button by closing it, without the browser's check of required fields. */
function holdUntilTaken(form: HTMLFormElement, submit: Question["submit"], close: () => unknown): void {
  const submitOnce = async (button: HTMLElement): Promise<void> => {
    if (button.ariaBusy === "true") return;
    const outcome = new Promise((resolve) => resolve(submit?.(new FormData(form))));
    if (await whileBusy(button, succeeds(outcome))) close();
  };
  const hold = (event: Event): void => {
    const button = isElement(event.target) && event.target.closest<HTMLElement>("[data-action=confirm]");
    const isValid = button && form.reportValidity();
    if (!button || (isValid && !submit)) return;
    event.preventDefault();
    event.stopPropagation();
    if (isValid) void submitOnce(button);
  };
  form.addEventListener("click", hold, { capture: true });
}

/** A dialog that closes drops the focus, which would send a keyboard user back to the top of the page. */
async function keepingFocus(dialog: () => Promise<unknown>): Promise<unknown> {
  const opener = document.activeElement;
  const answer = await dialog();
  if (isElement(opener)) opener.focus({ preventScroll: true });
  return answer;
}

/** A small form with one button. It gives the answers, or null if it is dismissed or has a `submit`. */
export async function ask({
  title,
  confirm,
  template: name,
  context,
  onInput,
  submit,
}: Question): Promise<FormData | null> {
  // Given as an element, because Foundry would clean a string of attributes that the form needs.
  const content = document.createElement("div");
  content.innerHTML = await drawn(name, context);
  const answers = await keepingFocus(() =>
    foundry.applications.api.DialogV2.wait({
      classes: ["fate-sunder", "sunder-dialog"],
      window: { title: `SUNDER.${title}` },
      position: { width: 400 },
      content,
      buttons: [
        {
          action: "confirm",
          label: `SUNDER.${confirm}`,
          class: "primary",
          default: true,
          callback: (_event, button) => new FormData(button.form ?? undefined),
        },
      ],
      render: (_event, dialog) => {
        const form = dialog.element.querySelector("form");
        if (!form) return;
        ignoreStrayClicks(form);
        holdUntilTaken(form, submit, () => dialog.close());
        form.addEventListener("click", ({ target }) => answerWith(form, target));
        const refresh = (): void => onInput?.(form, new FormData(form));
        form.addEventListener("input", refresh);
        refresh();
      },
    }),
  );
  return answers instanceof FormData ? answers : null;
}

export function textOf(answers: FormData, name: string): string {
  const value = answers.get(name);
  return typeof value === "string" ? value.trim() : "";
}

/** Null if it is left empty, and NaN if it is no whole number, which the flows refuse by name. */
export function wholeNumberIn(typed: string): number | null {
  const text = typed.trim().replace("−", "-");
  if (text === "") return null;
  return /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
}

export function numberOf(answers: FormData, name: string): number | null {
  return wholeNumberIn(textOf(answers, name));
}

const open = new Set<string>();

async function unlessOpen<T>(key: string, dialog: () => Promise<T>): Promise<T | null> {
  if (open.has(key)) return null;
  open.add(key);
  try {
    return await dialog();
  } finally {
    open.delete(key);
  }
}

/** Like `ask`, but a second click while the question is on screen gives null and no second dialog. */
export function askOnce(question: Question): Promise<FormData | null> {
  return unlessOpen(question.title, () => ask(question));
}

/** Asks before something is lost for good. Enter answers no. */
export async function confirmLoss(action: string): Promise<boolean> {
  const dialog = (): Promise<unknown> =>
    foundry.applications.api.DialogV2.confirm({
      classes: ["fate-sunder"],
      window: { title: "SUNDER.Confirm.title" },
      // The second click of two would otherwise raise the window behind it, and hide the question.
      modal: true,
      content: `<p>${foundry.utils.escapeHTML(localize("Confirm.question", { action }))}</p>`,
      render: (_event: Event, { element }: foundry.applications.api.DialogV2) => ignoreStrayClicks(element),
    });
  return (await unlessOpen(action, () => keepingFocus(dialog))) === true;
}

/** The question is the button's own name, such as "Delete Longsword". */
export function confirmPress(button: HTMLElement): Promise<boolean> {
  return confirmLoss(button.ariaLabel ?? button.textContent.trim());
}

/** One choice of a select, in the shape that Foundry's `selectOptions` and `formGroup` take. */
export interface SelectOption {
  value: string;
  label: string;
}

export function optionsOf<Id extends string | number>(
  ids: readonly Id[],
  labelOf: (id: Id) => Key,
  blank?: Key,
): SelectOption[] {
  const options = ids.map((id) => ({ value: String(id), label: localize(labelOf(id)) }));
  return blank ? [{ value: "", label: localize(blank) }, ...options] : options;
}

export interface MarkedOption extends SelectOption {
  selected: boolean;
}

/** For options that we draw ourselves: as buttons or ticks, or with labels that users wrote. */
export function marking(options: readonly SelectOption[], chosen: readonly string[]): MarkedOption[] {
  return options.map((option) => ({ ...option, selected: chosen.includes(option.value) }));
}
