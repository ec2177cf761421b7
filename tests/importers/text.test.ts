import { describe, expect, test } from "vitest";
import { MAX_BLOCK_TEXT } from "../../module/importers/text/blocks.ts";
import { newWorld } from "../../tools/new-world.ts";
import { BLOCKS, FROM_PDF, HAZARDS, LADDER, MOOKS, SHEET, VILLAIN, WIKI } from "./blocks.ts";
import { CORE, read, readAll, readBytes } from "./reading.ts";

const foe = (lines, world = CORE) => read(`Foe\nAspects: Grim\n${lines}`, world);
const gearOf = ({ gear }) => gear.map(({ name, system }) => (system.equipped ? name : `(${name})`));

describe("the layouts", () => {
  test("inline, with gear from the compendiums", () => {
    const vane = read(VILLAIN);
    expect(vane.actor).toMatchObject({ name: "Captain Vane", type: "npc", prototypeToken: { actorLink: true } });
    expect(vane.system.description).toBe("<p>Scourge of the Fords</p>");
    expect(vane.system.aspects.map(({ kind }) => kind)).toEqual(["highConcept", "trouble", "other"]);
    expect(vane.ranks).toEqual({ Fight: 4, Physique: 3, Notice: 3, Ferrycraft: 1 });
    expect(vane.boxes).toEqual({ "Physical stress": "1 2 3 4", "Mental stress": "1 2 3" });
    expect([gearOf(vane), vane.leftovers]).toEqual([["Longsword", "Kite shield", "Mail hauberk"], []]);
  });

  test("inline, from a PDF's narrow column", () => {
    const korr = read(FROM_PDF);
    expect(korr.aspects).toEqual(["Iron Widow of the Marches", "My Son Must Never Know", "Friends in Low Places"]);
    expect(korr.ranks).toEqual({ Deceive: 5, Fight: 4, Provoke: 4, Will: 3, Notice: 3, Physique: 3, Athletics: 2 });
    expect(korr.named("Cold Reading").bonuses).toMatchObject([{ skill: "empathy", action: "advantage", value: 2 }]);
    expect(korr.named("Killing Stroke")).toMatchObject({ uses: { max: 1, per: "scene" }, fatePoint: true });
    expect([korr.slots.length, korr.leftovers]).toEqual([4, []]);
  });

  test("a ladder", () => {
    expect(read(LADDER)).toMatchObject({
      aspects: ["Dread Lord of Ash", "Old, Tired, and Angry"],
      ranks: { Will: 6, Lore: 6, Fight: 4, Physique: 4 },
      boxes: { "Physical stress": "1 2 3", "Mental stress": "1 2 3 4" },
      stunts: [{ name: "Ash Cloak" }, { name: "Long Memory", bonuses: [] }],
    });
  });

  test("a labelled sheet", () => {
    const oru = read(SHEET);
    expect(oru.aspects).toEqual(["Sky Pirate Queen", "Wanted in Nine Ports", "No Quarter", "Rich, for Now"]);
    expect([oru.ranks, oru.boxes]).toEqual([{ Careful: 0, Flashy: 3, Quick: 2 }, { Stress: "1 2 3" }]);
    expect(oru.slots).toEqual(["Mild 2 Rope burn", "Moderate 4"]);
    expect(oru.named("Rope Work").bonuses).toMatchObject([{ skill: "flashy", action: "attack", value: 2 }]);
  });

  test("a wiki's page, whose prose goes to the notes", () => {
    const vey = read(WIKI);
    expect(vey.aspects).toEqual(["Knife of the Silent Order", "Vow of Truth"]);
    expect([vey.ranks, vey.system.marks.mental]).toEqual([{ Stealth: 4, Fight: 3, Athletics: 3 }, [2]]);
    expect([gearOf(vey), vey.named("Dagger").quantity]).toEqual([["Dagger", "(Crossbow)"], 2]);
    expect(vey.actor.items.find(({ name }) => name === "Smoke bombs").type).toBe("extra");
    expect(vey.system.notes).toContain("<p>A quiet killer from the southern cloisters.</p>");
  });

  test("mooks, alone and in a group", () => {
    const [toughs, king] = readAll(MOOKS, newWorld([], "accelerated"));
    expect(toughs.actor).toMatchObject({ name: "DOCK TOUGHS", type: "mob", system: { size: 4, ownBody: false } });
    expect(toughs.aspects).toEqual(["Hired Muscle", "Paid by the Hour"]);
    expect(toughs.ranks).toEqual({ Shoving: 2, "Looking mean": 2, Thinking: -2 });
    expect([toughs.boxes, king.boxes]).toEqual([{ Stress: "1 1" }, { Stress: "1 2" }]);
    expect(king.named("Biting").attacks).toBe("close");
  });

  test("a nameless NPC has the boxes of its grade, and no trouble", () => {
    const { actor, boxes, system } = read("Bravo (Fair)\nAspects: Loud, Drunk\nSkills: Fair (+2) Fight");
    expect([actor.name, actor.type, boxes["Physical stress"]]).toEqual(["Bravo", "mob", "1"]);
    expect(system.aspects.map(({ kind }) => kind)).toEqual(["highConcept", "other"]);
  });

  test("a hazard attacks with its rating, and has no boxes", () => {
    const [blades, turret] = readAll(HAZARDS);
    expect([blades.ranks, blades.boxes, blades.slots]).toEqual([{ "Swinging Blades": 3 }, {}, []]);
    expect(turret.gear).toMatchObject([{ system: { ratings: { weapon: 3 }, attack: { skill: "torreta" } } }]);
  });

  test("all of them in one text give what each gives alone", () => {
    const shown = ({ actor, ranks, aspects, boxes }) => [actor.name, ranks, aspects, boxes];
    expect(readAll(BLOCKS.join("\n\n")).map(shown)).toEqual(BLOCKS.flatMap((text) => readAll(text).map(shown)));
  });

  test("a block that has lost its line breaks", () => {
    const lines = VILLAIN.split("\n");
    expect(read(lines.join(" ")).ranks).toEqual(read(VILLAIN).ranks);
    expect(foe("Stunts: Mad Skills: +2 to Drive.").stunts).toMatchObject([{ name: "Mad Skills" }]);
  });

  test("an English block reads the same in a translated game", () => {
    const localize = (key, values) => `ж${[...CORE.localize(key, values)].reverse().join("")}`;
    const shown = ({ actor, ranks, aspects, gear }) => [actor.name, actor.type, ranks, aspects, gear];
    for (const text of [...BLOCKS, "Bravo (Fair)\nFair (+2) Fight"]) {
      expect(readAll(text, { ...CORE, localize }).map(shown)).toEqual(readAll(text).map(shown));
    }
  });
});

