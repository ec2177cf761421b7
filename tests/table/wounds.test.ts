import {
  apply,
  arrange,
  attack,
  button,
  card,
  defend,
  expect,
  gear,
  gearTab,
  give,
  invoke,
  passing,
  picker,
  points,
  press,
  statuses,
  strike,
  testIn,
  told,
} from "./support/index.ts";

const test = testIn("firefight", { unfolded: true });

const wounds = (actor) => actor.system.marks.wounds;
const slots = (actor) => actor.system.consequences.map(({ slot }) => slot);

test("a longsword at 2 shifts fells an ordinary character, and Undo stands them up again", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  await give(gm, "Gunhand", "weapons", "Longsword");
  await strike(gm, "Gunhand", "Longsword", player, "Doc Reyes", 2);
  await expect(card(player)).toContainText("rating 2 × 2 shifts = 4");
  await expect(card(gm)).not.toContainText("Special invocation");
  const before = table.writes.length;
  await press(player, card(player), "Apply");
  expect(table.writes.slice(before).filter(({ documentName }) => documentName === "Actor")).toHaveLength(1);
  expect(statuses(table.actor("Doc Reyes"))).toEqual(["takenOut"]);

  await press(player, card(player), "Undo");
  expect(table.actor("Doc Reyes").system.fallen).toBe(0);
  expect(statuses(table.actor("Doc Reyes"))).toEqual([]);
});

test("a character with no boxes takes a consequence from any hit", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Gunhand", "Unarmed", gm, "Doc Reyes", 1);
  await expect(card(gm)).toContainText("A hit deals at least 1.");
  await apply(gm, "Doc Reyes");
  expect(slots(table.actor("Doc Reyes"))).toEqual(["mild"]);
});

test("Toughness 2 in padded armour has two boxes, and a second hit rolls up", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await arrange(gm, "Marshal Okafor", {}, { "Kevlar vest": { equipped: false } });
  await give(gm, "Marshal Okafor", "armour", "Padded gambeson");
  await expect(
    (await player.openSheet("Marshal Okafor")).locator(".defence > :not(.body) .box, .body > :first-child .box"),
  ).toHaveText(["1", "2"]);

  await strike(gm, "Gunhand", "Unarmed", player, "Marshal Okafor", 1);
  await apply(player, "Marshal Okafor");
  await strike(gm, "Gunhand", "Unarmed", player, "Marshal Okafor", 1);
  await expect(card(player)).toContainText("That place is used, so it rolls up.");
  await expect(card(player).locator(".box.passed")).toHaveText("1");
  await apply(player, "Marshal Okafor");
  expect(gear(table.actor("Marshal Okafor"), "Padded gambeson").marks).toEqual({ stress: [], wounds: [0] });
  expect(wounds(table.actor("Marshal Okafor"))).toEqual([0]);
});

test("a revolver never deals more than 3, which Kevlar holds, and its spin leaves a temporary aspect", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await strike(gm, "Gunhand", "Revolver", player, "Marshal Okafor", 2);
  await expect(card(player)).toContainText("roll 4 × 4 shifts = 16");
  await expect(card(player)).toContainText("Capped at the gun's maximum of 3.");
  await card(gm).getByRole("textbox", { name: /^Spin/ }).fill("Winded");
  await press(gm, card(gm), "Place");
  await apply(player, "Marshal Okafor");
  expect(gear(table.actor("Marshal Okafor"), "Kevlar vest").marks.wounds).toEqual([2]);
  expect(passing(table.actor("Marshal Okafor").system)).toEqual(["temporary Winded"]);

  await strike(gm, "Gunhand", "Revolver", player, "Marshal Okafor", 0);
  await invoke(gm, "Gunhand", "Winded");
  await expect(await picker(gm, "Gunhand")).not.toContainText("Winded");
  await gm.closeWindows();
  await apply(player, "Marshal Okafor");
  await card(gm).getByRole("textbox", { name: /^Spin/ }).fill("Bleeding");
  await press(gm, card(gm), "Place");
  expect(wounds(table.actor("Marshal Okafor"))).toEqual([0]);
  expect(passing(table.actor("Marshal Okafor").system)).toContain("situation Bleeding");
});

