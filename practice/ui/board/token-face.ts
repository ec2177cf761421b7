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

function bar(token: Token, name: "bar1" | "bar2"): HTMLElement | null {
  const attribute = token.document.getBarAttribute(name);
  if (!attribute || !("max" in attribute) || !attribute.max) return null;
  const [value, max] = [Number(attribute.value), Number(attribute.max)];
  return h("span", {
    class: `bar ${name}`,
    "data-value": value,
    "data-max": max,
    style: `--filled: ${(100 * value) / max}%`,
  });
}

export function drawToken(token: Token): void {
  const { element, document, actor } = token;
  const effects = actor?.effects.filter(({ isDrawn }) => isDrawn) ?? [];
  const marks = effects.map((effect) =>
    h("img", {
      class: utils.getProperty(effect.flags, "core.overlay") ? "overlay" : "status",
      src: effect.img,
      alt: label(effect.name),
    }),
  );
  position(element, document);
  element.hidden = !token.visible;
  element.dataset.tokenId = token.id ?? "";
  element.ariaLabel = token.name;
  element.ariaPressed = String(token.controlled);
  element.ariaDescription = [
    token.isTargeted && "Targeted",
    document.hidden && "Hidden",
    ...marks.map(({ alt }) => alt),
  ]
    .filter(Boolean)
    .join(", ");
  element.classList.toggle("targeted", token.isTargeted);
  element.classList.toggle("concealed", document.hidden);
  element.replaceChildren(
    h("img", { class: "face", src: document.texture.src, alt: "" }),
    h("span", { class: "effects" }, ...marks),
    h("span", { class: "bars" }, bar(token, "bar2"), bar(token, "bar1")),
    h("span", { class: "nameplate" }, token.name),
  );
}
