import { arrange, expect, test } from "./support/index.ts";

const WOUND_SKILLS = ["toughness", "might", "armourTraining", "piercing"];
const keysOf = (actor) => actor.items.filter(({ type }) => type === "skill").map(({ system }) => system.key);
const contents = (table) => table.world.documents("Actor").map(({ system, items }) => ({ system, items }));

async function switchTo(gm, ruleset) {
  const settings = await gm.openSettings();
  await settings.getByRole("combobox", { name: "Ruleset" }).selectOption(ruleset);
  await settings.getByRole("button", { name: /Save/ }).click();
  await gm.table.settled();
}

test("the missing skills are added once each: to actors, unlinked tokens and the world's list", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    const { actor } = canvas.scene.tokens.find(({ name }) => name === "Bandit");
    await actor.createEmbeddedDocuments("Item", [
      { name: "Might", type: "skill", system: { key: "might", roles: ["might"], rank: 2 } },
    ]);
  });
  await gm.setting("setup", { skills: [{ key: "grit", name: "Grit", roles: ["toughness"] }], aspects: [], refresh: 4 });
  await switchTo(gm, "wounds");
  const offer = gm.window("Missing skills");
  await expect(offer).toContainText("The world’s skill list");
  await offer.getByRole("button", { name: "Add the skills" }).click();
  await expect.poll(() => gm.notifications("info")).toContain("The missing skills were added at +0.");

  const added = ["grit", ...WOUND_SKILLS.slice(1)];
  for (const actor of [
    table.actor("Brenna"),
    table.actor("Bandit"),
    table.tokenActor("Bandit"),
    table.tokenActor("Bandit", 1),
  ]) {
    expect(keysOf(actor).slice(18).sort(), actor.name).toEqual(added.toSorted());
  }
  expect(table.tokenActor("Bandit").items.find(({ name }) => name === "Might").system.rank).toBe(2);
  expect(table.setting("setup").skills.map(({ key }) => key)).toEqual([
    "grit",
    "fight",
    "shoot",
    "athletics",
    "will",
    ...added.slice(1),
  ]);
  expect(table.setting("setup").refresh).toBe(4);
});

test("a switch there and back loses nothing, and the offer of skills can be declined", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await gm.evaluate(async () => {
    const corvin = game.actors.getName("Corvin");
    await corvin.update({ system: { marks: { physical: [1], wounds: [0] } } });
    await corvin.items
      .getName("Leather jerkin")
      .update({ system: { marks: { stress: [0], wounds: [0] }, sundered: true } });
  });
  const before = contents(table);
  await switchTo(gm, "wounds");
  const offer = gm.window("Missing skills");
  await expect(offer).toContainText("Brenna");
  await expect(offer).toContainText(/Bandit \(token on/);
  await expect(offer).toContainText(/Toughness, Might, Armour Training,? and Piercing/);
  await expect(player.window("Missing skills")).toHaveCount(0);
  await offer.getByRole("button", { name: "Close Window" }).click();

  await switchTo(gm, "stress");
  expect(table.setting("ruleset")).toBe("stress");
  await expect(offer).toHaveCount(0);
  expect(contents(table)).toEqual(before);
});

test("wound boxes are a number that the GM sets", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.setting("ruleset", "wounds");
  const boxes = () => gm.evaluate(() => game.actors.getName("Sellsword").system.bars.body.max);
  const before = await boxes();
  await arrange(gm, "Sellsword", { woundBoxes: before + 3 });
  expect(await boxes()).toBe(before + 3);
});
