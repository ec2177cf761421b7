import { h, iconButton } from "../dom.ts";
import { cleanHTML } from "./clean.ts";

/** `<prose-mirror>` without its formatting menu. Like Foundry's, it fires `change` on saving, and saves when removed. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  readonly #internals = this.attachInternals();
  readonly #content = h("div", { class: "editor-content" });
  readonly #edit = iconButton("Edit", "fa-solid fa-pen-to-square", () => this.#open(true), { class: "icon toggle" });
  readonly #menu = h(
    "div",
    { class: "editor-menu" },
    iconButton("Save", "fa-solid fa-floppy-disk", () => this.#save(), { "data-action": "save" }),
  );
  #value: string | undefined;
  #enriched = "";
  #dirty = false;

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#dirty ? this.#content.innerHTML : (this.#value ?? "");
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
    this.#rest();
  }

  connectedCallback(): void {
    if (this.#value !== undefined) return;
    this.#value = this.getAttribute("value") ?? "";
    this.#enriched = this.hasAttribute("toggled") ? this.innerHTML : "";
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#content.addEventListener("input", () => (this.#dirty = true));
    this.#rest();
  }

  disconnectedCallback(): void {
    if (this.#dirty) this.#save();
  }

  #rest(): void {
    if (!this.hasAttribute("toggled") && !this.disabled) return this.#open(false);
    this.#setActive(false);
    this.#content.innerHTML = this.#enriched || cleanHTML(this.value);
    this.#edit.disabled = this.disabled;
    this.replaceChildren(this.#content, this.#edit);
  }

  #open(focus: boolean): void {
    this.#content.innerHTML = cleanHTML(this.value) || "<p><br></p>";
    this.#setActive(true);
    this.replaceChildren(this.#menu, h("div", { class: "editor-container" }, this.#content));
    if (focus) this.#content.focus();
  }

  #setActive(active: boolean): void {
    this.classList.toggle("active", active);
    this.classList.toggle("inactive", !active);
    this.#content.classList.toggle("ProseMirror", active);
    this.#content.contentEditable = String(active);
    this.#content.role = active ? "textbox" : null;
    this.#content.ariaLabel = active ? (this.ariaLabel ?? "Text") : null;
  }

  #save(): void {
    const changed = this.#dirty;
    this.#value = this.value;
    this.#dirty = false;
    if (changed) this.#enriched = "";
    this.#rest();
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
