import * as v from "valibot";
import { SYSTEM_ID } from "../foundry/system";
import { Id } from "../rules/cards/steps";
import { freeInvokesIn, type Holdings } from "../rules/fate/economy";

/*
 * A map stores its own aspects in a flag, so that they are copied, exported and deleted with it. Play sees them among
 * the table's, each marked with its map, and they are parted again when the table is written.
 */

const Count = v.fallback(v.number(), 0);
const Words = v.fallback(v.string(), "");

/** `zone` is the id of one of the map's regions. */
const Prepared = v.object({
  id: Id,
  text: Words,
  notes: Words,
  zone: Words,
  hidden: v.boolean(),
  players: Count,
  gm: Count,
});
export type Prepared = v.InferOutput<typeof Prepared>;

type Board = Scene.Implementation;
type Aspects = Pick<Holdings, "passingAspects" | "freeInvokes">;

export const PREPARED = `flags.${SYSTEM_ID}.aspects`;

export function preparedOn(scene: Board): Prepared[] {
  const stored: unknown = foundry.utils.getProperty(scene._source, PREPARED);
  return (Array.isArray(stored) ? stored : [])
    .map((each) => v.safeParse(Prepared, each))
    .flatMap((parsed) => (parsed.success ? parsed.output : []));
}

let known: Aspects | undefined;

/** Call it when a scene has come, gone or had its flags changed. */
export function mapsChanged(): void {
  known = undefined;
}

/** A copy of a map has the same ids, so each but the first is told apart by its map's. */
function aspectsOnMaps(): Aspects {
  if (known) return known;
  const all: Aspects = { passingAspects: {}, freeInvokes: [] };
  for (const scene of game.scenes.contents.toSorted(
    (a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0),
  )) {
    for (const { id: stored, zone, players, gm, ...words } of preparedOn(scene)) {
      const id = stored in all.passingAspects ? `${scene.id}_${stored}` : stored;
      all.passingAspects[id] = {
        ...words,
        kind: "situation",
        map: scene.id ?? "",
        zone: zone && `${scene.uuid}.Region.${zone}`,
      };
      all.freeInvokes.push({ aspect: id, players, gm });
    }
  }
  return (known = all);
}

/** The id under which a map, and the labels on it, store an aspect. */
export function storedId(id: string): string {
  return id.replace(/^\w{16}_/, "");
}

/** The other way, for a label. An aspect that is not the map's own is the table's. */
export function idOnMap(scene: Board, stored: string): string {
  const id = `${scene.id}_${stored}`;
  return id in aspectsOnMaps().passingAspects ? id : stored;
}

export function withMaps<Whole extends Aspects>(own: Whole): Whole {
  const maps = aspectsOnMaps();
  const passingAspects = { ...own.passingAspects, ...maps.passingAspects };
  return { ...own, passingAspects, freeInvokes: [...own.freeInvokes, ...maps.freeInvokes] };
}

export function withoutMaps<Whole extends Aspects>(whole: Whole): Whole {
  const isOnMap = (id: string): boolean => Boolean(whole.passingAspects[id]?.map);
  return {
    ...whole,
    passingAspects: Object.fromEntries(Object.entries(whole.passingAspects).filter(([id]) => !isOnMap(id))),
    freeInvokes: whole.freeInvokes.filter(({ aspect }) => !isOnMap(aspect)),
  };
}

/** One map's share of them. */
export function preparedIn(whole: Holdings, scene: Board): Prepared[] {
  return Object.entries(whole.passingAspects)
    .filter(([, { map }]) => map === scene.id)
    .map(([id, { text, notes = "", hidden, zone = "" }]) => {
      return { id: storedId(id), text, notes, zone: zone.replace(/.*\./, ""), hidden, ...freeInvokesIn(whole, id) };
    });
}
