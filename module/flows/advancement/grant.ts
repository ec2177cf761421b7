import type { Character } from "../../documents/actor";
import { refuse, unlessSaved, type Done } from "../../foundry/refusal";
import { listed, say } from "../../foundry/words";
import { grantsOf, type Milestone } from "../../rules/fate/milestones";
import { unlessAllWritten, writeEach } from "../setup/each-actor";

async function grantTo(character: Character, milestone: Milestone): Promise<Done> {
  const { advances, consequences } = character.system;
  const untreated = consequences
    .filter(({ slot, recovering }) => slot === "extreme" || !recovering)
    .map(({ slot }) => slot);
  const grants = grantsOf(
    milestone,
    untreated,
    advances.map(({ grant }) => grant),
  );
  const added = grants.map((grant) => ({ id: foundry.utils.randomID(), milestone, grant }));
  return unlessSaved(await character.update({ system: { advances: [...advances, ...added] } }));
}

export async function grantMilestone(characters: readonly Character[], milestone: Milestone): Promise<Done> {
  if (!game.user.isGM) return refuse("gmOnly");
  if (characters.length === 0) return refuse("Advance.nobody");
  const failed = await writeEach(characters, async (actor) =>
    actor.is("character") ? grantTo(actor, milestone) : undefined,
  );
  const names = characters.filter((character) => !failed.includes(character)).map(({ name }) => name);
  const news = say(`Advance.Reached.${milestone}`, { names: listed(names) });
  if (names.length > 0) await ChatMessage.create({ content: `<p>${foundry.utils.escapeHTML(news)}</p>` });
  return unlessAllWritten(failed);
}
