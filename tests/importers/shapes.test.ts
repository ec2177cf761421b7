import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importText } from "../../module/importers/file.ts";
import { ranksOf } from "../../module/rules/fate/roles.ts";
import { CORE, read, readAll } from "./reading.ts";

/** Model-written blocks, each in a shape that books, blogs and vaults use. */
const shape = (name) => readFileSync(`tests/importers/shapes/${name}`, "utf8");
const ofType = ({ gear }, ...types) => gear.filter(({ type }) => types.includes(type));
const takes = ({ tracks }, harm) =>
  tracks.find((track) => [harm, "both"].includes(track.harm)).boxes.map(({ value }) => value);

const SEEN = {
  count: (_, all) => all.length,
  name: ({ actor }) => actor.name,
  names: (_, all) => all.map(({ actor }) => actor.name),
  aspects: ({ aspects }) => aspects,
  skills: ({ ranks }) => ranks,
  roles: ({ skills }) => ranksOf(skills),
  stunts: ({ stunts }) => stunts.length,
  stuntsEach: (_, all) => all.map(({ stunts }) => stunts.length),
  stuntNames: ({ stunts }) => stunts.map(({ name }) => name),
  boxes: (one, _, wanted) => Object.fromEntries(Object.keys(wanted).map((harm) => [harm, takes(one, harm)])),
  slots: ({ slots }) => slots.map((slot) => Number(/\d+/.exec(slot))),
  shoots: (one) => ofType(one, "weapon").find(({ system }) => system.attack.skill === "shoot").name,
  protection: (one) => ofType(one, "shield", "armour").length,
  armourRating: (one) => ofType(one, "armour")[0].system.ratings.armour,
};

test.each(Object.entries(JSON.parse(shape("expected.json"))))("%s", (name, { note: _note, ...wanted }) => {
  for (const text of [shape(name), shape(name).replaceAll("\n", "\r\n")]) {
    const all = readAll(text);
    const seen = Object.keys(wanted).map((key) => [key, SEEN[key](all[0], all, wanted[key])]);
    expect(Object.fromEntries(seen)).toEqual(wanted);
  }
});

test("a heading for stress and consequences lists them all, and named tracks take harm in order", () => {
  const { tracks, slots } = read(
    "## Cog\n### Skills\n- +2 Ram (Drive)\n### Health\n#### Hull stress\n[1] • [3]\n#### Crew stress\n[1]",
  );
  expect([tracks.map(({ name, harm }) => `${name} ${harm}`), slots]).toEqual([
    ["Hull stress physical", "Crew stress mental"],
    [],
  ]);
});

test.each([
  ["+3 Rumble (Fight and Shoot)", { melee: 3, shoot: 3 }],
  ["+2 Look, a ghost! (Will)", { will: 2 }],
  ["+4 Great jaws (Fight)", { melee: 4 }],
])("the skill %j keeps its name and has the roles in its brackets", (line, roles) => {
  const { skills } = read(`Foe\nSkills\n- ${line}`);
  expect([skills.map(({ name }) => name), ranksOf(skills)]).toEqual([[line.slice(3)], roles]);
});

test("a row of approaches over a row of ranks, words in angle brackets, and counted gear", () => {
  const { ranks, aspects, named } = read(
    "Imp\nAspects: Hates <everyone>\nSkills\n| Quick | Sneaky |\n|-|-|\n| +3 | +2 |\n\nGear: two daggers",
  );
  expect([ranks, aspects, named("Dagger").quantity]).toEqual([{ Quick: 3, Sneaky: 2 }, ["Hates <everyone>"], 2]);
});

test("a stated track gives its wound boxes, even where it equals the world's", () => {
  expect(["3", "2 physical boxes"].map((boxes) => read(`Troll\nFight +2\nStress: ${boxes}`).system.woundBoxes)).toEqual(
    [3, 2],
  );
});

test("the GM moves and drops lines, picks a weapon's skill and says who is one of a kind", () => {
  const [ogre] = importText(
    "Ogre\nSmells awful\nAspects: Big\nSkills: Fight +2\nGear: Rock (Weapon:2)\nStunts: Page 12.",
    CORE,
  );
  const { actor, gear, leftovers } = ogre.again(
    { "line Smells awful": "aspects", "line Page 12.": "dropped", "weapon Rock": "shoot", linked: "true" },
    CORE,
  );
  expect([ogre.actor.prototypeToken.actorLink, ogre.gear[0].system.attack.skill]).toEqual([false, "melee"]);
  expect(actor.system.aspects.map(({ text }) => text)).toEqual(["Big", "Smells awful"]);
  expect(actor.items.map(({ name }) => name)).toEqual(["Fight", "Rock"]);
  expect([gear[0].system.attack, actor.prototypeToken.actorLink, leftovers]).toEqual([
    { skill: "shoot", range: "missile" },
    true,
    [],
  ]);
});

const HEAD = "Ogre\nAspects: Big\n";

test.each([
  ["a list that has run into its heading", `${HEAD}### Skills - +3 Club (Fight) - +2 Will\n\n- +1 Notice`],
  [
    "a terminal's colours",
    `\x1b[1mOgre\x1b[0m\nAspects: Big\n\x1b[32mSkills:\x1b[0m Club (Fight) +3, Will +2, Notice +1`,
  ],
  ["a site's own styles", `${HEAD}Skills: Club (Fight) \`+3\`{: .fate_font}, Will +2, Notice +1`],
])("%s does no harm", (_kind, text) => {
  const [{ actor, skills }] = importText(text, CORE);
  expect([actor.name, ...skills.map(({ name, rank }) => name + rank)]).toEqual([
    "Ogre",
    "Club (Fight)3",
    "Will2",
    "Notice1",
  ]);
});

test.each([
  ["Stress: 3", false],
  ["Stress: none", false],
  ["Refresh: 3", false],
  ["Stress: [Special]", true],
  ["### Health\n### Stunts", true],
  ["Physical stress: 3\nMental stress: immune", true],
])("%j leaves stress unread: %s", (stress, lacks) => {
  expect(Boolean(importText(`${HEAD}Skills: Fight +2\n${stress}`, CORE)[0].foreign.lacksStress)).toBe(lacks);
});

test("a rulebook's advice under our headings is no character", () => {
  const advice = "Aspects: A brute has a high concept and perhaps one more aspect if you can think of it in time.";
  const found = importText(
    `## Brutes\n${advice}\nSkills: Give it whatever seems right.\n\n## ${HEAD}Skills: Fight +2`,
    CORE,
  );
  expect(found.map(({ fault, name, actor }) => [fault, name ?? actor.name])).toEqual([
    ["noBlock", "Brutes"],
    [undefined, "Ogre"],
  ]);
});
