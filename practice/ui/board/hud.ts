import { CONFIG, game, Hooks, strict } from "../../client/host.ts";
import { addToCombat } from "../chrome/combat.ts";
import { button, h, iconButton, keepingFocus } from "../dom.ts";
import { label } from "../text/label.ts";
import { position } from "./token-face.ts";
import type { Token } from "./token.ts";

export const hudElement = h("form", {
  id: "token-hud",
  class: "placeable-hud",
  "aria-label": "Token HUD",
  hidden: true,
});
hudElement.addEventListener("submit", (event) => event.preventDefault());

let bound: Token | null = null;
let paletteOpen = false;

export function showHud(token: Token | null): void {
  bound = token;
  paletteOpen = false;
  drawHud();
  hudElement.querySelector("button")?.focus();
}

/** A signed number is a change, and a bare one is the new value. */
function barInput({ document, actor }: Token, name: "bar1" | "bar2"): HTMLElement {
  const bar = document.getBarAttribute(name);
  if (!bar) return h("div");
  const input = h("input", {
    type: "text",
    name,
    value: String(bar.value),
    "aria-label": name === "bar1" ? "Bar 1" : "Bar 2",
    disabled: !bar.editable,
  });
  input.addEventListener("change", () => {
    const amount = Number(input.value);
    if (Number.isFinite(amount))
      void actor?.modifyTokenAttribute(bar.attribute, amount, /^[+-]/.test(input.value), bar.type === "bar");
  });
  return h("div", { class: `attribute ${name}` }, input);
}

function palette({ actor }: Token): HTMLElement {
  const controls = [...CONFIG.statusEffects]
    .filter(({ hud }) => hud !== false)
    .map(({ id, name, img }) =>
      button(
        {
          class: "effect-control",
          "data-status-id": id,
          "aria-label": label(name),
          "data-tooltip-text": label(name),
          "aria-pressed": String(actor?.statuses.has(id)),
        },
        () => actor?.toggleStatusEffect(id),
        h("img", { src: img, alt: "" }),
      ),
    );
  return h("div", { class: "palette status-effects" }, ...controls);
}

function columns(token: Token): HTMLElement[] {
  const { document } = token;
  const control = (name: string, glyph: string, action: () => unknown, pressed?: boolean): HTMLElement =>
    iconButton(name, `fa-solid ${glyph}`, action, { class: "control-icon", "aria-pressed": pressed?.toString() });
  const togglePalette = (): void => {
    paletteOpen = !paletteOpen;
    drawHud();
  };
  return [
    h(
      "div",
      { class: "col left" },
      control(
        "Target",
        "fa-bullseye",
        () => token.setTarget(!token.isTargeted, { releaseOthers: false }),
        token.isTargeted,
      ),
      game.user.isGM && control("Delete token", "fa-trash", () => document.delete()),
    ),
    h("div", { class: "col middle" }, barInput(token, "bar2"), barInput(token, "bar1")),
    h(
      "div",
      { class: "col right" },
      game.user.isGM &&
        control("Hide token", "fa-eye-slash", () => document.update({ hidden: !document.hidden }), document.hidden),
      control("Status effects", "fa-bolt", togglePalette, paletteOpen),
      control(
        "In combat",
        "fa-hand-fist",
        () => document.combatant?.delete() ?? addToCombat([document]),
        Boolean(document.combatant),
      ),
      paletteOpen && palette(token),
    ),
  ];
}

export function drawHud(): void {
  const token = bound?.controlled ? bound : null;
  bound = token;
  hudElement.hidden = !token;
  if (!token) return hudElement.replaceChildren();
  position(hudElement, token.document);
  keepingFocus(hudElement, () => {
    hudElement.replaceChildren(...columns(token));
    const hud = strict("TokenHUD", {
      object: token,
      document: token.document,
      actor: token.actor,
      element: hudElement,
      close: () => showHud(null),
    });
    Hooks.callAll("renderTokenHUD", hud, hudElement, token.document.toObject(), {});
  });
}
