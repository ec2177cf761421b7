import {
  CONST,
  expose,
  game,
  strict,
  type DrawingDocument,
  type Rectangle,
  type RegionDocument,
} from "../../client/host.ts";
import { changesTo, redrawOn } from "../chrome/redraw.ts";
import { release } from "../../client/release.ts";
import { h } from "../dom.ts";
import { BOARD, position } from "./token-face.ts";
import { GRID, viewedScene } from "./token.ts";

function placed(element: HTMLElement, { x, y, width, height }: Rectangle): HTMLElement {
  position(element, { x, y, width: width / GRID, height: height / GRID });
  return element;
}

/** As in Foundry, a region's name is not drawn. */
function regionShapes({ shapes, color, visibility }: RegionDocument): HTMLElement[] {
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  const shown = visibility === ALWAYS || (visibility === GAMEMASTER && game.user.isGM);
  return shown ? shapes.map((shape) => placed(h("div", { class: "region", style: `color: ${color}` }), shape)) : [];
}

function drawing({
  x,
  y,
  shape,
  text,
  fontSize,
  textColor,
  fillColor,
  strokeColor,
  hidden,
}: DrawingDocument): HTMLElement[] {
  if (hidden && !game.user.isGM) return [];
  if (!text) return [placed(h("div", { class: "outline", style: `color: ${strokeColor}` }), { x, y, ...shape })];
  const style = `color: ${textColor}; background: ${fillColor}; font-size: ${(100 * fontSize) / BOARD.width}cqw`;
  return [placed(h("p", { class: hidden ? "drawing concealed" : "drawing", style }, text), { x, y, ...shape })];
}

/** The regions and drawings of the scene in view, under its tokens. */
export function mapLayer(): HTMLElement {
  const layer = h("div", { id: "map" });
  // Every scene has one floor, and the board is always seen whole.
  if (release.generation === 14) expose("canvas.level", strict("canvas.level", { id: "defaultLevel0000" }));
  expose("canvas.stage", strict("canvas.stage", { pivot: { x: BOARD.width / 2, y: BOARD.height / 2 } }));
  void redrawOn([...changesTo("Scene", "Region", "Drawing"), "canvasReady"], () => {
    const scene = viewedScene();
    const regions = scene?.regions.contents.flatMap(regionShapes) ?? [];
    layer.replaceChildren(...regions, ...(scene?.drawings.contents.flatMap(drawing) ?? []));
  });
  return layer;
}
