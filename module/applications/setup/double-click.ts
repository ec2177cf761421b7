/**
 * For a window that redraws after each click, where the second click of two would fall on another button.
 * Call it before the frame's own listeners are attached.
 */
export function ignoreSecondClicks(frame: HTMLElement): void {
  const swallow = (event: MouseEvent): void => {
    if (event.detail < 2 || !event.composedPath().some((node) => Reflect.get(node, "localName") === "button")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  frame.addEventListener("click", swallow, { capture: true });
}
