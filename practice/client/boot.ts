import { game } from "./game.ts";
import { configOf } from "./config.ts";
import { catchUp, open } from "./connection.ts";
import { loadDocuments } from "./documents/loading.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { Pack } from "./pack.ts";
import { PROFILES } from "./profiles.ts";
import type { Welcome } from "./protocol.ts";
import { release } from "./release.ts";
import type { Transport } from "./transport.ts";

let received: Welcome | null = null;

/** Takes a seat and installs Foundry's globals. The system's scripts may be loaded once this resolves. */
export async function connect(transport: Transport): Promise<void> {
  received = await open(transport);
  release.generation = received.generation;
  game.system = received.manifest;
  game.userId = received.userId;
  installGlobals();
  PROFILES[received.generation]();
  game.settings.register("core", "language", { scope: "client", type: String, default: "en" });
  game.settings.register("core", "compendiumConfiguration", { scope: "world", type: Object, default: {} });
  loadDocuments(game.settings.documents, "Setting", received.documents.Setting ?? [], null);
}

/** Runs Foundry's start-up. `drawInterface` runs between the setup and ready hooks. */
export async function start(drawInterface: () => unknown = () => {}): Promise<void> {
  const welcome = received;
  if (!welcome) throw new Error("A client must connect before it starts, and starts only once.");
  received = null;
  Hooks.callAll("init");
  localize(welcome);
  Hooks.callAll("i18nInit");
  loadWorld(welcome);
  Hooks.callAll("setup");
  catchUp();
  await drawInterface();
  game.ready = true;
  Hooks.callAll("ready");
}

function localize(welcome: Welcome): void {
  game.i18n.load(String(game.settings.get("core", "language")), welcome);
  for (const [documentName, types] of Object.entries(welcome.manifest.documentTypes ?? {})) {
    const { dataModels, typeLabels } = configOf(documentName);
    for (const type of Object.keys(types)) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const model of Object.values(dataModels)) game.i18n.localizeDataModel(model);
  }
}

function loadWorld({ manifest, packs, documents, activeUserIds }: Welcome): void {
  for (const metadata of manifest.packs ?? []) {
    const id = `${manifest.id}.${metadata.name}`;
    game.packs.set(id, new Pack(metadata, packs[id] ?? {}));
  }
  for (const [name, collection] of game.collections) loadDocuments(collection, name, documents[name] ?? [], null);
  for (const user of game.users) user.active = activeUserIds.includes(user.id);
  for (const collection of game.collections.values()) for (const document of collection) document.prepare();
}
