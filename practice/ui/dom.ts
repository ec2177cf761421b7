type Attributes = Record<string, string | number | boolean | null | undefined>;
export type Child = Node | string | false | null | undefined;

/** Builds an element. Strings among the children stay text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes, inert: true });
}

export function button(
  attributes: Attributes,
  onClick: (event: MouseEvent) => unknown,
  ...children: Child[]
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", (event) => void onClick(event));
  return element;
}

export function iconButton(
  label: string,
  glyph: string,
  onClick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  return button(
    { class: "icon", "aria-label": label, "data-tooltip-text": label, ...attributes },
    onClick,
    icon(glyph),
  );
}

export function select(attributes: Attributes, choices: Record<string, string>, chosen: unknown): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === String(chosen) }, label),
  );
  return h("select", attributes, ...options);
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function parseHTML(html: string): DocumentFragment {
  const template = h("template");
  template.innerHTML = html;
  return template.content;
}

/** Redraws a piece of the chrome, and gives focus back to the control of the same name. */
export function keepingFocus(root: HTMLElement, redraw: () => void): void {
  const nameOf = (element: Element): string | null => element.getAttribute("aria-label") ?? element.textContent;
  const focused = root.querySelector(":focus");
  redraw();
  if (!focused || focused.isConnected) return;
  [...root.querySelectorAll<HTMLElement>("button, input, select")]
    .find((control) => nameOf(control) === nameOf(focused))
    ?.focus();
}
