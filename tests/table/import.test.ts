import fc from "fast-check";
import { BLOCKS, HAZARDS, MOOKS, VILLAIN } from "../importers/blocks.ts";
import { fateX, item, official, settings } from "../importers/exports.ts";
import { readBytes } from "../importers/reading.ts";
import { useEdition } from "./support/editions.ts";
import { attack, expect, press, test, testIn } from "./support/index.ts";

const inEmptyWorld = testIn("empty");

async function openImporter(gm) {
  await press(gm, await gm.sidebar("Actors"), "Import characters");
  const window = gm.window("Import characters");
  return {
    window,
    paste: (source) => window.getByRole("textbox").fill(typeof source === "string" ? source : JSON.stringify(source)),
    choose: (name, option) => window.getByRole("combobox", { name }).selectOption(option),
    confirm: window.getByRole("button", { name: "Import", exact: true }),
    status: window.getByRole("status"),
  };
}

const names = (table) => table.world.documents("Actor").map(({ name }) => name);

inEmptyWorld("one click moves a line to another part, and one drops it", async ({ table }) => {
  const { window, paste, confirm } = await openImporter(await table.seat("Gamemaster"));
  await paste(
    "Ogre\nAspects: Big\nSkills: Fight +3\nStunts:\n- Smash. +2 to Fight against doors.\n- Longsword\n- Roar. It is loud.",
  );
  await window.getByText("Move or drop a line").click();
  await window.getByRole("radio", { name: "Gear: Longsword" }).check();
  await window.getByRole("radio", { name: /^Drop.*Roar/ }).check();
  await confirm.click();
  const { items, system } = table.actor("Ogre");
  const kept = items.filter(({ type }) => type !== "skill").map(({ type, name }) => `${type} ${name}`);
  expect([kept.sort(), system.notes]).toEqual([["stunt Smash", "weapon Longsword"], ""]);
});

inEmptyWorld("a move that would pass a limit is turned down with its cause, until the next one", async ({ table }) => {
  const { window, paste, status } = await openImporter(await table.seat("Gamemaster"));
  const stunts = Array.from({ length: 998 }, (_, index) => `- Trick ${index}. It works.`).join("\n");
  await paste(`Ogre\nAspects: Big\nSkills: Fight +3\nTactics: It roars.\nStunts:\n${stunts}`);
  await window.getByText("Move or drop a line").click();
  const move = (name) => window.locator("tr").filter({ hasText: "It roars" }).getByRole("radio", { name });
  await move(/^Stunt/).check();
  for (const place of [window.locator(".problem"), status])
    await expect(place).toHaveText(/^That change was not made\. .* limit of 1000 aspects/);
  await expect(move(/^Stunt/)).not.toBeChecked();
  await move(/^Drop/).check();
  await expect(status).toContainText("Ready to import: 1.");
  await expect(window.locator(".problem")).toHaveCount(0);
});

inEmptyWorld("a pasted villain is previewed, and arrives armed as an NPC", async ({ table }) => {
  const { window, paste, confirm } = await openImporter(await table.seat("Gamemaster"));
  await paste(`${VILLAIN}\n\nHe fights to the death.`);
  for (const text of [
    "Fight +4",
    "Cold Steel (+2 Fight to Defend)",
    "Physical stress: 1 2 3 4",
    "Kite shield",
    "to the death",
  ]) {
    await expect(window.getByRole("article", { name: "Captain Vane" })).toContainText(text);
  }
  expect(names(table)).toEqual([]);
  await confirm.dblclick();

  expect(names(table)).toEqual(["Captain Vane"]);
  const vane = table.actor("Captain Vane");
  expect(vane).toMatchObject({ type: "npc", prototypeToken: { actorLink: true } });
  expect(vane.system.notes).toContain("He fights to the death.");
  const equipped = vane.items.filter(({ system }) => system.equipped).map(({ name }) => name);
  expect(equipped).toEqual(["Longsword", "Kite shield", "Mail hauberk"]);
  expect(table.item("Captain Vane", "Athletics").system.rank).toBe(0);
});

