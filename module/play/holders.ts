import type { TableData } from "../data/table";
import type { Character, FateActor } from "../documents/actor";
import { actorAt } from "../documents/lookup";
import { refuse, type Done } from "../foundry/refusal";
import { keptSetting } from "../foundry/settings";
import { freeInvokesIn, SPECIAL_INVOCATIONS, TABLE, usesIn, type Holdings, type Side } from "../rules/fate/economy";
import { SPECIAL_USES } from "../rules/stress/weapons";
import { withMaps } from "./maps";
import type { Writes } from "./writes";

/** Whoever can have aspects and be owed fate points. */
export type Holder = FateActor | typeof TABLE;

export function table(): TableData {
  return keptSetting("table");
}

export function holderAt(uuid: string): Holder | null {
  return uuid === TABLE ? TABLE : actorAt(uuid);
}

export function uuidOf(holder: Holder): string {
  return holder === TABLE ? TABLE : holder.uuid;
}

export function holdingsOf(holder: Holder): Holdings {
  return holder === TABLE ? withMaps({ ...table() }) : holder.system;
}

export function holdingsDraft(writes: Writes, holder: Holder): Holdings {
  return holder === TABLE ? writes.table() : writes.system(holder);
}

/** NPCs pay from and into the GM's pool. */
export function purseFor(holder: Holder): Character | typeof TABLE {
  return holder !== TABLE && holder.is("character") ? holder : TABLE;
}

export function fatePointsOf(holder: Holder): number {
  const purse = purseFor(holder);
  return purse === TABLE ? table().pool : purse.system.fatePoints.base;
}

/** Gives the points then held. */
export function addFatePoints(writes: Writes, holder: Holder, change: number): number {
  const purse = purseFor(holder);
  return purse === TABLE ? (writes.table().pool += change) : (writes.system(purse).fatePoints.base += change);
}

export function checkHasPoint(holder: Holder): Done {
  const purse = purseFor(holder);
  if (fatePointsOf(purse) > 0) return undefined;
  return purse === TABLE ? refuse("poolEmpty") : refuse("noFatePoint", { name: purse.name });
}

export function owedTo(holder: Holder): number {
  return holdingsOf(purseFor(holder)).owed;
}

export function specialUsesLeft(actor: FateActor): number {
  return Math.max(0, SPECIAL_USES - usesIn(actor.system.uses, SPECIAL_INVOCATIONS));
}

export function freeInvokesOn(holder: Holder, aspectId: string): Record<Side, number> {
  return freeInvokesIn(holdingsOf(holder), aspectId);
}
