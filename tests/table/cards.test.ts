import {
  apply,
  arrange,
  attack,
  attackWith,
  button,
  card,
  defend,
  expect,
  faces,
  gear,
  give,
  invoke,
  points,
  press,
  rollWith,
  run,
  strike,
  unfoldedTest as test,
  testIn,
  told,
  treatBy,
} from "./support/index.ts";

const BROKEN = { sundered: true, marks: { stress: [0, 1, 2] } };
const CUT = { consequences: [{ slot: "mild", text: "Cut" }] };
const chosen = (seat) =>
  card(seat)
    .getByRole("combobox")
    .evaluate((select) => select.options[select.selectedIndex].textContent);
const hide = (gm, name) => run(gm, (name) => canvas.scene.tokens.getName(name).update({ hidden: true }), name);

async function askRepair(seat, crafter?, modifier = "") {
  await press(seat, await seat.openSheet("Brenna"), "Repair Mail hauberk");
  if (crafter) await seat.window("Repair").getByLabel("Rolled by").selectOption({ label: crafter });
  await seat.window("Repair").getByLabel("Modifier").fill(modifier);
  await press(seat, seat.window("Repair"), "Roll");
}

async function askTreatment(seat, fill) {
  await press(seat, await seat.openSheet("Brenna"), /^Recover/);
  await fill(seat.window("Treat a consequence"));
  await press(seat, seat.window("Treat a consequence"), "Roll");
}

test("a name that is being typed follows the plan to another slot, and the focus stays in it", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  await strike(gm, "Sellsword", "Longsword", player, "Corvin", 2, -2);
  await card(player).getByRole("textbox", { name: /Mild/ }).fill("Bruised ri");
  await invoke(gm, "Sellsword", "Veteran of both sides");
  const field = card(player).getByRole("textbox", { name: /Moderate/ });
  await expect(field).toHaveValue("Bruised ri");
  await expect(field).toBeFocused();
  await apply(player, "Corvin");
  expect(table.actor("Corvin").system.consequences).toMatchObject([{ slot: "moderate", text: "Bruised ri" }]);
});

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

test("help can be taken back by whoever gave it, and given again", async ({ table }) => {
  await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await press(one, await one.openSheet("Brenna"), "Roll Physique");
  await press(two, card(two), "Help");
  await expect(button(card(one), /help$/)).toHaveCount(0);
  await press(two, card(two), "Take back Corvin's help");
  await expect(card(one)).not.toContainText("Corvin helps");
  await press(two, card(two), "Help");
  await expect(card(one)).toContainText("Corvin helps +1");
});

test("someone who has conceded cannot attack", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Brenna", { conceded: true });
  await attack(gm, "Brenna", "Longsword", ["Bandit"], 0);
  await told(gm, "Brenna has conceded");
  expect(table.messages()).toEqual([]);
});

test("an attack on the shield says that the shield is hit", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await give(gm, "Brenna", "shields", "Kite shield");
  await attackWith(gm, "Sellsword", "Longsword", ["Brenna"], 1, (dialog) => dialog.getByLabel(/shield/).check());
  await defend(gm, "Brenna", 0);
  await apply(gm, "Brenna");
  await expect(card(gm)).toContainText("The shield of Brenna is hit for 1 stress.");
});

test("loot shows its quantity, and can be claimed after its token is deleted", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await give(gm, "Bandit", "weapons", "Grenade", { quantity: 4, equipped: false });
  await gm.select("Bandit");
  await press(gm, gm.page.locator("body"), "Loot");
  await expect(button(card(player).getByRole("group", { name: "Grenade ×4" }), "Claim")).toBeVisible();
  await run(gm, () => canvas.scene.tokens.getName("Bandit").delete());
  await press(player, card(player).getByRole("group", { name: "Grenade ×4" }), "Claim");
  expect(gear(table.actor("Brenna"), "Grenade").quantity).toBe(4);
});

test("a gift that was completed still says who has it after it is passed on", async ({ table }) => {
  await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player 1"), await table.seat("Player 2")];
  await run(one, () =>
    Hooks.call(
      "dropCanvasData",
      canvas,
      { ...game.user.character.items.getName("Longsword").toDragData(), x: 250, y: 350 },
      {},
    ),
  );
  await press(two, card(two), "Accept");
  await run(two, () => game.user.character.items.getName("Longsword").delete());
  await one.reload();
  await expect(card(one)).toContainText("Corvin has it.");
});

testIn("firefight")("one shift is not called shifts", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, async () => {
    const target = canvas.scene.tokens.getName("Enforcer");
    const { actor } = canvas.scene.tokens.getName("Marshal Okafor");
    CONFIG.Dice.randomUniform = () => 0.5;
    await game.system.api.attack(actor, "unarmed", { targets: [target], skill: "melee", modifier: 20 });
  });
  await press(gm, card(gm), "Defend");
  const [, shifts] = /: (\d+) shifts/.exec(await card(gm).textContent());
  await run(
    gm,
    (modifier) =>
      game.system.api.attack(game.actors.getName("Marshal Okafor"), "unarmed", {
        targets: [canvas.scene.tokens.getName("Enforcer")],
        modifier,
      }),
    21 - Number(shifts),
  );
  await press(gm, card(gm), "Defend");
  await expect(card(gm)).toContainText("× 1 shift =");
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

test("a hidden token's aspects are not printed when it invokes or is compelled, until it is shown", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await hide(gm, "Sellsword");
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
  await invoke(gm, "Sellsword", "Veteran of both sides");
  await press(gm, await gm.openSheet("Sellsword"), /^Compel Veteran/);
  await gm.window("Compel").getByLabel("Complication").fill("His old captain is here");
  await press(gm, gm.window("Compel"), "Offer the compel");
  await expect(player.cards).toHaveCount(2);
  expect(await player.page.locator("#chat").textContent()).not.toMatch(/Veteran|captain/);
  await expect(gm.cards.filter({ hasText: "Veteran of both sides" })).toHaveCount(2);
  await run(gm, () => canvas.scene.tokens.getName("Sellsword").update({ hidden: false }));
  await expect(player.cards.filter({ hasText: "Veteran of both sides" })).toHaveCount(2);
});

for (const [rolled, expected] of [
  ["Fight", "Fight"],
  ["Deceive", "Empathy"],
  ["Physique", "Physique"],
  ["Provoke", "Will"],
]) {
  test(`${rolled} is opposed with ${expected}, whatever skill is highest`, async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await run(gm, () =>
      game.actors
        .getName("Sellsword")
        .items.getName("Contacts")
        .update({ system: { rank: 6 } }),
    );
    await gm.target("Sellsword");
    await rollWith(gm, "Brenna", rolled, 0, (dialog) => dialog.getByLabel("Action").selectOption("Overcome"));
    expect(await chosen(gm)).toMatch(new RegExp(`^${expected} `));
  });
}

test("three foes placed from one actor are told apart on a card by the names that they have on the map", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const bandit = (await gm.sidebar("Actors")).getByRole("button", { name: "Bandit", exact: true });
  for (let copy = 0; copy < 3; copy++) await gm.drag(bandit, gm.page.getByRole("group", { name: "Board" }));
  const names = await gm.evaluate(() => canvas.scene.tokens.contents.slice(-3).map(({ name }) => name));
  expect(new Set(names).size).toBe(3);
  await gm.sidebar("Chat");
  await attack(gm, "Brenna", "Longsword", names, 0);
  for (const name of names) await expect(card(gm).getByRole("group", { name, exact: true })).toHaveCount(1);
});
