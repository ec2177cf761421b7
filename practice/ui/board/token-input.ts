import { keyDown } from "../../client/keybindings.ts";
import { game } from "../../client/host.ts";
import { openSheet } from "../applications/sheet-registry.ts";

import { showHud } from "./hud.ts";
import { BOARD, position } from "./token-face.ts";
import { GRID, tokens, type Token } from "./token.ts";

const DRAG_THRESHOLD = 8;
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function snap(x: number, y: number): { x: number; y: number } {
  const square = (value: number, size: number): number =>
    Math.max(0, Math.min(Math.round(value / GRID) * GRID, size - GRID));
  return { x: square(x, BOARD.width), y: square(y, BOARD.height) };
}

/** Foundry's `game.keyboard.hasFocus`: while it is true, no key binding fires. */
export function hasFocus(): boolean {
  const focused = document.activeElement;
  const asked = focused?.getAttribute("data-keyboard-focus");
  if (typeof asked === "string") return asked !== "false";
  return focused?.matches("input, select, textarea, [contenteditable=true], form button") ?? false;
}

/** T targets the token under the pointer, or else the one with focus. Shift keeps the other targets. */
export function targetByKey(event: KeyboardEvent): void {
  if (event.key.toLowerCase() !== "t" || event.ctrlKey || event.metaKey || hasFocus()) return;
  const matching = (state: string): Token | undefined =>
    tokens.placeables.find(({ element }) => element.matches(state));
  const token = matching(":hover") ?? matching(":focus");
  token?.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
}

/** The system's own key bindings. A key that is held down counts once. */
export function boundKey(event: KeyboardEvent): void {
  const alone = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || event.repeat);
  if (alone && !hasFocus() && keyDown(event.code)) event.preventDefault();
}

function open({ actor }: Token): void {
  if (actor?.testUserPermission(game.user, "LIMITED")) void openSheet(actor);
}

function drag({ element, document }: Token, down: PointerEvent): void {
  const scale = (document.width * GRID) / element.offsetWidth;
  let reached: { x: number; y: number } | undefined;
  element.setPointerCapture(down.pointerId);
  element.onpointermove = ({ clientX, clientY }): void => {
    const [across, along] = [clientX - down.clientX, clientY - down.clientY];
    if (!reached && Math.hypot(across, along) < DRAG_THRESHOLD) return;
    reached = snap(document.x + across * scale, document.y + along * scale);
    position(element, { ...reached, width: document.width, height: document.height });
  };
  element.onlostpointercapture = (): void => {
    element.onpointermove = null;
    position(element, document);
    if (reached) void document.update(reached);
  };
}

function press(token: Token, event: KeyboardEvent): void {
  const { document } = token;
  const step = STEPS[event.key];
  if (event.key === "Enter") open(token);
  else if (event.key === "Delete" && game.user.isGM) void document.delete();
  else if (step && token.isOwner) void document.update(snap(document.x + step[0] * GRID, document.y + step[1] * GRID));
  else return;
  event.preventDefault();
}

export function listenToToken(token: Token): void {
  const { element } = token;
  element.addEventListener("click", ({ shiftKey }) => {
    showHud(null);
    if (shiftKey && token.controlled) token.release();
    else if (token.isOwner) token.control({ releaseOthers: !shiftKey });
  });
  element.addEventListener("dblclick", () => open(token));
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (token.isOwner && token.control({ releaseOthers: !token.controlled })) showHud(token);
  });
  element.addEventListener("pointerdown", (event) => event.button === 0 && token.isOwner && drag(token, event));
  element.addEventListener("keydown", (event) => press(token, event));
}
