import type { Bar, Bars } from "../data/actor/base";
import { currentRuleset } from "../foundry/settings";
import { freeBoxes, type Box } from "../rules/fate/boxes";
import { refreshLeft, refreshSpent } from "../rules/fate/milestones";
import { tracksFor, type Layer } from "../rules/hit";
import type { Character, FateActor } from "./actor";
import { isOneBody } from "./body";
import { fighterOf } from "./fighter";
import { costOf } from "./item";

export function refreshSpentBy(actor: Character): number {
  return refreshSpent(costOf(actor.items.contents, "stunt"), costOf(actor.items.contents, "extra"));
}

export function refreshOf(actor: Character): number {
  return refreshLeft(actor.system.fatePoints.refresh, refreshSpentBy(actor));
}

function boxBar(boxes: readonly Box[] = []): Bar {
  return { value: freeBoxes(boxes).length, max: boxes.length };
}

function fatePointBar(actor: FateActor): Bar {
  if (!actor.is("character")) return { value: 0, max: 0 };
  const value = actor.system.fatePoints.base;
  return { value, max: Math.max(value, refreshOf(actor)) };
}

/** An empty bar reads as dead, so a mob counts its members, and someone with no boxes counts as one. */
function bodyBar(actor: FateActor, boxes: Bar, members: number): Bar {
  if (actor.is("mob") && actor.system.size > 1 && !isOneBody(actor)) return { value: members, max: actor.system.size };
  return boxes.max > 0 ? boxes : { value: members, max: 1 };
}

export function barsOf(actor: FateActor): Bars {
  const fighter = fighterOf(actor);
  const line = currentRuleset().line(fighter);
  const layerBar = (wanted: Layer): Bar => boxBar(line.find(({ layer }) => layer === wanted)?.boxes);
  return {
    body: bodyBar(actor, layerBar("body"), fighter.members),
    mental: boxBar(tracksFor(fighter, "mental")[0].boxes),
    armour: layerBar("armour"),
    shield: layerBar("shield"),
    fatePoints: fatePointBar(actor),
  };
}

export const FATE_POINT_BAR = "bars.fatePoints";
