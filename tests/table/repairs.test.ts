import {
  arrange,
  button,
  card,
  chosen,
  expect,
  faces,
  gear,
  give,
  invoke,
  points,
  press,
  run,
  treatBy,
  unfoldedTest as test,
} from "./support/index.ts";

const BROKEN = { sundered: true, marks: { stress: [0, 1, 2] } };

async function askRepair(seat, crafter?, modifier = "") {
  await press(seat, await seat.openSheet("Brenna"), "Repair Mail hauberk");
  if (crafter) await seat.window("Repair").getByLabel("Rolled by").selectOption({ label: crafter });
  await seat.window("Repair").getByLabel("Modifier").fill(modifier);
  await press(seat, seat.window("Repair"), "Roll");
}
const CUT = { consequences: [{ slot: "mild", text: "Cut" }] };

async function askTreatment(seat, fill) {
  await press(seat, await seat.openSheet("Brenna"), /^Recover/);
  await fill(seat.window("Treat a consequence"));
  await press(seat, seat.window("Treat a consequence"), "Roll");
}
test("a repair that another player rolls keeps its modifier, and takes only its craft", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const [owner, crafter] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await give(gm, "Brenna", "armour", "Mail hauberk", BROKEN);
  await askRepair(owner, "Corvin (Crafts +3)", "2");
  await expect(card(crafter).getByRole("option")).toHaveText("Crafts +5");
  await crafter.dice(faces(-1));
  await press(crafter, card(crafter), "Roll");
  await press(owner, card(owner), "Apply");
  expect(gear(table.actor("Brenna"), "Mail hauberk")).toMatchObject({ sundered: false, lost: 0 });
});

test("a repair names the stunt that lets another skill stand in, and its Undo puts destroyed gear back on", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await give(gm, "Brenna", "armour", "Mail hauberk", { ...BROKEN, lost: 2 });
  await run(gm, () =>
    game.actors
      .getName("Brenna")
      .createEmbeddedDocuments("Item", [
        { name: "Old soldier", type: "stunt", system: { standIn: { skill: "fight", for: "smithing" } } },
      ]),
  );
  await gm.dice(faces(0));
  await askRepair(gm);
  await expect(card(gm)).toContainText(/Fight \+\d.*Old soldier/);
  await press(gm, card(gm), /^Apply/);
  expect(gear(table.actor("Brenna"), "Mail hauberk")).toMatchObject({ lost: 3, equipped: false });
  await press(gm, card(gm), "Undo");
  expect(gear(table.actor("Brenna"), "Mail hauberk")).toMatchObject({ lost: 2, equipped: true });
});

test("a second repair card takes no roll and no point once the gear is whole, and gives back what it took", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const [owner, crafter] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await give(gm, "Brenna", "armour", "Mail hauberk", BROKEN);
  await askRepair(owner, "Corvin (Crafts +3)");
  await askRepair(owner);
  await invoke(owner, "Brenna", "Caravan guard of the salt road");
  await askRepair(gm, undefined, "9");
  await press(owner, card(owner), "Apply");

  await expect(crafter.cards.first()).toContainText("Mail hauberk is not sundered");
  await expect(button(crafter.cards.first(), "Roll")).toHaveCount(0);
  await expect(button(owner.cards.nth(1), /^(Invoke|Apply|Help)$/)).toHaveCount(0);
  await press(owner, owner.cards.nth(1), /^Take back Caravan/);
  expect(points(table, "Brenna")).toBe(3);
});

test("a treatment starts on the best ally, shows ranks and lists no enemy", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Brenna", CUT);
  await press(gm, await gm.openSheet("Brenna"), /^Recover/);
  const healers = gm.window("Treat a consequence").getByLabel("Treated by").getByRole("option");
  await expect(healers).toHaveText([
    "Doc Reyes (Lore +4), against +2",
    "Corvin (Lore +1), against +2",
    "Marshal Okafor (Lore +0), against +2",
    "Brenna (Lore +1), against +4",
  ]);
});

test("a treatment that another player rolls keeps its modifier, and can use a skill that they added", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const [patient, healer] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await arrange(gm, "Brenna", CUT);
  await run(healer, () =>
    game.user.character.createEmbeddedDocuments("Item", [{ name: "Medicine", type: "skill", system: { rank: 3 } }]),
  );
  await askTreatment(patient, async (dialog) => {
    await treatBy(dialog, "Corvin");
    await dialog.getByLabel("Skill").selectOption({ label: "Medicine" });
    await dialog.getByLabel("Modifier").fill("-1");
  });
  expect(await chosen(healer)).toBe("Medicine +2");
  await healer.dice(faces(0));
  await press(healer, card(healer), "Roll");
  await expect(card(patient)).toContainText("+2 against +2");
});

test("a private treatment tells its result only to those who saw the roll", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const [patient, other] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await arrange(gm, "Brenna", CUT);
  await patient.rollMode("Private GM Roll");
  await askTreatment(patient, async (dialog) => {
    await treatBy(dialog, "Brenna");
    await dialog.getByLabel("Modifier").fill("12");
  });
  await press(patient, card(patient), "Apply");
  await expect(card(gm)).toContainText("“Cut” is healing");
  expect(await other.page.locator("#chat").textContent()).not.toMatch(/Cut|heal/);
});
