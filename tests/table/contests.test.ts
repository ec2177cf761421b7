import { chase, choose, group, invokeOn, rollOn, side, startChase, useForm } from "../browser/support/contests.ts";
import {
  button,
  card,
  expect,
  faces,
  passing,
  points,
  pool,
  press,
  pressAndAgree,
  run,
  runEnding,
  test,
  told,
} from "./support/index.ts";

const HEROES = "Brenna and Corvin";

async function tryAdvantage(seat, name, text, dice) {
  await button(side(seat, name), "Create an advantage first").click();
  const form = seat.window("Create an advantage");
  await form.getByRole("textbox", { name: "Aspect" }).fill(text);
  await rollOn(seat, form, dice);
}

test("a contest takes advantages, help and invokes, and outlasts a conflict and a contestant", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await startChase(gm, async (form) => {
    await form.getByLabel("A failed advantage may").check();
    await form.getByLabel("Dangerous").check();
  });
  await expect(side(player, "Sellsword")).toContainText("Waiting for Sellsword.");
  await expect(card(player).locator("button.primary")).toHaveText("Roll");
  await expect(side(gm, HEROES).locator("button.primary")).toHaveCount(0);

  await tryAdvantage(player, HEROES, "<b>Loose tiles</b>", 2);
  expect(passing(table.setting("table"))).toEqual(["situation <b>Loose tiles</b>"]);
  await press(player, side(player, HEROES), "Invoke");
  await expect(player.window("Invoke an aspect")).not.toContainText("Loose tiles");
  await player.closeWindows();
  await rollOn(player, side(player, HEROES), 0);
  await invokeOn(player, side(player, HEROES), "<b>Loose tiles</b>");
  await press(gm, side(gm, HEROES), "Corvin helps");
  await expect(side(player, HEROES).locator(".total").last()).toHaveText("+4 Great");
  expect(points(table, "Brenna")).toBe(3);

  await tryAdvantage(gm, "Sellsword", "Short cut", -4);
  await expect(side(player, "Sellsword")).toContainText("the roll is forfeit");
  await press(gm, side(gm, "Sellsword"), /^Give a free invoke/);
  await rollOn(gm, side(gm, "Sellsword"), -1);
  await expect(card(player)).toContainText(`2 victories for ${HEROES} They lead by 4 shifts.`);
  await expect(card(player)).toContainText("They succeed with style.");
  await button(card(gm), "End the exchange").dblclick();
  await table.settled();
  await expect(card(player).getByRole("img", { name: "2 of 3 victories" })).toHaveCount(1);

  await press(gm, card(gm), "Reopen exchange 1");
  await invokeOn(gm, side(gm, "Sellsword"), "<b>Loose tiles</b>");
  await press(gm, card(gm), "End the exchange");
  await expect(card(player).getByRole("img", { name: "1 of 3 victories" })).toHaveCount(1);
  expect(pool(table)).toBe(1);
  await press(gm, card(gm), /^Deal \d stress to Sellsword/);
  expect(table.messages().filter(({ type }) => type === "attack")).toMatchObject([
    { system: { targets: [{ name: "Sellsword" }] } },
  ]);

  await runEnding(gm, "End conflict");
  await run(gm, () => game.actors.getName("Sellsword").delete());
  await player.reload();
  await expect(side(player, "Sellsword")).toContainText("The actor Sellsword has been deleted.");
  await rollOn(player, side(player, HEROES), 0);
  await press(gm, chase(gm), "End the exchange");
  await expect(chase(player).getByRole("img", { name: "2 of 3 victories" })).toHaveCount(1);
  await pressAndAgree(gm, chase(gm), "Call off the contest");
  await runEnding(gm, "New scene");
  await expect(chase(player)).toContainText("The contest ended with no winner.");
  await expect(chase(player).getByRole("img", { name: "2 of 3 victories" })).toHaveCount(1);
  await expect(chase(gm).locator(".sunder-card button")).toHaveText([]);
});

