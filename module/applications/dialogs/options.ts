import { isFateActor, type FateActor } from "../../documents/actor";
import { namedSkills, type NamedSkill } from "../../documents/bonuses";
import { SYSTEM_ID } from "../../foundry/system";
import { signed } from "../../foundry/words";

export interface Option {
  value: string;
  label: string;
  selected?: boolean;
}

/** Best first. The chosen skill is listed even if the actor lacks it. */
export function skillOptions(actor: FateActor, chosen: NamedSkill): Option[] {
  const skills = new Map([chosen, ...namedSkills(actor)].map((skill) => [skill.key, skill]));
  return [...skills.values()]
    .sort((a, b) => b.rank - a.rank)
    .map(({ key, name, rank }) => ({ value: key, label: `${name} ${signed(rank)}`, selected: key === chosen.key }));
}

/** The players' characters that this user knows of. */
export function playerCharacters(): FateActor[] {
  const actors: unknown[] = game.actors.contents;
  return actors.filter(isFateActor).filter((actor) => actor.is("character") && actor.hasPlayerOwner);
}

export function observes(actor: FateActor): boolean {
  return actor.testUserPermission(game.user, "OBSERVER");
}

export function showsOdds(): boolean {
  return !game.settings.get(SYSTEM_ID, "hideOdds");
}
