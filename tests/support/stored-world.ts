import type { World } from "../../practice/server/world.ts";

/** The system deletes no setting but an entry of its journal. */
export function isJournal({ documentName, action, data: [{ key = "", value = "" }] }): boolean {
  return (
    documentName === "Setting" &&
    (action === "delete" || key.includes(".journal.") || value.startsWith('{"kind":"note"'))
  );
}

/** One test's world. What it returns are copies of the stored documents, not any client's view. */
export class StoredWorld {
  /** For `hold`, `release`, `rejectNext`, `delay`, `documents` and `snapshot`. */
  readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  /** Every write that was asked for since the test began, but for those to the writer's journal. */
  get writes() {
    return this.world.log.filter((write) => !isJournal(write));
  }

  /** The steps of one kind, on all cards. */
  steps(kind: string) {
    return this.messages().flatMap(({ system }) => system.steps?.filter((step) => step.kind === kind) ?? []);
  }

  /** The hits that stand on the actor of a token of this name. */
  hits(name: string) {
    return this.steps("applied").filter(({ by }) => by.name === name);
  }

  actor(name: string) {
    const actor = this.world.documents("Actor").find((each) => each.name === name);
    if (!actor) throw new Error(`The world has no actor "${name}".`);
    return actor;
  }

  item(actorName: string, name: string) {
    return this.actor(actorName).items.find((item) => item.name === name);
  }

  /** A token of the active scene, with its `delta` and its `uuid`. */
  token(name: string, nth = 0) {
    const scene = this.world.documents("Scene").find(({ active }) => active);
    const token = scene.tokens.filter((each) => each.name === name)[nth];
    if (!token) throw new Error(`The scene has no token "${name}" number ${nth}.`);
    return { ...token, uuid: `Scene.${scene._id}.Token.${token._id}` };
  }

  /** A token's actor, with the delta applied if it is unlinked. */
  tokenActor(name: string, nth = 0) {
    const { uuid, actorId, actorLink } = this.token(name, nth);
    return this.world.document(actorLink ? `Actor.${actorId}` : `${uuid}.Actor.${actorId}`);
  }

  messages() {
    return this.world.documents("ChatMessage");
  }

  /** A world setting of the system, or undefined if it was never set. */
  setting(key: string) {
    const stored = this.world
      .documents("Setting")
      .find((each) => each.key === `${this.world.system.manifest.id}.${key}`);
    return stored && JSON.parse(stored.value);
  }
}

export interface WorldChoice {
  /** The starting world: a ready one, or the JSON of `table.world.snapshot()`. */
  world: "skirmish" | "firefight" | "empty" | { snapshot: string };
  /** False leaves the setting `welcomed` unset, as in a new world. */
  welcomed: boolean;
}

export function startingSnapshot({ system, worlds }, { world, welcomed }: WorldChoice): string {
  const snapshot = typeof world === "string" ? worlds[world] : world.snapshot;
  if (welcomed) return snapshot;
  const saved = JSON.parse(snapshot);
  saved.documents.Setting = saved.documents.Setting?.filter(({ key }) => key !== `${system.manifest.id}.welcomed`);
  return JSON.stringify(saved);
}
