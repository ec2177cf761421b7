import type { FateActor } from "../../documents/actor";
import { conditionOf } from "../../documents/condition";
import { isRefusal, refuse, type Done, type Refusal } from "../../foundry/refusal";
import { say } from "../../foundry/words";
import type { Consequence } from "../../rules/condition";
import { slotOf } from "../../rules/fate/consequences";
import { PERIODS_TO_WAIT, WAITS } from "../../rules/fate/recovery";
import { consequenceText } from "../aspects";
import { unlessShort } from "../limits";
import type { Message } from "../threads/messages";
import { applyCheck } from "./apply";
import { treatmentDifficulty } from "./read";
import { rollCheck, type SkillChoice } from "./roll";

export function treatable(consequences: readonly Consequence[], id: string): Consequence | Refusal {
  const consequence = consequences.find((taken) => taken.id === id);
  if (!consequence) return refuse("consequenceGone");
  if (consequence.recovering) return refuse("alreadyRecovering");
  return WAITS[slotOf(consequence.slot).severity] ? consequence : refuse("noRecoveryRoll");
}

export async function rollRecovery(
  patient: FateActor,
  id: string,
  healer: FateActor,
  choice: SkillChoice,
): Promise<Message | Refusal> {
  const consequence = treatable(patient.system.consequences, id);
  if (isRefusal(consequence)) return consequence;
  const subject = { holder: patient.uuid, id, text: consequenceText(consequence) };
  const difficulty = treatmentDifficulty(consequence, patient.uuid, healer.uuid);
  return rollCheck(healer, { ...choice, purpose: "recovery", subject, difficulty }, patient);
}

/** A tie succeeds, at a minor cost that the table names. The slot stays taken until the wait is over. */
export function applyRecovery(id: string, shown?: number, newName = ""): Promise<Done> {
  return applyCheck(id, "recovery", shown, ({ data }, shifts, patient) => {
    const after = conditionOf(patient);
    const consequence = unlessShort(newName) ?? treatable(after.consequences, data.subject.id);
    if (isRefusal(consequence)) return consequence;
    if (shifts >= 0)
      Object.assign(consequence, { recovering: true, wait: PERIODS_TO_WAIT, text: newName.trim() || consequence.text });
    const result = shifts >= 0 ? WAITS[slotOf(consequence.slot).severity] : "failed";
    return {
      after,
      line: { text: say(`Recovery.did.${result}`, { consequence: consequenceText(consequence) }), alarming: false },
    };
  });
}
