import { report } from "./refusal";

/** Not `instanceof`: in a window that v14 has detached, elements are of that window's classes. */
export function isElement(target: EventTarget | null): target is HTMLElement {
  return target !== null && "dataset" in target;
}

export function isInput(target: EventTarget | null): target is HTMLInputElement {
  return isElement(target) && target.matches("input");
}

/** The click that starts a roll, or a macro's event. Shift opens a dialog first. */
export type Trigger = { shiftKey?: boolean; detail?: unknown } | undefined;

export function isSecondClick(event: Trigger): boolean {
  return typeof event?.detail === "number" && event.detail > 1;
}

/** A control shows that it was pressed for as long as its answer takes. */
export async function whileBusy<T>(control: HTMLElement, work: Promise<T>): Promise<T> {
  control.ariaBusy = "true";
  try {
    return await work;
  } finally {
    control.ariaBusy = null;
  }
}

/** An application's `actions` option, from a table of ours. `run` carries out the entry that was clicked. */
export function clickActions<App, Action>(
  table: Readonly<Record<string, Action>>,
  run: (app: App, action: Action, event: PointerEvent, target: HTMLElement) => unknown,
): Record<string, (this: App, event: PointerEvent, target: HTMLElement) => void> {
  const handler = (action: Action) =>
    function (this: App, event: PointerEvent, target: HTMLElement): void {
      void report(whileBusy(target, new Promise((resolve) => resolve(run(this, action, event, target)))));
    };
  return Object.fromEntries(Object.entries(table).map(([name, action]) => [name, handler(action)]));
}