test("against a knife, Kevlar has one box", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Gunhand", {}, { Dagger: { equipped: true } });
  await strike(gm, "Gunhand", "Dagger", gm, "Marshal Okafor", 2);
  await expect(card(gm)).toContainText("Boxes that count against this hit: 1.");
  await apply(gm, "Marshal Okafor");
  expect(gear(table.actor("Marshal Okafor"), "Kevlar vest").marks.wounds).toEqual([]);
  expect(wounds(table.actor("Marshal Okafor"))).toEqual([0]);
});

test("piercing passes plate", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Marshal Okafor", {}, { "Kevlar vest": { wounds: { kind: "plate" } } });
  await arrange(gm, "Gunhand", {}, { Dagger: { equipped: true, wounds: { piercing: 1 } } });
  await strike(gm, "Gunhand", "Dagger", gm, "Marshal Okafor", 1);
  await expect(card(gm)).toContainText("Piercing 1 × 1 shift: 1 of it ignores armour.");
  await apply(gm, "Marshal Okafor");
  expect(gear(table.actor("Marshal Okafor"), "Kevlar vest").marks.wounds).toEqual([]);
  expect(wounds(table.actor("Marshal Okafor"))).toEqual([0]);
});

test("the defender invokes for −2 damage, and may choose a worse place but no better one", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  await give(gm, "Gunhand", "weapons", "Longsword");
  await strike(gm, "Gunhand", "Longsword", player, "Doc Reyes", 2);
  await invoke(player, "Doc Reyes", "Steady hands", "−2 damage");
  await expect(card(player)).toContainText("Invokes take off 2, leaving 2.");
  await expect(button(card(player), "Moderate")).toHaveAttribute("aria-pressed", "true");
  await expect(button(card(player), "Mild")).toHaveCount(0);
  await press(player, card(player), "Severe");
  await apply(player, "Doc Reyes");
  expect(slots(table.actor("Doc Reyes"))).toEqual(["severe"]);
  expect(points(table, "Doc Reyes")).toBe(2);
});

test("mental conflict keeps its stress track", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Marshal Okafor", "Provoke", gm, "Enforcer", 0);
  await expect(button(card(gm), /^Extreme/)).toHaveCount(0);
  await apply(gm, "Enforcer");
  expect(table.actor("Enforcer").system.marks).toMatchObject({ mental: [1], wounds: [] });
});

test("deadlier firearms cap the total, and forgiving wounds make the worst hit a mild consequence", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await gm.setting("capTotal", true);
  await strike(gm, "Gunhand", "Revolver", gm, "Doc Reyes", 2, 1);
  await expect(card(gm)).toContainText("roll 3 × 2 shifts = 6");
  await expect(card(gm)).toContainText("Doc Reyes will be taken out.");

  await gm.setting("forgivingWounds", true);
  await strike(gm, "Gunhand", "Revolver", gm, "Doc Reyes", 2, 1);
  await apply(gm, "Doc Reyes");
  expect(table.actor("Doc Reyes").system).toMatchObject({
    fallen: 0,
    consequences: [{ slot: "mild" }],
  });
  expect(table.hits("Doc Reyes")).toMatchObject([{ amount: 6 }]);
});

test("with Armour Training, the untrained cannot put plate on; without it the sheet only advises", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  await gm.setting("armourTraining", true);
  await player.dragFromCompendium("armour", "Full plate", player.token("Doc Reyes"));
  const sheet = await gearTab(player, "Doc Reyes");
  await press(player, sheet, "Wear Full plate");
  await told(player, "Full plate needs Armour Training at +3.");
  expect(gear(table.actor("Doc Reyes"), "Full plate").equipped).toBe(false);

  await gm.setting("armourTraining", false);
  await press(player, sheet, "Wear Full plate");
  await expect(sheet).toContainText("calls for an aspect that fits it");
  expect(statuses(table.actor("Doc Reyes"))).toEqual([]);
});

test("an exchange begun under Wounds finishes under it, after the world has switched", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Gunhand", "Revolver", ["Marshal Okafor"], 2);
  await gm.setting("ruleset", "stress");
  await defend(gm, "Marshal Okafor", 0);
  await apply(gm, "Marshal Okafor");
  expect(gear(table.actor("Marshal Okafor"), "Kevlar vest").marks).toEqual({ stress: [], wounds: [2] });
});
