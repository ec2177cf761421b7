import { isSame } from "../foundry/refusal";
import { removal } from "../foundry/versions";
import { isStored, storedAt, type Stored } from "../rules/stored";

/** What a token must hold itself: all that it held before or that differs from its base. The rest stays inherited. */
function ownPart(whole: Stored, base: Stored, held: Stored): Stored {
  const own: Stored = {};
  for (const [key, value] of Object.entries(whole)) {
    if (isStored(value) && isStored(base[key])) {
      const inner = ownPart(value, storedAt(base, key), storedAt(held, key));
      if (Object.keys(inner).length > 0) own[key] = inner;
    } else if (key in held || !isSame(value, base[key])) own[key] = value;
  }
  return own;
}

function overwriting(held: Stored, wanted: Stored): Stored {
  const written = Object.entries(wanted).map(([key, value]): [string, unknown] => [
    key,
    isStored(value) ? overwriting(storedAt(held, key), value) : value,
  ]);
  return { ...removal(Object.keys(held).filter((key) => !(key in wanted))), ...Object.fromEntries(written) };
}

/**
 * The update that makes a token's delta give this `system`. No model cleans a delta, so old keys are deleted here:
 * left in, they would override the new ones at every load.
 */
export function deltaUpdate(system: Stored, base: Stored, held: Stored): Stored {
  return overwriting(held, ownPart(system, base, held));
}
