import { enqueue } from "../foundry/queue";
import { checkSaved, notify, refuse, report, type Done } from "../foundry/refusal";
import { SYSTEM_ID } from "../foundry/system";
import { onFloorsOf, onViewedFloor } from "../foundry/versions";
import { localize } from "../foundry/words";
import { saveAspect } from "../play/adjust";
import { aspectsOf, currentRules } from "../play/aspects";
import { inBackground, onChange } from "../play/changes";
import { holdingsOf } from "../play/holders";
import { isWriter } from "../play/journal";
import { idOnMap, storedId } from "../play/maps";
import { zonesOn, type Zone } from "../play/zones";
import { SIDES, TABLE } from "../rules/fate/economy";
import type { Area } from "../rules/fate/zones";

type Label = DrawingDocument.Implementation;

/** What a drawing is the label of: one of the table's aspects, or with no aspect a zone's name. */
export interface LabelFlag {
  aspect: string;
  /** The id of the region that it was placed in, if any. */
  zone: string;
  /** It is hidden because its aspect is, and not by the GM's own hand. */
  concealed: boolean;
}

export type LabelSubject = Pick<LabelFlag, "aspect" | "zone">;

/** A scene is about this many times as wide as a label's letters are high. */
const LETTERS_ACROSS = 60;
/** Of a letter, and of a line, as shares of the font's size. A drawing does not fit itself to its text. */
const LETTER = { width: 0.6, height: 1.3 };

function flagOf(drawing: Label): LabelFlag | undefined {
  return drawing.getFlag(SYSTEM_ID, "label");
}

export function labelsOf(scene: Scene.Implementation | undefined, { aspect, zone }: LabelSubject): Label[] {
  const isFor = (flag?: LabelFlag): boolean =>
    flag?.aspect === storedId(aspect) && (aspect !== "" || flag.zone === zone);
  return scene?.drawings.filter((drawing) => isFor(flagOf(drawing))) ?? [];
}

interface Wording {
  text: string;
  hidden: boolean;
  zone: Zone | undefined;
}

/** Null once its aspect or zone is gone. */
function wordingOf(scene: Scene.Implementation, { aspect: id, zone: region }: LabelSubject): Wording | null {
  if (!id) {
    const zone = zonesOn(scene).find((one) => one.id === region);
    return zone ? { text: zone.name, hidden: false, zone } : null;
  }
  const aspect = aspectsOf(TABLE, currentRules(), scene).find((one) => one.id === idOnMap(scene, storedId(id)));
  if (!aspect) return null;
  const free = SIDES.filter((side) => aspect.free[side] > 0);
  const invokes = free.map((side) => localize(`Table.free.${side}`, { count: aspect.free[side] })).join(" · ");
  const zone = zonesOn(scene).find(({ uuid }) => uuid === aspect.zone);
  return { text: invokes ? `${aspect.text}\n${invokes}` : aspect.text, hidden: aspect.hidden, zone };
}

function sizeOf(
  scene: Scene.Implementation,
  { text, zone }: Wording,
  fontSize: number,
): Pick<Area, "width" | "height"> {
  const room = Math.max(fontSize * 4, (zone?.bounds.width ?? scene.dimensions.sceneWidth / 3) - fontSize * 2);
  const lines = text.split("\n").map(({ length }) => length * LETTER.width * fontSize);
  const wrapped = lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(line / room)), 0);
  const width = Math.min(room, Math.max(...lines)) + fontSize;
  return { width: Math.ceil(width), height: Math.ceil((wrapped * LETTER.height + 0.5) * fontSize) };
}

/** At the top of its zone, or else in the middle of the GM's view, and below any label that is in the way. */
function placeFor(scene: Scene.Implementation, wording: Wording, fontSize: number, moved?: Label): Area {
  const { width, height } = sizeOf(scene, wording, fontSize);
  const gap = Math.ceil(fontSize / 2);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const middle = (canvas.scene === scene && canvas.stage?.pivot) || {
    x: sceneX + sceneWidth / 2,
    y: sceneY + sceneHeight / 2,
  };
  const bounds = wording.zone?.bounds;
  const x = Math.round((bounds ? bounds.x + bounds.width / 2 : middle.x) - width / 2);
  let y = Math.round(bounds ? bounds.y + gap : middle.y);
  for (const other of scene.drawings
    .filter((one) => flagOf(one) !== undefined && one !== moved)
    .sort((a, b) => a.y - b.y)) {
    const [right, bottom] = [other.x + (other.shape.width ?? 0), other.y + (other.shape.height ?? 0)];
    if (other.x < x + width && right > x && other.y < y + height && bottom > y) y = bottom + gap;
  }
  return { x, y, width, height };
}

function newLabel(scene: Scene.Implementation, subject: LabelSubject, wording: Wording): DrawingDocument.CreateData {
  const fontSize = Math.min(256, Math.max(16, Math.round(scene.dimensions.sceneWidth / LETTERS_ACROSS)));
  const { x, y, ...shape } = placeFor(scene, wording, fontSize);
  const { text, hidden, zone } = wording;
  const [fillColor, textColor] = subject.aspect ? ["#f1e9da", "#2a2623"] : ["#2a2623", "#f1e9da"];
  // `interface` keeps it above the fog of war. v13's types leave it out.
  const look = { fillType: CONST.DRAWING_FILL_TYPES.SOLID, fillColor, fillAlpha: 0.9, strokeWidth: 0, interface: true };
  const label = { aspect: storedId(subject.aspect), zone: zone?.id ?? "", concealed: hidden };
  return {
    ...look,
    ...(zone ? onFloorsOf(zone) : onViewedFloor()),
    author: game.user.id,
    x,
    y,
    shape,
    text,
    fontSize,
    textColor,
    hidden,
    flags: { [SYSTEM_ID]: { label } },
  };
}