inEmptyWorld("the GM's choices of type and role outlast an edit of the text", async ({ table }) => {
  const { paste, choose, confirm } = await openImporter(await table.seat("Gamemaster"));
  await paste(VILLAIN);
  await choose("Import Captain Vane as", "Character");
  await choose("Role of Ferrycraft", "shoot");
  await paste(`${VILLAIN}\nRefresh: 2`);
  await confirm.click();
  expect(table.actor("Captain Vane")).toMatchObject({
    type: "character",
    prototypeToken: { actorLink: true },
    system: { fatePoints: { refresh: 2 } },
  });
  expect(table.item("Captain Vane", "Ferrycraft").system).toMatchObject({ roles: ["shoot"], attacks: "missile" });
});

inEmptyWorld("an exported foe stays an NPC, and a refused write can be tried again", async ({ table }) => {
  const { window, paste, confirm, status } = await openImporter(await table.seat("Gamemaster"));
  await paste([{ ...official(), prototypeToken: { actorLink: false } }, fateX()]);
  table.world.rejectNext(1, ({ documentName }) => documentName === "Actor");
  await confirm.click();
  await expect(status).toHaveText("Imported 1 of 2.");
  await expect(window.getByRole("article", { name: "Marit Osk" })).toContainText("It was not created");
  await confirm.click();
  expect(table.actor("Marit Osk")).toMatchObject({ type: "npc", prototypeToken: { actorLink: false } });
  expect(table.actor("Tobben Reed").type).toBe("character");
});

inEmptyWorld("text that is no stat block creates nothing, and markup in names stays text", async ({ table }) => {
  const { window, paste, confirm } = await openImporter(await table.seat("Gamemaster"));
  await paste("Dear diary");
  await expect(window.getByRole("article")).toContainText("No stat block was found");
  await expect(confirm).toBeDisabled();

  const name = '<img src=x>"{total}" 火';
  await paste({ ...fateX([item("skill", name, { rank: 1 })]), name });
  await expect(window.getByRole("article", { name })).toContainText(`${name} +1`);
  await expect(window.locator("article img")).toHaveCount(0);
  await confirm.click();
  expect(table.item(name, name).type).toBe("skill");
});

inEmptyWorld("another system's world settings become this world's set-up, after its preview", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const { window, paste } = await openImporter(gm);
  await paste(settings());
  await press(gm, window, "Preview in this world");
  await press(gm, gm.window("World set-up"), "Apply");
  const setup = await gm.evaluate(() => game.settings.get("fate-sunder", "setup").toObject());
  expect(setup.skills.map(({ name }) => name)).toEqual(["Fight", "Vigour", "Will", "Sailing"]);
  expect(setup.tracks.map(({ name }) => name)).toEqual(["Body", "Nerve"]);
});

test("a pasted villain, hazard and mook each attack at their rank", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const { paste, confirm } = await openImporter(gm);
  await paste([VILLAIN, HAZARDS, MOOKS].join("\n\n"));
  await confirm.click();
  await gm.closeWindows();
  await gm.sidebar("Chat");
  for (const [place, [name, weapon, rolled]] of [
    ["Captain Vane", "Longsword", "Fight +4"],
    ["Swinging Blades", "Swinging Blades", "Swinging Blades +3"],
    ["Rat King", "Biting", "Biting +2"],
  ].entries()) {
    await gm.evaluate(
      async ([name, x]) => {
        const token = await game.actors.getName(name).getTokenDocument({ x, y: 0 });
        await canvas.scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), name }]);
      },
      [name, place * 100],
    );
    await attack(gm, name, weapon, ["Brenna"], 0);
    await expect(gm.lastCard, name).toContainText(rolled);
  }
});

/** The sheet's own action, without the time that drawing each sheet takes. */
async function copyBlock(gm, id) {
  await gm.evaluate((id) => {
    const { sheet } = game.actors.get(id);
    sheet.options.actions.statBlock.call(sheet, new PointerEvent("click"), document.createElement("button"));
  }, id);
  const text = await gm.window("Stat block").getByRole("textbox").inputValue();
  await gm.closeWindows();
  return text;
}

