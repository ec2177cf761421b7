import { isElement } from "./elements";

const OURS = ".fate-sunder, .sunder-tools, .sunder-open-table, .sunder-turn";

function askForKeys({ target }: FocusEvent): void {
  if (!isElement(target) || !target.closest(OURS) || target.closest("form")) return;
  target.toggleAttribute("data-keyboard-focus", target.matches(":focus-visible"));
}

/**
 * Outside a form, Foundry takes Tab and Space for the canvas unless the focused control asks for them. Ours ask when
 * the keyboard reaches them. After a click they do not, so the hotkeys go on working.
 */
export function claimKeysIn(element: HTMLElement): void {
  element.addEventListener("focusin", askForKeys);
}

export function registerKeys(): void {
  Hooks.on("renderApplicationV2", (_application, element) => claimKeysIn(element));
}
