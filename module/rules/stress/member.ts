import { absorbedBy, slotsFor } from "../fate/consequences";
import type { Choice, Hit, Result } from "../hit";
import { reason, total } from "../reason";
import { chosenBoxes, flowing, inTheWay, strainOn, throughGear } from "./layers";

/** One body's share of a hit: at most one stress box, plus any free consequences. */
export function resolveOne(hit: Hit, choice: Choice): Result {
  const { strike, fighter } = hit;
  const { rows, wearer } = throughGear(hit, choice);
  const boxes = fighter.tracks[strike.harm];
  const offered = wearer > 0 ? slotsFor(fighter.freeSlots, strike.harm) : [];
  const crossed = wearer > 0 ? chosenBoxes(boxes, choice.body, true) : [];
  const slots = offered.filter((slot) => choice.slots.includes(slot.id));
  const uncovered = wearer - total(crossed) - absorbedBy(slots);
  const takenOut = wearer > 0 && (choice.out || uncovered > 0);

  const shield = inTheWay(hit, "shield");
  const strain = shield && !shield.unbreakable && !strike.atShield ? strainOn(shield, hit) : null;
  const body = flowing(boxes, takenOut ? [] : crossed, wearer, takenOut ? 0 : wearer);
  return {
    rows: [...rows, { layer: "body", track: strike.harm, ...body }],
    offered,
    consequences: takenOut ? [] : slots,
    takenOut,
    mayGiveUpShield: strain?.beyond ?? false,
    sticky: false,
    fallen: takenOut ? 1 : 0,
    survivor: [],
    reasons: [
      ...(takenOut && !choice.out ? [reason("uncovered", { stress: uncovered })] : []),
      ...(strike.atShield && !shield ? [reason("noShieldToHit")] : []),
    ],
  };
}
