import { ranked } from "../browser/support/world-setup.ts";
import { previewEdition, useEdition } from "./support/editions.ts";
import {
  apply,
  arrange,
  attack,
  branch,
  bring,
  button,
  card,
  deal,
  defend,
  expect,
  gearTab,
  press,
  run,
  runEnding,
  strike,
  test,
  testIn,
} from "./support/index.ts";

const slotsOf = (table, name) => table.actor(name).system.consequences.map(({ slot }) => slot);
const unarmoured = (gm, name) =>
  run(
    gm,
    (name) => {
      const actor = game.actors.getName(name);
      return actor.deleteEmbeddedDocuments(
        "Item",
        actor.items.filter(({ type }) => ["armour", "shield"].includes(type)).map(({ id }) => id),
      );
    },
    name,
  );

const preselected = async (seat, name) => (await branch(seat, name).getByRole("option").allTextContents())[0];

for (const [choice, skills, boxes, order] of [
  [
    "condensed consequences",
    19,
    [
      [1, 1, 1],
      [1, 1, 1],
    ],
    "elective",
  ],
  ["accelerated toolkit", 6, [[1, 2, 3]], undefined],
]) {
  testIn("empty", { welcomed: false })(`the welcome sets up ${choice} with one choice and Begin`, async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await gm.window("Welcome to Sunder").getByRole("combobox", { name: "Edition" }).selectOption(choice);
    await press(gm, gm.window("Welcome to Sunder"), "Begin");
    await expect.poll(() => table.setting("welcomed")).toBe(true);
    await run(gm, () => Actor.implementation.create({ name: "Kit", type: "character" }));
    expect(table.actor("Kit").items).toHaveLength(skills);
    expect([table.setting("setup").tracks.map((track) => track.boxes), table.setting("turnOrder")]).toEqual([
      boxes,
      order,
    ]);
  });
}

// Brenna hits the unarmoured Sellsword by 3 shifts with a longsword, in three clicks.
for (const [edition, expected] of Object.entries({
  core: { stress: [[2], []], ratings: [[1], ["moderate"]], wounds: [[], ["severe"]] },
  condensed: { stress: [[0, 1, 2], []], ratings: [[0, 1, 2, 3], ["mild"]], wounds: [[], ["severe"]] },
  accelerated: { stress: [[2], []], ratings: [[1], ["moderate"]], wounds: [[], ["severe"]] },
})) {
  test(`${edition} plays a fight under each ruleset, and a new scene clears it`, async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    if (edition !== "core") await useEdition(gm, `${edition} consequences`);
    await unarmoured(gm, "Sellsword");
    await arrange(gm, "Sellsword", { grantedWoundBoxes: 3 });
    const got = {};
    for (const ruleset of Object.keys(expected)) {
      await gm.setting("ruleset", ruleset);
      await gm.closeWindows();
      await strike(gm, "Brenna", "Longsword", gm, "Sellsword", 3);
      await expect(card(gm)).toContainText("3 shifts");
      await apply(gm, "Sellsword");
      const { marks, fallen } = table.actor("Sellsword").system;
      got[ruleset] = [[...marks.physical, ...marks.wounds], slotsOf(table, "Sellsword"), ...(fallen ? ["out"] : [])];
      await runEnding(gm, "New scene");
      expect(table.actor("Sellsword").system.marks).toEqual({ physical: [], mental: [], wounds: [] });
      await arrange(gm, "Sellsword", { consequences: [], fallen: 0 });
    }
    expect(got).toEqual(expected);
  });
}

test("a change of edition shows a preview, and there and back loses no rank, mark or text", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Brenna", {
    marks: { physical: [1], mental: [0] },
    consequences: [{ slot: "moderate", text: "Gashed arm" }],
  });
  const before = structuredClone(table.actor("Brenna"));
  const editor = await previewEdition(gm, "accelerated conditions");
  await expect(editor).toContainText("“Gashed arm” is kept until it clears");
  await expect(editor).toContainText("The marks on Mental stress keep their places");
  await press(gm, editor, "Apply");
  await gm.closeWindows();
  await expect((await gm.openSheet("Brenna")).getByRole("textbox", { name: /Moderate/ })).toHaveValue("Gashed arm");
  await gm.closeWindows();
  await useEdition(gm, "core consequences");
  const after = table.actor("Brenna");
  expect(ranked(after)).toEqual(ranked(before));
  expect([after.system.marks, after.system.consequences, after.system.aspects.filter(({ text }) => text)]).toEqual([
    before.system.marks,
    before.system.consequences,
    before.system.aspects,
  ]);
});

