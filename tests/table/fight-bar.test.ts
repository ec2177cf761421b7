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
  faces,
  give,
  press,
  run,
  runEnding,
  startEncounter,
  statuses,
  strike,
  test,
} from "./support/index.ts";

const figure = (seat, name, nth = 0) => seat.bar.getByRole("listitem", { name, exact: true }).nth(nth);
const floated = (seat) => seat.evaluate(() => [...practice.floated]);
const key = async (seat, code) => {
  await seat.token("Brenna").press(code);
  await seat.table.settled();
};

test("a hit is settled from the bar with the chat out of sight, across a reload, and by its key", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await give(gm, "Brenna", "shields", "Kite shield");
  await player.sidebar("Actors");
  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 2);
  await expect(gm.bar).toContainText("Waiting for Brenna.");
  await expect(button(gm.bar, "Defend")).toHaveCount(0);
  await player.reload();
  await player.sidebar("Actors");
  await expect(player.bar).toContainText("Brenna · Against +5");
  await player.dice(faces(0));
  await press(player, player.bar, "Defend");
  await expect(player.bar).toContainText("Brenna · 2 stress");

  await press(player, player.bar, "Card");
  await press(player, player.bar, "Change");
  await expect(button(player.bar, /^Kite shield, box/)).toHaveCount(3);
  await key(player, "n");
  await expect(player.bar).toContainText("Brenna is hit for 2 stress.");
  await expect(gm.bar).not.toContainText("Waiting");
  await expect(figure(gm, "Brenna").getByRole("img", { name: "Kite shield: 1 of 3 boxes free" })).toHaveCount(1);
  expect([await floated(gm), await floated(player)]).toEqual([["Shield −2"], ["Shield −2"]]);
  const writes = table.writes.length;
  await key(player, "n");
  expect(table.writes).toHaveLength(writes);

  await attack(gm, "Sellsword", "Longsword", ["Brenna"], 2);
  await player.leave();
  await expect(button(gm.bar, "Defend")).toHaveCount(1);
  await runEnding(gm, "End conflict");
  await expect(button(gm.bar, "Defend")).toHaveCount(0);
});

test("it shows a player no foe, no hidden figure and no boxes that they may not observe, and stays folded", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 2");
  await startEncounter(gm, "Brenna", "Sellsword");
  await gm.sidebar("Chat");
  await arrange(gm, "Brenna", { consequences: [{ slot: "mild", text: "<b>Cut</b>" }] });
  await expect(figure(gm, "Sellsword")).toHaveCount(1);
  await expect(player.bar.getByRole("listitem")).toHaveCount(2);
  await expect(figure(player, "Brenna").getByRole("img", { name: "<b>Cut</b>" })).toHaveCount(1);
  await expect(figure(player, "Brenna").getByRole("img", { name: /boxes free/ })).toHaveCount(0);
  await expect(figure(player, "Corvin").getByRole("img", { name: /boxes free/ })).toHaveCount(2);

  await run(gm, () =>
    Promise.all(["Brenna", "Sellsword"].map((name) => canvas.scene.tokens.getName(name).update({ hidden: true }))),
  );
  await deal(gm, "Sellsword", 3);
  await expect(player.bar).not.toContainText(/Brenna|Waiting/);
  await apply(gm, "Sellsword");
  expect([(await floated(gm)).length, await floated(player)]).toEqual([1, []]);

  await press(player, player.bar, "Fight bar");
  await player.reload();
  await expect(player.bar.getByRole("listitem")).toHaveCount(0);
  await expect(gm.bar.getByRole("listitem")).toHaveCount(3);
});

test("tokens show consequences, sundered gear and a mob's count, and the tracker shows harm @v14", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const onlooker = await table.seat("Player 2");
  await give(gm, "Brenna", "shields", "Kite shield");
  await strike(gm, "Sellsword", "Longsword", gm, "Brenna", 1);
  await apply(gm, "Brenna");
  await expect(card(onlooker)).toContainText("The shield takes it all.");
  await expect(card(onlooker).getByRole("img", { name: /box \d/ })).toHaveCount(0);

  const tracker = await startEncounter(gm, "Brenna", "Sellsword");
  await gm.sidebar("Chat");
  await deal(gm, "Brenna", 9);
  await apply(gm, "Brenna");
  expect(statuses(table.actor("Brenna")).sort()).toEqual(["mild", "shieldSundered"]);
  expect((await floated(onlooker)).at(-1)).toBe("Shield −4\nBody −5\nShield sundered\nMild consequence");
  await gm.sidebar("Combat");
  await expect(tracker.getByRole("img", { name: "Kite shield: sundered" })).toHaveCount(1);
  await gm.sidebar("Chat");
  await press(gm, card(gm), "Undo");
  expect(statuses(table.actor("Brenna"))).toEqual([]);

  await bring(gm, "Rat swarm");
  const swarm = () =>
    gm.evaluate(() => {
      const { actor } = canvas.scene.tokens.getName("Rat swarm");
      return [actor.effects.map(({ name }) => name), actor.system.bars.body];
    });
  expect(await swarm()).toEqual([["4 standing"], { value: 4, max: 4 }]);
  await deal(gm, "Rat swarm", 2);
  await apply(gm, "Rat swarm");
  expect(await swarm()).toEqual([["2 standing"], { value: 2, max: 4 }]);
  await press(gm, card(gm), "Undo");
  expect(await swarm()).toEqual([["4 standing"], { value: 4, max: 4 }]);
});

test("several targets are a line each, which opens where there is something to decide, and marks its token", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player 1");
  await attack(gm, "Sellsword", "Longsword", ["Brenna", "Corvin", ["Bandit", 0], ["Bandit", 1]], 2);
  const opened = (seat) => card(seat).locator("[aria-expanded=true]");
  await expect(opened(gm)).toHaveCount(0);
  await expect(opened(player)).toHaveText(["Brenna"]);
  await branch(gm, "Bandit", 1).locator("[aria-expanded]").focus();
  await expect(gm.token("Bandit", 1).and(gm.page.locator(".hovered"))).toHaveCount(1);

  await gm.dice([...faces(2), ...faces(-3), ...faces(4)]);
  await press(gm, gm.bar, "Defend and apply for all");
  await expect(gm.page.locator(".hovered")).toHaveCount(0);
  await expect(branch(gm, "Corvin").getByRole("img", { name: "Applied" })).toHaveCount(1);
  await expect(opened(gm)).toHaveText(["Bandit"]);
  await expect(branch(gm, "Bandit", 1)).toContainText("Miss");
  await defend(player, "Brenna", 0);
  await expect(card(player)).not.toContainText("could still make");
});