test.each([
  "Skills: Good (+3) Fight, Fair (+2) Will and Lore",
  "Skills: Good (+3): Fight; Fair (+2): Will, Lore",
  "Skills: Fight +3, Will +2, Lore +2",
  "Skills: Fight 3, Will 2, Lore 2.",
  "Skills: Fight (Good +3), Will (Fair), Lore (+2)",
  "Skills: Good Fight, Fair Will and Lore",
  "Skills: Good (+3) Fight Fair (+2) Will, Lore",
  "Skills\nFight\t+3\tWill\t+2\nLore: Fair (+2)",
  "Skills\nGood / +3 : Fight\nFair / +2 : Will, Lore",
  "Skills\n+3 Good: Fight\n+2 Fair: Will & Lore",
  "Skills\nGood (+3)\nFight\nFair (+2)\nWill\nLore",
  "Fertigkeiten: Gut (+3) Fight, Ordentlich (+2) Will und Lore",
  "+3 Fight\n+2 Will / Lore",
  "Fight: +3\nWill: +2\nLore: +2",
])("the ranks in %j", (lines) => {
  const { ranks, aspects, leftovers } = foe(lines);
  expect([ranks, aspects, leftovers]).toEqual([{ Fight: 3, Will: 2, Lore: 2 }, ["Grim"], []]);
});

