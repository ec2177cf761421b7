import {
  arrange,
  button,
  describe,
  expect,
  openTable,
  points,
  pool,
  pressAndAgree,
  runEnding,
  test,
} from "./support/index.ts";

const HOSTILE = `<img src=x onerror="throw 1"> & "fog"`;

describe("the table window", () => {
  test("the GM's aspects reach a player live, unless hidden, and a new scene keeps the game's", async ({ table }) => {
    const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
    const mine = await openTable(gm);
    await button(await player.sidebar("Actors"), "Fate table").click();
    const theirs = player.window("Fate table");
    const field = mine.getByRole("textbox", { name: "New aspect" });
    await field.fill(HOSTILE);
    await button(theirs, "Add a fate point: Brenna").click();
    await expect(mine.getByRole("status", { name: "Fate points: Brenna" })).toHaveText("4");
    await expect(field).toBeFocused();
    await field.press("Enter");
    await expect(theirs).toContainText(HOSTILE);
    await field.fill("War in the north");
    await mine.getByRole("combobox", { name: "Kind" }).selectOption("Game aspect");
    await mine.getByRole("checkbox", { name: "Hidden" }).check();
    await button(mine, "Add").dblclick();
    await table.settled();
    expect(await theirs.innerHTML()).not.toContain("War in the north");
    await button(mine, "Hide from players: War in the north").press("Enter");
    await expect(theirs).toContainText("War in the north");
    await expect(button(mine, "Hide from players: War in the north")).toBeFocused();

    await button(mine, "Edit: War in the north").click();
    await gm.window("Edit aspect").getByLabel("Players' free invokes").fill("3");
    await button(gm.window("Edit aspect"), "Save").click();
    await button(mine, "Players: 3 free. Use one on War in the north").click();
    await expect(theirs).toContainText("Players: 2 free");
    await expect(theirs.getByRole("button", { name: /War|pool|Corvin|New scene/ })).toHaveCount(2);
    await expect(button(theirs, /^(Compel|Post).*War/)).toHaveCount(2);
    await expect(mine).not.toContainText("Doc Reyes");

    await button(mine, "Add a fate point: GM's pool").click();
    await arrange(gm, "Sellsword", { consequences: ["mild", "moderate"].map((slot) => ({ slot, fresh: true })) });
    await button(await gm.openSheet("Sellsword"), "Concede").click();
    await button(gm.window("Concede"), "Concede").click();
    await expect(theirs).toContainText("3 owed");
    await runEnding(gm, "New scene");
    const stored = table.setting("table");
    expect(Object.values(stored.passingAspects)).toMatchObject([
      { text: "War in the north", kind: "game", hidden: false },
    ]);
    expect([pool(table), stored.owed, points(table, "Brenna")]).toEqual([5, 0, 4]);
    await runEnding(gm, "New game session");
    await expect(theirs).toContainText("Players: 2 free");
    await pressAndAgree(gm, mine, "Remove: War in the north");
    await expect(theirs).not.toContainText("War in the north");
    expect(table.setting("table").passingAspects).toEqual({});
  });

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

test("camp names the best crafter with the odds, and each player mends, repairs and treats", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await gm.evaluate(async () => {
    const worn = { name: "Buckler", type: "shield", system: { size: "light", marks: { stress: [0] } } };
    const mail = {
      name: "Mail",
      type: "armour",
      system: { class: "medium", sundered: true, marks: { stress: [0, 1, 2] } },
    };
    await game.actors.getName("Brenna").createEmbeddedDocuments("Item", [worn, mail]);
    await game.actors.getName("Corvin").createEmbeddedDocuments("Item", [worn]);
  });
  await arrange(gm, "Brenna", { consequences: [{ slot: "moderate", text: "Cracked rib" }] });
  const campOf = async (seat) => {
    await button(await openTable(seat), "Camp").click();
    return seat.window("Camp");
  };
  const camp = await campOf(player);
  // At +3, 31 throws of 81 reach +4, and 5 fall short of +1.
  for (const text of [
    "Best crafter: Corvin, Crafts +3",
    "38% whole",
    "56% loses a box",
    "6% still sundered",
    "against +4, or +6",
  ]) {
    await expect(camp).toContainText(text);
  }
  await gm.setting("hideOdds", true);
  await expect(camp).not.toContainText("%");

  await button(camp, "Mend all").click();
  await expect(button(camp, "Mend all")).toBeDisabled();
  const marks = (name, item) => table.item(name, item).system.marks.stress;
  expect([marks("Brenna", "Buckler"), marks("Brenna", "Mail"), marks("Corvin", "Buckler")]).toEqual([
    [],
    [0, 1, 2],
    [0],
  ]);

  await button(camp, "Roll recovery Cracked rib").click();
  await button(player.window("Treat a consequence"), "Roll").click();
  await expect.poll(() => table.messages()).toMatchObject([{ system: { purpose: "recovery", difficulty: 4 } }]);

  const crafter = await table.seat("Player 2");
  const theirs = await campOf(crafter);
  await button(theirs, "Mend Buckler").click();
  await expect.poll(() => marks("Corvin", "Buckler")).toEqual([]);
  await button(theirs, "Repair as Corvin (+3) Mail").click();
  await button(crafter.window("Repair"), "Roll").click();
  await expect
    .poll(() => table.messages().at(-1).system)
    .toMatchObject({ purpose: "repair", roller: { name: "Corvin" }, subject: { text: "Mail" } });
});
