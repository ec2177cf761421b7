import type { Script } from "node:vm";
import { emptyWorld } from "../../practice/server/snapshot.ts";
import { readJsonFile } from "../../tools/json-file.ts";
import { inProject } from "../../tools/project.ts";
import { Table, type Client } from "../support/headless.ts";
import type { Edition } from "./editions.ts";

export const GMS = ["Gamemaster", "Second GM"];
export const PLAYERS = ["Player 1", "Player 2", "Player 3", "Player 4"];
export const REFRESH = 3;
/** What a new scene puts in the GM's pool. */
export const PRESENT = 4;

/** Ahead of any real clock, so that the server's stamps count up from it and are the same in every run. */
const CLOCK = 9e12;
export const SYSTEM = "tests/simulation/system.ts";
const system = {
  manifest: { ...readJsonFile(inProject("system.json")), packs: [] },
  translations: { "lang/en.json": readJsonFile(inProject("lang/en.json")) },
};

export const playerId = (number: number) => `player000000000${number}`;
export const isGear = ({ type }) => type !== "skill";

const id = (name) => name.replace(/\W/g, "").padEnd(16, "0");
const skill = (key, rank, roles, attacks = "none") => ({
  name: key,
  type: "skill",
  system: { key, rank, roles, attacks, defends: key !== "crafts" },
});

/** Every write prepares all of an actor's items again, so the third skill serves for the rest. */
function skillsIn(edition: string, fight: number) {
  const skills = [
    skill("fight", fight, ["melee"], "close"),
    skill("athletics", 1, ["athletics"]),
    skill("crafts", 3, ["physique", "smithing", "carpentry", "leatherworking"]),
  ];
  const approaches = [
    skill("flashy", fight, ["approach"], "close"),
    skill("quick", 1, ["approach", "athletics"], "close"),
    skill("forceful", Math.min(3, fight), ["approach", "physique", "toughness"], "close"),
  ];
  return (edition === "accelerated" ? approaches : skills).map((one, place) => ({ _id: id(`skill${place}`), ...one }));
}

/** The keys of what the cast attacks and dodges with, in the edition that this client sees. */
export function skillKeys({ game }: Client) {
  const [fight, dodge] = skillsIn(game.settings.get("fate-sunder", "setup").edition, 0).map(({ name }) => name);
  return { fight, dodge };
}

const gear = (type, name, system) => ({ _id: id(name), name, type, system: { equipped: true, ...system } });

const WEAPONS = {
  Brenna: { traits: ["hewing", "crushing"] },
  Corvin: { traits: ["keen", "parrying"] },
  Dara: { quantity: 9, attack: { blast: true, spends: 1, range: "missile" } },
  Edric: { traits: ["slow"] },
  Captain: { traits: ["flexible"] },
};

function fighter(name, type, { fight = 4, players = [], shield = "light", armour = "light", system = {} }) {
  const actor = {
    _id: id(name),
    name,
    type,
    ownership: Object.fromEntries([1, 2, 3, 4].map((number) => [playerId(number), players.includes(number) ? 3 : 0])),
    system: { aspects: ["Bold", "Hunted"].map((text) => ({ id: id(name + text), text })), ...system },
    items: [
      ...skillsIn("core", fight),
      gear("weapon", `${name} sword`, { wounds: { sharpness: 1 }, ...WEAPONS[name] }),
      gear("shield", `${name} shield`, { size: shield }),
      gear("armour", `${name} armour`, { class: armour }),
    ],
  };
  return type === "character" ? { ...actor, prototypeToken: { actorLink: true } } : actor;
}

/** Brenna and the hired Squire each have two owners among the players. */
const ACTORS = [
  fighter("Brenna", "character", { players: [1, 2], shield: "medium", armour: "heavy" }),
  fighter("Corvin", "character", { players: [2] }),
  fighter("Dara", "character", { players: [3], armour: "medium" }),
  fighter("Edric", "character", { players: [4], shield: "large" }),
  { ...fighter("Squire", "npc", { players: [3, 4] }), prototypeToken: { actorLink: true } },
  { ...fighter("Captain", "npc", { armour: "heavy" }), prototypeToken: { actorLink: true } },
  fighter("Bandit", "npc", { fight: 3 }),
  fighter("Thugs", "mob", { fight: 1, system: { grade: "good", size: 4 } }),
];

const TOKENS = ACTORS.flatMap(({ _id, name, prototypeToken }) =>
  (prototypeToken ? [name] : [`${name} 1`, `${name} 2`]).map((label) => {
    return { _id: id(label), name: label, actorId: _id, actorLink: Boolean(prototypeToken) };
  }),
);

async function build(generation) {
  const snapshot = JSON.stringify({ ...emptyWorld(), clock: CLOCK });
  // With the seed of a world, its first tab would get the id of this one.
  const table = new Table({ system, entries: [SYSTEM], generation, snapshot, seed: -1, stopsClock: true });
  const gm = await table.join(GMS[0]);
  await gm.global.Actor.createDocuments(ACTORS, { keepId: true });
  await gm.global.Scene.create({ _id: id("Field"), name: "Field", active: true, tokens: TOKENS }, { keepId: true });
  await gm.game.settings.set("fate-sunder", "table", { pool: PRESENT });
  await gm.game.settings.set("fate-sunder", "ruleset", "stress");
  await gm.game.settings.set("fate-sunder", "weaponTraits", true);
  await gm.leave();
  if (gm.notices.length > 0) throw new Error(`The cast is not valid: ${gm.notices[0].text}`);
  return table.world.snapshot();
}

const snapshots = new Map();

/** A table with the cast on the board, and nobody seated yet. */
export async function laidTable({ generation = 13, seed = 1, entry = SYSTEM as string | Script } = {}) {
  if (!snapshots.has(generation)) snapshots.set(generation, build(generation));
  const snapshot = await snapshots.get(generation);
  return new Table({ system, entries: [entry], generation, seed, snapshot, stopsClock: true, keepLog: false });
}

export const tokensOn = (client) => client.game.scenes.contents[0].tokens;

/** The table must be at rest, with no marks or consequences. */
export async function changeEdition(gm: Client, { id, set }: Edition): Promise<void> {
  await gm.game.settings.set("fate-sunder", "setup", gm.exports.editionSetup(id, set));
  for (const { _id, items } of ACTORS) {
    const [actor, skills] = [gm.game.actors.get(_id), skillsIn(id, items[0].system.rank)];
    if (!actor.items.getName(skills[0].name)) await actor.updateEmbeddedDocuments("Item", skills);
  }
}

/** Between two sittings the GM clears the chat, sets out fresh foes, and heals and outfits everyone else. */
export async function restoreCast(gm: Client): Promise<void> {
  const ids = (documents) => documents.map(({ id }) => id);
  const [field] = gm.game.scenes.contents;
  await gm.global.ChatMessage.deleteDocuments(ids(gm.game.messages.contents));
  await field.deleteEmbeddedDocuments("Token", ids(field.tokens.contents));
  for (const { _id, type, ownership, items, prototypeToken } of ACTORS) {
    const actor = gm.game.actors.get(_id);
    const points = type === "character" && { fatePoints: { base: REFRESH } };
    await actor.update({ ownership, system: { consequences: [], fallen: 0, ...points } });
    if (!prototypeToken) continue;
    await actor.deleteEmbeddedDocuments("Item", ids(actor.items.filter(isGear)));
    await actor.createEmbeddedDocuments("Item", items.filter(isGear), { keepId: true });
  }
  await field.createEmbeddedDocuments("Token", TOKENS, { keepId: true });
}