/** The ids of labels that this client is taking down on purpose. */
const unpinning = new Set<string>();

async function takeDown(scene: Scene.Implementation, labels: readonly Label[]): Promise<Done> {
  const ids = labels.flatMap(({ id }) => id ?? []);
  if (ids.length === 0) return undefined;
  for (const id of ids) unpinning.add(id);
  try {
    return checkSaved((await scene.deleteEmbeddedDocuments("Drawing", ids)).length === ids.length);
  } finally {
    for (const id of ids) unpinning.delete(id);
  }
}

export function setPinned(scene: Scene.Implementation, subject: LabelSubject, pinned: boolean): Promise<Done> {
  return enqueue("labels", async () => {
    if (!game.user.isGM) return refuse("gmOnly");
    const labels = labelsOf(scene, subject);
    if (!pinned) return takeDown(scene, labels);
    const wording = wordingOf(scene, subject);
    if (!wording) return refuse(subject.aspect ? "aspectGone" : "zoneGone");
    if (labels.length > 0) return undefined;
    return checkSaved((await scene.createEmbeddedDocuments("Drawing", [newLabel(scene, subject, wording)])).length);
  });
}

/** Nothing if it is right already. Where the GM has dragged it, and its look, are left alone. */
function correction(scene: Scene.Implementation, drawing: Label, flag: LabelFlag, wording: Wording): object | null {
  const hidden = wording.hidden || (drawing.hidden && !flag.concealed);
  const moves = wording.zone !== undefined && wording.zone.id !== flag.zone;
  const rewords = wording.text !== drawing.text;
  if (!moves && !rewords && hidden === drawing.hidden && wording.hidden === flag.concealed) return null;
  const { x, y, ...shape } = placeFor(scene, wording, drawing.fontSize, drawing);
  const label = { ...flag, zone: wording.zone?.id ?? "", concealed: wording.hidden };
  const layout = {
    ...((moves || rewords) && { shape }),
    ...(moves && wording.zone && { x, y, ...onFloorsOf(wording.zone) }),
  };
  return { _id: drawing.id, text: wording.text, hidden, ...layout, flags: { [SYSTEM_ID]: { label } } };
}

/** Marks our own corrections, as against what a GM types. */
const FOLLOWING: object = { sunderFollows: true };

/** The first line of a label is its aspect, or the name of its zone. */
async function renameAfter(drawing: Label): Promise<Done> {
  const [flag, scene, text] = [flagOf(drawing), drawing.parent, drawing.text?.split("\n")[0]?.trim()];
  if (!flag || !scene || !text) return void follow();
  if (!flag.aspect) return void (await scene.regions.get(flag.zone)?.update({ name: text }));
  const refusal = await saveAspect(TABLE, { text }, idOnMap(scene, flag.aspect));
  follow();
  return refusal;
}

async function followOn(scene: Scene.Implementation): Promise<Done> {
  const labels = scene.drawings.contents.flatMap((drawing) => {
    const flag = flagOf(drawing);
    return flag ? [{ drawing, flag, wording: wordingOf(scene, flag) }] : [];
  });
  const updates = labels.flatMap(
    ({ drawing, flag, wording }) => (wording && correction(scene, drawing, flag, wording)) ?? [],
  );
  const orphans = labels.flatMap(({ drawing, wording }) => (wording ? [] : [drawing]));
  const updated =
    updates.length === 0 || (await scene.updateEmbeddedDocuments("Drawing", updates, FOLLOWING)).length > 0;
  return (await takeDown(scene, orphans)) ?? checkSaved(updated);
}

/** The writer keeps every label on every scene in step with what it names. */
function follow(): void {
  const followAll = async (): Promise<Done> => {
    const scenes = isWriter() ? game.scenes.contents : [];
    const refusals: Done[] = [];
    for (const scene of scenes) refusals.push(await followOn(scene));
    return refusals.find(Boolean);
  };
  inBackground(() => enqueue("labels", followAll));
}

function isConcealed(drawing: Label): boolean {
  const id = drawing.parent ? idOnMap(drawing.parent, flagOf(drawing)?.aspect ?? "") : "";
  return holdingsOf(TABLE).passingAspects[id]?.hidden ?? false;
}

export function registerLabels(): void {
  onChange((changed) => changed.includes(TABLE) && follow());
  for (const hook of ["updateRegion", "deleteRegion", "createScene"] as const) Hooks.on(hook, follow);
  // Undo and paste bring back a label as it was.
  Hooks.on("preCreateDrawing", (drawing) => {
    if (isConcealed(drawing)) drawing.updateSource({ hidden: true });
  });
  Hooks.on("createDrawing", (drawing) => flagOf(drawing) && follow());
  Hooks.on("updateDrawing", (drawing, changes, options, userId) => {
    const isTyped = "text" in changes && !("sunderFollows" in options) && userId === game.user.id;
    if (isTyped && flagOf(drawing)) void report(renameAfter(drawing));
  });
  Hooks.on("preUpdateDrawing", (drawing, changes) => {
    if (changes.hidden !== false || !isConcealed(drawing)) return true;
    void report(refuse("labelHidden"));
    return false;
  });
  Hooks.on("deleteDrawing", (drawing, _options, userId) => {
    const flag = userId === game.user.id && !unpinning.has(drawing.id ?? "") && flagOf(drawing);
    const wording = flag && drawing.parent && wordingOf(drawing.parent, flag);
    if (wording) notify("info", "Zone.labelDeleted", { name: wording.text.split("\n")[0] ?? "" });
  });
}
