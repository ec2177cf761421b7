import { presetSetup } from "../data/setup";
import { hasSkillList, worldSetup, type FateActor } from "../documents/actor";
import { checkAllWritten, placeName, writeEach } from "../documents/each-actor";
import { everyActor } from "../documents/lookup";
import { ask, drawn } from "../foundry/dialogs";
import { withProgress } from "../foundry/progress";
import { enqueue } from "../foundry/queue";
import { notify, refuse, report, type Done } from "../foundry/refusal";
import { currentRuleset } from "../foundry/settings";
import { listed, localize } from "../foundry/words";
import { skillsToFill, type ListedSkill, type SkillStep } from "../rules/fate/setup";
import { saveSetup } from "./change";
import { setupClosed } from "./editor";
import { grouped } from "./preview";
import { heldSkills, writeSkills } from "./skills";

/** The world's own skill for a role comes before the preset's. */
function lackedBy(skills: readonly ListedSkill[]): ListedSkill[] {
  const ruleset = currentRuleset();
  return skillsToFill(skills, ruleset.roles, [...worldSetup().skills, ...presetSetup(ruleset.skills).skills]);
}

export interface MissingSkills {
  world: ListedSkill[];
  actors: { actor: FateActor; skills: ListedSkill[] }[];
}

function missingSkills(): MissingSkills {
  const actors = everyActor()
    .filter(hasSkillList)
    .map((actor) => ({ actor, skills: lackedBy(heldSkills(actor)) }));
  return { world: lackedBy(worldSetup().skills), actors: actors.filter(({ skills }) => skills.length > 0) };
}

function stepsFor(actor: FateActor): SkillStep[] {
  const skills = heldSkills(actor);
  return lackedBy(skills).map((skill): SkillStep => {
    const held = skills.find(({ key }) => key === skill.key);
    return held ? { kind: "revise", held, skill } : { kind: "add", skill };
  });
}

/** Adds them at +0, and takes nothing away. */
async function addMissingSkills(): Promise<Done> {
  if (!game.user.isGM) return refuse("gmOnly");
  const setup = worldSetup();
  const lacking = lackedBy(setup.skills);
  const skills = new Map([...setup.skills, ...lacking].map((skill) => [skill.key, skill]));
  const refusal = lacking.length > 0 && (await saveSetup({ ...setup, skills: [...skills.values()] }));
  if (refusal) return refusal;

  const actors = everyActor().filter(hasSkillList);
  const before = new Map(actors.map((actor) => [actor.uuid, heldSkills(actor)]));
  const write = (actor: FateActor): Promise<Done> => {
    // An unlinked token that had the skill already must not inherit a second from its base actor.
    const had = before.get(actor.uuid) ?? [];
    const doubles = heldSkills(actor).filter(
      ({ id, key }) => had.some((old) => old.key === key) && !had.some((old) => old.id === id),
    );
    return writeSkills(actor, [...stepsFor(actor), ...doubles.map((held): SkillStep => ({ kind: "remove", held }))]);
  };
  return checkAllWritten(
    await withProgress("Setup.applying", actors.length, (advance) => writeEach(actors, write, advance)),
  );
}

async function offer(): Promise<void> {
  // A draft knows nothing of skills that are added behind it, and applying it would take them away again.
  await setupClosed();
  const { world, actors } = missingSkills();
  const entry = (name: string, skills: ListedSkill[]): { name: string; lines: string[] } => ({
    name,
    lines: [localize("Switch.lacks", { names: listed(skills.map((skill) => skill.name)) })],
  });
  const groups = [
    ...grouped(world.length > 0 ? [entry(localize("Switch.worldList"), world)] : []),
    ...grouped(actors.map(({ actor, skills }) => entry(placeName(actor), skills))),
  ];
  if (groups.length === 0) return;

  const list = await drawn("setup/groups", { groups });
  const context = { list, ruleset: localize(`Setting.ruleset.${currentRuleset().id}`) };
  if (!(await ask({ title: "Switch.title", confirm: "Switch.add", template: "setup/missing-skills", context }))) return;
  await report(addMissingSkills().then((refusal) => refusal ?? notify("info", "Switch.added")));
}

export const OFFERS = "missing skills";

/** One offer at a time, however often the setting is changed. */
export function offerMissingSkills(): Promise<void> {
  return enqueue(OFFERS, offer);
}
