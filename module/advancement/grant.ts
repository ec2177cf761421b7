import { MILESTONES } from "../data/actor/character";
import { isFateActor, type Character } from "../documents/actor";
import { slotOf, worldVariants } from "../documents/body";
import { checkAllWritten } from "../documents/each-actor";
import { ask, textOf } from "../foundry/dialogs";
import { phrase } from "../foundry/phrases";
import { refuse, report, type Done, type Refusal } from "../foundry/refusal";
import { localize } from "../foundry/words";
import { edit, type Changes } from "../play/fields";
import { awaitsMilestone, endsRecovery, grantsOf, type Milestone } from "../rules/fate/milestones";
import { untreated } from "./aspects";

export function grantTo(character: Character, milestone: Milestone): Changes {
  const { advances, consequences } = character.system._source;
  const variants = worldVariants();
  const severities = untreated(character).map(({ severity }) => severity);
  const grants = grantsOf(
    milestone,
    severities,
    advances.map(({ grant }) => grant),
    variants,
  );
  const left = consequences.filter((taken) => {
    const slot = slotOf(character, taken.slot);
    return awaitsMilestone(slot, taken.recovering) || !endsRecovery(milestone, variants.milestones, slot);
  });
  const added = grants.map((grant) => ({ id: foundry.utils.randomID(), milestone, grant }));
  return { "system.advances": [...advances, ...added], "system.consequences": left };
}

async function grantMilestone(characters: readonly Character[], milestone: Milestone): Promise<Done> {
  const refusals = await Promise.all(characters.map((actor) => edit(actor, () => grantTo(actor, milestone))));
  const failed = characters.filter((_, index) => refusals[index]);
  const names = characters.filter((character) => !failed.includes(character)).map(({ name }) => name);
  const kind = milestone === "significant" && worldVariants().milestones === "twoKinds" ? "major" : milestone;
  const news = phrase(`Advance.Reached.${kind}`, { names });
  if (names.length > 0) await ChatMessage.create({ content: `<p>${news}</p>` });
  return checkAllWritten(failed);
}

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
  const kinds = worldVariants().milestones === "twoKinds" ? "OfTwo" : "Milestone";
  const context = {
    milestones: MILESTONES.map((id) => ({
      id,
      name: localize(`Advance.${kinds}.${id}.name`),
      hint: localize(`Advance.${kinds}.${id}.hint`),
    })),
    characters: characters.map(({ id, name, hasPlayerOwner }) => ({ id, name, ticked: hasPlayerOwner || !anyPlayed })),
  };
  const submit = (answers: FormData): Promise<Done> | Refusal => {
    const chosen = characters.filter(({ id }) => answers.getAll("characters").includes(id ?? ""));
    const milestone = MILESTONES.find((id) => id === textOf(answers, "milestone")) ?? "minor";
    // The form closes although some could not be saved, or a second press would grant it to the others again.
    return chosen.length > 0
      ? report(grantMilestone(chosen, milestone)).then(() => undefined)
      : refuse("Advance.nobody");
  };
  await ask({ title: "Advance.grantTitle", confirm: "Advance.grant", template: "advancement/grant", context, submit });
}
