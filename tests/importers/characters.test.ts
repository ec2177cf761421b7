import { describe, expect, test } from "vitest";
import { LIMITS } from "../../module/rules/limits.ts";
import { consequence, fateX, item, official, oldOfficial, stress } from "./exports.ts";
import { CORE, read } from "./reading.ts";

const skills = (...names) => names.map((name) => ({ name, rank: 1 }));

describe("Fate Core Official", () => {
  const { actor, system, leftovers, named } = read(official());

  test("marks, consequences and other tracks carry over", () => {
    expect(system.marks).toEqual({ physical: [0, 2], mental: [1] });
    expect(system.consequences).toEqual([
      { slot: "mild", text: "Rope burn" },
      { slot: "severe", text: "Broken ribs" },
    ]);
    expect(system.customTracks).toMatchObject([
      { name: "Debt", boxes: [1, 1, 1], marks: [0], clears: "never", harm: "none" },
      { name: "Lucky", boxes: [1, 1], marks: [0], clears: "never", harm: "none" },
    ]);
  });

  test("aspects keep their kind, label and text", () => {
    expect(system.aspects.map(({ kind, label, text }) => [kind, label, text])).toEqual([
      ["highConcept", "", "Ferrywoman of the Drowned Road"],
      ["trouble", "", "Owes the river a life"],
      ["other", "Oath", "Zoë’s last promise 火"],
    ]);
  });

  test("refresh 2 after a fourth stunt and a paid extra is 4 before them", () => {
    expect(system.fatePoints).toEqual({ base: 5, refresh: 4 });
  });

  test("a stunt's bonus goes to its skill and action, on its condition", () => {
    expect(named("Fight")).toMatchObject({ key: "fight", roles: ["melee"], attacks: "close", rank: 4 });
    expect(named("Oar Sweep").bonuses).toEqual([
      { skill: "fight", action: "attack", value: 2, condition: "On a boat." },
    ]);
  });

  test("what an active extra copied onto the actor comes once, as it stands on the actor", () => {
    expect(actor.items.filter(({ name }) => name.startsWith("Glare"))).toHaveLength(1);
    expect(named("Lantern")).toMatchObject({ cost: 1, equipped: true, aspects: [{ text: "Never gutters" }] });
    expect(named("Lantern").description).toContain("<h3>Permissions</h3><p>A ferry licence</p>");
  });

  test("what an inactive extra holds is kept in the notes", () => {
    const source = official({ stunts: null, aspects: null });
    source.items[0].system.active = false;
    const { named, system } = read(source);
    expect(named("Lantern")).toMatchObject({ equipped: false, aspects: [{ text: "Stale copy" }] });
    expect(system.notes).toContain("Glare, which is part of the extra Lantern");
    expect(system.notes).toContain("The bonus of Glare: 1");
  });

  test("all that the preview names is in the notes", () => {
    expect(leftovers).toEqual(["The notes on Trouble"]);
    for (const text of [...leftovers, "Whose?", "Buy rope.", "Born aboard.<br>Raised ashore."]) {
      expect(system.notes).toContain(text);
    }
  });

  test("what only the GM could read stays so", () => {
    expect(system.gmNotes).toBe("<p>She is the heir.</p>");
    expect(system.notes).not.toContain("heir");
    const switched = read(official({ details: { notes: { value: "A spy.", GM: true } } })).system;
    expect(switched.gmNotes).toBe("<p>A spy.</p>");
    expect(switched.notes).not.toContain("spy");
  });

  test("the old shape gives the same character", () => {
    expect(read(oldOfficial()).actor).toEqual(actor);
  });

  test("a look-alike dot in an old name is a dot again", () => {
    expect(read(official({ skills: skills("Dr\u2024 Who") })).named("Dr. Who").rank).toBe(1);
  });

  test("one-point stress arrives whole, with every mark", () => {
    const tracks = [stress("Stress", [true, false, false, true], { label: "none", harm_can_absorb: 1 })];
    const { system, boxes } = read(official({ skills: [], stunts: [], tracks }));
    expect(boxes).toEqual({ Stress: "1x 1 1 1x" });
    expect(system.marks.physical).toEqual([0, 3]);
    expect(system.customTracks).toMatchObject([{ id: "physical", harm: "both", perHit: "any" }]);
  });

  test("a second mild consequence takes the slot that Will +5 earns, or else one of its own", () => {
    const tracks = [consequence("Mild Mental Consequence", 2, "Rattled"), consequence("Mild", 2, "Bruised")];
    expect(read(official({ tracks, skills: [{ name: "Will", rank: 5 }] })).system.consequences).toEqual([
      { slot: "mildMental", text: "Rattled" },
      { slot: "mild", text: "Bruised" },
    ]);
    expect(read(official({ tracks })).slots).toEqual(["Mild Mental Consequence 2 Rattled", "Mild 2 Bruised"]);
  });

  test("a condition that absorbs a hit stays one, with its mark", () => {
    const tracks = [consequence("Cornered", 4, "", { boxes: 1, box_values: [true], label: "none" })];
    const { system } = read(official({ tracks, stunts: [] }));
    expect(system.customSlots).toMatchObject([{ name: "Cornered", absorbs: 4, fixed: true }]);
    expect(system.consequences).toEqual([{ slot: system.customSlots[0].id, text: "Cornered" }]);
  });

  test("with stress and no consequences a foe has none, and a player's character the world's", () => {
    const slotsOf = (actorLink) =>
      read({ ...official({ tracks: [stress("Stress", [false])] }), prototypeToken: { actorLink } }).slots;
    expect([slotsOf(false), slotsOf(true)]).toEqual([[], ["Mild 2", "Moderate 4", "Severe 6"]]);
  });

  test.each([
    [{ actorLink: true }, "character"],
    [{ actorLink: false }, "npc"],
    [{ actorLink: true, disposition: -2 }, "npc"],
  ])("the token %o suggests the type %s", (prototypeToken, type) => {
    expect(read({ ...official(), prototypeToken }).actor.type).toBe(type);
  });
});