/** What a block keeps of each actor. Its tracks and slots are compared in the block itself. */
function kept(gm) {
  return gm.evaluate(() =>
    game.actors.map(({ id, name, type, system, items }) => {
      const ofType = (...types) => items.filter((item) => types.includes(item.type));
      return {
        id,
        name,
        type,
        aspects: system.aspects
          .filter(({ text }) => text)
          .map(({ kind, label, text, hidden }) => ({ kind, label, text, hidden })),
        skills: Object.fromEntries(
          ofType("skill").map(({ name, system }) => [name, [system.rank, ...system.roles.toSorted()]]),
        ),
        stunts: ofType("stunt").map(({ name, system }) => [
          name,
          system.bonuses.map(({ value, action }) => [value, action]),
        ]),
        gear: ofType("weapon", "shield", "armour")
          .map(({ name }) => name)
          .sort(),
        bars: JSON.stringify([system.bars.body]),
      };
    }),
  );
}

/** Copies every actor, pastes all the blocks at once, and compares. A copy's own block is the same again. */
async function expectRoundTrip(gm) {
  const originals = await kept(gm);
  const blocks = [];
  for (const { id } of originals) blocks.push(await copyBlock(gm, id));
  const { paste, confirm } = await openImporter(gm);
  await paste(blocks.join("\n\n"));
  await confirm.click();
  await gm.closeWindows();

  const copies = (await kept(gm)).slice(originals.length);
  expect(copies.length).toBe(originals.length);
  for (const [place, { id, ...copy }] of copies.entries()) {
    expect.soft({ ...copy, id: originals[place].id }, blocks[place]).toEqual(originals[place]);
    expect.soft(await copyBlock(gm, id)).toBe(blocks[place]);
  }
  return blocks;
}

inEmptyWorld("every actor of the compendium comes back from its block @slow", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    const actors = await game.packs.get("fate-sunder.combatants").getDocuments();
    await Actor.implementation.createDocuments(actors.map((actor) => game.actors.fromCompendium(actor)));
  });
  expect((await expectRoundTrip(gm)).length).toBeGreaterThan(20);
});

const PIECES = [
  "Sly",
  "old",
  "and",
  "Fight",
  "Great",
  "none",
  "Skills:",
  "Aspects:",
  "(+2)",
  "+2",
  "[x]",
  "O",
  "3",
  "火",
  "<b>",
  "&amp;",
];
const words = fc
  .array(fc.constantFrom(...PIECES, ..."*_,;.:-—#|/\\()'•!"), { minLength: 1, maxLength: 4 })
  .map((pieces) => pieces.join(" "));
const few = (entry, more = {}) => fc.uniqueArray(fc.record(entry), { maxLength: 3, ...more });
const bonus = {
  skill: fc.constantFrom("", "lore"),
  action: fc.constantFrom(null, "attack"),
  value: fc.integer({ min: 1, max: 3 }),
  condition: words,
};
const anyActor = fc
  .record({
    name: words,
    type: fc.constantFrom("character", "npc", "mob"),
    ownBody: fc.boolean(),
    aspects: few({
      kind: fc.constantFrom("highConcept", "trouble", "other"),
      label: fc.oneof(fc.constant(""), words),
      text: words,
      hidden: fc.boolean(),
    }),
    skills: few(
      { name: words, rank: fc.integer({ min: -4, max: 10 }), roles: fc.subarray(["melee", "physique"]) },
      { selector: ({ name }) => name },
    ),
    stunts: few({
      name: words,
      description: fc.constantFrom("", "<p>+2 to Fight.</p>", "<p>Once per scene, fly.</p>"),
      bonuses: few(bonus),
    }),
    customTracks: few(
      {
        name: words,
        boxes: fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 4 }),
        marks: fc.subarray([0]),
        harm: fc.constantFrom("none", "physical", "both"),
      },
      { selector: ({ name }) => name },
    ),
    consequences: few({ slot: fc.constantFrom("mild", "severe"), text: words }, { selector: ({ slot }) => slot }),
  })
  .map(({ name, type, skills, stunts, ...system }) => ({
    name,
    type,
    system: type === "mob" ? { ...system, consequences: [], grade: "good", size: 3 } : system,
    items: [
      ...skills.map(({ name, ...system }, place) => ({
        name,
        type: "skill",
        system: { ...system, key: `own${place}` },
      })),
      ...stunts.map(({ name, ...system }) => ({ name, type: "stunt", system })),
    ],
  }));

