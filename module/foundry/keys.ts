import { isElement } from "./elements";

const OURS = ".fate-sunder, .sunder-tools, .sunder-open-table, .sunder-turn";

/**
 * Outside a form, Foundry takes Tab and Space for the canvas unless the focused control asks for them. Ours ask when
 * the keyboard reaches them. After a click they do not, so the hotkeys go on working.
 */
export function registerKeys(): void {
  document.addEventListener("focusin", ({ target }) => {
    if (!isElement(target) || !target.closest(OURS) || target.closest("form")) return;
    target.toggleAttribute("data-keyboard-focus", target.matches(":focus-visible"));
  });
}
