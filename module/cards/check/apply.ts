import * as v from "valibot";
import { GEAR_EVENTS } from "../../data/item/protection";
import type { FateActor } from "../../documents/actor";
import { slotOf } from "../../documents/body";
import { carried, isNatural, type Protective } from "../../documents/item";
import { bearerOf } from "../../documents/lookup";
import { isRefusal, refuse, type Refusal } from "../../foundry/refusal";
import { inTheWayOf } from "../../gear/equip";
import { consequenceText } from "../../play/aspects";
import type { Message } from "../../play/cards";
import { damageStateOf, dealDamage, remember, undoDamage } from "../../play/damage";
import { checkOwned, isSecret, partyOf } from "../../play/parties";
import { command } from "../../play/send";
import { changeSteps, takenBy } from "../../play/steps";
import { Id, ShortText, stepsOf } from "../../rules/cards/steps";
import type { DamageState } from "../../rules/damage-state";
import { PERIODS } from "../../rules/fate/consequences";
import type { KeyUnder } from "../../rules/lang-keys";
import { REPAIR_DIFFICULTY } from "../../rules/stress/gear";
import { given } from "../kinds";
import type { SkillChoice } from "../roll/skills";
import {
  checkRepairable,
  checkStillNeeded,
  craftFor,
  ownerIn,
  readCheck,
  repairedIn,
  repairResult,
  seesCheck,
  treatable,
  treatmentDifficulty,
  type OpenCheck,
} from "./read";
import { rollCheck } from "./roll";
import { needsApplying } from "./state";

/** Any character may roll for the owner. */
export async function rollRepair(item: Protective, crafter?: FateActor, modifier = 0): Promise<Message | Refusal> {
  const owner = bearerOf(item);
  if (!owner) return refuse("notCarried", { name: item.name });
  const roller = crafter ?? owner;
  const subject = { holder: owner.uuid, id: item.id ?? "", text: item.name };
  const { key: skill, through } = craftFor(roller, item);
  const options = { skill, through, modifier, subject };
  return checkRepairable(item) ?? rollCheck(roller, { ...options, purpose: "repair" }, owner);
}

export async function rollRecovery(
  patient: FateActor,
  id: string,
  healer: FateActor,
  choice: SkillChoice,
): Promise<Message | Refusal> {
  return given(treatable(patient, id), (consequence) => {
    const subject = { holder: patient.uuid, id, text: consequenceText(patient, consequence) };
    return rollCheck(healer, { ...choice, purpose: "recovery", subject }, patient);
  });
}

/** How a repair or a treatment ended, and what it was for. */
type Ending = { result: KeyUnder<"Repair.did"> | KeyUnder<"Recovery.did">; name: string } | Refusal;

function repairIn(after: DamageState, { data }: OpenCheck, shifts: number): Ending {
  const item = repairedIn(data);
  const piece = after.gear.find((gear) => gear.id === data.subject.id);
  if (!item || !piece) return refuse("itemGone", { name: data.subject.text });
  const result = repairResult(item, REPAIR_DIFFICULTY + shifts);
  if (result !== "failed") {
    piece.marks.stress = [];
    piece.sundered = false;
    piece.lost += result === "restored" ? 0 : 1;
    piece.renewals += 1;
  }
  return { result, name: item.name };
}

/** A tie succeeds, at a minor cost that the table names. The slot stays taken until the wait is over. */
function treatIn(
  after: DamageState,
  { data, check }: OpenCheck,
  shifts: number,
  patient: FateActor,
  newName: string,
): Ending {
  const consequence = after.consequences.find(({ id }) => id === data.subject.id);
  if (!consequence) return refuse("consequenceGone");
  // The healer may have edited the card before anyone else played on it.
  if (check.difficulty !== treatmentDifficulty(patient, consequence, check.roller)) return refuse("wrongDifficulty");
  const { clears, wait, fixed } = slotOf(patient, consequence.slot);
  if (shifts >= 0)
    Object.assign(consequence, { recovering: true, wait, text: (!fixed && newName) || consequence.text });
  const result = (wait > 1 && PERIODS.find((period) => period === clears)) || "begun";
  return { result: shifts >= 0 ? result : "failed", name: consequenceText(patient, consequence) };
}

/** Writes a repair or a recovery to its owner's sheet, unless the shifts are no longer those that were shown. */
export const applyCheck = command(
  "applyCheck",
  { card: Id, shown: v.number(), newName: ShortText },
  ({ card, shown, newName }, writes) =>
    given(readCheck(card), (state) => {
      const { check, shifts } = state;
      const owner = ownerIn(state);
      if (state.applied) return undefined;
      if (!owner || !needsApplying(check)) return refuse("itemGone", { name: check.subject.text });
      if (state.closed) return refuse("closed");
      if (shifts === null) return refuse("rollFirst");
      if (!seesCheck(state)) return refuse("privateRoll");
      if (shown !== shifts) return refuse("planChanged");
      const after = damageStateOf(owner);
      const ending =
        checkOwned(owner) ??
        checkStillNeeded(state) ??
        (check.purpose === "repair" ? repairIn(after, state, shifts) : treatIn(after, state, shifts, owner, newName));
      if (isRefusal(ending)) return ending;
      const [taken, gear] = [takenBy(partyOf(owner)), repairedIn(state.data)];
      const event = GEAR_EVENTS.find((each) => each === ending.result);
      if (gear && event) {
        const { roller, skill } = state.data;
        remember(writes, gear, { id: taken.id, event, who: isSecret(roller) ? "" : roller.name, with: skill.name });
      }
      // So that a replacement is put on at once.
      const stowed = event === "destroyed" && gear?.system.equipped === true && !isNatural(gear);
      if (stowed) writes.system(gear).equipped = false;
      const add = [{ ...taken, kind: "applied", ...ending, stowed, damage: dealDamage(writes, owner, after) }];
      return changeSteps(writes, state.card, { add });
    }),
);

/** Its invokes are given back too. */
export const undoRepair = command("undoRepair", { card: Id }, ({ card }, writes) =>
  given(readCheck(card), (state) => {
    const { applied, steps } = state;
    const owner = ownerIn(state);
    if (state.closed) return refuse("undo.conflictOver");
    if (!applied) return undefined;
    if (!owner || state.check.purpose !== "repair") return refuse("nothingToUndo");
    const add = state.undone ? [] : [{ ...takenBy(applied.by), kind: "undone" }];
    const gear = repairedIn(state.data);
    if (gear && applied.stowed && inTheWayOf(owner, carried(gear)).length === 0) writes.system(gear).equipped = true;
    return (
      checkOwned(owner) ??
      undoDamage(writes, owner, applied, true) ??
      changeSteps(writes, state.card, { add, drop: [applied, ...stepsOf(steps, "invoke")] })
    );
  }),
);