const create = (gm, actors) =>
  gm.evaluate(async (actors) => void (await Actor.implementation.createDocuments(actors)), actors);

for (const [seed, edition] of ["core consequences", "accelerated conditions"].entries()) {
  inEmptyWorld(`actors with awkward names come back from their blocks, in ${edition} @slow`, async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    if (seed > 0) await useEdition(gm, edition);
    await create(gm, fc.sample(anyActor, { seed, numRuns: 10 }));
    await expectRoundTrip(gm);
  });
}

test("a block comes back in a language that the reader has no words of @slow", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(() => {
    const georgian = (text) =>
      text.replace(/\{\w+\}|[a-z]/gi, (sign) =>
        sign[1] ? sign : String.fromCharCode(0x10b6 + sign.toUpperCase().charCodeAt(0) - 39),
      );
    const translate = (table) => {
      for (const [key, value] of Object.entries(table))
        table[key] = typeof value === "string" ? georgian(value) : translate(value);
      return table;
    };
    const { Block, Track, Ladder, Body, Slot, Role, Action, Import, Sheet } = game.i18n.translations.SUNDER;
    const { title, menu } = Block;
    for (const table of [Block, Track, Ladder, Body, Slot, Role, Action, Import.Type, Sheet.Fact]) translate(table);
    Object.assign(Block, { title, menu });
  });
  const limited = { name: "Knack", type: "stunt", system: { uses: { max: 2, per: "scene" }, fatePoint: true } };
  await create(gm, [
    { name: "Wisp", type: "npc", system: { ownBody: true }, items: [limited, { name: "Sting", type: "weapon" }] },
  ]);
  expect((await expectRoundTrip(gm)).join()).not.toContain("Skills");
});

test("a block leaves out what is secret", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const secret = '<section id="secret-1" class="secret"><p>A spy</p></section>';
  const { _id } = table.actor("Corvin");
  await gm.evaluate(
    async ([id, description]) => {
      const aspects = [{ text: "Heir to the throne", hidden: true }, { text: "Tall" }];
      await game.actors.get(id).update({ system: { description, aspects, gmNotes: "A spy" } });
      await game.actors
        .get(id)
        .createEmbeddedDocuments("Item", [{ name: "Ring", type: "extra", system: { description } }]);
    },
    [_id, secret],
  );
  const block = await copyBlock(await table.seat("Player 2"), _id);
  expect(block).toContain("Aspect: Tall");
  expect(block).not.toMatch(/spy|Heir/);
});

inEmptyWorld(
  "however blocks are cut up, they give a message or actors that are stored unchanged",
  async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const junk = fc.oneof(
      fc.constantFrom(...BLOCKS.flatMap((text) => text.split(/(?<=[:\n])/))),
      fc.constantFrom(
        ..."\n()[]:,|\\",
        "+99999",
        "-0",
        "<script>",
        "[999x]",
        "x".repeat(600),
        "\nSize: 0\n",
        "\nLimit: 500 per scene\n",
      ),
      fc.string({ unit: "grapheme", maxLength: 4 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(500), fc.nat(30), junk), { maxLength: 8 });
    const actors = fc
      .sample(fc.tuple(fc.constantFrom(...BLOCKS), edits), { seed: 16, numRuns: 200 })
      .flatMap(([block, changes]) => {
        const text = changes.reduce((all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut), block);
        const results = readBytes(Buffer.from(text));
        const read = typeof results === "string" ? [] : results.filter(({ fault }) => !fault);
        return read.map(({ actor }) => JSON.parse(JSON.stringify(actor)));
      });
    const stored = await gm.evaluate(
      (actors) => actors.map((data) => new Actor.implementation(data).toObject()),
      actors,
    );
    expect(actors.length).toBeGreaterThan(200);
    for (const [place, actor] of actors.entries()) {
      expect(stored[place]).toMatchObject(actor);
      expect(actor.system.notes + actor.system.description).not.toContain("<script");
    }
  },
);
