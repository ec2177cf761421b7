import { freeBoxes, indexesOf, type Box } from "../fate/boxes";
import type { Choice, Hit, Protection, Row } from "../hit";
import { reason, total, type Reason } from "../reason";
import { traitOf } from "./traits";

/** One point of what reaches armour always gets through. */
const BLEED = 1;

export function armourRoom({ strike, options }: Hit, incoming: number): number {
  return Math.max(0, incoming - (traitOf(strike, options, "armourBleed")?.value ?? BLEED));
}

function pastShield({ strike, options }: Hit): ReturnType<typeof traitOf> {
  return strike.atShield ? undefined : traitOf(strike, options, "shieldBleed");
}

/** The part of a hit that a shield can hold. */
export function shieldRoom(hit: Hit): number {
  return Math.max(0, hit.harm.amount - (pastShield(hit)?.value ?? 0));
}

function gapFound({ strike, options, harm }: Hit): ReturnType<typeof traitOf> {
  return harm.style ? traitOf(strike, options, "findsGaps") : undefined;
}

/** The shield or armour, if it can take part in this hit. Gear takes physical stress only. */
export function inTheWay(hit: Hit, layer: "shield" | "armour"): Protection | null {
  const { strike, fighter } = hit;
  const gear = fighter[layer];
  const bypassed = layer === "shield" ? strike.bypassShield && !strike.atShield : strike.bypassArmour || gapFound(hit);
  return gear?.state === "usable" && strike.harm === "physical" && !bypassed ? gear : null;
}

export interface Strain {
  capacity: number;
  /** The hit is more than the shield can take. */
  beyond: boolean;
  /** The shield is either sundered or left out: its boxes cannot be crossed one by one. */
  breaks: boolean;
}

export function strainOn(shield: Protection, hit: Hit): Strain {
  const { strike, options } = hit;
  const free = freeBoxes(shield.boxes);
  const capacity = total(options.oneBox ? free.slice(-1) : free);
  const beyond = shieldRoom(hit) > capacity;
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
  const passed = (gear === hit.fighter.armour && gapFound(hit)?.key) || "bypassed";
  const why = gear.state === "usable" ? passed : "brokenGear";
  const barred = indexesOf(freeBoxes(gear.boxes));
  return { ...flowing(gear.boxes, [], incoming, 0), barred, reasons: hit.harm.amount > 0 ? [reason(why)] : [] };
}

function shieldRow(hit: Hit, shield: Protection, choice: Choice): Row {
  const stress = hit.harm.amount;
  if (!inTheWay(hit, "shield"))
    return { layer: "shield", track: "stress", ...idle(hit, shield, hit.strike.atShield ? 0 : stress) };

  const { atShield } = hit.strike;
  const { capacity, beyond, breaks } = strainOn(shield, hit);
  const [room, bleed] = [shieldRoom(hit), pastShield(hit)];
  const reasons: Reason[] = atShield ? [reason("atShield")] : bleed ? [reason(bleed.key, { value: bleed.value })] : [];
  if (hit.relied && breaks && !atShield) reasons.push(reason("shieldHelped"));
  if (beyond && !shield.unbreakable && (atShield || choice.giveUpShield || (hit.relied && breaks))) {
    const held = atShield ? stress : capacity + 1;
    reasons.push(reason(atShield ? "pastCapacity" : "shieldGivenUp", { capacity }));
    return {
      layer: "shield",
      track: "stress",
      ...flowing(shield.boxes, freeBoxes(shield.boxes), stress, held),
      sunders: true,
      reasons,
    };
  }

  const chosen = chosenBoxes(shield.boxes, choice.shield, hit.options.oneBox);
  const used = hit.relied && chosen.length === 0 ? freeBoxes(shield.boxes).slice(0, 1) : chosen;
  const crossed = breaks || room === 0 ? [] : used;
  if (breaks) reasons.push(reason("shieldKeptOut", { capacity }));
  const held = atShield ? stress : Math.min(total(crossed), room);
  return { layer: "shield", track: "stress", ...flowing(shield.boxes, crossed, stress, held), reasons };
}

export function armourRow(hit: Hit, armour: Protection, choice: Choice, incoming: number): Row {
  if (!inTheWay(hit, "armour")) return { layer: "armour", track: "stress", ...idle(hit, armour, incoming) };

  const room = armourRoom(hit, incoming);
  const { key, value } = traitOf(hit.strike, hit.options, "armourBleed") ?? { key: "bleed", value: BLEED };
  const free = freeBoxes(armour.boxes);
  const crossed = room > 0 ? chosenBoxes(armour.boxes, choice.armour, hit.options.oneBox) : [];
  return {
    layer: "armour",
    track: "stress",
    ...flowing(armour.boxes, crossed, incoming, Math.min(total(crossed), room)),
    barred: room > 0 ? [] : indexesOf(free),
    sunders: crossed.length === free.length && !armour.unbreakable,
    reasons: incoming > 0 ? [reason(key, key === "bleed" ? { bleed: value } : { value })] : [],
  };
}

/** Stress meets the shield, then the armour. What is left is the wearer's. */
export function throughGear(hit: Hit, choice: Choice): { rows: Row[]; pastShield: number; wearer: number } {
  const { shield, armour } = hit.strike.harm === "physical" ? hit.fighter : { shield: null, armour: null };
  const first = shield && shieldRow(hit, shield, choice);
  const through = hit.strike.atShield ? 0 : (first?.flow?.through ?? hit.harm.amount);
  const second = armour && armourRow(hit, armour, choice, through);
  return {
    rows: [first, second].filter((row) => row !== null),
    pastShield: through,
    wearer: second?.flow?.through ?? through,
  };
}
