import {
  apply,
  arrange,
  attack,
  branch,
  button,
  card,
  defend,
  expect,
  faces,
  gear,
  give,
  passing,
  press,
  statuses,
  unfoldedTest as test,
  told,
} from "./support/index.ts";

test("two stress on light armour is one to the armour and one to the wearer", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  await attack(gm, "Sellsword", "Longsword", ["Corvin"], 1);
  await defend(player, "Corvin", 0);
  await expect(branch(player, "Corvin")).toContainText("2 in, 1 held, 1 through");
  await apply(player, "Corvin");
  expect(gear(table.actor("Corvin"), "Leather jerkin")).toMatchObject({ marks: { stress: [0] }, sundered: true });
  expect(table.actor("Corvin").system.marks.physical).toEqual([0]);
});

test("six stress on heavy armour is four to the armour and two to the wearer", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await attack(player, "Brenna", "Longsword", ["Sellsword"], 3);
  await defend(gm, "Sellsword", -3);
  await expect(branch(gm, "Sellsword")).toContainText("6 in, 4 held, 2 through");
  await expect(branch(player, "Sellsword")).toContainText("6 stress");
  await expect(branch(player, "Sellsword")).not.toContainText("Plate and mail");
  await apply(gm, "Sellsword");
  expect(gear(table.actor("Sellsword"), "Plate and mail")).toMatchObject({
    marks: { stress: [0, 1, 2] },
    sundered: false,
  });
  expect(table.actor("Sellsword").system.marks.physical).toEqual([1]);
});

test("the defender picks another plan, changes a box and names a consequence", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Brenna", "Longsword", ["Sellsword"], 3);
  await defend(gm, "Sellsword", -3);
  const sellsword = branch(gm, "Sellsword");
  await expect(button(sellsword, "In order")).toHaveAttribute("aria-pressed", "true");
  await expect(button(sellsword, "Spare my gear")).toHaveCount(0);
  await press(gm, sellsword, "Best cover");
  await expect(sellsword).toContainText("6 in, 5 held, 1 through");
  await press(gm, sellsword, "Plate and mail, box 4, worth 3");
  await expect(sellsword).toContainText("6 in, 2 held, 4 through");
  await sellsword.getByRole("textbox", { name: /^Mild/ }).fill("Ringing ears");
  await apply(gm, "Sellsword");
  const { system } = table.actor("Sellsword");
  expect(gear(table.actor("Sellsword"), "Plate and mail").marks.stress).toEqual([2]);
  expect(system.marks.physical).toEqual([1]);
  expect(system.consequences).toMatchObject([{ slot: "mild", text: "Ringing ears" }]);
});

test("a consequence needs no name, and a hit that nothing covers takes the token out", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Brenna", "Longsword", ["Bandit"], 4);
  await defend(gm, "Bandit", -4);
  await apply(gm, "Bandit");
  expect(table.tokenActor("Bandit").system.consequences).toMatchObject([
    { slot: "mild", text: "" },
    { slot: "moderate", text: "" },
  ]);

  await attack(gm, "Brenna", "Longsword", ["Bandit"], 4);
  await defend(gm, "Bandit", -4);
  await expect(branch(gm, "Bandit")).toContainText("Bandit will be taken out.");
  await apply(gm, "Bandit");
  expect(table.tokenActor("Bandit").system.fallen).toBe(1);
  expect(statuses(table.tokenActor("Bandit"))).toEqual(["mild", "moderate", "armourSundered", "takenOut"]);
  await expect(gm.token("Bandit").locator("img[src*=knockout]")).toBeVisible();
});

test("several targets resolve alone, and unlinked tokens of one actor are hurt separately", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await attack(
    player,
    "Brenna",
    "Longsword",
    [
      ["Bandit", 0],
      ["Bandit", 1],
    ],
    1,
  );
  await defend(gm, "Bandit", 0, 1);
  await apply(gm, "Bandit", 1);
  await defend(gm, "Bandit", 3, 0);
  await expect(branch(player, "Bandit", 0)).toContainText("Miss");
  expect(table.tokenActor("Bandit", 1).system.marks.physical).toEqual([0]);
  for (const unhurt of [table.tokenActor("Bandit", 0), table.actor("Bandit")]) {
    expect(unhurt.system.marks.physical).toEqual([]);
    expect(gear(unhurt, "Leather jerkin").sundered).toBe(false);
  }
});

test("with no target, whoever owns a selected token may defend", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  await attack(gm, "Sellsword", "Longsword", [], 0);
  await player.select("Corvin");
  await player.dice(faces(0));
  await press(player, card(player), "Defend with selected");
  await apply(player, "Corvin");
  expect(table.actor("Corvin").system.marks.physical).toEqual([0]);
});

test("a tie and success with style are announced, on either side", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  for (const [dice, headline] of [
    [0, "Tie"],
    [-3, "Hit with style"],
    [3, "Defended with style"],
  ] as const) {
    await attack(gm, "Sellsword", "Longsword", ["Brenna"], 0);
    await defend(gm, "Brenna", dice);
    await expect(branch(gm, "Brenna").getByText(headline, { exact: true })).toBeVisible();
  }
  expect(passing(table.actor("Sellsword").system)).toEqual(["boost"]);
  expect(passing(table.actor("Brenna").system)).toEqual(["boost"]);
});

test("the best legal defence is preselected, and the defender may pick another", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const selected = () => branch(gm, "Brenna").getByRole("combobox", { name: "Skill" }).locator("option:checked");
  await attack(gm, "Corvin", "Shortbow", ["Brenna"], 0);
  await expect(selected()).toHaveText("Athletics +1");
  await give(gm, "Brenna", "shields", "Kite shield");
  await expect(selected()).toHaveText("Fight +3");
  await branch(gm, "Brenna").getByRole("combobox", { name: "Skill" }).selectOption({ label: "Stealth +1" });
  await defend(gm, "Brenna", 0);
  expect(table.steps("roll").at(-1).addends).toMatchObject([{ label: "Stealth", value: 1 }]);
});

