import { absorbedBy, slotsFor } from "../fate/consequences";
import { chosenTrack, tracksFor, type Choice, type Hit, type Result, type Row } from "../hit";
import { reason, total } from "../reason";
import { chosenBoxes, flowing, inTheWay, strainOn, throughGear } from "./layers";

/** One body's share of a hit: boxes of one stress track, plus any free slots. */
export function resolveOne(hit: Hit, choice: Choice): Result {
  const { strike, fighter } = hit;
  const { rows, wearer } = throughGear(hit, choice);
  const track = chosenTrack(hit, choice);
  const offered = wearer > 0 ? slotsFor(fighter.freeSlots, strike.harm) : [];
  const crossed = wearer > 0 ? chosenBoxes(track.boxes, choice.body, track.perHit === "one") : [];
  const slots = offered.filter((slot) => choice.slots.includes(slot.id));
  const uncovered = wearer - total(crossed) - absorbedBy(slots);
  const takenOut = wearer > 0 && (choice.out || uncovered > 0);

  const shield = inTheWay(hit, "shield");
  const strain = shield && !shield.unbreakable && !strike.atShield ? strainOn(shield, hit) : null;
  const body = tracksFor(fighter, strike.harm).map(({ id, boxes }): Row => {
    const row = flowing(boxes, takenOut || id !== track.id ? [] : crossed, wearer, takenOut ? 0 : wearer);
    return { layer: "body", track: id, ...row, flow: id === track.id ? row.flow : null };
  });
  return {
    rows: [...rows, ...body],
    offered,
    consequences: takenOut ? [] : slots,
    takenOut,
    mayGiveUpShield: strain !== null && strain.beyond && !(hit.relied && strain.breaks),
    sticky: false,
    fallen: takenOut ? 1 : 0,
    survivor: [],
    reasons: [
      ...(takenOut && !choice.out ? [reason("uncovered", { stress: uncovered })] : []),
      ...(strike.atShield && !shield ? [reason("noShieldToHit")] : []),
    ],
  };
}
