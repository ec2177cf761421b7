/** Not `instanceof`: in a window that v14 has detached, elements are of that window's classes. */
export function isElement(target: EventTarget | null): target is HTMLElement {
  return target !== null && "dataset" in target;
}

export function isInput(target: EventTarget | null): target is HTMLInputElement {
  return isElement(target) && target.matches("input");
}
