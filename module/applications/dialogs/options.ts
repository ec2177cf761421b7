import { isFateActor, type FateActor } from "../../documents/actor";
import { namedSkills, type NamedSkill } from "../../documents/bonuses";
import { onScene } from "../../flows/table/cast";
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

/** Who could roll for an actor: the players' characters, and for a GM anyone else on the scene. */
export function helpersOf(actor: FateActor): FateActor[] {
  const npcs = game.user.isGM ? onScene().map((figure) => figure.actor) : [];
  return [...new Set([actor, ...playerCharacters(), ...npcs])].filter((helper) => helper.isOwner || actor.isOwner);
}
