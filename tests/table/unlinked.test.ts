import { apply, attack, card, defend, expect, gear, press, strike, test, told, unfoldedTest } from "./support/index.ts";

const JERKIN = "Leather jerkin";
const kinds = (table, from) => table.writes.slice(from).map(({ documentName }) => documentName);
const isItemWrite = ({ documentName, action }) => documentName === "Item" && action === "update";

/** The GM's tab closes once the token's actor is written, and before its items are. */
async function applyAndLeave(table, gm) {
  table.world.hold();
  await card(gm)
    .getByRole("button", { name: /^Apply/ })
    .click();
  table.world.release(1);
  await table.settled();
  gm.tab.close();
  table.world.release();
  await table.settled();
  expect(table.hits("Bandit")).toHaveLength(1);
  expect(gear(table.tokenActor("Bandit"), JERKIN).sundered).toBe(false);
}

test("a hit on a token writes its actor and then its items, and the hooks follow both @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Brenna", "Longsword", gm, "Bandit", 1);
  await gm.evaluate(() => {
    globalThis.heard = [];
    for (const hook of ["hit", "sundered"]) {
      Hooks.on(`fate-sunder.${hook}`, () =>
        heard.push([hook, canvas.scene.tokens.getName("Bandit").actor.items.getName("Leather jerkin").system.sundered]),
      );
    }
  });
  const from = table.writes.length;
  await apply(gm, "Bandit");
  expect(kinds(table, from).filter((kind) => kind !== "ActiveEffect")).toEqual(["ChatMessage", "Actor", "Item"]);
  expect(await gm.evaluate(() => heard)).toEqual([
    ["hit", true],
    ["sundered", true],
  ]);

  expect([table.actor("Bandit"), table.tokenActor("Bandit", 1)].map((actor) => gear(actor, JERKIN).sundered)).toEqual([
    false,
    false,
  ]);
});

test("a player trades hits with a looted foe whose GM reloads between the two writes @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await player.dragFromCompendium("weapons", "Dagger", player.token("Brenna"));
  await strike(gm, "Bandit", "Shortsword", player, "Brenna", 2);
  await apply(player, "Brenna");
  await gm.select("Bandit");
  await press(gm, gm.page.locator("body"), "Loot");
  await press(player, card(player).getByRole("group", { name: "Shortsword" }), "Claim");

  await strike(player, "Brenna", "Longsword", gm, "Bandit", 1);
  await applyAndLeave(table, gm);
  await gm.reload();

  const names = (actor) => actor.items.filter(({ type }) => type !== "skill").map(({ name }) => name);
  const bandit = table.tokenActor("Bandit");
  expect(names(bandit)).toEqual(names(table.actor("Bandit")).filter((name) => name !== "Shortsword"));
  expect(names(table.actor("Brenna")).filter((name) => ["Dagger", "Shortsword"].includes(name))).toEqual([
    "Dagger",
    "Shortsword",
  ]);
  expect([gear(bandit, JERKIN).sundered, table.hits("Bandit").length]).toEqual([true, 1]);
  await expect(card(player)).toContainText("Applied");
  await press(gm, card(gm), "Undo");
  expect(gear(table.tokenActor("Bandit"), JERKIN)).toMatchObject({ sundered: false, marks: { stress: [] } });
});

test("another GM finishes a hit that was cut off, once, and never over a later repair", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Brenna", "Longsword", gm, "Bandit", 1);
  await applyAndLeave(table, gm);
  const other = await table.seat("Second GM");
  expect(gear(table.tokenActor("Bandit"), JERKIN).sundered).toBe(true);

  await other.evaluate(async () => {
    const jerkin = canvas.scene.tokens.getName("Bandit").actor.items.getName("Leather jerkin");
    await jerkin.update({ system: { sundered: false, marks: { stress: [] } } });
  });
  await gm.reload();
  await other.reload();
  expect(gear(table.tokenActor("Bandit"), JERKIN).sundered).toBe(false);
  expect(table.writes.filter(isItemWrite)).toHaveLength(2);
});

test("a second write that keeps failing takes the first back with it", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Brenna", "Longsword", gm, "Bandit", 1);
  await gm.evaluate(() => void (globalThis.veto = Hooks.on("preUpdateItem", () => false)));
  await apply(gm, "Bandit");
  await told(gm, "Foundry did not save that change, so nothing has changed.");
  expect([table.hits("Bandit"), table.tokenActor("Bandit").system.marks.physical]).toEqual([[], []]);
  await gm.evaluate(() => Hooks.off("preUpdateItem", veto));
  await apply(gm, "Bandit");
  expect(gear(table.tokenActor("Bandit"), JERKIN).sundered).toBe(true);
});

unfoldedTest(
  "a weapon that only an unlinked token has attacks, and its card works after a reload",
  async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const player = await table.seat("Player 1");
    await gm.dragFromCompendium("weapons", "Mace", gm.token("Bandit"));
    expect(table.tokenActor("Bandit").items.filter(({ name }) => name === "Mace")).toHaveLength(1);
    await attack(gm, "Bandit", "Mace", ["Brenna"], 2);
    await player.reload();
    await defend(player, "Brenna", 0);
    await player.reload();
    await apply(player, "Brenna");
    expect(table.actor("Brenna").system.marks.physical).toEqual([0]);
  },
);
