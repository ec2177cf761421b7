import type { FateActor } from "../../documents/actor";
import { slotName, trackName } from "../../documents/body";
import { listed, localize } from "../../foundry/words";
import { digest } from "../../rules/digest";
import { absorbedBy, type Slot } from "../../rules/fate/consequences";
import type { Choice, Hit, Plan, Result, Row } from "../../rules/hit";
import type { KeyUnder } from "../../rules/lang-keys";
import type { Reason } from "../../rules/reason";
import type { Ruleset } from "../../rules/ruleset";
import { typedOn } from "../drafts";
import { control, controlsFor, type Control } from "../view";
import type { ShownRow } from "./steps";
import { alarmsOf, isMany, isMet, shownRow } from "./summary";

export function reasonsOf(reasons: readonly Reason[]): string[] {
  return reasons.map(({ key, values }) => localize(`Reason.${key}`, { count: values.shifts ?? 0, ...values }));
}

interface BoxView {
  value: number;
  state: ShownRow["boxes"][number]["state"];
  index: number;
  /** This hit cannot use it. */
  fixed: boolean;
  crossed: boolean;
  label: string;
  word: string;
}

export interface RowView extends Omit<ShownRow, "boxes"> {
  boxes: BoxView[];
  flow: string;
  reasons: string[];
}

export interface NameField {
  field: string;
  label: string;
  /** A few names that would fit. */
  controls: Control[];
}

export interface PlanView {
  actor: string;
  editable: boolean;
  plans: Control[];
  /** The best plan that keeps the gear which this one sunders. */
  instead: Control[];
  /** The consequences that this plan takes, where their buttons are folded away. */
  costs: string[];
  rows: RowView[];
  choices: Control[];
  names: NameField[];
  reasons: string[];
  alarms: string[];
}

export function rowView(row: ShownRow, reasons: readonly Reason[] = []): RowView {
  const { incoming, held } = row;
  const name = row.track ? trackName({ id: row.track, name: row.name }) : row.name;
  const through = (incoming ?? 0) - held;
  return {
    ...row,
    name,
    boxes: row.boxes.map(({ value, state }, index) => {
      const fixed = state !== "free" && state !== "crossed";
      return {
        value,
        state,
        index,
        fixed,
        crossed: state === "crossed",
        label: localize("Plan.box", { name, value, number: index + 1 }),
        word: localize(`Plan.state.${state}`),
      };
    }),
    flow: incoming ? localize(row.layer === "body" ? "Plan.reaches" : "Plan.flow", { incoming, held, through }) : "",
    reasons: reasonsOf(reasons),
  };
}

/** A field goes by its place and not its slot, so what is being typed follows a change of plan. */
export function nameField(actor: string, place: number): string {
  return `${actor} name ${place}`;
}

export type Injury = KeyUnder<"Injury.mild">;

export function nameFields(
  { card, injury }: Pick<Planning, "card" | "injury">,
  actor: string,
  slots: readonly Slot[],
): NameField[] {
  return slots.flatMap((slot, place) => {
    const field = nameField(actor, place);
    const words = localize(`Injury.${slot.severity === "extreme" ? "severe" : slot.severity}.${injury}`).split(", ");
    const controls = words.map((label): Control => {
      return { action: "name", label, actor, value: `${place} ${label}`, pressed: typedOn(card, field) === label };
    });
    return slot.fixed ? [] : { field, label: localize("Plan.nameIt", { slot: slotName(slot) }), controls };
  });
}

export interface Planning {
  defender: FateActor;
  name: string;
  ruleset: Ruleset;
  hit: Hit;
  choice: Choice;
  result: Result;
  card: string;
  unfolded: boolean;
  injury: Injury;
}

/** Alike for two results that differ only in which of two equal boxes they cross. */
function upshotOf({ rows, consequences, fallen }: Result): string {
  const crossed = rows.map((row) => [row.track, row.sunders, row.crossed.map((index) => row.boxes[index]?.value)]);
  return digest([crossed, consequences.map(({ id }) => id), fallen]);
}

