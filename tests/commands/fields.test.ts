/** Every stored field of an actor, an item and the set-up changes play, or is named here as doing something else. */
import { expect, test } from "vitest";
import { observe } from "./observe.ts";
import { scene, tokenOn } from "./scene.ts";

/** Words for people to read. */
const TEXT =
  /(^|\.)(description|notes|gmNotes|label|former)$|(skills|tracks|slots|Tracks|Slots|modifiers)\.0\.name$|^history\./;
/** Ids, and counts that play keeps for itself. No sheet has a field for them. */
const BOOKKEEPING =
  /\.id$|^(renewals|tried|routed|owed|uses\.0|advances|freeInvokes|passingAspects|trackMarks|formerNames|unfinished)|\.(replacedBy|fresh)$/;
/** The armoury sorts by it. */
const SHELF = /^era$/;
/** These show only as an attack is played, in the last test. */
const PLAYED = {
  "attack.leaves": "Burning",
  "attack.leavesOn": "zone",
  "attack.splits": true,
  "attack.thrown": true,
  "attack.blast": true,
};

const skill = (key, rank, roles, more = {}) => ({ name: key, type: "skill", system: { key, rank, roles, ...more } });
const item = (type, system) => ({ name: type, type, system: { equipped: true, ...system } });
const SKILLS = [
  skill("fight", 4, ["melee"], { attacks: "close" }),
  skill("athletics", 2, ["athletics"]),
  skill("physique", 1, ["physique"]),
  skill("toughness", 2, ["toughness"]),
  skill("carpentry", 1, ["carpentry"]),
];

const TRAITS = {
  aspects: [{ id: "a", text: "Old" }],
  bonuses: [{ id: "b", skill: "athletics", action: "overcome", value: 1 }],
};
const ARMED = {
  ...TRAITS,
  quantity: 9,
  attack: { spends: 1, shots: 3 },
  wounds: { sharpness: 1, modifiers: [{ id: "m", name: "Keen", value: 1 }] },
};
const TRACK = {
  id: "own",
  harm: "physical",
  boxes: [1, 2, 2],
  skill: "athletics",
  growth: [{ rank: 2, boxes: [3] }],
  marks: [0],
};
const SLOT = { id: "own", severity: "mild", skill: "athletics", rank: 2, roll: null, clears: "scene", wait: 2 };
const BODY = {
  aspects: [{ id: "a", text: "Tough" }],
  grantedWoundBoxes: 2,
  customTracks: [{ ...TRACK, harm: "mental" }],
  customSlots: [SLOT],
  consequences: [{ id: "c", slot: "mild", text: "Cut", recovering: true, wait: 2 }],
};
/** Its own slot as it is free, newly filled and mending; and with no track but its own. */
const STATES = [
  (system) => system,
  (system) => ({ ...system, ownBody: true }),
  ...[false, true].map((recovering) => (system) => ({
    ...system,
    consequences: [{ id: "c", slot: "own", text: "Cut", recovering, wait: recovering ? 1 : 0 }],
  })),
];

/** A plain one of each type, with something in every list. */
const ITEMS = {
  weapon: { ...ARMED, grip: "either", family: "sword" },
  stunt: {
    ...ARMED,
    attacks: true,
    cost: 4,
    shieldFamily: "club",
    uses: { max: 1 },
    standIn: { skill: "fight", for: "athletics" },
    grants: { boxes: [1] },
  },
  extra: { ...ARMED, attacks: true, grants: { boxes: [1] } },
  shield: TRAITS,
  armour: { ...TRAITS, class: "medium" },
  skill: { key: "sailing", rank: 5 },
};

const OTHER = {
  skill: "physique",
  for: "physique",
  key: "fight",
  slot: "moderate",
  defendedBy: ["physique"],
  traits: ["crushing"],
  roles: ["melee"],
};

function leavesOf(field, path = ""): [string, any][] {
  const inner = field.element?.fields ? [["0", field.element]] : Object.entries(field.fields ?? {});
  if (inner.length === 0) return [[path, field]];
  return inner.flatMap(([key, child]) => leavesOf(child, path ? `${path}.${key}` : key));
}

/** Other values that the field could hold. */
function othersFor(path: string, field, value): unknown[] {
  const named = OTHER[path.split(".").at(-1)];
  if (field.choices) return field.choices.filter((choice) => choice !== value);
  if (typeof value === "boolean") return [!value];
  if (Array.isArray(value)) return [named ?? [...value, value.length > 0 ? 1 : 0], [4, 4]];
  return typeof value === "string" ? [named ?? "other"] : [(value ?? 0) + 1, (value ?? 0) + 4, 1, 0];
}

function changed(source, path: string, value) {
  const [copy, keys] = [structuredClone(source), path.split(".")];
  keys.slice(0, -1).reduce((at, key) => at[key], copy)[keys.at(-1)] = value;
  return copy;
}

