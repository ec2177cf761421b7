import type { FateActor, Mob } from "../documents/actor";
import type { Means } from "../documents/attacks";
import type { Gear, Protective, SkillItem } from "../documents/item";
import { report } from "../foundry/refusal";

// What a sheet, the token HUD, the tracker or a macro can start. The code behind each loads at its first use.

/** Shift opens a dialog first. */
export type Trigger = { shiftKey?: boolean; detail?: unknown } | undefined;

function isSecondClick(event: Trigger): boolean {
  return typeof event?.detail === "number" && event.detail > 1;
}

export async function startAttack(actor: FateActor, means: Means, event?: Trigger): Promise<void> {
  if (isSecondClick(event)) return;
  await report(
    event?.shiftKey
      ? import("./dialogs/attack").then(({ askAttack }) => askAttack(actor, means))
      : import("../flows/exchange/attack").then(({ attack }) => attack(actor, means)),
  );
}

export async function startSkillRoll(actor: FateActor, skill: SkillItem, event?: Trigger): Promise<void> {
  if (isSecondClick(event)) return;
  await report(
    event?.shiftKey
      ? import("./dialogs/check").then(({ askCheck }) => askCheck(actor, skill))
      : import("../flows/checks/roll").then(({ rollCheck }) => rollCheck(actor, { skill: skill.system.key })),
  );
}

export function startRepair(item: Protective, crafter?: FateActor): Promise<void> {
  return report(import("./dialogs/repair").then(({ askRepair }) => askRepair(item, crafter)));
}

export function startRecovery(actor: FateActor, consequenceId: string): Promise<void> {
  return report(import("./dialogs/recovery").then(({ askRecovery }) => askRecovery(actor, consequenceId)));
}

export function startCompel(actor: FateActor, aspectText?: string): Promise<void> {
  return report(import("./dialogs/compel").then(({ askCompel }) => askCompel(actor, aspectText)));
}

export function startConcession(actor: FateActor): Promise<void> {
  return report(import("./dialogs/compel").then(({ askConcession }) => askConcession(actor)));
}

export function offerGift(gear: Gear): Promise<void> {
  return report(import("./dialogs/gift").then(({ askGift }) => askGift(gear)));
}

export function promoteMember(mob: Mob): Promise<void> {
  return report(import("../flows/mobs/promote").then(({ promote }) => promote(mob)));
}

/** An extreme consequence takes the place of an aspect, so if `change` gives the actor one, they are asked which. */
export async function mindingExtreme<T>(actor: FateActor | null, change: () => Promise<T>): Promise<T> {
  const hasExtreme = (): boolean => actor?.system.consequences.some(({ slot }) => slot === "extreme") ?? false;
  const had = hasExtreme();
  const outcome = await change();
  if (actor && !had && hasExtreme()) {
    void report(import("./advancement/extreme").then(({ offerExtremeAspect }) => offerExtremeAspect(actor)));
  }
  return outcome;
}
