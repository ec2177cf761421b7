import { emptyWorld } from "../../practice/server/snapshot.ts";
import { readJsonFile } from "../../tools/json-file.ts";
import { filesIn, inProject } from "../../tools/project.ts";
import { Table } from "../support/headless.ts";

export const id = (name) => name.padEnd(16, "0");
const types = (...names) => Object.fromEntries(names.map((name) => [name, {}]));
const languages = filesIn(inProject("lang")).filter((file) => file.endsWith("en.json"));
const PACKS = { shipped: "Item", vault: "Item", shelf: "Item", foes: "Actor", maps: "Scene" };

const system = {
  manifest: {
    id: "fate-sunder",
    version: "9.0.0",
    documentTypes: {
      Actor: types("character", "npc"),
      Item: types("weapon", "shield", "skill", "stunt", "extra"),
    },
    languages: languages.map((path) => ({ lang: "en", path })),
    packs: Object.entries(PACKS).map(([name, type]) => ({ name, label: name, type })),
  },
  translations: Object.fromEntries(languages.map((path) => [path, readJsonFile(inProject("lang", path))])),
};

const shield = (name, dents) => ({ _id: id(name), name, type: "shield", system: { dents, size: "large" } });
const sword = (name) => ({
  _id: id(name),
  name,
  type: "weapon",
  system: { family: "SWORD" },
  flags: { world: { a: 1 } },
});
const npc = (name, items) => ({ _id: id(name), name, type: "npc", system: { hurt: [0], notes: "Base" }, items });
const token = (name, delta) => ({ _id: id(name), name, actorId: id("Guard"), actorLink: false, delta });
const setting = (key, value) => ({ _id: id(key.split(".")[1].slice(0, 16)), key, value: JSON.stringify(value) });

/** A world of format 1 as `future-system.ts` imagines it, with old data in every place that data can be. */
export function oldWorld(stamp = 1) {
  const veteran = token("Veteran", {
    system: { hurt: [1], conceded: true, fallen: 0 },
    items: [shield("Issued", [0, 2]), sword("Loot"), { _id: id("Spare"), _tombstone: true }],
  });
  const documents = {
    ...emptyWorld().documents,
    Actor: [npc("Guard", [shield("Issued", []), sword("Spare")])],
    Item: [shield("Loose", [1])],
    Scene: [
      { _id: id("Gate"), name: "Gate", active: true, tokens: [token("Recruit", {})] },
      { _id: id("Keep"), name: "Keep", tokens: [veteran] },
    ],
    Setting: [
      ...(stamp ? [setting("fate-sunder.formatVersion", stamp)] : []),
      setting("fate-sunder.setup", { refresh: 1 }),
      setting("core.compendiumConfiguration", { "fate-sunder.shelf": { locked: false } }),
    ],
  };
  const packs = {
    "fate-sunder.shipped": { Item: [shield("Shipped", [0])] },
    "fate-sunder.vault": { Item: [shield("Locked", [2])] },
    "fate-sunder.shelf": { Item: [shield("Open", [1])] },
    "fate-sunder.foes": { Actor: [npc("Ogre", [sword("Club")])] },
    "fate-sunder.maps": {
      Scene: [{ _id: id("Ford"), name: "Ford", tokens: [token("Scout", { system: { hurt: [] } })] }],
    },
  };
  return { clock: 0, documents, packs };
}

export async function futureTable({ world = oldWorld(), first = "Gamemaster", ...options } = {}) {
  const entries = ["tests/migrations/future-system.ts"];
  const table = new Table({ system, entries, snapshot: JSON.stringify(world), ...options });
  const gm = await table.join(first);
  await table.settle();
  return { table, world: table.world, gm };
}
