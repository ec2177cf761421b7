import { lowestCovering } from "../fate/body";
import { toggled } from "../fate/boxes";
import { ABSORBS, absorbedBy, slotOf, type SlotId } from "../fate/consequences";
import type { Change, Choice, Hit, Layer } from "../hit";
import { total } from "../reason";
import { chosenBoxes, inTheWay, strainOn, throughGear } from "./layers";
import { resolveOne } from "./member";
import { withBodyPlanned } from "./plans";

function changeShieldUse(hit: Hit, choice: Choice): Choice {
  if (!resolveOne(hit, choice).mayGiveUpShield) return choice;
  return withBodyPlanned(hit, { ...choice, giveUpShield: !choice.giveUpShield });
}

function changeBox(hit: Hit, choice: Choice, layer: Layer, index: number): Choice {
  const row = resolveOne(hit, choice).rows.find((candidate) => candidate.layer === layer);
  if (row?.boxes[index]?.marked !== false || row.barred.includes(index)) return choice;

  const onlyOne = layer === "body" || hit.options.oneBox;
  const crossed = onlyOne && !choice[layer].includes(index) ? [index] : toggled(choice[layer], index);
  const changed = { ...choice, [layer]: crossed.sort((a, b) => a - b), out: false };
  if (layer === "body") return changed;

  const shield = layer === "shield" ? inTheWay(hit, "shield") : null;
  if (shield) {
    if (strainOn(shield, hit).breaks || choice.giveUpShield) return changeShieldUse(hit, choice);
    const short = total(chosenBoxes(shield.boxes, changed.shield, onlyOne)) < hit.harm.amount;
    if (hit.strike.atShield && short) return choice;
  }
  return withBodyPlanned(hit, changed);
}

function changeSlot(hit: Hit, choice: Choice, id: SlotId): Choice {
  if (!resolveOne(hit, choice).offered.some((slot) => slot.id === id)) return choice;
  if (id === "extreme" && !choice.slots.includes(id)) {
    const rest = withBodyPlanned(hit, choice, ABSORBS.extreme);
    return { ...rest, slots: [...rest.slots, id] };
  }
  const slots = toggled(choice.slots, id);
  const left = throughGear(hit, choice).wearer - absorbedBy(slots.map(slotOf));
  const box = lowestCovering(hit.fighter.tracks[hit.strike.harm], left);
  return { ...choice, slots, body: box ? [box.index] : [], out: false };
}

/** A change to the gear plans the body afresh, so that no click leaves the defender with sums to do. */
export function changeChoice(hit: Hit, choice: Choice, change: Change): Choice {
  switch (change.kind) {
    case "box":
      return changeBox(hit, choice, change.layer, change.index);
    case "slot":
      return changeSlot(hit, choice, change.id);
    case "giveUpShield":
      return changeShieldUse(hit, choice);
    case "out":
      return resolveOne(hit, choice).takenOut ? withBodyPlanned(hit, choice) : { ...choice, out: true };
  }
}