describe("FateX", () => {
  const { system, leftovers, named, origin } = read(fateX());

  test("box counts and extra slots are worked out from the skill rules, and marks from the bitmask", () => {
    expect([origin, leftovers]).toEqual(["fateX", []]);
    expect(system.marks.physical).toEqual([0, 3]);
    expect(system.consequences).toEqual([
      { slot: "mild", text: "Singed" },
      { slot: "mildPhysical", text: "Limping" },
      { slot: "slot1", text: "Angry" },
    ]);
    expect(system.customTracks).toContainEqual(
      expect.objectContaining({ name: "Wealth", boxes: [2, 4, 8], marks: [0, 2], clears: "conflict", harm: "none" }),
    );
    expect(system.customSlots).toContainEqual(expect.objectContaining({ name: "Angry", absorbs: 1, fixed: true }));
  });

  test("aspects become plain text, in the order of the sheet", () => {
    expect(system.aspects.map(({ text }) => text)).toEqual(["Hammer & tongs résumé", "Short fuse"]);
  });

  test("stunts, extras, fate points and the biography carry over", () => {
    expect(named("Iron Grip").description).toBe("<p>Never drops a thing.</p><p>Ever.</p>");
    expect(named("Anvil").description).toBe("<p>Heavy.</p>");
    expect(system.fatePoints).toEqual({ base: 1, refresh: 3 });
    expect(system.notes).toContain("A smith’s son.");
  });

  test("the shape before 1.0 gives the same character", () => {
    const old = JSON.parse(JSON.stringify(fateX()).replaceAll('"system":', '"data":'));
    expect(read(old).actor).toEqual(read(fateX()).actor);
  });

  const isOn = (references, conjunction?) => {
    const track = item("stress", "Mana", { size: 1 }, references, conjunction);
    return read(fateX([item("skill", "Lore", { rank: 2 }), track])).boxes.Mana !== undefined;
  };

  test.each([
    ["=", 0, [false, true, false]],
    ["≠", 1, [true, false, true]],
    [">", 2, [true, false, false]],
    ["<", 3, [false, false, true]],
    ["≥", 4, [true, true, false]],
    ["≤", 5, [false, true, true]],
  ])("a track that needs Lore %s 1, 2 or 3, at Lore +2", (_sign, operator, expected) => {
    expect([1, 2, 3].map((condition) => isOn([{ skill: "Lore", operator, condition }]))).toEqual(expected);
  });

  test("a track needs any of its rules, or all of them", () => {
    const rules = ["Lore", "Absent"].map((skill) => ({ skill, condition: 0, operator: 4 }));
    expect([isOn(rules, 0), isOn(rules, 1)]).toEqual([true, false]);
  });
});

