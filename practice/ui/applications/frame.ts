import { closest, h, icon } from "../dom.ts";
import { label } from "../text/label.ts";
import type { Configuration, HeaderControl, Position } from "./options.ts";

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  icon: HTMLElement;
  controls: HTMLButtonElement;
  close: HTMLButtonElement;
  controlsDropdown: HTMLElement;
  content: HTMLElement;
  resize?: HTMLElement;
}

export function buildFrame(element: HTMLElement, { window: options }: Configuration): Frame {
  const control = (action: string, name: string, glyph: string): HTMLButtonElement =>
    h("button", {
      type: "button",
      class: `header-control icon fa-solid ${glyph}`,
      "data-action": action,
      "aria-label": name,
    });
  const parts = {
    icon: icon(`window-icon ${options.icon || "hidden"}`),
    title: h("h1", { class: "window-title", id: `${element.id}-window-title` }),
    controls: control("toggleControls", "Toggle Controls", "fa-ellipsis-vertical"),
    close: control("close", "Close Window", "fa-xmark"),
  };
  const header = h("header", { class: "window-header", role: "none" }, ...Object.values(parts));
  const controlsDropdown = h("menu", { class: "controls-dropdown" });
  const content = document.createElement(options.contentTag ?? "section");
  content.classList.add("window-content", ...(options.contentClasses ?? []));
  const resize = options.resizable ? h("div", { class: "window-resize-handle" }) : undefined;
  element.append(header, controlsDropdown, content, resize ?? "");
  element.setAttribute("aria-labelledby", parts.title.id);
  if (element instanceof HTMLDivElement) element.role = "dialog";
  return { ...parts, header, controlsDropdown, content, resize };
}

export function headerControl(control: HeaderControl): HTMLElement {
  const button = h(
    "button",
    { type: "button", class: "control" },
    icon(`control-icon fa-fw ${control.icon}`),
    h("span", { class: "control-label" }, label(control.label)),
  );
  if (control.onClick) button.addEventListener("click", control.onClick);
  return h("li", { class: "header-control", "data-action": control.action }, button);
}

/** Sizes a window and keeps it on screen. With no place of its own it is centred beside the sidebar. */
export function place(element: HTMLElement, wanted: Position): Position {
  const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  const length = (value: Position["width"]): string => (typeof value === "number" ? `${value}px` : "");
  element.style.width = length(wanted.width);
  element.style.height = length(wanted.height);
  const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  const sidebar = document.getElementById("sidebar")?.offsetWidth ?? 0;
  const left = clamp(wanted.left ?? (spareX - sidebar) / 2, spareX);
  const top = clamp(wanted.top ?? spareY / 2, spareY);
  element.style.left = `${left}px`;
  element.style.top = `${top}px`;
  return { ...wanted, left, top };
}

export function makeMovable(element: HTMLElement, frame: Frame, move: (position: Position) => void): void {
  const follow = (handle: HTMLElement | undefined, to: (start: DOMRect, x: number, y: number) => Position): void =>
    handle?.addEventListener("pointerdown", (down) => {
      if (down.button !== 0 || closest(down, "button")) return;
      const start = element.getBoundingClientRect();
      handle.setPointerCapture(down.pointerId);
      handle.onpointermove = (event): void =>
        move(to(start, event.clientX - down.clientX, event.clientY - down.clientY));
      handle.onlostpointercapture = (): null => (handle.onpointermove = null);
    });
  follow(frame.header, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
  follow(frame.resize, ({ width, height }, x, y) => ({ width: width + x, height: height + y }));
}
