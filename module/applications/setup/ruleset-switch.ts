import { placeName } from "../../flows/setup/each-actor";
import { addMissingSkills, missingSkills } from "../../flows/setup/missing-skills";
import { loadStyles } from "../../foundry/lazy-styles";
import { inTurn } from "../../foundry/queue";
import { notify, report } from "../../foundry/refusal";
import { currentRuleset } from "../../foundry/settings";
import { listed, say } from "../../foundry/words";
import type { ListedSkill } from "../../rules/fate/setup";
import { ask, drawn } from "../dialogs/ask";
import { grouped } from "./preview";

async function offer(): Promise<void> {
  const { world, actors } = missingSkills();
  const entry = (name: string, skills: ListedSkill[]): { name: string; lines: string[] } => ({
    name,
    lines: [say("Switch.lacks", { names: listed(skills.map((skill) => skill.name)) })],
  });
  const groups = [
    ...grouped(world.length > 0 ? [entry(say("Switch.worldList"), world)] : []),
    ...grouped(actors.map(({ actor, skills }) => entry(placeName(actor), skills))),
  ];
  if (groups.length === 0) return;

  const [list] = await Promise.all([drawn("setup/groups", { groups }), loadStyles("setup")]);
  const context = { list, ruleset: say(`Setting.ruleset.${currentRuleset().id}`) };
  if (!(await ask({ title: "Switch.title", confirm: "Switch.add", template: "setup/missing-skills", context }))) return;
  await report(addMissingSkills().then((refusal) => refusal ?? notify("info", "Switch.added")));
}

/** One offer at a time, however often the setting is changed. */
export function offerMissingSkills(): Promise<void> {
  return inTurn("missing skills", offer);
}
