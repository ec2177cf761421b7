import { worldSetup, type FateActor } from "../../documents/actor";
import { consequenceText } from "../../flows/aspects";
import { treatmentDifficulty } from "../../flows/checks/read";
import { rollRecovery, treatable } from "../../flows/checks/recovery";
import { isRefusal } from "../../foundry/refusal";
import { say, signed } from "../../foundry/words";
import { ask, numberOf, textOf } from "./ask";
import { helpersOf } from "./options";

export async function askRecovery(patient: FateActor, id: string): Promise<unknown> {
  const consequence = treatable(patient.system.consequences, id);
  if (isRefusal(consequence)) return consequence;
  const healers = helpersOf(patient);
  // The healer may be another player's, so the skills are the world's, without ranks.
  const skills = worldSetup().skills.map(({ key, name }) => ({ value: key, label: name, selected: key === "lore" }));
  const answers = await ask({
    title: "Recovery.title",
    confirm: "Roll.roll",
    template: "dialogs/recovery",
    context: {
      heading: consequenceText(consequence),
      skills,
      healers: healers.map(({ name, uuid }, value) => {
        const difficulty = signed(treatmentDifficulty(consequence, patient.uuid, uuid));
        return { value, label: say("Recovery.healerAgainst", { name, difficulty }) };
      }),
    },
  });
  if (!answers) return undefined;
  const healer = healers[numberOf(answers, "healer") ?? 0] ?? patient;
  const skill = textOf(answers, "skill");
  return rollRecovery(patient, id, healer, { skill, modifier: numberOf(answers, "modifier") ?? 0 });
}
