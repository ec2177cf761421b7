import { embeddedIn } from "../protocol.ts";
import { applyPatch } from "./patch.ts";
import { dataOf, recordsOf, type Data } from "./plain.ts";

/** All that an unlinked token can hold differently from its base actor, besides items and effects. */
const OVERRIDES = ["name", "img", "system", "flags", "ownership"];

/**
 * The source of an unlinked token's actor. Objects merge, so a delta cannot remove a key that the base actor has.
 * An item in the delta stands in for the whole item of that id, and a tombstone hides it.
 */
export function applyDelta(base: Data, delta: Data): Data {
  const actor = applyPatch(
    base,
    Object.fromEntries(OVERRIDES.flatMap((key) => (delta[key] ? [[key, delta[key]]] : []))),
  );
  for (const [field] of embeddedIn("Actor")) {
    const byId = new Map([...recordsOf(base[field]), ...recordsOf(delta[field])].map((entry) => [entry._id, entry]));
    actor[field] = [...byId.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

/** The delta after a write, given the actor that resulted. Untouched items must still be the base actor's objects. */
export function reviseDelta(base: Data, delta: Data, actor: Data, patch: Data): Data {
  const patched = applyPatch(delta, patch);
  const revised = dataOf(Object.fromEntries(Object.entries(patched).filter(([key]) => OVERRIDES.includes(key))));
  for (const [field] of embeddedIn("Actor")) {
    const [inherited, held] = [recordsOf(base[field]), recordsOf(actor[field])];
    const removed = inherited.filter(({ _id }) => !held.some((entry) => entry._id === _id));
    revised[field] = [
      ...held.filter((entry) => !inherited.includes(entry)),
      ...removed.map(({ _id }) => ({ _id, _tombstone: true })),
    ];
  }
  return revised;
}
