import type { FateActor } from "../../documents/actor";
import { skillFor, type NamedSkill } from "../../documents/bonuses";
import { conditionOf } from "../../documents/condition";
import type { Protective } from "../../documents/item";
import { bearerOf } from "../../documents/lookup";
import { refuse, type Done, type Refusal } from "../../foundry/refusal";
import { currentRuleset } from "../../foundry/settings";
import { say } from "../../foundry/words";
import { REPAIR_DIFFICULTY } from "../../rules/stress/repair";
import type { Message } from "../threads/messages";
import { applyCheck } from "./apply";
import { repairedIn, repairResult } from "./read";
import { rollCheck, type SkillChoice } from "./roll";

export function craftFor(crafter: FateActor, item: Protective): NamedSkill {
  return skillFor(crafter, item.system.build.craft);
}

export function unlessRepairable(item: Protective): Done {
  const state = currentRuleset().stateOf(item.system.protection);
  return state === "sundered"
    ? undefined
    : refuse(state === "usable" ? "notSundered" : "destroyed", { name: item.name });
}

/** Any character may roll for the owner. */
export async function rollRepair(
  item: Protective,
  crafter?: FateActor,
  choice: Partial<SkillChoice> = {},
): Promise<Message | Refusal> {
  const owner = bearerOf(item);
  if (!owner) return refuse("notCarried", { name: item.name });
  const roller = crafter ?? owner;
  const subject = { holder: owner.uuid, id: item.id ?? "", text: item.name };
  const options = { skill: craftFor(roller, item).key, ...choice, subject, renewals: item.system.renewals };
  return unlessRepairable(item) ?? rollCheck(roller, { ...options, purpose: "repair" }, owner);
}

export function applyRepair(id: string, shown?: number): Promise<Done> {
  return applyCheck(id, "repair", shown, ({ data }, shifts, owner) => {
    const item = repairedIn(data);
    const after = conditionOf(owner);
    const piece = after.gear.find((gear) => gear.id === data.subject.id);
    if (!item || !piece) return refuse("itemGone", { name: data.subject.text });
    if (item.system.protection.state !== "sundered" || piece.renewals !== data.renewals)
      return refuse("notSundered", { name: item.name });

    const result = repairResult(item, REPAIR_DIFFICULTY + shifts);
    if (result !== "failed") {
      piece.marks.stress = [];
      piece.sundered = false;
      piece.lost += result === "restored" ? 0 : 1;
      piece.renewals += 1;
    }
    return {
      after,
      line: { text: say(`Repair.did.${result}`, { gear: item.name }), alarming: result === "destroyed" },
    };
  });
}
