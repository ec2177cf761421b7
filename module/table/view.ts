import type { FateActor } from "../documents/actor";
import { refreshOf } from "../documents/bars";
import { viewedScene } from "../foundry/user";
import { listed, localize } from "../foundry/words";
import { aspectsOf, kindOfAspect, type Aspect } from "../play/aspects";
import { fatePointsOf, holdingsOf, owedTo, table, uuidOf, type Holder } from "../play/holders";
import { nameOfToken } from "../play/parties";
import { party, sceneActors } from "../play/scene-actors";
import { seenIn, zonesOn, type Zone } from "../play/zones";
import { ENDINGS, type Ending } from "../rules/fate/bookkeeping";
import { rising } from "../rules/fate/boxes";
import { isFleeting, SIDES, TABLE, type Side } from "../rules/fate/economy";
import { LIMITS } from "../rules/limits";
import type { Countdown } from "./countdowns";
import { isPreparing } from "./entry-dialogs";
import { labelsOf } from "./labels";
import type { Tool } from "./tools";

const GM_TOOLS: Tool[] = ["ask", "challenge", "contest", "deal", "loot", "camp", "milestone", "mobs"];

interface AspectRow {
  id: string;
  text: string;
  hidden: boolean;
  holder: string;
  kind: string;
  compellable: boolean;
  passing: boolean;
  /** Whether it has a label on the map. Null unless it can have one. */
  pin: { pinned: boolean } | null;
  /** Whether the map keeps it. Null unless it can. */
  keep: { kept: boolean } | null;
  /** As HTML. */
  notes: string;
  free: { side: Side; text: string; spend: string }[];
}

function aspectRow(holder: Holder, aspect: Aspect): AspectRow {
  const { id, text, kind, hidden, free } = aspect;
  const isUsual = kind === "highConcept" || kind === "trouble" || kind === "other" || kind === "situation";
  const scene = holder === TABLE ? viewedScene() : undefined;
  return {
    ...{ id, text, hidden, holder: uuidOf(holder), kind: isUsual ? "" : kindOfAspect(aspect) },
    compellable: !isFleeting({ kind }),
    passing: id in holdingsOf(holder).passingAspects,
    pin: scene ? { pinned: labelsOf(scene, { aspect: id, zone: "" }).length > 0 } : null,
    keep: scene && kind === "situation" && !isPreparing() ? { kept: Boolean(aspect.map) } : null,
    notes: kind === "game" || game.user.isGM ? foundry.utils.escapeHTML(aspect.notes ?? "") : "",
    free: SIDES.filter((side) => free[side] > 0).map((side) => ({
      side,
      text: localize(`Table.free.${side}`, { count: free[side] }),
      spend: localize(`Table.spend.${side}`, { count: free[side], name: text }),
    })),
  };
}

/** What play has put on an actor. The characters' own aspects are listed too, for anyone to compel. */
function aspectsInPlay(actor: FateActor): Aspect[] {
  return aspectsOf(actor).filter(({ id, kind, free }) => {
    const isBurden = id === "encumbered" || id.endsWith("-sundered");
    const compellable = actor.is("character") && (kind !== "gear" || isBurden);
    return compellable || kind === "consequence" || id in actor.system.passingAspects || free.players + free.gm > 0;
  });
}

interface PointsRow {
  holder: string;
  name: string;
  mine: boolean;
  refresh: number | false;
  points: number;
  owed: number;
}

function pointsRow(holder: Holder, name: string): PointsRow {
  const mine = holder === TABLE ? game.user.isGM : holder.isOwner;
  const refresh = holder !== TABLE && holder.is("character") && refreshOf(holder);
  return {
    holder: uuidOf(holder),
    name,
    mine,
    refresh,
    points: fatePointsOf(holder),
    owed: owedTo(holder),
  };
}

interface ActorRow {
  name: string;
  /** Only a character has points of their own. */
  purse: PointsRow | null;
  aspects: AspectRow[];
}

function actorRows(): ActorRow[] {
  const characters = party().map((actor) => ({ actor, name: actor.name }));
  const others = sceneActors().filter(({ actor }) => !actor.is("character"));
  return [...characters, ...others]
    .map(({ actor, name }) => ({
      name,
      purse: actor.is("character") ? pointsRow(actor, name) : null,
      aspects: aspectsInPlay(actor).map((aspect) => aspectRow(actor, aspect)),
    }))
    .filter(({ purse, aspects }) => purse !== null || aspects.length > 0);
}

interface ZoneRow {
  uuid: string;
  name: string;
  pinned: boolean;
  occupants: string;
  aspects: AspectRow[];
}

function zoneRow(zone: Zone, aspects: readonly Aspect[]): ZoneRow {
  const names = seenIn(zone).map(nameOfToken);
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? localize("Zone.several", { name, count }) : name;
  });
  return {
    uuid: zone.uuid,
    name: zone.name,
    pinned: labelsOf(viewedScene(), { aspect: "", zone: zone.id ?? "" }).length > 0,
    occupants: counted.length > 0 ? listed(counted) : localize("Zone.empty"),
    aspects: aspects.filter((aspect) => aspect.zone === zone.uuid).map((aspect) => aspectRow(TABLE, aspect)),
  };
}

interface CountdownRow extends Countdown {
  boxes: { number: number; marked: boolean; ticks: number }[];
  full: boolean;
}

function countdownRow(countdown: Countdown): CountdownRow {
  const { size, ticks } = countdown;
  // Pressing the last marked box clears it.
  const boxes = rising(size).map((number) => ({
    number,
    marked: number <= ticks,
    ticks: number === ticks ? number - 1 : number,
  }));
  return { ...countdown, boxes, full: ticks >= size };
}

interface TableView {
  gm: boolean;
  /** The name of the map in view, if the players are on another. */
  preparing: string;
  limit: number;
  tools: Tool[];
  endings: readonly Ending[];
  pool: PointsRow;
  aspects: AspectRow[];
  zones: ZoneRow[];
  actors: ActorRow[];
  countdowns: CountdownRow[];
}

/** Its notes can link to journals and actors. */
async function withLinks(row: AspectRow): Promise<void> {
  if (row.notes) row.notes = await foundry.applications.ux.TextEditor.implementation.enrichHTML(row.notes);
}

export async function tableView(): Promise<TableView> {
  const gm = game.user.isGM;
  const isShown = ({ kind, map, zone }: Aspect): boolean => !isPreparing() || kind === "game" || Boolean(map || zone);
  const aspects = aspectsOf(TABLE)
    .filter(isShown)
    .sort((a, b) => Number(b.kind === "game") - Number(a.kind === "game"));
  const countdowns = table().countdowns.filter(({ hidden }) => gm || !hidden);
  const zones = zonesOn(viewedScene());
  const unplaced = aspects
    .filter((aspect) => !zones.some(({ uuid }) => uuid === aspect.zone))
    .map((aspect) => aspectRow(TABLE, aspect));
  const zoneRows = zones.map((zone) => zoneRow(zone, aspects));
  await Promise.all([...unplaced, ...zoneRows.flatMap((zone) => zone.aspects)].map(withLinks));
  return {
    gm,
    preparing: isPreparing() ? (viewedScene()?.name ?? "") : "",
    limit: LIMITS.text,
    tools: gm ? GM_TOOLS : ["camp"],
    endings: gm ? ENDINGS : [],
    pool: pointsRow(TABLE, localize("Table.pool")),
    aspects: unplaced,
    zones: zoneRows,
    actors: actorRows(),
    countdowns: countdowns.map(countdownRow),
  };
}
