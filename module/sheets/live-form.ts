import { isElement } from "../foundry/elements";
import { ignoreStrayClicks, watchComposition, watchPresses } from "../foundry/interaction";

type TextBox = HTMLInputElement | HTMLTextAreaElement;

// A detached window has classes of its own, so elements are told apart by selector and not by `instanceof`.
function isTextBox(target: EventTarget | null): target is TextBox {
  return isControl(target) && target.matches("textarea, input:not([type=checkbox])");
}

/** One of the sheet's own, as against anything in rich text that a user wrote, or in its editor. */
export function isControl(target: EventTarget | null): target is HTMLElement {
  return isElement(target) && !target.matches(".prose *, prose-mirror *");
}

/** What stays the same about a control from one drawing to the next. */
function identityOf(control: HTMLElement): string {
  const { tooltipText, keyboardFocus, saw, ...data } = control.dataset;
  const item = control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  return JSON.stringify([control.getAttribute("name"), item, data]);
}

/** Saves each control as it changes, and carries focus, typing and clicks over a redraw. */
export class LiveForm {
  readonly #save: (control: HTMLElement) => Promise<boolean>;
  #redrawing = false;

  /** By control, text that is on its way to the writer or was refused. A redraw puts it back. */
  readonly #unsaved = new Map<string, { value: string; stored: string; refused: boolean }>();
  #content: HTMLElement | undefined;

  /** `save` answers whether the value was taken. */
  constructor(save: (control: HTMLElement) => Promise<boolean>) {
    this.#save = save;
  }

  listen(frame: HTMLElement): void {
    ignoreStrayClicks(frame, identityOf);
    watchComposition(frame);
    watchPresses(frame);
    // Text put back after a redraw fires no change of its own.
    frame.addEventListener("focusout", ({ target }) => isTextBox(target) && this.changed(target));
    frame.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !isTextBox(event.target)) return;
      event.preventDefault();
      this.changed(event.target, this.#unsaved.get(identityOf(event.target))?.refused);
    });
  }

  /** Text that was refused is sent `again` only when the user asks for that. */
  changed(control: EventTarget | null, again = false): void {
    if (this.#redrawing || !isControl(control) || !control.hasAttribute("name")) return;
    if (!isTextBox(control)) return void this.#save(control);
    const [identity, { value }] = [identityOf(control), control];
    if (value === control.defaultValue && !control.validity.badInput && !again) return;
    const typed = { value, stored: this.#unsaved.get(identity)?.stored ?? control.defaultValue, refused: false };
    const saving = this.#save(control);
    control.defaultValue = value;
    this.#unsaved.set(identity, typed);
    void saving.then((taken) => {
      const shown = this.#textBoxes().find((each) => identityOf(each) === identity) ?? control;
      // Refused text stays, to be changed or sent again. A refused number would pass for the real one.
      typed.refused = !taken && control.type !== "number" && value !== "";
      if (typed.refused) return void delete shown.dataset.saw;
      if (this.#unsaved.get(identity) !== typed) return;
      this.#unsaved.delete(identity);
      if (shown.value === value && (!taken || shown !== control)) shown.value = shown.defaultValue = typed.stored;
    });
  }

  #textBoxes(): TextBox[] {
    return [...(this.#content?.querySelectorAll("textarea, input") ?? [])].filter(isTextBox);
  }

  redraw(content: HTMLElement, parts: Record<string, HTMLElement>, replace: () => void): void {
    for (const id of Object.keys(parts)) {
      if (content.querySelector(`[data-application-part="${id}"] [contenteditable="true"]`)) delete parts[id];
    }
    const focused = content.ownerDocument.activeElement;
    const old = isElement(focused) && content.contains(focused) ? focused : null;
    const identity = old && identityOf(old);
    this.#redrawing = true;
    try {
      replace();
    } finally {
      this.#redrawing = false;
    }
    this.#content = content;
    for (const box of this.#unsaved.size > 0 ? this.#textBoxes() : []) {
      const typed = this.#unsaved.get(identityOf(box));
      if (!typed) continue;
      typed.stored = box.defaultValue;
      box.value = box.defaultValue = typed.value;
    }
    if (!old || old.isConnected) return;

    const controls = [...content.querySelectorAll<HTMLElement>(".tab.active *, header *, nav *, .fields *")];
    const fresh = controls.find((control) => control.tagName === old.tagName && identityOf(control) === identity);
    (fresh ?? content.querySelector<HTMLElement>("nav .active, input"))?.focus({ preventScroll: true });
    if (!fresh || !isTextBox(old) || !isTextBox(fresh)) return;
    if (old.value !== old.defaultValue) {
      fresh.value = old.value;
      // Words that were begun for an empty slot are not meant for what has come into it since.
      if ("saw" in old.dataset && !this.#unsaved.has(identityOf(old))) fresh.dataset.saw = old.dataset.saw;
    }
    if (old.selectionStart !== null) fresh.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
}

/** An observer can still turn the pages and open what the sheet lists. */
export function makeReadOnly(content: Element): void {
  for (const control of content.querySelectorAll(".window-content :is(button, input, select, textarea)")) {
    control.toggleAttribute(
      "disabled",
      !control.matches("[data-action=tab], [data-action=openItem], [data-action=unfold]"),
    );
  }
}