test("Condensed's conditions are marked by a hit or by hand, and its stress outlasts the conflict", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await useEdition(gm, "condensed conditions");
  await unarmoured(gm, "Corvin");
  await deal(gm, "Corvin", 7, "mental");
  await expect(branch(gm, "Corvin").getByRole("textbox")).toHaveCount(0);
  await apply(gm, "Corvin");
  await expect(card(gm)).toContainText("Condition: ");
  const taken = slotsOf(table, "Corvin");
  await press(gm, await gm.openSheet("Corvin"), /Demoralized$/);
  expect(slotsOf(table, "Corvin")).toEqual([...taken, "demoralized"]);
  const { mental } = table.actor("Corvin").system.marks;
  expect(mental.length).toBeGreaterThan(2);
  await runEnding(gm, "End conflict");
  expect(table.actor("Corvin").system.marks.mental).toEqual(mental);
});

test("approaches attack, defend and repair with the best one, and no card offers a skill that the world lacks", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await useEdition(gm, "accelerated consequences");
  await run(gm, async () => {
    for (const [name, best] of [
      ["Brenna", "Flashy"],
      ["Corvin", "Sneaky"],
    ]) {
      const actor = game.actors.getName(name);
      const skills = actor.items.filter(({ type }) => type === "skill");
      await actor.updateEmbeddedDocuments(
        "Item",
        skills.map(({ id, name }) => ({ _id: id, system: { rank: name === best ? 3 : 0 } })),
      );
    }
  });
  await attack(gm, "Brenna", "Longsword", ["Corvin"], 4);
  await expect(card(gm)).toContainText("Flashy +3");
  const options = await branch(gm, "Corvin").getByRole("option").allTextContents();
  expect([options[0], options.length]).toEqual(["Sneaky +3", 6]);
  await defend(gm, "Corvin", 0);
  await apply(gm, "Corvin");
  await press(gm, await gearTab(gm, "Corvin"), /^Repair /);
  await expect(gm.window("Repair")).toContainText("Corvin (Sneaky +3)");
  await gm.closeWindows();

  await attack(gm, "Brenna", "Mental attack", ["Corvin"], 1);
  await defend(gm, "Corvin", 0);
  await press(gm, branch(gm, "Corvin"), "Change");
  await expect(button(branch(gm, "Corvin"), /^Stress, box/)).toHaveCount(3);
});

test("a group of mooks is one body, with a box for every two", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await useEdition(gm, "accelerated consequences");
  await run(gm, async () => {
    const mob = await Actor.implementation.create({ name: "Cultists", type: "mob", system: { size: 7 } });
    await canvas.scene.createEmbeddedDocuments("Token", [
      (await mob.getTokenDocument({ name: "Cultists" })).toObject(),
    ]);
  });
  await deal(gm, "Cultists", 2, "mental");
  await apply(gm, "Cultists");
  expect(table.tokenActor("Cultists").system).toMatchObject({ marks: { physical: [0, 1] }, fallen: 0 });
  await deal(gm, "Cultists", 2, "mental");
  await apply(gm, "Cultists");
  expect(table.tokenActor("Cultists").system.fallen).toBe(7);
});

test("an item's sheet folds the other rulesets away, and the settings group theirs", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await press(gm, await gearTab(gm, "Brenna"), "Open Longsword");
  const sheet = gm.window("Longsword");
  await expect(sheet.getByRole("combobox", { name: /^Weight/ })).toHaveCount(1);
  await expect(sheet.getByRole("spinbutton", { name: /^Piercing/ })).toHaveCount(0);
  await press(gm, sheet, /other rulesets/i);
  await expect(sheet.getByRole("spinbutton", { name: /^Piercing/ })).toHaveCount(1);
  const headings = await (await gm.openSettings()).getByRole("heading", { level: 4 }).allTextContents();
  expect(headings.join()).toMatch(/Stress.*Wounds/);
});

test("back in Core, kept approaches roll for nothing, and a track that the GM added is still there", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await useEdition(gm, "condensed consequences");
  await run(gm, () => {
    const setup = game.settings.get("fate-sunder", "setup").toObject();
    setup.tracks.push({ ...setup.tracks[0], id: "wealth", name: "Wealth", harm: "none" });
    return game.settings.set("fate-sunder", "setup", setup);
  });
  await useEdition(gm, "accelerated consequences");
  await run(gm, () =>
    game.actors
      .getName("Brenna")
      .items.getName("Careful")
      .update({ system: { rank: 5 } }),
  );
  await useEdition(gm, "core consequences");
  expect(table.setting("setup").tracks.map(({ id }) => id)).toContain("wealth");
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
  expect(await preselected(gm, "Brenna")).not.toContain("Careful");
});

test("a hero arrives rated in Accelerated, and with Toughness under Wounds", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const ranks = (names) => names.map((name) => table.item("Dame Ysolde", name)?.system.rank);
  await gm.setting("ruleset", "wounds");
  await bring(gm, "Dame Ysolde");
  expect(ranks(["Toughness"])).toEqual(ranks(["Physique"]));
  await run(gm, () => game.actors.getName("Dame Ysolde").delete());
  await useEdition(gm, "accelerated consequences");
  await bring(gm, "Dame Ysolde");
  expect(ranks(["Careful", "Clever", "Flashy", "Forceful", "Quick", "Sneaky"]).sort()).toEqual([0, 1, 1, 2, 2, 3]);
});
