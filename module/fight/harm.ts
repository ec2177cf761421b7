import { gearAt } from "../cards/attack/summary";
import { isFateActor, type FateActor } from "../documents/actor";
import { slotOf, trackName, tracksOf } from "../documents/body";
import { bodyTrackName, fighterOf, isTakenOut, membersOf } from "../documents/fighter";
import { actorAt, observes } from "../documents/lookup";
import { report } from "../foundry/refusal";
import { currentRuleset } from "../foundry/settings";
import { template } from "../foundry/system";
import { localize } from "../foundry/words";
import { consequenceText } from "../play/aspects";
import { EVERY_CARD, onChange } from "../play/changes";
import { freeBoxes, type Box } from "../rules/fate/boxes";
import type { Severity } from "../rules/fate/consequences";
import type { Layer } from "../rules/hit";

interface LayerPips {
  layer: Layer | "mental";
  label: string;
  sundered: boolean;
  /** Empty for a track too long to draw. */
  pips: readonly Box[];
  count: string;
}

/** What an actor has taken, small enough for the fight bar and the tracker. */
export interface HarmView {
  layers: LayerPips[];
  consequences: { label: string; severity: Severity }[];
  standing: string;
  out: string;
}

const MOST_PIPS = 6;

function pipsOf(layer: LayerPips["layer"], name: string, boxes: readonly Box[], sundered = false): LayerPips {
  const values = { name, free: freeBoxes(boxes).length, count: boxes.length };
  const drawn = boxes.length <= MOST_PIPS;
  return {
    layer,
    sundered,
    label: localize(sundered ? "Fight.sundered" : "Fight.boxes", values),
    pips: drawn ? boxes : [],
    count: drawn ? "" : `${values.free}/${values.count}`,
  };
}

/** Mental stress takes up room only once there is some. */
function layersOf(actor: FateActor): LayerPips[] {
  const [ruleset, fighter] = [currentRuleset(), fighterOf(actor)];
  const line = ruleset.line(fighter).filter(({ boxes }) => boxes.length > 0);
  const tracks = tracksOf(actor);
  const mental = tracks.filter(
    ({ id, harm, boxes }) =>
      harm !== "none" && boxes.some(({ marked }) => marked) && !line.some(({ track }) => track === id),
  );
  return [
    ...line.map(({ layer, track, boxes }) => {
      const gear = gearAt(actor, layer);
      const name = gear?.name ?? bodyTrackName(actor, track);
      return pipsOf(layer, name, boxes, gear && ruleset.stateOf(gear.system.protection) !== "usable");
    }),
    ...mental.map((track) => pipsOf("mental", trackName(track), track.boxes)),
  ];
}

/** Boxes are for those who may observe the actor. The rest is on its token, and among the table's aspects, for all. */
function harmOf(actor: FateActor): HarmView {
  const out = isTakenOut(actor) ? "takenOut" : actor.system.conceded && "conceded";
  const isGroup = actor.is("mob") && actor.system.size > 1;
  return {
    layers: observes(actor) && !out ? layersOf(actor) : [],
    consequences: actor.system.consequences.map((taken) => ({
      label: consequenceText(actor, taken),
      severity: slotOf(actor, taken.slot).severity,
    })),
    standing: isGroup && !out ? localize("Status.members", { count: membersOf(actor) }) : "",
    out: out ? localize(`Status.${out}`) : "",
  };
}

let draw: Handlebars.TemplateDelegate | undefined;

export async function loadHarmTemplate(): Promise<void> {
  draw ??= await foundry.applications.handlebars.getTemplate(template("fight/harm"));
}

/** Empty until `loadHarmTemplate` has finished. */
export function harmMarkup(actor: FateActor): string {
  return draw?.(harmOf(actor)) ?? "";
}

const IN_TRACKER = "sunder-tracked";

function fillRow(place: HTMLElement): void {
  const actor = actorAt(place.dataset.actor ?? "");
  place.innerHTML = actor ? harmMarkup(actor) : "";
}

/** Each row of the combat tracker shows its combatant's harm. */
export function registerTrackerHarm(): void {
  let shown: HTMLElement[] = [];
  Hooks.on("renderCombatTracker", (tracker, element) => {
    for (const old of element.querySelectorAll(`.${IN_TRACKER}`)) old.remove();
    const places = [...element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")].flatMap((row) => {
      const actor: unknown = tracker.viewed?.combatants.get(row.dataset.combatantId ?? "")?.actor;
      if (!isFateActor(actor)) return [];
      const place = Object.assign(document.createElement("div"), { className: `fate-sunder ${IN_TRACKER}` });
      place.dataset.actor = actor.uuid;
      row.querySelector(".combatant-controls")?.after(place);
      return place;
    });
    shown = [...shown.filter(({ isConnected }) => isConnected), ...places];
    if (places.length > 0) void report(loadHarmTemplate().then(() => places.forEach(fillRow)));
  });
  onChange((changed) => {
    for (const place of shown)
      if (changed.includes(place.dataset.actor ?? "") || changed.includes(EVERY_CARD)) fillRow(place);
  });
}
