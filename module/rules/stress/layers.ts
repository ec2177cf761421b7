import { freeBoxes, indexesOf, type Box } from "../fate/boxes";
import type { Choice, Hit, Protection, Row } from "../hit";
import { reason, total, type Reason } from "../reason";

/** One point of what reaches armour always gets through. */
export const BLEED = 1;

export function armourRoom(incoming: number): number {
  return Math.max(0, incoming - BLEED);
}

/** The shield or armour, if it can take part in this hit. Gear takes physical stress only. */
export function inTheWay({ strike, fighter }: Hit, layer: "shield" | "armour"): Protection | null {
  const gear = fighter[layer];
  const bypassed = layer === "shield" ? strike.bypassShield && !strike.atShield : strike.bypassArmour;
  return gear?.state === "usable" && strike.harm === "physical" && !bypassed ? gear : null;
}

export interface Strain {
  capacity: number;
  /** The hit is more than the shield can take. */
  beyond: boolean;
  /** The shield is either sundered or left out: its boxes cannot be crossed one by one. */
  breaks: boolean;
}

export function strainOn(shield: Protection, { strike, harm, options }: Hit): Strain {
  const free = freeBoxes(shield.boxes);
  const capacity = total(options.oneBox ? free.slice(-1) : free);
  const beyond = harm.amount > capacity;
  return { capacity, beyond, breaks: beyond && !shield.unbreakable && (strike.atShield || !options.sturdyShields) };
}

export function chosenBoxes(boxes: readonly Box[], indexes: readonly number[], onlyOne: boolean): Box[] {
  const chosen = freeBoxes(boxes).filter((box) => indexes.includes(box.index));
  return onlyOne ? chosen.slice(-1) : chosen;
}

export function flowing(
  boxes: Box[],
  crossed: readonly Box[],
  incoming: number,
  held: number,
): Omit<Row, "layer" | "track"> {
  const flow = { incoming, held, through: incoming - held };
  const barred = incoming > 0 ? [] : indexesOf(freeBoxes(boxes));
  return { boxes, crossed: indexesOf(crossed), barred, passed: [], flow, sunders: false, reasons: [] };
}

function idle(hit: Hit, gear: Protection, incoming: number): Omit<Row, "layer" | "track"> {
  const why = gear.state === "usable" ? "bypassed" : "brokenGear";
  const barred = indexesOf(freeBoxes(gear.boxes));
  return { ...flowing(gear.boxes, [], incoming, 0), barred, reasons: hit.harm.amount > 0 ? [reason(why)] : [] };
}

export function shieldRow(hit: Hit, shield: Protection, choice: Choice): Row {
  const place = { layer: "shield", track: "stress" } as const;
  const stress = hit.harm.amount;
  if (!inTheWay(hit, "shield")) return { ...place, ...idle(hit, shield, hit.strike.atShield ? 0 : stress) };

  const { atShield } = hit.strike;
  const { capacity, beyond, breaks } = strainOn(shield, hit);
  const reasons: Reason[] = atShield ? [reason("atShield")] : [];
  if (beyond && !shield.unbreakable && (atShield || choice.giveUpShield)) {
    const held = atShield ? stress : capacity + 1;
    reasons.push(reason(atShield ? "pastCapacity" : "shieldGivenUp", { capacity }));
    return { ...place, ...flowing(shield.boxes, freeBoxes(shield.boxes), stress, held), sunders: true, reasons };
  }

  const crossed = breaks || stress === 0 ? [] : chosenBoxes(shield.boxes, choice.shield, hit.options.oneBox);
  if (breaks) reasons.push(reason("shieldKeptOut", { capacity }));
  const held = atShield ? stress : Math.min(total(crossed), stress);
  return { ...place, ...flowing(shield.boxes, crossed, stress, held), reasons };
}

export function armourRow(hit: Hit, armour: Protection, choice: Choice, incoming: number): Row {
  const place = { layer: "armour", track: "stress" } as const;
  if (!inTheWay(hit, "armour")) return { ...place, ...idle(hit, armour, incoming) };

  const room = armourRoom(incoming);
  const free = freeBoxes(armour.boxes);
  const crossed = room > 0 ? chosenBoxes(armour.boxes, choice.armour, hit.options.oneBox) : [];
  return {
    ...place,
    ...flowing(armour.boxes, crossed, incoming, Math.min(total(crossed), room)),
    barred: room > 0 ? [] : indexesOf(free),
    sunders: crossed.length === free.length && !armour.unbreakable,
    reasons: incoming > 0 ? [reason("bleed", { bleed: BLEED })] : [],
  };
}

/** Stress meets the shield, then the armour. What is left is the wearer's. */
export function throughGear(hit: Hit, choice: Choice): { rows: Row[]; pastShield: number; wearer: number } {
  const { shield, armour } = hit.strike.harm === "physical" ? hit.fighter : { shield: null, armour: null };
  const first = shield && shieldRow(hit, shield, choice);
  const pastShield = hit.strike.atShield ? 0 : (first?.flow?.through ?? hit.harm.amount);
  const second = armour && armourRow(hit, armour, choice, pastShield);
  return {
    rows: [first, second].filter((row) => row !== null),
    pastShield,
    wearer: second?.flow?.through ?? pastShield,
  };
}