test("a contest keeps a hidden contestant's name and a private roll from players", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await run(gm, () => canvas.scene.tokens.getName("Sellsword").update({ hidden: true }));
  await startChase(gm, async (form) => {
    await group(form, "Side 1").getByLabel("Difficulty").fill("0");
    await group(form, "Side 2").getByLabel("Difficulty").fill("9");
    await form.getByLabel("Victories to win").fill("1");
  });
  await gm.rollMode("Private GM Roll");
  await tryAdvantage(gm, "Sellsword", "Short cut", -4);
  await expect(card(player)).not.toContainText("forfeit");
  await expect(player.bar).not.toContainText("Sellsword");
  await side(gm, "Sellsword").getByRole("textbox", { name: "Difficulty" }).fill("-9");
  await press(gm, side(gm, "Sellsword"), "Set");
  await rollOn(gm, side(gm, "Sellsword"), 4);
  await rollOn(player, side(player, HEROES), 0);
  await expect(card(gm)).toContainText(`1 victory for ${HEROES} They lead by`);
  await expect(card(player)).not.toContainText("victory for");
  await press(gm, card(gm), "End the exchange");
  await expect(card(player)).toContainText(`The contest goes to ${HEROES}.`);
  expect(await card(player).innerHTML()).not.toMatch(/Sellsword|lead by|Short cut/);
  expect(passing(table.setting("table"))).toEqual([]);
});

test("a secret request is answered in one click, and tells players nothing until it is revealed", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await useForm(gm, "Ask for a roll", "Ask", async (form) => {
    await form.getByLabel("What for").fill("The wall");
    await choose(form, "Skill", "Athletics");
    await form.getByRole("spinbutton", { name: "Difficulty" }).fill("-1");
    await form.getByLabel("Keep the difficulty secret").check();
    await expect(form.getByLabel("Link for a journal")).toHaveValue("[[/ask Athletics -1 secret]]{The wall}");
  });
  await expect(group(card(player), "Corvin")).toContainText("Waiting for Corvin.");
  await player.dice(faces(0));
  await button(card(player), "Roll Athletics +1").dblclick();
  await invokeOn(player, card(player), "Never the first to step back");
  await gm.select("Corvin");
  await press(gm, group(card(gm), "Brenna"), "Help");
  await expect(group(card(gm), "Brenna")).toContainText("Succeeds with style +4 against −1");
  expect(await card(player).innerHTML()).not.toMatch(/Succeeds|−1|Poor|style/);
  expect(table.steps("roll")).toHaveLength(1);
  expect([points(table, "Brenna"), passing(table.actor("Brenna").system)]).toEqual([2, []]);

  await button(card(gm), "Invoke").first().click();
  await press(gm, group(gm.window("Invoke an aspect"), "Caravan guard of the salt road"), "+2");
  await press(gm, card(gm), "Finish");
  await press(gm, card(gm), "Reveal the difficulty");
  await expect(card(player)).toContainText("Succeeds with style +4 against +1");
  await expect(group(card(player), "Corvin")).toContainText("Not rolled");
  expect([pool(table), passing(table.actor("Brenna").system)]).toEqual([1, ["boost"]]);
  expect(table.messages()[0].system.status).toBe("settled");
});

test("a link in a text asks the party, for the GM alone, and a bad one says why not", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  const content = "[[/ask notice 3 secret]]{&lt;i&gt;Ambush} [[/ask Juggling 1]] [[/ask Will 100]] [[/ask Lore]]";
  await run(gm, (content) => ChatMessage.create({ content }), content);
  const [mine, theirs] = [gm.cards.first(), player.cards.first()];
  await expect(theirs).toContainText("<i>Ambush: notice Juggling +1");
  await expect(theirs.locator("button.sunder-ask, [data-terms]")).toHaveCount(0);
  await press(gm, mine, "Juggling +1");
  await told(gm, "This world has no skill called “Juggling”.");
  await press(gm, mine, "Will +100");
  await told(gm, "Difficulty must be a whole number from -99 to 99.");
  await button(mine, "<i>Ambush: notice +3, secret").dblclick();
  await expect(card(player, "<i>Ambush")).toContainText("Notice · The difficulty is secret");
  expect(table.messages().slice(1)).toMatchObject([
    { system: { secret: true, tasks: [{ difficulty: 3, rollers: [{ name: "Brenna" }, { name: "Corvin" }] }] } },
  ]);

  await press(gm, mine, "Lore", { modifiers: ["Shift"] });
  await gm.window("Ask for a roll").getByLabel("Corvin").uncheck();
  await press(gm, gm.window("Ask for a roll"), "Ask");
  await rollOn(player, card(player, "Lore"), 0);
  await card(gm, "Lore").getByRole("textbox", { name: "Difficulty" }).fill("1");
  await press(gm, card(gm, "Lore"), "Set");
  await expect(card(player, "Lore")).toContainText("Succeed at a minor cost.");
  await expect(card(player, "Lore")).not.toContainText("Corvin");
});

