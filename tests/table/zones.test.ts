import { addZoneAspect, choose, group, invokeOn, labels, layOutZones, useForm } from "../browser/support/contests.ts";
import { attack, button, card, expect, faces, openTable, press, run, runEnding, test, told } from "./support/index.ts";

const moveTo = (gm, name, x) => run(gm, ([name, x]) => canvas.scene.tokens.getName(name).update({ x }), [name, x]);

test("zones list who is there, lead the picker, and are noted when close combat crosses them", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  const theirs = await openTable(player);
  await attack(player, "Brenna", "Longsword", ["Sellsword"], 0);
  await expect(theirs).not.toContainText("Zones");
  await layOutZones(gm, "Yard", " ", "<i>Hall</i>");
  await expect(group(theirs, "Yard")).toContainText("Brenna and Corvin");
  await expect(group(theirs, "<i>Hall</i>")).toContainText("Sellsword and Bandit ×2");
  await expect(card(player)).not.toContainText("across zones");

  await addZoneAspect(gm, "<i>Hall</i>", "Chandelier", (form) => form.getByLabel("Players' free invokes").fill("1"));
  await addZoneAspect(gm, "Yard", "Deep mud");
  await attack(player, "Brenna", "Longsword", ["Sellsword"], 0);
  await press(player, card(player), "Invoke");
  await expect(player.window("Invoke an aspect").locator(".invokable").first()).toContainText("Deep mud");
  await press(player, player.window("Invoke an aspect"), "Close");
  await moveTo(gm, "Brenna", 600);
  await expect(card(gm)).toContainText("Close combat across zones: Sellsword is in <i>Hall</i>.");
  await attack(player, "Brenna", "Longsword", ["Sellsword"], 0);
  await expect(card(gm)).not.toContainText("across zones");

  await run(gm, () => canvas.scene.tokens.getName("Corvin").update({ hidden: true }));
  await expect(group(theirs, "Yard")).toContainText("No one in sight");
  for (const zone of ["Yard", "<i>Hall</i>"]) {
    await press(player, theirs, `Attack everyone in ${zone}`);
    await press(player, player.window("Attack a zone"), "Roll");
    await expect(card(player, "Longsword")).toContainText(`At everyone in ${zone}.`);
  }
  const targets = table.messages().map(({ system }) => system.targets.map(({ name }) => name));
  expect(targets.slice(-2)).toEqual([["Corvin"], ["Sellsword", "Bandit", "Bandit"]]);
  await expect(player.cards.filter({ hasText: "At everyone in Yard." })).not.toContainText("Corvin");

  await press(player, theirs, "Attack everyone in Yard");
  await run(gm, () => canvas.scene.regions.getName("Yard").delete());
  await told(gm, "The zone Yard is deleted. Its aspects now belong to the scene.");
  await press(player, player.window("Attack a zone"), "Roll");
  await told(player, "That zone has been deleted");
  await expect(theirs.getByRole("region", { name: "Game and scene aspects" })).toContainText("Deep mud");
  await expect(labels(player)).toHaveText(["<i>Hall</i>"]);

  await run(gm, () => canvas.scene.createEmbeddedDocuments("Region", [{ name: "Trap" }, { name: "Gate" }]));
  await useForm(gm, "Set up zones", "Save", async (form) => {
    await form.getByLabel("<i>Hall</i>").uncheck();
    await form.getByLabel("Gate").check();
  });
  await expect(theirs.getByRole("region", { name: "Zones" })).toHaveText(/^Zones Gate No one in sight Attack$/);
  await expect(labels(player)).toHaveCount(0);
});

test("a label follows its aspect, is never drawn for players while that is hidden, and goes with it @v14", async ({
  table,
}) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await layOutZones(gm, "Yard", "Hall");
  const mine = await openTable(gm);
  const stored = () =>
    table.world
      .documents("Scene")
      .find(({ active }) => active)
      .drawings.at(-1);
  const onLabel = (act) => run(gm, new Function(`return canvas.scene.drawings.contents.at(-1).${act}`) as any);
  await addZoneAspect(gm, "Yard", "Pit", async (form) => {
    await form.getByLabel("Hidden").check();
    await form.getByLabel("Players' free invokes").fill("2");
  });
  await press(gm, mine, "Pin on the map: Pit");
  await onLabel("update({ hidden: false })");
  await told(gm, "That label's aspect is hidden.");
  await expect(labels(gm)).toHaveCount(3);
  await expect(labels(player)).toHaveText(["Yard", "Hall"]);

  await press(gm, mine, "Hide from players: Pit");
  await expect(labels(player).last()).toHaveText("Pit Players: 2 free");
  await onLabel("update({ x: 123 })");
  await player.dice(faces(0));
  await press(player, await player.openSheet("Brenna"), "Roll Fight");
  await invokeOn(player, card(player), "Pit");
  await expect(labels(player).last()).toHaveText("Pit Players: 1 free");
  expect(stored().x).toBe(123);

  await press(gm, mine, "Edit: Pit");
  await gm.window("Edit aspect").getByRole("textbox", { name: "Aspect" }).fill("Spiked pit");
  await choose(gm.window("Edit aspect"), "On", "Zone: Hall");
  await press(gm, gm.window("Edit aspect"), "Save");
  await run(gm, () => canvas.scene.regions.getName("Hall").update({ name: "Great hall" }));
  await expect(labels(player)).toHaveText(["Yard", "Great hall", "Spiked pit Players: 1 free"]);
  expect(stored().x).toBeGreaterThan(500);

  const theirs = await openTable(player);
  await expect(theirs).toContainText("Spiked pit");
  const show = (name) => press(gm, gm.page.locator("#interface"), name);
  await show("Firefight");
  await expect(theirs).not.toContainText("Spiked pit");
  await show("Skirmish");

  await onLabel("delete()");
  await expect(button(mine, "Pin on the map: Spiked pit")).toHaveAttribute("aria-pressed", "false");
  await press(gm, mine, "Pin on the map: Spiked pit");
  await press(gm, mine, "Pin on the map: Yard");
  await runEnding(gm, "New scene");
  await expect(labels(player)).toHaveText(["Great hall", "Spiked pit Players: 1 free"]);
  expect((await gm.notifications()).filter((text) => text.includes("the label of"))).toEqual([
    "Only the label of “Spiked pit” is deleted. Pin it again from the Fate table.",
  ]);
});

test("zones are outlined on one floor, and an outline follows its zone @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await press(gm, await openTable(gm), "Set up zones");
  await gm.window("Set up zones").getByRole("textbox").fill("Yard\nHall");
  await press(gm, gm.window("Set up zones"), "Save");
  const scene = () => table.world.documents("Scene").find(({ active }) => active) as any;
  const outlines = () => scene().drawings.flatMap(({ text, x, shape }) => (text ? [] : [[x, shape.width]]));
  await expect(gm.page.locator("#map .region")).toHaveCount(0);
  expect(outlines()).toEqual([
    [2, 496],
    [502, 496],
  ]);
  const floors = [...scene().regions, ...scene().drawings].map(({ levels }) => levels);
  expect(floors).toEqual(Array(6).fill(table.world.generation === 14 ? ["defaultLevel0000"] : undefined));

  await run(gm, async () => {
    const [yard, hall] = canvas.scene.regions.contents;
    await yard.update({ shapes: [{ type: "rectangle", x: 100, y: 0, width: 200, height: 600 }] });
    await hall.delete();
  });
  expect(outlines()).toEqual([[102, 196]]);
});
