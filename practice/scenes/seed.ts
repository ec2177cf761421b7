/** Run as a process of its own, since a client takes over its realm. Sends the starting worlds to its parent. */
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { connect, game, seams, start, type Transport } from "../client/host.ts";
import { installInterface, type Notice } from "../client/screenless.ts";
import { emptyWorld, parseSnapshot } from "../server/snapshot.ts";
import { readSystem } from "../server/system.ts";
import { World } from "../server/world.ts";
import { activate, createScene, populate } from "./lay.ts";
import { GM_FATE_POINTS, READY_SCENES } from "./ready.ts";

const QUIET_TURNS = 3;

const [dist = "dist"] = process.argv.slice(2);
const system = await readSystem(dist);
const blank = emptyWorld();
// It starts under the firefight's ruleset, because switching to that would open a dialog about missing skills.
blank.documents.Setting = [
  { _id: "welcomed00000001", key: `${system.manifest.id}.welcomed`, value: "true" },
  {
    _id: "ruleset000000001",
    key: `${system.manifest.id}.ruleset`,
    value: JSON.stringify(READY_SCENES.firefight.ruleset),
  },
];
const world = new World({ system, snapshot: JSON.stringify(blank), delay: 0 });
const notices: Notice[] = [];

function gamemasterTransport(): Transport {
  let hear: (text: string) => void;
  const connection = world.connect("Gamemaster", (text) => setImmediate(() => hear(text)));
  return { send: (text) => connection.send(text), listen: (onMessage) => void (hear = onMessage) };
}

/** Waits for the writes that the system makes in answer to ours. */
async function snapshot(): Promise<string> {
  for (let seen = -1; seen < world.log.length;) {
    seen = world.log.length;
    for (let turn = 0; turn < QUIET_TURNS; turn++) await nextTurn();
  }
  const failure = notices.find(({ level }) => level === "error");
  if (failure) throw new Error(failure.text);
  return world.snapshot();
}

function withDefaultRuleset(saved: string): string {
  const { documents, ...rest } = parseSnapshot(saved);
  const Setting = documents.Setting?.filter(({ key }) => key !== `${system.manifest.id}.ruleset`) ?? [];
  return JSON.stringify({ ...rest, documents: { ...documents, Setting } });
}

await connect(gamemasterTransport());
installInterface(notices, seams.storage);
for (const script of game.system.esmodules ?? []) await import(pathToFileURL(join(dist, script)).href);
await start();

const skirmishScene = await createScene(READY_SCENES.skirmish.name);
await activate(skirmishScene);
const empty = await snapshot();

await game.settings.set(game.system.id, "table", { pool: GM_FATE_POINTS });
await populate(skirmishScene, READY_SCENES.skirmish);
const firefightScene = await createScene(READY_SCENES.firefight.name);
await populate(firefightScene, READY_SCENES.firefight);
await activate(firefightScene, READY_SCENES.firefight);
const firefight = await snapshot();

await activate(skirmishScene, READY_SCENES.skirmish);
process.send?.({ empty: withDefaultRuleset(empty), firefight, skirmish: await snapshot() }, () => process.exit());
