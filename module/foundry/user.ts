import { refuse, type Done } from "./refusal";

let sender: User.Implementation | undefined;

/** Whose permissions and sight count: this client's user, or while a command is decided, the user who sent it. */
export function actingUser(): User.Implementation {
  return sender ?? game.user;
}

/** `decide` must not wait for anything. */
export function asUser<T>(user: User.Implementation, decide: () => T): T {
  const before = sender;
  sender = user;
  try {
    return decide();
  } finally {
    sender = before;
  }
}

export function checkGM(): Done {
  return actingUser().isGM ? undefined : refuse("gmOnly");
}

export function owns(document: Pick<Actor.Implementation, "testUserPermission">): boolean {
  return document.testUserPermission(actingUser(), "OWNER");
}

/** The scene in the user's view, or else the one that the players are on. */
export function viewedScene(): Scene.Implementation | undefined {
  const user = actingUser();
  return (
    (user.isSelf ? canvas.scene : game.scenes.get(user.viewedScene ?? "")) ?? game.scenes.find(({ active }) => active)
  );
}

export function maySee(entry: { hidden?: unknown }): boolean {
  return actingUser().isGM || !entry.hidden;
}

/** For a whisper to every GM. */
export function gmIds(): string[] {
  return game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
}
