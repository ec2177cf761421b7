import { Actor, fromUuid, game, Hooks, type Data } from "../../client/host.ts";
import { importToWorld } from "../chrome/directory.ts";
import { release } from "../../client/release.ts";
import { floatEffectNames } from "./effect-names.ts";
import { notifications } from "../chrome/notifications.ts";
import { changesTo, redrawOn } from "../chrome/redraw.ts";
import { h } from "../dom.ts";
import { getDragEventData } from "../text/editor.ts";
import { drawHud, hudElement } from "./hud.ts";
import { mapLayer } from "./map.ts";
import { BOARD, drawToken } from "./token-face.ts";
import { boundKey, hasFocus, listenToToken, snap, targetByKey } from "./token-input.ts";
import { canvas, forgetRemovedTokens, GRID, tokens, viewedScene } from "./token.ts";

const element = h("div", { id: "board", role: "group", "aria-label": "Board" }, hudElement);
let drawnScene: unknown;

async function placeActor(uuid: unknown, x: number, y: number): Promise<void> {
  if (!game.user.isGM) return void notifications.warn("Only a GM may place tokens.");
  const dropped = typeof uuid === "string" ? await fromUuid(uuid) : null;
  const actor = dropped instanceof Actor && dropped.pack ? await importToWorld(dropped) : dropped;
  if (!(actor instanceof Actor)) return;
  const token = await actor.getTokenDocument(snap(x - GRID / 2, y - GRID / 2));
  await viewedScene()?.createEmbeddedDocuments("Token", [token.toObject()]);
}

function drop(event: DragEvent): void {
  event.preventDefault();
  const { left, top, width } = element.getBoundingClientRect();
  const [x, y] = [((event.clientX - left) * BOARD.width) / width, ((event.clientY - top) * BOARD.width) / width];
  const data: Data = { ...getDragEventData(event), x, y };
  if (data.type && Hooks.call("dropCanvasData", canvas, data, event) && data.type === "Actor")
    void placeActor(data.uuid, x, y);
}

function draw(): void {
  forgetRemovedTokens();
  for (const token of tokens.placeables) {
    if (token.element.parentElement !== element) {
      listenToToken(token);
      hudElement.before(token.element);
    }
    if (!token.visible) token.setTarget(false, { releaseOthers: false });
    drawToken(token);
  }
  drawHud();
  const scene = viewedScene();
  if (scene === drawnScene) return;
  drawnScene = scene;
  canvas.ready = scene !== null;
  if (scene) Hooks.callAll("canvasReady", canvas);
}

/** Foundry binds Tab and Space to the canvas, unless a control has the focus. Only the system's controls are held to that here. */
function takeHotkeys(event: KeyboardEvent): void {
  const taken = document.activeElement?.matches(".fate-sunder :not(.window-header *)") && !hasFocus();
  if (taken && (event.key === "Tab" || event.key === " ")) event.preventDefault();
}

export function board(): HTMLElement {
  element.prepend(mapLayer());
  element.addEventListener("dragover", (event) => event.preventDefault());
  element.addEventListener("drop", drop);
  element.addEventListener("click", (event) => event.target === element && tokens.releaseAll());
  document.addEventListener("keydown", targetByKey);
  document.addEventListener("keydown", boundKey);
  window.addEventListener("keydown", takeHotkeys);
  // v14 may not redraw a token for a write to an item alone.
  const items = release.generation === 13 ? ["Item"] : [];
  const documents = changesTo(
    "Scene",
    "Token",
    "Actor",
    "ActorDelta",
    ...items,
    "ActiveEffect",
    "Combatant",
    "Setting",
  );
  floatEffectNames();
  void redrawOn([...documents, "controlToken", "targetToken", "refreshToken", "practice.viewScene"], draw);
  return element;
}