describe("skills", () => {
  test.each([
    ["  fight ", "fight", ["melee"]],
    ["Melee Combat", "meleeCombat", ["melee"]],
    ["Guns", "shoot", ["shoot"]],
    ["Ｗｉｌｌ", "will", ["will"]],
    ["Endurance", "physique", ["physique"]],
    ["Kämpfen", "fight", ["melee"]],
    ["Armor Training", "armourTraining", ["armourTraining"]],
    ["Shoot (bows)", "shoot", ["shoot"]],
    ["Star-Sailing", "starsailing", []],
    ["火", "火", []],
  ])("%s has the key %s", (name, key, roles) => {
    expect(read(official({ skills: skills(name) })).named(name.trim())).toMatchObject({ key, roles });
  });

  test("two skills can share a role but never a key, and the very name gets ours", () => {
    const { actor } = read(official({ skills: skills("Fists", "Weapons", "Fight", "FIGHT"), stunts: [] }));
    const found = actor.items.filter(({ type }) => type === "skill").map(({ system }) => [system.key, ...system.roles]);
    expect(found).toEqual(["fists", "weapons", "fight", "fight2"].map((key) => [key, "melee"]));
  });

  test("a skill of the world's own list is that skill", () => {
    const boating = { key: "ownKey", roles: ["athletics"], attacks: "none", defends: true };
    const world = { ...CORE, setup: { ...CORE.setup, skills: [{ name: "boating", ...boating }] } };
    expect(read(official(), world).named("Boating")).toMatchObject(boating);
  });
});

describe("other languages", () => {
  const rolesOf = ({ skills }) => Object.fromEntries(skills.map(({ name, roles }) => [name, roles.join()]));
  const grows = (linked_skill) => ({ linked_skills: [1, 3].map((rank) => ({ linked_skill, rank, boxes: 1 })) });

  test("a Russian character fights with Драка, and has a high concept and a trouble", () => {
    const result = read(
      fateX([
        ...["Концепция", "Проблема"].map((label) => item("aspect", label, { label, value: label })),
        item("skill", "Драка", { rank: 3 }),
        item("stress", "Ментальный стресс", { size: 2, value: 2 }),
        item("stress", "Физический стресс", { size: 2, value: 1 }),
      ]),
    );
    expect(result.named("Драка")).toMatchObject({ key: "fight", roles: ["melee"], rank: 3 });
    expect(result.system.aspects.map(({ kind }) => kind)).toEqual(["highConcept", "trouble"]);
    expect(result.system).toMatchObject({ marks: { physical: [0], mental: [1] }, customTracks: [] });
  });

  test("a German track that links a skill by its English name is the physical one", () => {
    const tracks = [stress("Physikalischer Stress", [false, true], grows("Physique"))];
    const { boxes, system } = read(official({ skills: [{ name: "Kraft", rank: 3 }], stunts: [], tracks }));
    expect([boxes["Physical stress"], system.customTracks]).toEqual(["1 2x 3 4", []]);
  });

  test("in a language that no list has, the structure tells the tracks, their skills and the first aspects", () => {
    const result = read(
      official({
        aspects: ["Ydin", "Pulma", "Muu"].map((name) => ({ name, value: name })),
        skills: skills("Kunto", "Tahto", "Soutu"),
        stunts: [],
        tracks: [
          stress("Keho", [true, false, false], grows("Kunto")),
          stress("Mieli", [false, true, false], grows("Tahto")),
        ],
      }),
    );
    expect(rolesOf(result)).toEqual({ Kunto: "physique", Tahto: "will", Soutu: "" });
    expect(result.system.marks).toEqual({ physical: [0], mental: [1] });
    expect(result.system.aspects.map(({ kind }) => kind)).toEqual(["highConcept", "trouble", "other"]);
  });

  test.each([
    [["Varova", "Ovela", "Näyttävä", "Voimakas", "Nopea", "Salainen"]],
    [["Careful", "Clever", "Flashy", "Kraft", "Swift", "Sly"]],
  ])("the six skills %j over one track are approaches", (names) => {
    const tracks = [stress("Stress", [false, false, false])];
    const roles = rolesOf(read(official({ skills: skills(...names), stunts: [], tracks })));
    expect(names.filter((name) => !roles[name].includes("approach"))).toEqual([]);
  });
});

