const CONTROLS = "button, input, select";

function identityOf(control: Element): string {
  const row = control.closest("[data-row]")?.getAttribute("data-row");
  return JSON.stringify([row, ...["name", "data-action", "data-value"].map((name) => control.getAttribute(name))]);
}

/** Replaces what a window shows, and keeps the focus, the scroll and whatever is being typed. */
export function redraw(content: HTMLElement, html: string): void {
  const focused = content.querySelector(":focus");
  const typed = [...content.querySelectorAll<HTMLInputElement | HTMLSelectElement>("input, select")];
  const { scrollTop } = content;
  content.innerHTML = html;
  const controls = [...content.querySelectorAll<HTMLElement>(CONTROLS)];
  const twinOf = (old: Element): HTMLElement | undefined =>
    controls.find((each) => identityOf(each) === identityOf(old));
  const successor = focused && (typed.find((field) => field === focused) ?? twinOf(focused) ?? controls[0]);
  for (const field of typed) twinOf(field)?.replaceWith(field);
  successor?.focus({ preventScroll: true });
  content.scrollTop = scrollTop;
}
