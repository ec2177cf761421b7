import { wholeNumberIn } from "../../applications/dialogs/ask";
import { readCheck } from "../../flows/checks/read";
import { applyRecovery } from "../../flows/checks/recovery";
import { applyRepair } from "../../flows/checks/repair";
import { answerCheck, helpWith, setDifficulty } from "../../flows/checks/roll";
import { actingParties } from "../../flows/parties";
import { isRefusal, type Done } from "../../foundry/refusal";
import { typedOn } from "../drafts";
import { answeringSkills } from "../views/check";
import type { Actions, Press } from "./press";

async function answer({ id, actor }: Press, side: "roller" | "opponent"): Promise<Done> {
  const trial = readCheck(id);
  if (isRefusal(trial)) return trial;
  return answerCheck(id, side, { skill: typedOn(id, `${actor} skill`) ?? answeringSkills(trial, side)[0]?.key ?? "" });
}

export const checkActions: Actions = {
  roller: (press) => answer(press, "roller"),
  opponent: (press) => answer(press, "opponent"),
  difficulty: ({ id }) => setDifficulty(id, wholeNumberIn(typedOn(id, "difficulty") ?? "") ?? NaN),
  help: async ({ id }) => {
    const parties = actingParties();
    if (isRefusal(parties)) return parties;
    const outcomes = await Promise.all(parties.map((party) => helpWith(id, party)));
    return outcomes.find(isRefusal);
  },
  applyRepair: ({ id, value }) => applyRepair(id, Number(value)),
  applyRecovery: ({ id, value }) => applyRecovery(id, Number(value), typedOn(id, "rename")),
};
