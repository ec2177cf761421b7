import type { FateActor } from "../../documents/actor";
import { slotName, trackName } from "../../documents/body";
import { localize } from "../../foundry/words";
import { digest } from "../../rules/digest";
import { absorbedBy, type Slot } from "../../rules/fate/consequences";
import type { Choice, Hit, Result } from "../../rules/hit";
import type { Reason } from "../../rules/reason";
import type { Ruleset } from "../../rules/ruleset";
import { control, controlsFor, type Control } from "../view";
import type { ShownRow } from "./steps";
import { alarmsOf, isMany, shownRow } from "./summary";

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
}

export interface PlanView {
  actor: string;
  editable: boolean;
  plans: Control[];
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

export function nameFields(actor: string, slots: readonly Slot[]): NameField[] {
  return slots.flatMap((slot, place) =>
    slot.fixed ? [] : { field: nameField(actor, place), label: localize("Plan.nameIt", { slot: slotName(slot) }) },
  );
}

export interface Planning {
  defender: FateActor;
  name: string;
  ruleset: Ruleset;
  hit: Hit;
  choice: Choice;
  result: Result;
}

/** The line of defence with the hit flowing through it. Its owner can change any box. */
export function planView({ defender, name, ruleset, hit, choice, result }: Planning): PlanView {
  const party = { actor: defender.uuid };
  const { plans } = ruleset.plans(hit);
  const flows = result.rows.some((row) => row.flow);
  const hurt =
    result.takenOut ||
    result.offered.length > 0 ||
    result.rows.some((row) => row.layer === "body" && row.crossed.length > 0);
  const slots = result.offered.map((slot): Control => {
    const label = slotName(slot) + (flows ? ` ${absorbedBy([slot])}` : "");
    return { action: "slot", label, value: slot.id, pressed: result.consequences.some(({ id }) => id === slot.id) };
  });
  const planControls = plans.map(({ id, choice: planned }): Control | null => {
    const pressed = digest(ruleset.resolve(hit, planned)) === digest(result);
    return plans.length > 1 || !pressed ? { action: "plan", label: localize(`Plan.${id}`), value: id, pressed } : null;
  });
  const rows = result.rows.map((row) => shownRow(defender, row));
  return {
    actor: defender.uuid,
    editable: defender.isOwner,
    plans: controlsFor(party, ...planControls),
    rows: rows.map((row, index) => rowView(row, result.rows[index]?.reasons)),
    choices: controlsFor(
      party,
      ...slots,
      (hurt || !flows) && control("out", { pressed: result.takenOut }),
      result.mayGiveUpShield && control("giveUpShield", { pressed: choice.giveUpShield }),
    ),
    names: nameFields(defender.uuid, result.consequences),
    reasons: reasonsOf(result.reasons),
    alarms: alarmsOf(name, { rows, fallen: result.fallen, ofMany: isMany(defender) }, "will"),
  };
}
