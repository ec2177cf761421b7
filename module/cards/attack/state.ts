import { costOfInvokes, hasPrivateRoll, rollTotal, type RollTotal } from "../../rules/cards/roll";
import { stepsOf, type Step, type Thread } from "../../rules/cards/steps";
import { boost, newAspect, points, type Assessment, type Transfer } from "../../rules/cards/transfers";
import { SPECIAL_INVOCATIONS, TABLE } from "../../rules/fate/economy";
import { outcomeOf, splitTotal, STYLE_SHIFTS, type Outcome } from "../../rules/fate/outcome";
import type { Harm, Strike } from "../../rules/hit";
import type { Options } from "../../rules/options";
import type { Ruleset } from "../../rules/ruleset";
import type { Applied, AttackStep, StepOf } from "./steps";

export const SPECIAL_INTENTS = ["open", "declared", "waived"] as const;

export interface Attack {
  actor: string;
  /** The stress that a GM deals with no roll. */
  dealt: number | null;
  strike: Strike;
  ruleset: Ruleset;
  options: Options;
  /** With none, each defence opens a branch. */
  targets: string[];
  splits: boolean;
  special: (typeof SPECIAL_INTENTS)[number];
  leaves?: { text: string; on: "target" | "zone"; zone: string };
}

/** How the attack stands against a target who has defended. */
export interface Clash {
  attack: number;
  defence: number;
  shifts: number;
  outcome: Outcome;
  harm: Harm;
}

/** Whether there is anything to apply. Under Ratings a weapon hurts on a tie. */
export function lands({ outcome, harm }: Clash): boolean {
  return outcome === "hit" || outcome === "style" || harm.amount > 0;
}

/** Each target resolves alone. */
export interface Branch {
  actor: string;
  /** The step with which this actor took a target's place. */
  guarding: StepOf<"stepIn"> | undefined;
  /** The part of the attack total that this target meets. */
  share: number;
  defence: RollTotal | null;
  clash: Clash | null;
  /** Some roll in it is whispered or blind. */
  isPrivate: boolean;
  trade: StepOf<"trade"> | undefined;
  spin: StepOf<"spin"> | undefined;
  /** The special invocation, and the target's refusal of it. */
  offer: StepOf<"offer"> | undefined;
  refusal: StepOf<"refuse"> | undefined;
  applied: Applied | undefined;
  /** It is applied, and its attacker may still invoke, trade or make the special invocation, which takes it back. */
  lastWord: boolean;
  undone: boolean;
  /** Its rolls can still change: it is not applied or closed, nor a miss or a tie that play has moved on from. */
  open: boolean;
}

export interface ExchangeState extends Thread<AttackStep> {
  attack: Attack;
  roll: RollTotal | null;
  branches: Branch[];
}

/** For a tie that does no harm, a traded shift, or a hit that the armour stops whole; and only once. */
export function attackerEarnsBoost(clash: Clash, traded: boolean, stoppedWhole = false): boolean {
  return (clash.outcome === "tie" && !lands(clash)) || traded || stoppedWhole;
}

export function awaitsAnswer({ offer, refusal, applied }: Branch): boolean {
  return offer !== undefined && !refusal && !applied;
}

/** A shield can be put in the way of a blow or a shot, and not of an insult, a fall or a blow at another shield. */
export function canBeGuarded({ strike, dealt, targets }: Attack): boolean {
  return strike.harm === "physical" && !strike.atShield && dealt === null && targets.length > 0;
}

/** Stands among those who have moved on, for a target who has since taken another hit. */
export function hitAgain(actor: string): string {
  return `hit ${actor}`;
}

type Place = Pick<Branch, "actor" | "guarding" | "applied">;