test.each([
  ["Stress: 3", { Stress: "1 2 3" }],
  ["Stress: ❏❏", { Stress: "1 2" }],
  ["Stress: [1][1][1x]", { Stress: "1 1 1x" }],
  ["Stress: none", {}],
  ["Stress: Physical ①②③, Mental ①", { "Physical stress": "1 2 3", "Mental stress": "1" }],
  ["STRESS\nPhysical 1 2 3\nMental 1 2", { "Physical stress": "1 2 3", "Mental stress": "1 2" }],
  ["Physical Stress\n- [ ] 1\n- [x] 2", { "Physical stress": "1 2x", "Mental stress": "1 2" }],
  ["Hunger: [ ] [x]", { Hunger: "1 2x", "Physical stress": "1 2", "Mental stress": "1 2" }],
])("the tracks in %j", (lines, boxes) => {
  expect(foe(lines).boxes).toEqual(boxes);
});

test("counted boxes are worth one each where the world's are", () => {
  expect(foe("Stress: 4 physical boxes", newWorld([], "condensed")).boxes["Physical stress"]).toBe("1 1 1 1");
});

test.each([
  ["+2 to Stealth in towns.", [["stealth", null, 2]]],
  ["+1 to Fight attacks against giants.", [["fight", "attack", 1]]],
  ["Gain a +2 bonus to create advantages with Provoke.", [["provoke", "advantage", 2]]],
  ["When you defend with Athletics, you get +2.", [["athletics", "defend", 2]]],
  ["+2 to Will against attacks by ghosts.", [["will", null, 2]]],
  ["A hit with Fight deals +2 shifts.", []],
  ["Meet Fair (+2) opposition with Lore.", []],
])("the bonus of the stunt %j", (words, expected) => {
  const { bonuses } = foe(`Stunts: Knack. ${words}`).named("Knack");
  expect(bonuses.map(({ skill, action, value }) => [skill, action, value])).toEqual(expected);
});

test("a heading ends the stunts, unless each has one", () => {
  const listed = foe("Stunts:\nKnack. +2 to Lore.\n## Tactics\nShe runs.");
  expect([listed.stunts.length, listed.leftovers]).toEqual([1, ["Tactics", "She runs."]]);
  const headed = foe("## Stunts\n### Knack\n+2 to Lore.\n### Trick\nShe runs.");
  expect(headed.stunts.map(({ name }) => name)).toEqual(["Knack", "Trick"]);
});

test.each([
  ["longsword and kite shield, plate and mail", ["Longsword", "Kite shield", "Plate and mail"]],
  ["Greatsword, Kite shield", ["Greatsword", "(Kite shield)"]],
  ["Dagger (stowed), Moonblade (Weapon: 3), Bark (Armor:1)", ["(Dagger)", "Moonblade", "Bark"]],
])("the gear %j is equipped while there is room", (list, expected) => {
  expect(gearOf(foe(`Gear: ${list}`))).toEqual(expected);
});

test.each([
  ["Dear diary, today I learned new skills: cooking and 3 knots.", "No stat block was found"],
  ["Shopping\nSkills: none\nNotes: eggs", "No stat block was found"],
  ["name,rank\nFight,3", "No stat block was found"],
  ["%PDF-1.7\n\u0001\u0002", "not UTF-8 text"],
  [VILLAIN.padEnd(MAX_BLOCK_TEXT + 1, "x"), "longer than the limit of 200000"],
  [VILLAIN + "\na".repeat(10_000), "10000 lines"],
  [`${VILLAIN}\n\n`.repeat(201), "more than the limit of 200 characters"],
  [`Foe\nAspects: ${"A, ".repeat(1001)}`, "more than the limit of 1000"],
  [`Foe\nSkills: ${"Lore +1, ".repeat(1001)}`, "more than the limit of 1000"],
])("refused text %#: the message names the cause", (text, cause) => {
  expect(readBytes(Buffer.from(text))).toContain(cause);
});
