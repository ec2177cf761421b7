import type { FateActor } from "../documents/actor";
import { isRefusal, worded, type Refusal } from "../foundry/refusal";
import type { Fixtures } from "./scratch";

/** Why a check, or a part of one, cannot be made. `lang/` words it under `SelfCheck.Skipped`. */
type SkipReason =
  | "oneSeat"
  | "byHand"
  | "byEye"
  | "byEar"
  | "byOpening"
  | "worldSetting"
  | "noSettings"
  | "noHud"
  | "noCombatants"
  | "noOldCards"
  | "noPopUps";

/** It passes if the two are equal. Both go into the report, so they hold nothing of the GM's world. */
export interface Comparison {
  seen: unknown;
  expected: unknown;
  /** Why this is only a part of what is assumed. */
  rest?: SkipReason | undefined;
}

export interface Skipped {
  skipped: SkipReason;
}

export type Check = (fixtures: Fixtures) => Comparison | Skipped | Promise<Comparison | Skipped>;

/** By the name that the report gives each. */
export type Checks = Record<string, Check>;

export function allTrue(seen: Record<string, boolean>, rest?: SkipReason): Comparison {
  return { seen, rest, expected: Object.fromEntries(Object.keys(seen).map((fact) => [fact, true])) };
}

/** A flow's refusal fails the check that called it. */
export async function orThrow<T>(flow: T | Refusal | Promise<T | Refusal>): Promise<T> {
  const outcome = await flow;
  if (isRefusal(outcome)) throw new Error(worded(outcome));
  return outcome;
}

const WAIT_MS = 8000;
const POLL_MS = 50;

/** For what Foundry or another GM's client does in its own time. */
export async function waitUntil(happened: () => boolean, ms = WAIT_MS): Promise<boolean> {
  const end = Date.now() + ms;
  while (!happened() && Date.now() < end) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  return happened();
}

/**
 * What the world's collections hold for an actor, and not what a write returned. For an unlinked token that is its
 * delta, which has only what differs from the base actor.
 */
export function storedActorAt({ id, token }: FateActor, path: string): unknown {
  if (!token) return foundry.utils.getProperty(game.actors.get(id ?? "")?.toObject() ?? {}, path);
  const placed = game.scenes.get(token.parent?.id ?? "")?.tokens.get(token.id ?? "");
  return foundry.utils.getProperty(placed?.toObject() ?? {}, `delta.${path}`);
}

/** A stored item's field. An item that a token still inherits has none. */
export function storedItemAt(actor: FateActor, id: string | null | undefined, path: string): unknown {
  const items = storedActorAt(actor, "items");
  const all: object[] = Array.isArray(items) ? items.filter((item): item is object => item instanceof Object) : [];
  return foundry.utils.getProperty(all.find((item) => "_id" in item && item._id === id) ?? {}, path);
}

export function storedMessageAt(id: string | null, path: string): unknown {
  return foundry.utils.getProperty(game.messages.get(id ?? "")?.toObject() ?? {}, path);
}

/** All that is stored of an actor, to tell whether a write has touched it. */
export function storedWhole(actor: FateActor): unknown[] {
  return ["system", "items"].map((path) => storedActorAt(actor, path));
}

export function untranslatedIn(element: Element): string[] {
  return element.innerHTML.match(/\b(SUNDER|TYPES)\.[\w.]+/g) ?? [];
}
