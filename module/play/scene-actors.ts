import { isFateActor, type Character, type FateActor } from "../documents/actor";
import { maySee, owns, viewedScene } from "../foundry/user";
import { nameOfToken } from "./parties";

export interface Figure {
  actor: FateActor;
  /** Players know a foe by its token's name. */
  name: string;
}

/** The actors on the scene in view, without those whose tokens are hidden from this user. */
export function sceneActors(): Figure[] {
  const figures = new Map<string, Figure>();
  for (const token of viewedScene()?.tokens.contents ?? []) {
    const actor: unknown = token.actor;
    if (isFateActor(actor) && (maySee(token) || owns(actor)))
      figures.set(actor.uuid, { actor, name: nameOfToken(token) });
  }
  return [...figures.values()];
}

function charactersAmong(actors: readonly unknown[]): Character[] {
  return actors.filter(isFateActor).filter((actor) => actor.is("character"));
}

function charactersOnScene(): Character[] {
  return charactersAmong(sceneActors().map(({ actor }) => actor));
}

function playedBy(user: User.Implementation): Character[] {
  const assigned = charactersAmong([user.character]);
  const owned = charactersAmong(game.actors.contents).filter((actor) => actor.testUserPermission(user, "OWNER"));
  return assigned.length > 0 ? assigned : owned;
}

/** Each player's assigned character, or else all that they own, and any other character on the scene. */
export function party(): Character[] {
  const played = game.users.filter((user) => !user.isGM).flatMap(playedBy);
  return [...new Set([...played, ...charactersOnScene()])].sort((a, b) => a.name.localeCompare(b.name));
}

/** A table that plays without tokens has the whole party present. */
export function charactersPresent(): number {
  return charactersOnScene().length || party().length;
}
