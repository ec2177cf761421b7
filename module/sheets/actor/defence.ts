import type { FateActor } from "../../documents/actor";
import { slotsOf, trackName, tracksOf } from "../../documents/body";
import { roleName } from "../../documents/bonuses";
import { defencesOf } from "../../documents/defences";
import { bodyTrackName, fighterOf, readiedShield, wornArmour, woundBoxesOf } from "../../documents/fighter";
import type { ArmourItem } from "../../documents/item";
import { currentRuleset } from "../../foundry/settings";
import { localize, signed } from "../../foundry/words";
import { entriesOf } from "../../rules/entries";
import { rankOf } from "../../rules/fate/roles";
import type { TrackRule } from "../../rules/fate/tracks";
import { PLAIN_STRIKE, type Fighter, type Strike, type Track } from "../../rules/hit";
import { tooHeavy } from "../../rules/stress/gear";
import { WOUND_ARMOUR } from "../../rules/wounds/boxes";
import { slotForm, slotView, trackForm, trackView, type RuleView } from "../body-form";
import { wearOf, type WearView } from "../gear";
import { boxViews, type BoxView } from "../parts";
import { skillChoicesFor } from "../traits";

/** Each says where it comes from. The locked ones follow those that count. */
function woundViews(actor: FateActor, { boxes }: Track, first: number): BoxView[] {
  return woundBoxesOf(actor).flatMap(({ source, locked }, index) => {
    const from =
      source === "granted" || source === "track" ? localize(`Sheet.Source.${source}`) : roleName(source, actor);
    const box = boxes[index] ?? { index, value: first + index, marked: false };
    const note = locked ? localize("Sheet.lockedBox", { from }) : from;
    return boxViews(localize("Track.wounds"), [box], () => note).map((view) => ({ ...view, locked }));
  });
}

/** "Toughness 2, Might 1", for boxes that carry a note. */
function tally(boxes: readonly BoxView[]): string {
  const notes = boxes.flatMap(({ note }) => note ?? []);
  return [...new Set(notes)]
    .map((note) => localize("Sheet.tally", { note, count: notes.filter((other) => other === note).length }))
    .join(" · ");
}

/** Said only where blows and bullets differ. */
function ratings(armour: ArmourItem): string {
  const { againstBlows: blows, againstBullets: bullets } = armour.system.protection.wounds;
  return blows === bullets ? "" : localize("Sheet.Fact.against", { blows, bullets });
}

/** One layer of the line of defence. Gear brings its wear and its picture. */
interface LayerView extends Partial<Omit<WearView, "track">> {
  layer: string;
  name: string;
  track: Track["track"] | undefined;
  boxes: BoxView[];
  tally: string;
  img?: string | null;
  /** What armour without boxes has in their place. */
  instead?: string | undefined;
  advice?: boolean;
  locked?: boolean;
}

function layerView(actor: FateActor, track: Track, before: number): LayerView {
  const layer = localize(`Layer.${track.layer}`);
  const gear = { shield: readiedShield(actor), armour: wornArmour(actor), body: undefined }[track.layer];
  if (gear) {
    const wear = wearOf(gear);
    const rated = track.track === "wounds" && gear.is("armour");
    const advice = rated && WOUND_ARMOUR[gear.system.wounds.kind].advisesAspect;
    const rating = gear.is("armour") && !currentRuleset().sunders && !rated ? gear.system.protection.rating : undefined;
    const instead = rating && localize("Sheet.Fact.armourRating", { value: rating.value });
    return { ...wear, layer, name: gear.name, img: gear.img, advice, instead, tally: rated ? ratings(gear) : "" };
  }
  const name = bodyTrackName(actor, track.track);
  const boxes = track.track === "wounds" ? woundViews(actor, track, before + 1) : boxViews(name, track.boxes);
  return { layer, name, track: track.track, boxes, tally: tally(boxes), locked: boxes.some((box) => box.locked) };
}