const { gm, flows } = await scene();
const set = (key, value) => gm.game.settings.set("fate-sunder", key, value);
const actorOf = (type, system, items) => {
  const numbered = items.map((each, place) => ({ ...each, _id: `item${place}`.padEnd(16, "0") }));
  return new gm.global.Actor.implementation({ _id: "a".repeat(16), name: "One", type, system, items: numbered });
};
const foes = [[item("shield", {}), item("armour", { class: "heavy", wounds: { kind: "plate" } })], []].map((gear) =>
  actorOf("npc", {}, [...SKILLS, ...gear]),
);
await set("armourTraining", true);

/** The fields of a model that change nothing of what `play` gives, under any ruleset. */
async function idleIn(model, given, play: (system) => unknown): Promise<string> {
  const source = new model(given).toObject();
  let idle = leavesOf(model.schema).filter(
    ([path]) => ![TEXT, BOOKKEEPING, SHELF].some((kind) => kind.test(path)) && !(path in PLAYED),
  );
  for (const ruleset of ["stress", "wounds", "ratings"]) {
    await set("ruleset", ruleset);
    const before = await play(source);
    expect(await play(source)).toBe(before);
    for (const [path, field] of idle) {
      for (const other of othersFor(path, field, gm.global.foundry.utils.getProperty(source, path))) {
        if ((await play(changed(source, path, other))) === before) continue;
        idle = idle.filter(([each]) => each !== path);
        break;
      }
    }
  }
  return idle.map(([path]) => path).join(" ");
}

test.each(Object.keys(ITEMS))("every field of the type %s changes play @slow", async (type) => {
  const company = [item("stunt", { shieldFamily: "sword" }), item("weapon", { family: "club" }), item("shield", {})];
  const uses = [{ of: "item0".padEnd(16, "0"), count: 1 }];
  const bearing = (system) =>
    observe(flows, actorOf("character", { uses }, [{ name: "It", type, system }, ...SKILLS, ...company]), foes);
  // A bonus with a price is only offered, whatever its condition.
  const play = (system) => bearing(system) + (system.uses ? bearing({ ...system, uses: { max: 0 } }) : "");
  expect(await idleIn(gm.global.CONFIG.Item.dataModels[type], { equipped: true, ...ITEMS[type] }, play)).toBe("");
});

test.each(["character", "npc", "mob"])("every field of the type %s changes play @slow", async (type) => {
  const play = async (system) => {
    const seen = [];
    for (const edition of type === "mob" ? ["condensed", "core"] : ["core"]) {
      if (type === "mob") await set("setup", flows.editionSetup(edition));
      seen.push(STATES.map((state) => observe(flows, actorOf(type, state(system), SKILLS), foes)));
    }
    return seen.join();
  };
  expect(await idleIn(gm.global.CONFIG.Actor.dataModels[type], { ...BODY, size: 2 }, play)).toBe("");
});

test("every field of the set-up changes play @slow", async () => {
  const core = flows.editionSetup("core");
  const { marks, ...track } = TRACK;
  const given = {
    ...core,
    skills: [{ name: "Sailing", key: "sailing" }],
    tracks: [track],
    slots: [SLOT, ...core.slots],
  };
  const play = async (setup) => {
    await set("setup", setup);
    const actors = [
      ...STATES.map((state) => actorOf("character", state({ trackMarks: [{ track: "own", marks }] }), SKILLS)),
      actorOf("mob", { size: 9 }, SKILLS),
    ];
    const newcomer = await gm.global.Actor.create({ name: "New", type: "character" });
    const start = [newcomer.system.aspects.map(({ kind }) => kind), newcomer.items.map(({ system }) => system.key)];
    return [
      start,
      flows.newTurnOrder(core, setup),
      ...[...actors, newcomer].map((actor) => observe(flows, actor, foes)),
    ].join();
  };
  expect(await idleIn(gm.game.settings.get("fate-sunder", "setup").constructor, given, play)).toBe("");
});

test.each(Object.entries(PLAYED))("%s changes how an attack is played", async (path, value) => {
  const play = async (changes) => {
    const { gm, flows, party, apply } = await scene();
    const { actor } = tokenOn(gm, "Brenna");
    const sword = actor.items.getName("Brenna sword");
    await sword.update({ "system.equipped": false, "system.attack.leaves": "Smoke", ...changes });
    const targets = ["Thugs 1", "Captain"].map((name) => tokenOn(gm, name));
    const { id } = await flows.attack(actor, { kind: "item", item: sword }, { targets, modifier: 10 });
    await flows.defend(id, party("Thugs 1"), { skill: "athletics" });
    await apply(id, "Thugs 1");
    const left = flows.aspectsOf(targets[0].actor).map(({ text }) => text);
    return [sword.system.equipped, targets[0].actor.system.fallen, left];
  };
  expect(await play({ [`system.${path}`]: value })).not.toEqual(await play({}));
});
