import { Collection } from "./collection.ts";
import { dataOf, parseData, type Data } from "./data/plain.ts";
import type { Actor } from "./documents/actor.ts";
import type { Document } from "./documents/document.ts";
import type { Scene } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import { game } from "./game.ts";

export class WorldCollection<T extends Document> extends Collection<T> {
  /** A compendium document's data, made fit to create in the world. */
  fromCompendium(document: Document | Data, options: Record<string, boolean> = {}): Data {
    const { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = options;
    const data = parseData(JSON.stringify(document));
    if (typeof document.uuid === "string" && document.pack) {
      data._stats = { ...dataOf(data._stats), compendiumSource: document.uuid };
    }
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }
}

export class Actors extends WorldCollection<Actor> {
  /** The actors of unlinked tokens by token id, in the viewed scene only. */
  get tokens(): Record<string, Actor> {
    const tokens = game.scenes.viewed?.tokens.contents ?? [];
    return Object.fromEntries(tokens.flatMap(({ id, actor }) => (actor?.isToken ? [[id, actor]] : [])));
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  /** The scene that this user has chosen to look at, if any. */
  chosen = "";

  get viewed(): Scene | undefined {
    return this.get(this.chosen) ?? this.active;
  }

  get current(): Scene | undefined {
    return this.active;
  }
}

export class Users extends WorldCollection<User> {
  /** The connected GM that every client agrees on. */
  get activeGM(): User | null {
    const present = this.filter((user) => user.active && user.isGM);
    return present.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}