function branchOf(
  attack: Attack,
  thread: Thread<AttackStep>,
  roll: RollTotal | null,
  place: Place,
  share: number,
): Branch {
  const { actor, applied } = place;
  const { ruleset, strike, dealt } = attack;
  const own = thread.steps.filter((step) => ("target" in step ? step.target : step.by.actor) === actor);
  const [rolled] = stepsOf(own, "roll");
  const defence = rolled ? rollTotal(thread.steps, rolled) : null;
  const totals = applied ?? (defence && { attack: share, defence: defence.total });
  const shifts = totals ? totals.attack - totals.defence : 0;
  const outcome = outcomeOf(shifts);
  const style = outcome === "style" && ruleset.style;
  // A guard meets the blow as it was declared.
  const offer = stepsOf(thread.steps, "offer").find(({ target }) => [actor, place.guarding?.target].includes(target));
  const [refusal] = stepsOf(own, "refuse");
  // A special invocation replaces all the stress, so while one stands there is no shift to trade.
  const [trade] = style === "boost" && (!offer || refusal) ? stepsOf(own, "trade") : [];
  const softened = shifts > 0 ? (defence?.invokes.filter(({ use }) => use === "soften").length ?? 0) : 0;
  const met = totals && { attack: totals.attack, defence: totals.defence };
  const clash: Clash | null =
    dealt === null
      ? met && {
          ...met,
          shifts,
          outcome,
          harm: ruleset.harm(strike, { ...met, traded: !!trade, softened }, attack.options),
        }
      : { attack: 0, defence: 0, shifts: 0, outcome: "hit", harm: { amount: dealt, piercing: 0, reasons: [] } };
  const isPrivate = hasPrivateRoll(roll, defence);
  const isLatest = ![attack.actor, hitAgain(actor)].some((each) => thread.movedOn.includes(each));
  const movedOn = [attack.actor, actor].some((each) => thread.movedOn.includes(each));
  return {
    ...{ ...place, share, defence, clash, isPrivate, trade, offer, refusal },
    spin: style === "aspect" ? stepsOf(own, "spin")[0] : undefined,
    lastWord: isLatest && !thread.closed && roll !== null && applied?.forced === false,
    undone: stepsOf(own, "undone").length > 0,
    open: !applied && !thread.closed && !(clash && !lands(clash) && !isPrivate && movedOn),
  };
}

/** A target who has applied the hit keeps the share that they met. Later invokes go to the others. */
function sharesOf({ splits, targets }: Attack, steps: readonly AttackStep[], total: number, places: Place[]): number[] {
  if (!splits || targets.length < 2) return places.map(() => total);
  const asked = stepsOf(steps, "split").at(-1)?.shares ?? [];
  const open = places.flatMap(({ applied }, index) => (applied ? [] : [index]));
  const left = places.reduce((rest, { applied }) => rest - (applied?.attack ?? 0), total);
  const shares = splitTotal(
    left,
    open.map((index) => asked[index] ?? 0),
  );
  return places.map(({ applied }, index) => applied?.attack ?? shares[open.indexOf(index)] ?? 0);
}

/** The state of an attack's card. It never looks at who is asking. */
export function exchangeState(attack: Attack, thread: Thread<AttackStep>): ExchangeState {
  const { steps } = thread;
  const [opening] = stepsOf(steps, "roll", attack.actor);
  if (attack.dealt === null ? !opening : attack.actor !== TABLE)
    throw new Error("Only the GM deals stress with no roll.");
  const roll = opening ? rollTotal(steps, opening) : null;
  const defenders = stepsOf(steps, "roll").flatMap((step) => (step === opening ? [] : [step.by.actor]));
  const places = (attack.targets.length > 0 ? attack.targets : defenders).map((target): Place => {
    const guarding = stepsOf(steps, "stepIn").find((step) => step.target === target);
    const actor = guarding?.by.actor ?? target;
    return { actor, guarding, applied: stepsOf(steps, "applied", actor)[0] };
  });
  const shares = sharesOf(attack, steps, roll?.total ?? 0, places);
  const branches = places.map((place, index) => branchOf(attack, thread, roll, place, shares[index] ?? 0));
  return { ...thread, attack, roll, branches };
}

/**
 * A special invocation lapses if the hit turns out a miss, or the target leaves the fight without answering. So does
 * the step of a guard who is out before they roll.
 */
