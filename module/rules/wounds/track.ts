import { freeBoxes, indexesOf, type Box } from "../fate/boxes";
import { SEVERITIES, slotsFor, type Slot } from "../fate/consequences";
import { NO_CHOICE, type Change, type Choice, type Hit, type Result, type Row } from "../hit";
import { reason, type Reason } from "../reason";

/** A place on the track: the armour's boxes, the character's own, then mild, moderate and severe. */
type Spot = { position: number; free: boolean } & (
  | { layer: "armour" | "body"; index: number }
  | { layer: "slot"; slot: Slot }
);

interface Landing {
  spots: Spot[];
  lastBox: number;
  /** Where the damage falls, before any roll-up. */
  aimed: number;
  /** The place where it lands, then every worse one. Empty means taken out. */
  open: Spot[];
  reasons: Reason[];
}

/** A hit uses the armour's first boxes, as many as count against it. */
function countingArmour({ strike, fighter }: Hit): Box[] {
  const wounds = fighter.armour?.wounds;
  if (!wounds || strike.bypassArmour) return [];
  return wounds.boxes.slice(0, strike.maximum === null ? wounds.againstBlows : wounds.againstBullets);
}

function landingOf(hit: Hit): Landing {
  const { amount, piercing } = hit.harm;
  const armour = countingArmour(hit);
  const own = hit.fighter.tracks.wounds;
  const lastBox = armour.length + own.length;
  const boxSpots = (layer: "armour" | "body", boxes: Box[], offset: number): Spot[] =>
    boxes.map(({ index, marked }) => ({ layer, index, position: offset + index + 1, free: !marked }));
  const spots = [
    ...boxSpots("armour", armour, 0),
    ...boxSpots("body", own, armour.length),
    ...slotsFor(hit.fighter.freeSlots, "physical").map((slot): Spot => {
      return { layer: "slot", slot, position: lastBox + SEVERITIES.indexOf(slot.severity) + 1, free: true };
    }),
  ];

  const pierced = piercing > 0 ? Math.max(amount, armour.length + piercing) : amount;
  const aimed = hit.options.forgivingWounds ? Math.min(pierced, lastBox + 1) : pierced;
  const reasons = [
    ...(pierced > amount ? [reason("piercedTo", { armour: armour.length, piercing, position: pierced })] : []),
    pierced > lastBox ? reason("pastLastBox", { past: pierced - lastBox }) : reason("landsOn", { position: pierced }),
    ...(aimed < pierced ? [reason("forgiving")] : []),
  ];
  return { spots, lastBox, aimed, open: spots.filter((spot) => spot.free && spot.position >= aimed), reasons };
}

function choiceAt(spot: Spot | undefined): Choice {
  if (!spot) return { ...NO_CHOICE, out: true };
  return spot.layer === "slot" ? { ...NO_CHOICE, slots: [spot.slot.id] } : { ...NO_CHOICE, [spot.layer]: [spot.index] };
}

function isChosen(spot: Spot, choice: Choice): boolean {
  return spot.layer === "slot" ? choice.slots.includes(spot.slot.id) : choice[spot.layer].includes(spot.index);
}

export function naturalChoice(hit: Hit): Choice {
  return hit.harm.amount > 0 ? choiceAt(landingOf(hit).open[0]) : NO_CHOICE;
}

/** The defender may choose a worse place, never a better one. */
export function moveWound(hit: Hit, choice: Choice, change: Change): Choice {
  if (hit.harm.amount === 0 || change.kind === "giveUpShield") return choice;
  if (change.kind === "out") return choice.out ? naturalChoice(hit) : choiceAt(undefined);
  const clicked =
    change.kind === "slot" ? { ...NO_CHOICE, slots: [change.id] } : { ...NO_CHOICE, [change.layer]: [change.index] };
  const spot = landingOf(hit).open.find((candidate) => isChosen(candidate, clicked));
  if (!spot) return choice;
  return isChosen(spot, choice) ? naturalChoice(hit) : choiceAt(spot);
}

export function resolveWound(hit: Hit, choice: Choice): Result {
  const hurts = hit.harm.amount > 0;
  const { spots, lastBox, aimed, reasons, ...landing } = landingOf(hit);
  const open = hurts ? landing.open : [];
  const spot = choice.out ? undefined : (open.find((candidate) => isChosen(candidate, choice)) ?? open[0]);
  const natural = open[0]?.position ?? lastBox + SEVERITIES.length;
  const rolledUp = natural > aimed;

  const row = (layer: "armour" | "body", boxes: Box[]): Row => {
    const here = (among: readonly Spot[]): number[] => among.flatMap((s) => (s.layer === layer ? [s.index] : []));
    const counting = here(spots).length;
    return {
      layer,
      track: "wounds",
      boxes: boxes.map((box) => ({ ...box, value: box.index + 1 + (layer === "body" ? lastBox - counting : 0) })),
      crossed: here(spot ? [spot] : []),
      barred: indexesOf(freeBoxes(boxes)).filter((index) => !here(open).includes(index)),
      passed: here(hurts ? spots.filter(({ position }) => position >= aimed && position < natural) : []),
      flow: null,
      sunders: false,
      reasons: counting < boxes.length ? [reason("boxesThatCount", { count: counting })] : [],
    };
  };

  const { armour, tracks } = hit.fighter;
  const takenOut = hurts && !spot;
  return {
    rows: [...(armour ? [row("armour", armour.wounds.boxes)] : []), row("body", tracks.wounds)],
    offered: open.flatMap((candidate) => (candidate.layer === "slot" ? [candidate.slot] : [])),
    consequences: spot?.layer === "slot" ? [spot.slot] : [],
    takenOut,
    mayGiveUpShield: false,
    sticky: hurts && (rolledUp || natural > lastBox),
    fallen: takenOut ? 1 : 0,
    survivor: [],
    reasons: hurts
      ? [...reasons, ...(rolledUp ? [reason("rollsUp")] : []), ...(spot === open[0] ? [] : [reason("worsePlace")])]
      : [],
  };
}
