import { Collection } from "./collection.ts";
import type { Combat } from "./documents/combat.ts";
import type { Document } from "./documents/document.ts";
import type { Item } from "./documents/item.ts";
import type { Folder, JournalEntry, Macro } from "./documents/library.ts";
import type { ChatMessage } from "./documents/message.ts";
import type { User } from "./documents/user.ts";
import { Localization } from "./i18n.ts";
import type { Pack } from "./pack.ts";
import type { Manifest } from "./protocol.ts";
import { release, versionOf } from "./release.ts";
import { seams } from "./seams.ts";
import { ClientSettings } from "./settings.ts";
import { Socket } from "./socket.ts";
import { strict, unsupported } from "./strict.ts";
import { Actors, Scenes, Users, WorldCollection } from "./world-collections.ts";

/** Modules put these on `game`, so a system may look for them. */
const MODULE_PROBES = ["dice3d", "babele", "quench"];

class Game {
  ready = false;
  userId = "";
  system: Manifest = { id: "", version: "" };
  readonly release = release;
  readonly i18n = strict("game.i18n", new Localization());
  readonly settings = strict("game.settings", new ClientSettings());
  readonly socket = strict("game.socket", new Socket());
  readonly time = strict("game.time", {
    get serverTime(): number {
      return seams.now();
    },
  });
  readonly modules = new Collection<{ id: string; active: boolean }>();
  readonly packs = new Collection<Pack>();
  readonly users = strict("game.users", new Users());
  readonly folders = strict("game.folders", new WorldCollection<Folder>());
  readonly actors = strict("game.actors", new Actors());
  readonly items = strict("game.items", new WorldCollection<Item>());
  readonly scenes = strict("game.scenes", new Scenes());
  readonly combats = strict("game.combats", new WorldCollection<Combat>());
  readonly journal = strict("game.journal", new WorldCollection<JournalEntry>());
  readonly macros = strict("game.macros", new WorldCollection<Macro>());
  readonly messages = strict("game.messages", new WorldCollection<ChatMessage>());
  /** By document name, in the order in which they load. */
  readonly collections = new Map<string, Collection<Document>>([
    ["Setting", this.settings.documents],
    ["User", this.users],
    ["Folder", this.folders],
    ["Actor", this.actors],
    ["Item", this.items],
    ["Scene", this.scenes],
    ["Combat", this.combats],
    ["JournalEntry", this.journal],
    ["Macro", this.macros],
    ["ChatMessage", this.messages],
  ]);

  get version(): string {
    return versionOf(release.generation);
  }

  get user(): User {
    const user = this.users.get(this.userId);
    if (!user) throw new Error("game.user does not exist until the setup hook.");
    return user;
  }

  get combat(): Combat | null {
    return this.combats.find((combat) => combat.active) ?? this.combats.contents[0] ?? null;
  }
}

export const game = strict("game", new Game(), MODULE_PROBES);

/** Where documents of this name live, under a parent, in a pack or in the world. */
export function collectionOf(documentName: string, parent: Document | null, pack: string | null): Collection<Document> {
  if (parent) return parent.getEmbeddedCollection(documentName);
  const collection = pack ? game.packs.get(pack)?.holding(documentName) : game.collections.get(documentName);
  if (!collection) throw unsupported(`A collection of ${documentName} documents in ${pack ?? "the world"}`);
  return collection;
}