test("a link's words come in any order, and its difficulty may be a rung", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  const same = ["Notice secret 2", "secret 2 Notice", "Fair Notice SECRET", "Notice Fair (+2) secret"];
  const content = [...same, "secret Good Will", "great Lore"].map((terms) => `[[/ask ${terms}]]`).join(" ");
  await run(gm, (content) => ChatMessage.create({ content }), content);
  const links = (seat) => seat.lastCard.locator(".sunder-ask");
  await expect(links(gm)).toHaveText([...same.map(() => "Notice +2, secret"), "Will +3, secret", "Lore +4"]);
  await expect(links(player)).toHaveText([...same.map(() => "Notice"), "Will", "Lore +4"]);
});

test("Finish asks for a missing difficulty and takes a typed one, which can be corrected", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const difficulty = card(gm).getByRole("textbox", { name: "Difficulty" });
  await useForm(gm, "Ask for a roll", "Ask", (form) => choose(form, "Skill", "Athletics"));
  await rollOn(gm, group(card(gm), "Brenna"), 2);
  await press(gm, card(gm), "Finish");
  await told(gm, /difficulty/);
  await difficulty.fill("9");
  await press(gm, card(gm), "Set");
  await expect(card(gm)).toContainText("+3 against +9");
  await difficulty.fill("2");
  await press(gm, card(gm), "Finish");
  await expect(card(gm)).toContainText("Succeeds +3 against +2");
  expect(table.messages()[0].system.status).toBe("settled");
});

test("the fight bar says whom a contest and a challenge wait for, and plays both", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await startChase(gm, (form) => form.getByLabel("Victories to win").fill("1"));
  await expect(player.bar).toContainText("Waiting for Brenna, Corvin, and Sellsword.");
  await expect(gm.bar.locator(".need")).toHaveText([/Sellsword · Exchange 1/]);
  await rollOn(player, player.bar, 1, "Roll Athletics +1");
  await rollOn(gm, gm.bar, 1);
  await expect(player.bar).toContainText("Waiting for the GM.");
  await press(gm, gm.bar, "End the exchange");
  await expect(button(gm.bar, "Add a twist")).toHaveCount(1);
  await pressAndAgree(gm, card(gm), "Call off the contest");
  await expect(player.bar).not.toContainText("Waiting");

  await useForm(gm, "Challenge", "Start", async (form) => {
    await group(form, "Task 1").getByRole("textbox").fill("Read the ward");
    await choose(group(form, "Task 1"), "Skill", "Lore");
    await group(form, "Task 2").getByRole("textbox").fill("Mend the winch");
    await choose(group(form, "Task 2"), "Who rolls", "Corvin");
  });
  await expect(player.bar).toContainText("Waiting for Corvin.");
  await expect(gm.bar.locator(".need")).toHaveText([/Corvin · Mend the winch/]);
  await rollOn(player, player.bar, 0, "Roll Lore");
  await expect(player.bar.locator(".need.waits")).toHaveCount(0);
  await expect(player.bar).toContainText("Waiting for Corvin. Waiting for the GM.");
});

test("a request and a contest go on without a deleted token, and after the GM reloads", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await useForm(gm, "Contest", "Start", (form) => choose(form, "Bandit", "Side 2"));
  await useForm(gm, "Ask for a roll", "Ask", async (form) => {
    await choose(form, "Skill", "Notice");
    await form.getByRole("spinbutton", { name: "Difficulty" }).fill("2");
    await form.getByLabel("Corvin").uncheck();
    await form.getByLabel("Bandit").first().check();
  });
  await rollOn(gm, side(gm, "Bandit"), 0);
  await invokeOn(gm, side(gm, "Bandit"), "Caravan guard of the salt road");
  await run(gm, () => canvas.scene.tokens.getName("Bandit").delete());
  await expect(group(card(player), "Bandit")).toContainText("deleted");
  await expect(side(player, "Bandit").locator(".total")).toHaveCount(1);
  await expect(player.bar).toContainText("Waiting for Brenna and Corvin.");

  await gm.reload();
  await button(player.bar, "Roll").click();
  await rollOn(player, player.window("Roll"), 4);
  await rollOn(player, player.bar, 0, /^Roll Notice/);
  await invokeOn(player, card(player), "Never the first to step back");
  await player.reload();
  await expect(card(player)).toContainText("Succeed at a minor cost.");
  await expect(chase(player)).toContainText(`2 victories for ${HEROES}`);
  expect([points(table, "Brenna"), pool(table)]).toEqual([2, 1]);
});

test("a request's link works in a locked compendium's journal", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await (await gm.openCompendium("manual")).getByRole("button").last().click();
  await gm.page.locator(".journal-entry .sunder-ask").press("Enter");
  await expect(card(gm, "Spot the ambush")).toBeVisible();
});