export function lapsedSteps({ attack, branches }: ExchangeState, isOut: (actor: string) => boolean): Step[] {
  return branches.flatMap((branch): Step[] => {
    const { actor, clash, offer, refusal, isPrivate, applied, guarding } = branch;
    if (guarding && !clash) return isOut(actor) ? [guarding] : [];
    const misses = clash && (!isPrivate || applied) && !attack.ruleset.forces(attack.strike, clash.shifts, []);
    return misses || (awaitsAnswer(branch) && isOut(actor)) ? [offer, refusal].filter((step) => !!step) : [];
  });
}

/** The attacker's point is held until the target answers. It goes to one who accepts, and otherwise comes back. */
function offerTransfers({ offer, refusal, applied }: Branch, closed: boolean): Transfer[] {
  if (!offer || (closed && !refusal && !applied)) return [];
  const use: Transfer = { kind: "uses", holder: offer.by.actor, of: SPECIAL_INVOCATIONS, change: 1 };
  if (refusal) return [use, points(refusal, -1), points(offer, 1)];
  return [use, points(offer, -1), ...(applied?.forced ? [points(applied, 1)] : [])];
}

function branchTransfers({ id, roll, closed }: ExchangeState, branch: Branch): Transfer[] {
  const { actor, defence, applied, spin } = branch;
  // A boost would give a private roll away, so it waits for the hit to be settled.
  const clash = branch.isPrivate && !applied ? null : branch.clash;
  const side = roll?.side ?? "gm";
  const aspect = { text: spin?.text ?? "", kind: applied?.sticky ? "situation" : "temporary", hidden: false } as const;
  return [
    ...offerTransfers(branch, closed),
    ...(roll && clash && attackerEarnsBoost(clash, !!branch.trade, applied?.boost) ? [boost(id, roll, actor)] : []),
    ...(roll && defence && clash && clash.shifts <= -STYLE_SHIFTS ? [boost(id, defence, roll.by.actor)] : []),
    ...(spin && applied ? [newAspect(`${id}-${spin.id}`, actor, aspect, side, 1)] : []),
    // A consequence comes with one free invoke for the side that dealt it.
    ...(applied?.damage.consequences ?? []).map((of): Transfer => ({
      kind: "invokes",
      holder: actor,
      of,
      side,
      change: 1,
    })),
  ];
}

/** On spin the attacker may name an aspect until they move on, even once the hit is applied. */
export function awaitsSpin({ attack, closed, movedOn }: ExchangeState, { clash, spin, applied }: Branch): boolean {
  const offered = attack.ruleset.style === "aspect" && clash?.outcome === "style";
  return offered && !spin && !closed && !(applied && movedOn.includes(attack.actor));
}

/** An attack that names no targets takes more defenders until its conflict ends. */
export function isSettled(exchange: ExchangeState): boolean {
  const { attack, branches } = exchange;
  return (
    attack.targets.length > 0 &&
    !branches.some((branch) => branch.open || branch.lastWord || awaitsSpin(exchange, branch))
  );
}

/** The aspect that the weapon leaves: on each target who is hit, or once in the zone. */
function leftAspects({ id, attack: { leaves }, roll, branches }: ExchangeState): Transfer[] {
  const hit = branches.filter(({ applied }) => applied && (applied.forced || applied.amount > 0));
  if (!leaves?.text || !roll || hit.length === 0) return [];
  const aspect = { text: leaves.text, kind: "situation", hidden: false } as const;
  if (leaves.on === "zone") return [newAspect(`${id}-left`, TABLE, { ...aspect, zone: leaves.zone }, roll.side, 1)];
  return hit.map(({ actor }) => newAspect(`${id}-left`, actor, aspect, roll.side, 1));
}

export function assessExchange(exchange: ExchangeState): Assessment {
  const gains = exchange.branches.flatMap((branch) => branchTransfers(exchange, branch));
  return {
    transfers: [...costOfInvokes(exchange.steps), ...gains, ...leftAspects(exchange)],
    settled: isSettled(exchange),
  };
}