test("a mental attack passes gear by", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Brenna", "Provoke", ["Sellsword"], 2);
  await defend(gm, "Sellsword", 0);
  await apply(gm, "Sellsword");
  expect(table.actor("Sellsword").system.marks).toMatchObject({ mental: [1], physical: [] });
  expect(gear(table.actor("Sellsword"), "Plate and mail").marks.stress).toEqual([]);
});

test("Shift-click asks for skill and modifier, and refuses a modifier that is no number", async ({ table }) => {
  const player = await table.seat("Player 1");
  const dialog = player.window("Attack");
  await attack(player, "Brenna", "Longsword", ["Sellsword"], 1, { modifiers: ["Shift"] });
  await dialog.getByLabel("Modifier").fill("lots");
  await press(player, dialog, "Roll");
  await told(player, "Modifier must be a whole number");
  expect(table.messages()).toEqual([]);

  await dialog.getByLabel("Skill").selectOption({ label: "Athletics +1" });
  await dialog.getByLabel("Modifier").fill("-3");
  await press(player, dialog, "Roll");
  await expect(card(player)).toContainText("−1 Poor");
  expect(JSON.parse(table.messages()[0].rolls[0])).toMatchObject({
    formula: expect.stringMatching(/^4df - 2$/i),
    total: -1,
  });
});

test("a skill rolls in every roll mode, and only those meant to see the dice do @v14", async ({ table }) => {
  const seats = {
    gm: await table.seat("Gamemaster"),
    roller: await table.seat("Player 1"),
    other: await table.seat("Player 2"),
  };
  const sheet = await seats.roller.openSheet("Brenna");
  const modes = {
    "Public Roll": ["gm", "roller", "other"],
    "Private GM Roll": ["gm", "roller"],
    "Blind GM Roll": ["gm"],
    "Self Roll": ["roller"],
  };
  for (const [mode, seeing] of Object.entries(modes)) {
    await seats.roller.rollMode(mode);
    await seats.roller.dice(faces(2));
    await press(seats.roller, sheet, "Roll Fight");
    for (const [who, seat] of Object.entries(seats)) {
      await expect(seat.lastCard).toContainText(seeing.includes(who) ? "+5 Superb" : "Rolled privately.");
    }
  }
  expect(table.messages()).toHaveLength(4);
});

test("dropped gear is stowed if its place is taken, and comes from the sidebar or a sheet too", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(() => Item.create({ name: "Old door", type: "shield" }).then(() => {}));
  await gm.drag((await gm.sidebar("Items")).getByRole("button", { name: "Old door", exact: true }), gm.token("Corvin"));
  expect(gear(table.actor("Corvin"), "Old door").equipped).toBe(false);
  await told(gm, "Corvin now has Old door, stowed.");

  const sheet = await gm.openSheet("Corvin");
  await sheet.getByText("Gear", { exact: true }).first().click();
  await press(gm, sheet, "Ready Old door");
  expect(gear(table.actor("Corvin"), "Old door").equipped).toBe(true);
  expect(gear(table.actor("Corvin"), "Shortbow").equipped).toBe(false);
});

test("a hit lands though its weapon is gone, and a deleted target is named", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 2);
  await defend(gm, "Brenna", 0);
  await gm.evaluate(() =>
    game.actors
      .getName("Sellsword")
      .items.getName("Longsword")
      .delete()
      .then(() => {}),
  );
  await apply(gm, "Brenna");
  expect(table.hits("Brenna")).toHaveLength(1);

  await attack(gm, "Brenna", "Longsword", ["Bandit"], 2);
  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Bandit")
      .delete()
      .then(() => {}),
  );
  await expect(card(gm)).toContainText("The token of Bandit has been deleted.");
  await expect(button(card(gm), "Defend")).toHaveCount(0);
});

test("a target with no actor is named, and no attack is made", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(() =>
    canvas.scene.createEmbeddedDocuments("Token", [{ name: "Scarecrow", x: 100, y: 100 }]).then(() => {}),
  );
  await attack(gm, "Brenna", "Longsword", ["Scarecrow"], 0);
  await told(gm, "The token Scarecrow has no actor");
  expect(table.messages()).toEqual([]);
});

test("Apply shows the new plan and writes nothing if the defender changed meanwhile", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 2);
  await defend(gm, "Brenna", 0);
  // The click comes after the change, and before the card is drawn again.
  await button(card(gm), /^Apply/).evaluate((element) => void Hooks.once("updateActor", () => element.click()));
  await arrange(gm, "Brenna", { marks: { physical: [1] } });
  await told(gm, "Things have changed");
  expect(table.hits("Brenna")).toEqual([]);
  await apply(gm, "Brenna");
  expect(table.actor("Brenna").system.marks.physical).toEqual([1, 2]);
});

test("a new character has a picture, a playable skill list and a friendly linked token with bars", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(() => Actor.create({ name: "Wren", type: "character" }).then(() => {}));
  const { img, items, prototypeToken, system } = table.actor("Wren");
  expect(img).toContain("systems/fate-sunder/assets/icons/");
  expect(items).toHaveLength(18);
  expect(prototypeToken).toMatchObject({ actorLink: true, disposition: 1, displayBars: 40, texture: { src: img } });
  expect(system.aspects.map(({ kind }) => kind)).toEqual(["highConcept", "trouble", "other", "other", "other"]);
});
