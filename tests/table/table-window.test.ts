import { pressAndAgree, arrange, button, describe, expect, openTable, startEncounter, test } from "./support/index.ts";

describe("the table window", () => {
  test("a boost on a foe shows while its token does", async ({ table }) => {
    const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
    const [mine, theirs] = [await openTable(gm), await openTable(player)];
    const addBoost = async (invokes) => {
      await button(mine, /^Add an aspect or a boost/).click();
      const dialog = gm.window("New aspect");
      await dialog.getByRole("textbox", { name: "Aspect" }).fill("Off balance");
      await dialog.getByRole("combobox", { name: "On", exact: true }).selectOption("Sellsword");
      await dialog.getByRole("combobox", { name: "Kind" }).selectOption("Boost");
      await dialog.getByLabel("Players' free invokes").fill(invokes);
      await button(dialog, "Save").click();
      await table.settled();
    };
    await addBoost("0");
    expect(await gm.notifications("warn")).toEqual([expect.stringContaining("needs a free invoke")]);
    await addBoost("1");
    await expect(theirs.getByRole("region", { name: "Sellsword" })).toContainText("Off balance");
    expect(Object.values(table.actor("Sellsword").system.passingAspects)).toMatchObject([{ kind: "boost" }]);
    await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Sellsword").update({ hidden: true })));
    await expect(theirs).not.toContainText("Sellsword");
    await expect(mine).toContainText("Off balance");
  });

  test("a countdown is added, ticked, shown, shortened and removed", async ({ table }) => {
    const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
    const [mine, theirs] = [await openTable(gm), await openTable(player)];
    await button(mine, "Add a countdown").click();
    await gm.window("Add a countdown").getByLabel("Name").fill("The tide");
    await gm.window("Add a countdown").getByLabel("Hidden").check();
    await button(gm.window("Add a countdown"), "Save").click();
    await button(mine, "The tide, box 3").click();
    await table.settled();
    await expect(theirs).not.toContainText("The tide");
    await button(mine, "Hide from players: The tide").click();
    await expect(theirs.getByRole("img", { name: "3 of 4 boxes crossed" })).toBeVisible();
    await button(mine, "Edit: The tide").click();
    await gm.window("Edit countdown").getByLabel("Boxes").fill("2");
    await button(gm.window("Edit countdown"), "Save").click();
    await expect.poll(() => table.setting("table").countdowns).toMatchObject([{ size: 2, ticks: 2, hidden: false }]);
    await pressAndAgree(gm, mine, "Remove: The tide");
    await expect.poll(() => table.setting("table").countdowns).toEqual([]);
  });

  test("the GM compels from it, and the point shows once it is accepted", async ({ table }) => {
    const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
    const mine = await openTable(gm);
    await mine.getByRole("textbox", { name: "New aspect" }).fill("Thin ice");
    await button(mine, "Add").click();
    await button(mine, "Compel: Thin ice").click();
    await gm.window("Compel whom?").getByRole("combobox").selectOption("Corvin");
    await button(gm.window("Compel whom?"), "Next").click();
    await expect(gm.window("Compel whom?")).toBeHidden();
    await gm.window("Compel").getByRole("button", { name: /Offer/ }).click();
    await expect
      .poll(() => table.messages())
      .toMatchObject([{ system: { aspect: "Thin ice", target: { name: "Corvin" } } }]);
    const archer = await table.seat("Player 2");
    const theirs = await openTable(player);

    await archer.lastCard.getByRole("button", { name: /Accept/ }).click();

    await expect(theirs.getByRole("status", { name: "Fate points: Corvin" })).toHaveText("4");
  });

  test("Milestone and Nameless NPCs open from it", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    for (const name of ["Milestone", "Nameless NPCs"]) {
      await button(await openTable(gm), name).click();
      await expect(gm.window(new RegExp(name, "i"))).toBeVisible();
      await gm.closeWindows();
    }
  });
});

describe("turn order", () => {
  const names = (tracker) => tracker.locator(".combatant .name");
  const acting = (tracker) => tracker.locator(".combatant.active .name");

  test("goes by skill with no dice, follows the turnOrder setting, and ends full defence", async ({ table }) => {
    const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
    await arrange(gm, "Brenna", {}, { Physique: { rank: 1 }, Empathy: { rank: 1 } });
    await arrange(gm, "Bandit", {}, { Notice: { rank: 1 }, Rapport: { rank: 1 } });
    await arrange(gm, "Sellsword", {}, { Will: { rank: 2 } });
    const tracker = await startEncounter(gm, "Brenna", "Sellsword", "Corvin", "Bandit");
    const theirs = await player.sidebar("Combat");
    await expect(names(theirs)).toHaveText(["Bandit", "Corvin", "Sellsword", "Brenna"]);
    await expect(theirs.getByRole("combobox", { name: "Turn order" })).toBeDisabled();

    for (const name of ["Bandit", "Sellsword"]) await arrange(gm, name, { fullDefence: true });
    const guarding = () => ["Bandit", "Sellsword"].map((name) => table.tokenActor(name).system.fullDefence);
    await tracker.getByRole("combobox", { name: "Turn order" }).selectOption("Mental");
    await expect(names(theirs)).toHaveText(["Brenna", "Bandit", "Sellsword", "Corvin"]);
    await table.settled();
    await expect(acting(theirs)).toHaveText("Bandit");
    expect([table.setting("turnOrder"), guarding(), table.messages()]).toEqual(["mental", [true, true], []]);
    await button(tracker, "Next turn").click();
    await expect.poll(guarding).toEqual([true, false]);
  });

  test("is elected by whoever has the turn, with or without a GM", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await gm.setting("turnOrder", "elective");
    await arrange(gm, "Brenna", {}, { Physique: { rank: 3 } });
    const tracker = await startEncounter(gm, "Brenna", "Sellsword", "Corvin");
    const first = await (await table.seat("Player 1")).sidebar("Combat");
    const second = await (await table.seat("Player 2")).sidebar("Combat");
    await expect(acting(first)).toHaveText("Corvin");
    await expect(button(first, /goes next/)).toHaveCount(0);
    await button(second, "Sellsword goes next").dblclick();
    await expect(acting(first)).toHaveText("Sellsword");
    await expect(button(first, "Corvin has acted")).toBeDisabled();
    await expect(button(tracker, /goes next/)).toHaveCount(1);
    await arrange(gm, "Corvin", { fullDefence: true });
    await button(tracker, "Next turn").click();
    await expect(acting(first)).toHaveText("Brenna");
    await gm.leave();

    await expect(button(first, /opens the next round/)).toHaveCount(3);
    await button(first, "Corvin opens the next round").click();
    await expect.poll(() => table.world.documents("Combat")).toMatchObject([{ round: 2, turn: 0 }]);
    await expect.poll(() => table.actor("Corvin").system.fullDefence).toBe(false);
    await expect(button(second, /goes next/)).toHaveCount(2);
  });
});
