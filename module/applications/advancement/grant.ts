import { MILESTONES } from "../../data/actor/character";
import { isFateActor, type Character } from "../../documents/actor";
import { grantMilestone } from "../../flows/advancement/grant";
import { loadStyles } from "../../foundry/lazy-styles";
import { refuse, report } from "../../foundry/refusal";
import { say } from "../../foundry/words";
import { ask, textOf } from "../dialogs/ask";

function worldCharacters(): Character[] {
  const actors: unknown[] = game.actors.contents;
  const characters = actors.filter(isFateActor).filter((actor) => actor.is("character"));
  return characters.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

/** The players' characters start ticked. */
export async function openMilestoneGrant(): Promise<void> {
  const characters = worldCharacters();
  if (!game.user.isGM) return report(refuse("gmOnly"));
  if (characters.length === 0) return report(refuse("Advance.noCharacters"));
  const anyPlayed = characters.some((character) => character.hasPlayerOwner);
  const context = {
    milestones: MILESTONES.map((id) => ({
      id,
      name: say(`Advance.Milestone.${id}.name`),
      hint: say(`Advance.Milestone.${id}.hint`),
    })),
    characters: characters.map(({ id, name, hasPlayerOwner }) => ({ id, name, ticked: hasPlayerOwner || !anyPlayed })),
  };
  await loadStyles("setup");
  const answers = await ask({
    title: "Advance.grantTitle",
    confirm: "Advance.grant",
    template: "advancement/grant",
    context,
  });
  const milestone = answers && MILESTONES.find((id) => id === textOf(answers, "milestone"));
  if (!milestone) return;
  await report(
    grantMilestone(
      characters.filter(({ id }) => answers.getAll("characters").includes(id ?? "")),
      milestone,
    ),
  );
}
