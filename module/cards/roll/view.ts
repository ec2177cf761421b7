import { actorAt } from "../../documents/lookup";
import { worded } from "../../foundry/refusal";
import { localize, reworded, rung, signed } from "../../foundry/words";
import { aspectWords, hiddenAspect } from "../../play/aspects";
import { seesRoll } from "../../play/cards";
import { isHolderUnseen, isMine, isUnseen, nameOf } from "../../play/parties";
import { checkAffordable, priceLines } from "../../play/stunts";
import type { Addend, Invoke, RollTotal } from "../../rules/cards/roll";
import type { Party } from "../../rules/cards/steps";
import { outcomeOf, type Outcome } from "../../rules/fate/outcome";
import { SOFTENED_PER_INVOKE } from "../../rules/wounds/damage";
import { control, controlsFor, type Control, type Line, type Prompt } from "../view";
import { mayTakeBack, offeredBonuses, type OpenRoll } from "./open";

const FACES = ["minus", "blank", "plus"] as const;

interface InvokeLine {
  id: string;
  actor: string;
  aspect: string;
  gain: string;
  cost: string;
  takeBack: boolean;
}

export interface InvokesView {
  invokes: InvokeLine[];
  controls: Control[];
}

interface SeenRoll extends InvokesView {
  faces: string[];
  /** The faces in words. */
  dice: string;
  total: string;
  rung: string;
  addends: string[];
}

export type RollView = { name: string } & ({ unseen: true } | SeenRoll);

export interface VerdictView {
  outcome: Outcome;
  headline: string;
  sum: string;
  amount?: string;
  reasons: string[];
}

function invokeLine(invoke: Invoke, takeBack: boolean): InvokeLine {
  const gain = invoke.use === "soften" ? signed(-SOFTENED_PER_INVOKE) : signed(invoke.value);
  const isPaid = invoke.cost.some(({ kind }) => kind === "points");
  return {
    id: `${invoke.rollId} ${invoke.id}`,
    actor: invoke.by.actor,
    aspect:
      (!isHolderUnseen(invoke.holder) && aspectWords(invoke.text, invoke.stock)) ||
      hiddenAspect(invoke.holder, invoke.aspect),
    gain: localize(`Invoke.gain.${invoke.use}`, { gain }),
    cost: localize(`Invoke.cost.${isPaid ? "paid" : invoke.payment}`),
    takeBack,
  };
}

/** The invokes that stand, and the controls for more if this user may make them. */
export function invokesView(invokes: readonly Invoke[], open: OpenRoll | undefined): InvokesView {
  const own = open && isMine(open.by.actor) ? open : null;
  const roller = own && actorAt(own.by.actor);
  const offered = (own ? offeredBonuses(own) : []).map(({ id, item, label, value, condition }) => {
    const terms = [condition, ...(roller ? priceLines(roller, item) : [])].filter(Boolean).join(" · ");
    const refusal = roller ? checkAffordable(roller, item) : undefined;
    return control(
      "useBonus",
      { value: `${own?.id} ${id}`, ...(refusal && { barred: worded(refusal) }) },
      { bonus: signed(value), name: label, condition: terms },
    );
  });
  return {
    invokes: invokes.map((invoke) => invokeLine(invoke, own !== null && mayTakeBack(own, invoke.id))),
    controls:
      own && own.uses.length > 0
        ? controlsFor(
            own.by,
            control("invoke", { value: own.id }),
            own.uses.includes("soften") && control("soften", { value: own.id }),
            ...offered,
          )
        : [],
  };
}

/** Two totals, and what lies between them. */
export function comparison(ours: number, theirs: number): string {
  const shifts = ours - theirs;
  const values = { ours: signed(ours), theirs: signed(theirs), count: Math.abs(shifts) };
  if (shifts > 0) return localize("Verdict.shifts", values);
  return localize(shifts === 0 ? "Verdict.level" : "Verdict.short", values);
}

export function rollView(roll: RollTotal, open: OpenRoll | undefined): RollView {
  const name = nameOf(roll.by);
  if (!seesRoll(roll)) return { name, unseen: true };
  const { invokes, controls } = invokesView(roll.invokes, open);
  const faces = roll.dice.map((face) => FACES[face + 1] ?? "blank");
  const mayReveal = roll.seenBy !== null && isMine(roll.by.actor);
  return {
    name,
    faces,
    invokes,
    dice: localize("Roll.dice", { faces: faces.map((face) => localize(`Roll.face.${face}`)).join(", ") }),
    total: signed(roll.total),
    rung: rung(roll.total),
    addends: [
      // A stunt that lets a skill stand in adds nothing, and is only named.
      ...[...roll.addends, ...roll.modifiers].map(({ label, key, value }: Addend, place) =>
        value === 0 && place > 0 ? `(${label})` : `${reworded(label, key)} ${signed(value)}`,
      ),
      ...roll.helpers.map(({ by }) => localize("Check.helper", { name: nameOf(by) })),
    ],
    controls: [
      ...controls,
      ...(mayReveal ? [control("reveal", { value: roll.id })] : []),
      ...(open && game.user.isGM ? [control("modifier", { value: roll.id, icon: "plus-minus" })] : []),
    ],
  };
}

/** `offers` are the buttons that give help. By default there is one, for the selected tokens. */
export function helpControls(open: OpenRoll | undefined, offers?: Control[]): Control[] {
  if (!open?.roll || !open.help || !seesRoll(open.roll)) return [];
  const { id: value, by, helpers } = open.roll;
  const mayHelp = game.user.isGM || game.user.character?.uuid !== by.actor;
  const takeBacks = helpers
    .filter((step) => isMine(step.by.actor))
    .map((step) => control("withdrawHelp", { actor: step.by.actor, value }, { name: nameOf(step.by) }));
  return [...(offers ?? (mayHelp ? [control("help", { actor: "", value })] : [])), ...takeBacks];
}

/** One roll on a card of many, or the place where it is waited for. */
export interface RollerView extends Prompt {
  name: string;
  /** Shown in place of the name. */
  caption?: string;
  roll?: RollView;
  verdict?: VerdictView | null;
  /** What the GM's field for a difficulty is about, if there is one. */
  sets?: string;
}

export function rollerView(roll: RollTotal, open: OpenRoll | undefined, offers?: Control[]): RollerView {
  return { name: nameOf(roll.by), roll: rollView(roll, open), controls: helpControls(open, offers) };
}

export function verdictAgainst({ total }: RollTotal, against: number, reasons: string[]): VerdictView {
  const outcome = outcomeOf(total - against);
  return { outcome, headline: localize(`Check.${outcome}`), sum: comparison(total, against), reasons };
}

export function verdictLines(verdict: VerdictView | null): Line[] {
  const { headline = "", sum = "", amount = "" } = verdict ?? {};
  const text = [headline, sum, amount].filter(Boolean).join(" · ");
  return text ? [{ text, alarming: false }] : [];
}

export function againstText(against: number, secret = false): string {
  return localize(secret ? "Request.againstInSecret" : "Check.against", {
    rung: rung(against),
    value: signed(against),
  });
}

/** Whether a card can wait for this party, as far as this user may know. */
export function isAwaitable(party: Party): boolean {
  return actorAt(party.actor) !== null && !isUnseen(party);
}
