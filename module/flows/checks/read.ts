import type { CheckData } from "../../data/message/check";
import type { FateActor } from "../../documents/actor";
import { isProtective, type Protective } from "../../documents/item";
import { actorAt } from "../../documents/lookup";
import { isRefusal, refuse, type Refusal } from "../../foundry/refusal";
import type { Consequence } from "../../rules/condition";
import { digest } from "../../rules/digest";
import { slotOf } from "../../rules/fate/consequences";
import { recoveryDifficulty } from "../../rules/fate/recovery";
import { repair, REPAIR_DIFFICULTY } from "../../rules/stress/repair";
import { foldCheck, type Trial } from "../../rules/threads/check";
import { nameOf } from "../parties";
import { isOfType } from "../threads/messages";
import { facts, maySee, openingOf, rolledIn, stepsOf } from "../threads/read";

export interface OpenCheck extends Trial {
  data: CheckData;
}

export function treatmentDifficulty({ slot }: Consequence, patient: string, healer: string): number {
  return recoveryDifficulty(slotOf(slot).severity, patient === healer);
}

export function treatedIn({ subject }: Pick<CheckData, "subject">): Consequence | undefined {
  return actorAt(subject.holder)?.system.consequences.find(({ id }) => id === subject.id);
}

export function repairedIn({ subject }: Pick<CheckData, "subject">): Protective | undefined {
  const item = actorAt(subject.holder)?.items.get(subject.id);
  return item && isProtective(item) ? item : undefined;
}

export type RepairResult = "failed" | "patched" | "restored" | "destroyed";

export function repairResult(item: Protective, total: number): RepairResult {
  const before = item.system.protection.boxes.map(({ value }) => value);
  const { boxes, state } = repair(before, total);
  if (state === "usable") return boxes.length < before.length ? "patched" : "restored";
  return state === "sundered" ? "failed" : "destroyed";
}

/** The rules set the difficulty of a repair or a recovery, whatever the card says. */
function difficultyOf(data: CheckData): number | null {
  if (data.purpose === "repair") return REPAIR_DIFFICULTY;
  const consequence = data.purpose === "recovery" ? treatedIn(data) : undefined;
  return consequence ? treatmentDifficulty(consequence, data.subject.holder, data.roller.actor) : data.difficulty;
}

export function readCheck(id: string): OpenCheck | Refusal {
  const message = game.messages.get(id);
  if (!isOfType(message, "check")) return refuse("cardGone");
  const data = message.system;
  const opening = openingOf(message, data.by);
  if (isRefusal(opening)) return opening;
  if (!facts.party(data.roller.actor)) return refuse("actorGone", { name: nameOf(data.roller) });
  const rollsItself = data.roller.actor === opening.actor;
  const roll = rollsItself ? rolledIn(message, data.bonus) : null;
  if (rollsItself && !roll) return refuse("badRoll");

  const { purpose, subject } = data;
  const check = { ...opening, purpose, subject, roll, roller: data.roller.actor, opponent: data.opponent.actor };
  const answered = digest([purpose, subject, roll?.dice, roll?.bonus]);
  return { ...foldCheck({ ...check, digest: answered, difficulty: difficultyOf(data) }, stepsOf(id), facts), data };
}

export function seesTrial({ effort, opposition }: Trial): boolean {
  return maySee(effort?.rolls) && maySee(opposition?.rolls);
}

export function ownerIn({ data }: OpenCheck): FateActor | null {
  return actorAt(data.subject.holder);
}