describe("text and limits", () => {
  test("text over the limit is cut between characters, and kept whole in the notes", () => {
    const long = "🔥".repeat(LIMITS.text);
    const { system } = read(official({ aspects: [{ name: "Trouble", value: long }] }));
    expect(system.aspects[0].text).toBe(`${"🔥".repeat(LIMITS.text / 2 - 1)}…`);
    expect(system.notes).toContain(long);
  });

  test("a number that cannot be used is named", () => {
    const { leftovers, system } = read(
      official({
        skills: [
          { name: "Fight", rank: 50 },
          { name: "Lore", rank: "Good" },
          { name: "Will", rank: "" },
        ],
        tracks: [stress("Hoard", Array(100).fill(false))],
      }),
    );
    expect(leftovers.filter((line) => line.endsWith("here")).sort()).toEqual([
      "The number of boxes of Hoard was 100, and is 40 here",
      "The rank of Fight was 50, and is 20 here",
      "The rank of Lore was Good, and is 0 here",
    ]);
    expect(system.customTracks[0].boxes).toHaveLength(LIMITS.boxes);
  });

  test("markup in a name stays text", () => {
    const name = '<img src=x onerror="go()">';
    const { system, named } = read(official({ skills: [{ name, rank: 50 }] }));
    expect(named(name).rank).toBe(LIMITS.rank);
    expect(system.notes).toContain('&lt;img src=x onerror="go()"&gt;');
    expect(system.notes).not.toContain("<img");
  });

  test.each([
    ['<p onclick="go()">Hi <B>there', "<p>Hi <b>there</b></p>"],
    ["<script>go()</script>", "<p>&lt;script&gt;go()&lt;/script&gt;</p>"],
    ['<p><a href="maps/road.html">Map</a></p></div>', "<p>[maps/road.html] Map</p>"],
    ['<section id="s" class="secret"><p>Spy</p></section>', '<section class="secret"><p>Spy</p></section>'],
    ["2 < 3 & 4 > 1 &amp; so on", "<p>2 &lt; 3 &amp; 4 &gt; 1 &amp; so on</p>"],
    ["<p>&nbsp;</p>", ""],
  ])("the rich text %s is rebuilt", (value, expected) => {
    expect(read(official({ details: { description: { value } } })).system.description).toBe(expected);
  });

  test("tags that never close are closed, and a secret among them stays one", () => {
    const value = `${"<b>".repeat(500)}<section class="secret">Spy${"</i>".repeat(500)}`;
    const { description } = read(official({ details: { description: { value } } })).system;
    expect(description).toContain('<section class="secret">Spy</section>');
    expect(description.match(/<\/b>/g)).toHaveLength(500);
  });

  test("an item of an unknown type is kept in the notes", () => {
    const { system } = read(fateX([item("spell", "Frost", { description: "<p>Cold.</p>", mana: 3 })]));
    expect(system.notes).toContain("Frost, an item of the type spell</strong></p><p>Cold.</p><p>mana: 3</p>");
  });

  test("a portrait carries over, unless it belongs to the old system or is no picture", () => {
    const pictures = ["worlds/a/marit.webp", "systems/fatex/a.png", "notes.txt"];
    expect(pictures.map((img) => read({ ...official(), img }).actor.img)).toEqual([pictures[0], undefined, undefined]);
  });
});
