import type { FateActor } from "../../documents/actor";
import { slotOf } from "../../documents/body";
import { skillFor, type NamedSkill } from "../../documents/bonuses";
import { isProtective, type Protective } from "../../documents/item";
import { actorAt } from "../../documents/lookup";
import { refuse, type Done, type Refusal } from "../../foundry/refusal";
import { currentRuleset } from "../../foundry/settings";
import { isTreatable } from "../../play/aspects";
import { seesRoll, type Card } from "../../play/cards";
import { readCard } from "../../play/trust";
import type { Consequence } from "../../rules/damage-state";
import { recoveryDifficulty } from "../../rules/fate/consequences";
import type { Action } from "../../rules/fate/outcome";
import { repair } from "../../rules/stress/gear";
import { given } from "../kinds";
import { openDifficulty, openRoll, type OpenRoll } from "../roll/open";
import type { CheckData } from "./model";
import { DIFFICULTY, needsApplying, type CheckState, type Purpose } from "./state";

export interface OpenCheck extends CheckState {
  card: Card;
  data: CheckData;
}

export function actionOf(purpose: Purpose): Action {
  return purpose === "advantage" ? "advantage" : "overcome";
}

export function treatmentDifficulty(patient: FateActor, { slot }: Consequence, healer: string): number {
  return recoveryDifficulty(slotOf(patient, slot), patient.uuid === healer) ?? 0;
}

function treatedIn({ subject }: Pick<CheckData, "subject">): Consequence | undefined {
  return actorAt(subject.holder)?.system.consequences.find(({ id }) => id === subject.id);
}

export function repairedIn({ subject }: Pick<CheckData, "subject">): Protective | undefined {
  const item = actorAt(subject.holder)?.items.get(subject.id);
  return item && isProtective(item) ? item : undefined;
}

export function craftFor(crafter: FateActor, item: Protective): NamedSkill {
  return skillFor(crafter, item.system.build.craft);
}

export const REPAIR_RESULTS = ["restored", "patched", "destroyed", "failed"] as const;
export type RepairResult = (typeof REPAIR_RESULTS)[number];

export function repairResult(item: Protective, total: number): RepairResult {
  const before = item.system.protection.boxes.map(({ value }) => value);
  const { boxes, state } = repair(before, total);
  if (state === "usable") return boxes.length < before.length ? "patched" : "restored";
  return state === "sundered" ? "failed" : "destroyed";
}

export function readCheck(id: string): OpenCheck | Refusal {
  return given(readCard(id, "check"), ({ card, data, thread }) => ({ ...data.stateIn(thread), card, data }));
}

/** Another card may have repaired the gear or treated the consequence since this one was posted. */
export function checkStillNeeded({ data }: OpenCheck): Done {
  const { purpose, subject } = data;
  if (purpose === "recovery") {
    const consequence = treatedIn(data);
    return consequence ? (consequence.recovering ? refuse("alreadyRecovering") : undefined) : refuse("consequenceGone");
  }
  if (purpose !== "repair") return undefined;
  const item = repairedIn(data);
  if (!item) return refuse("itemGone", { name: subject.text });
  const needed = item.system.protection.state === "sundered" && item.system.renewals === data.renewals;
  return needed ? undefined : refuse("notSundered", { name: item.name });
}

export function seesCheck({ roll, opposition }: CheckState): boolean {
  return seesRoll(roll) && seesRoll(opposition);
}

export function ownerIn({ data }: OpenCheck): FateActor | null {
  return actorAt(data.subject.holder);
}

export function checkRolls(state: OpenCheck): OpenRoll[] {
  const { id, check, data, roll, opposition, difficulty, against } = state;
  if (!state.open || !roll) return [];
  const margins = against !== null && seesCheck(state) ? [{ name: "", active: roll.total, passive: against }] : [];
  const help = { style: check.help, from: (actor: string): boolean => actor !== check.opponent };
  const rolls = [
    { ...openRoll(id, roll, actionOf(check.purpose), check.opponent ? [data.opponent] : []), help },
    ...(opposition ? [openRoll(id, opposition, "defend", [data.roller])] : []),
    ...(difficulty.total === null ? [] : [openDifficulty(id, DIFFICULTY, difficulty, [data.roller])]),
  ];
  // What was paid for a roll that is no longer needed can still be taken back.
  return rolls.map((open) => ({ ...open, margins, ...(checkStillNeeded(state) && { uses: [] }) }));
}

export function setsDifficulty({ open, check }: OpenCheck): boolean {
  return open && !check.opponent && !needsApplying(check);
}

export function checkRepairable(item: Protective): Done {
  const state = currentRuleset().stateOf(item.system.protection);
  return state === "sundered"
    ? undefined
    : refuse(state === "usable" ? "notSundered" : "destroyed", { name: item.name });
}

export function treatable(patient: FateActor, id: string): Consequence | Refusal {
  const consequence = patient.system.consequences.find((taken) => taken.id === id);
  if (!consequence) return refuse("consequenceGone");
  if (consequence.recovering) return refuse("alreadyRecovering");
  return isTreatable(slotOf(patient, consequence.slot), consequence) ? consequence : refuse("noRecoveryRoll");
}
