import {
  apply,
  attack,
  attackWith,
  card,
  defend,
  expect,
  give,
  invoke,
  press,
  run,
  strike,
  testIn,
  unfoldedTest as test,
} from "./support/index.ts";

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

test("an attack on the shield says that the shield is hit", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await give(gm, "Brenna", "shields", "Kite shield");
  await attackWith(gm, "Sellsword", "Longsword", ["Brenna"], 1, (dialog) => dialog.getByLabel(/shield/).check());
  await defend(gm, "Brenna", 0);
  await apply(gm, "Brenna");
  await expect(card(gm)).toContainText("The shield of Brenna is hit for 1 stress.");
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
