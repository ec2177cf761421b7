import { enqueue } from "../foundry/queue";
import { SYSTEM_ID } from "../foundry/system";
import { onFloorsOf } from "../foundry/versions";
import { inBackground } from "../play/changes";
import { isWriter } from "../play/journal";
import { zoneAt, type Zone } from "../play/zones";

/** Far enough apart to tell neighbours by, in the order that they are laid out. */
export const ZONE_COLOURS = ["#c9803a", "#4f8fc0", "#6aa84f", "#b0609f", "#c9b53a"];

/** It lies just inside its zone, so that the lines of two neighbours both show. */
const STROKE = 4;

function areaOf({ bounds: { x, y, width, height } }: Zone): { x: number; y: number; shape: object } {
  const [across, down] = [width, height].map((length) => Math.max(1, length - STROKE));
  return { x: x + STROKE / 2, y: y + STROKE / 2, shape: { width: across, height: down } };
}

export function outlineOf(zone: Zone): DrawingDocument.CreateData {
  // v13's types leave `interface` out.
  const look = { strokeWidth: STROKE, strokeColor: String(zone._source.color), interface: true, locked: true };
  const flags = { [SYSTEM_ID]: { outline: zone.id ?? "" } };
  return { ...look, ...areaOf(zone), ...onFloorsOf(zone), author: game.user.id, flags };
}

/** An outline follows its zone, and goes with it. */
async function follow(zone: Zone): Promise<void> {
  const outline = zone.parent?.drawings.find((drawing) => drawing.getFlag(SYSTEM_ID, "outline") === zone.id);
  if (!outline || !isWriter()) return;
  const isBox = zone.shapes.length === 1 && zone.shapes[0]?.type === "rectangle";
  await (zoneAt(zone.uuid) && isBox ? outline.update({ ...areaOf(zone), ...onFloorsOf(zone) }) : outline.delete());
}

export function registerOutlines(): void {
  for (const hook of ["updateRegion", "deleteRegion"] as const)
    Hooks.on(hook, (zone: Zone) => inBackground(() => enqueue("labels", () => follow(zone))));
}
