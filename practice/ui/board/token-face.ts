import { utils } from "../../client/host.ts";
import { h } from "../dom.ts";
import { label } from "../text/label.ts";
import { GRID, type Token } from "./token.ts";

/** The board's size in scene coordinates. */
export const BOARD = { width: 1000, height: 600 };

export function position(
  element: HTMLElement,
  { x, y, width = 1, height = 1 }: { x: number; y: number; width?: number; height?: number },
): void {
  element.style.left = `${(100 * x) / BOARD.width}%`;
  element.style.top = `${(100 * y) / BOARD.height}%`;
  element.style.width = `${(100 * width * GRID) / BOARD.width}%`;
  element.style.height = `${(100 * height * GRID) / BOARD.height}%`;
}

interface Bar {
  name: string;
  value: number;
  max: number;
}

function barOf({ document }: Token, name: "bar1" | "bar2"): Bar[] {
  const attribute = document.getBarAttribute(name);
  if (!attribute || !("max" in attribute) || !attribute.max) return [];
  return [{ name, value: Number(attribute.value), max: Number(attribute.max) }];
}

function drawBar({ name, value, max }: Bar): HTMLElement {
  const style = `--filled: ${(100 * value) / max}%`;
  return h("span", { class: `bar ${name}`, "data-value": value, "data-max": max, style });
}

/** What each token showed when it was last drawn. Most changes leave most tokens as they are. */
const drawn = new WeakMap<Token, string>();

export function drawToken(token: Token): void {
  const { element, document, actor, name, visible, controlled, isTargeted } = token;
  const { x, y, width, height, hidden, texture } = document;
  const bars = [...barOf(token, "bar2"), ...barOf(token, "bar1")];
  const marks = (actor?.effects.filter(({ isDrawn }) => isDrawn) ?? []).map((effect) => ({
    class: utils.getProperty(effect.flags, "core.overlay") ? "overlay" : "status",
    src: effect.img,
    alt: label(effect.name),
  }));
  const shown = JSON.stringify([
    name,
    visible,
    controlled,
    isTargeted,
    x,
    y,
    width,
    height,
    hidden,
    texture.src,
    bars,
    marks,
  ]);
  if (drawn.get(token) === shown) return;
  drawn.set(token, shown);

  position(element, document);
  element.hidden = !visible;
  element.dataset.tokenId = token.id ?? "";
  element.ariaLabel = name;
  element.ariaPressed = String(controlled);
  element.ariaDescription = [isTargeted && "Targeted", hidden && "Hidden", ...marks.map(({ alt }) => alt)]
    .filter(Boolean)
    .join(", ");
  element.classList.toggle("targeted", isTargeted);
  element.classList.toggle("concealed", hidden);
  element.replaceChildren(
    h("img", { class: "face", src: texture.src, alt: "" }),
    h("span", { class: "effects" }, ...marks.map((mark) => h("img", mark))),
    h("span", { class: "bars" }, ...bars.map(drawBar)),
    h("span", { class: "nameplate" }, name),
  );
}