function burdens(actor: FateActor, fighter: Fighter): string[] {
  if (!currentRuleset().encumbered(fighter)) return [];
  const physique = rankOf(fighter.ranks, "physique");
  return [readiedShield(actor), wornArmour(actor)].flatMap((gear) => {
    const needed = gear?.system.protection.physique ?? 0;
    if (!gear || !tooHeavy(needed, physique)) return [];
    return localize("Sheet.encumberedBy", {
      name: gear.name,
      skill: roleName("physique", actor),
      needed: signed(needed),
      physique: signed(physique),
    });
  });
}

interface TrackView {
  track: string;
  title: string;
  boxes: BoxView[];
}

export interface DefenceView {
  gearLayers: LayerView[];
  bodyLayers: LayerView[];
  woundTrack: { granted: number; set: number | null; count: number } | false;
  /** The best usual defence against a blow, a shot and a taunt. */
  defences: { against: string; skill: string; total: string }[];
  burdens: string[];
  /** Those that take mental harm alone, which stand beside the body's. */
  mentalTracks: TrackView[];
  /** Those that take no harm. */
  otherTracks: TrackView[];
  ownBody: boolean;
  /** Its own tracks and slots, to edit. */
  ownRules: RuleView[];
  /** Any hit would take it out. */
  defenceless: boolean;
}

function ownRules(actor: FateActor): RuleView[] {
  const { customTracks, customSlots } = actor.system._source;
  const skills = customTracks.length + customSlots.length > 0 ? skillChoicesFor(actor) : [];
  return [
    ...customTracks.map((track) => trackView("system.customTracks", trackForm(track), skills)),
    ...customSlots.map((slot) => slotView("system.customSlots", slotForm(slot), skills)),
  ];
}

const STRIKES: Record<"close" | "missile" | "mental", Strike> = {
  close: PLAIN_STRIKE,
  missile: { ...PLAIN_STRIKE, range: "missile" },
  mental: { ...PLAIN_STRIKE, harm: "mental" },
};

function usualDefences(actor: FateActor): DefenceView["defences"] {
  return entriesOf(STRIKES).flatMap(([kind, strike]) =>
    defencesOf(actor, strike, currentRuleset())
      .slice(0, 1)
      .map(({ skill, total }) => ({
        against: localize(`Sheet.Attacks.${kind}`),
        skill: skill.name,
        total: signed(total),
      })),
  );
}

export function defenceView(actor: FateActor): DefenceView {
  const fighter = fighterOf(actor);
  const tracks = tracksOf(actor);
  // The rules give a body with no physical track an empty one.
  const line = currentRuleset()
    .line(fighter)
    .filter(({ track, layer }) => layer !== "body" || track === "wounds" || tracks.some(({ id }) => id === track));
  const gearBoxes = line.flatMap(({ layer, boxes }) => (layer === "body" ? [] : boxes)).length;
  const offLine = (...harms: TrackRule["harm"][]): TrackView[] =>
    tracks
      .filter(({ id, harm }) => harms.includes(harm) && !line.some(({ track }) => track === id))
      .map((track) => ({ track: track.id, title: trackName(track), boxes: boxViews(trackName(track), track.boxes) }));
  const layers = line.map((track) => ({ isBody: track.layer === "body", view: layerView(actor, track, gearBoxes) }));
  return {
    gearLayers: layers.flatMap(({ isBody, view }) => (isBody ? [] : view)),
    bodyLayers: layers.flatMap(({ isBody, view }) => (isBody ? view : [])),
    woundTrack: line.some(({ track }) => track === "wounds") && {
      granted: actor.system.grantedWoundBoxes,
      set: actor.system.woundBoxes,
      count: fighter.tracks.wounds.length,
    },
    defences: usualDefences(actor),
    burdens: burdens(actor, fighter),
    mentalTracks: offLine("mental", "both"),
    otherTracks: offLine("none"),
    ownBody: actor.system.ownBody,
    ownRules: ownRules(actor),
    defenceless:
      actor.system.ownBody &&
      !tracks.some(({ harm, boxes }) => harm !== "none" && boxes.length > 0) &&
      slotsOf(actor).length === 0,
  };
}