function sundered({ rows }: Result): Row[] {
  return rows.filter(({ sunders }) => sunders);
}

function insteadOf({ defender, result }: Planning, plans: readonly (Plan & { result: Result })[]): Control | null {
  const [best] = plans
    .filter((plan) => sundered(plan.result).length < sundered(result).length && !plan.result.takenOut)
    .sort((a, b) => absorbedBy(a.result.consequences) - absorbedBy(b.result.consequences));
  if (!best) return null;
  const kept = sundered(result).filter(({ layer }) => !sundered(best.result).some((row) => row.layer === layer));
  const { consequences, rows } = best.result;
  const amount = rows.findLast(({ layer, flow }) => layer === "body" && flow)?.flow?.incoming ?? 0;
  const costs = consequences.map((slot) => (slot.fixed ? slotName(slot) : localize(`Special.forces.${slot.severity}`)));
  const values = {
    gear: listed(kept.map((row) => shownRow(defender, row).name)),
    cost: listed(costs) || localize("Verdict.amount.stress", { amount }),
  };
  return { action: "plan", label: localize("Plan.instead", values), value: best.id };
}

/** Whether any choice of slots would keep the defender in the fight. */
function canSurvive({ ruleset, hit, choice, result }: Planning): boolean {
  const ids = result.offered.map(({ id }) => id);
  const withAll = ids.reduce(
    (so, id) => (so.slots.includes(id) ? so : ruleset.change(hit, so, { kind: "slot", id })),
    choice,
  );
  return !result.takenOut || choice.out || !ruleset.resolve(hit, withAll).takenOut;
}

/** The line of defence with the hit flowing through it. Once it is unfolded, its owner can change any box. */
export function planView(planning: Planning): PlanView {
  const { defender, name, ruleset, hit, choice, result, unfolded } = planning;
  const party = { actor: defender.uuid };
  const plans = ruleset
    .plans(hit)
    .plans.map((plan) => ({ ...plan, result: ruleset.resolve(hit, plan.choice) }))
    .filter((plan, _, all) => plan === all.find((other) => upshotOf(other.result) === upshotOf(plan.result)));
  const flows = result.rows.some((row) => row.flow);
  const hurt =
    result.takenOut ||
    result.offered.length > 0 ||
    result.rows.some((row) => row.layer === "body" && row.crossed.length > 0);
  const slots = (unfolded && canSurvive(planning) ? result.offered : []).map((slot): Control => {
    const label = slotName(slot) + (flows ? ` ${absorbedBy([slot])}` : "");
    return { action: "slot", label, value: slot.id, pressed: result.consequences.some(({ id }) => id === slot.id) };
  });
  const planControls = plans.map(({ id, result: planned }): Control | null => {
    const pressed = upshotOf(planned) === upshotOf(result);
    return plans.length > 1 || !pressed ? { action: "plan", label: localize(`Plan.${id}`), value: id, pressed } : null;
  });
  const met = result.rows.filter(isMet);
  const rows = met.map((row) => shownRow(defender, row));
  const editable = defender.isOwner && unfolded;
  return {
    actor: defender.uuid,
    editable,
    plans: editable ? controlsFor(party, ...planControls) : [],
    instead: controlsFor(party, defender.isOwner && !unfolded && insteadOf(planning, plans)),
    costs: editable ? [] : result.consequences.map((slot) => localize("Plan.costs", { slot: slotName(slot) })),
    rows: rows.map((row, index) => rowView(row, unfolded ? met[index]?.reasons : row.noted)),
    choices: !editable
      ? []
      : controlsFor(
          party,
          ...slots,
          (hurt || !flows) && control("out", { pressed: result.takenOut }),
          result.mayGiveUpShield && control("giveUpShield", { pressed: choice.giveUpShield }),
        ),
    names: defender.isOwner ? nameFields(planning, defender.uuid, result.consequences) : [],
    reasons: unfolded || isMany(defender) ? reasonsOf(result.reasons) : [],
    alarms: alarmsOf(name, { rows, fallen: result.fallen, ofMany: isMany(defender) }, "will"),
  };
}
