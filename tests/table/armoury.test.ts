import { armouryFor, openArmoury, rowOf, statusOf } from "../browser/support/preparing.ts";
import { arrange, button, expect, gear, press, run, test, testIn } from "./support/index.ts";

const search = (armoury, text: string) => armoury.getByLabel("Search").fill(text);
const pieces = (armoury) => armoury.locator("tbody .name");
const bearer = (armoury) => armoury.locator("[name=bearer]");
const inUse = (actor) => actor.items.filter(({ system }) => system.equipped).map(({ name }) => name);
const count = (actor, name: string) => actor.items.filter((item) => item.name === name).length;

/** Gives this seat a module's compendium with one weapon. */
function addPack(seat, label: string, weapon: string, level = "OBSERVER") {
  const script = ([label, weapon, level]) => {
    const Pack = game.packs.contents[0].constructor;
    const metadata = { name: level.toLowerCase(), label, type: "Item", ownership: { PLAYER: level } };
    const contents = { Item: [{ _id: "relic00000000000", name: weapon, type: "weapon" }] };
    const pack = new Pack(metadata, contents, { packageName: "relics", packageType: "module" });
    game.packs.set(pack.collection, pack);
  };
  return run(seat, script, [label, weapon, level]);
}

test("one search covers our packs, the world and other compendiums", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await addPack(gm, "Lost relics", "Sunken axe");
  await run(gm, () => Item.create({ name: "Épée of the axe-king", type: "weapon" }));
  const armoury = await openArmoury(gm);
  await search(armoury, "AXE");
  const axes = ["Battle axe", "Épée of the axe-king", "Greataxe", "Hand axe", "Poleaxe", "Sunken axe"];
  await expect(pieces(armoury)).toHaveText(axes);
  await expect(rowOf(armoury, "Épée")).toContainText("Weapon, This world");
  await search(armoury, "world epee");
  await expect(pieces(armoury)).toHaveText(["Épée of the axe-king"]);
  await run(gm, () => game.items.contents[0].delete());
  await expect(armoury).toContainText("No gear matches.");

  await search(armoury, "relics");
  await press(gm, armoury, "Wield Sunken axe");
  await expect(statusOf(armoury)).toHaveText("Select a token, or choose an actor.");
  await bearer(armoury).selectOption({ label: "Brenna" });
  await press(gm, armoury, "Wield Sunken axe");
  expect(inUse(table.actor("Brenna"))).toEqual(["Longsword", "Sunken axe"]);
});

test("a player sees what each piece means for their character, and a double click equips one", async ({ table }) => {
  const player = await table.seat("Player 2");
  const armoury = await armouryFor(player, "Corvin", "Add armour");
  await expect(rowOf(armoury, "Longsword")).toHaveCount(0);
  const plate = rowOf(armoury, "Full plate");
  await expect(plate.locator(".box")).toHaveText(["1", "1", "2", "3", "4"]);
  await expect(plate).toContainText(/Physique \+3 Encumbers Corvin Stows Leather jerkin/);
  await expect(rowOf(armoury, "Padded gambeson")).not.toContainText("Encumbers");
  await expect(button(armoury, "In use: Leather jerkin")).toHaveAttribute("aria-disabled", "true");

  await button(armoury, "Wear Full plate").dblclick();
  expect(inUse(table.actor("Corvin"))).toEqual(["Shortbow", "Full plate"]);
  await expect(statusOf(armoury)).toHaveText("Full plate: in use by Corvin. Stowed to make room: Leather jerkin.");
  await expect(button(armoury, "In use: Full plate")).toBeFocused();

  await press(player, armoury, "Wear Leather jerkin");
  expect(inUse(table.actor("Corvin"))).toEqual(["Shortbow", "Leather jerkin"]);
  expect(["Full plate", "Leather jerkin"].map((name) => count(table.actor("Corvin"), name))).toEqual([1, 1]);

  await run(player, () => game.user.character.items.getName("Physique").update({ system: { rank: 4 } }));
  await expect(plate).not.toContainText("Encumbers");
  await armoury.getByLabel("Kind of gear").selectOption("weapon");
  await expect(rowOf(armoury, "Greatsword")).toContainText(
    /Severe consequence on a special invocation.* Two hands Rolls Fight \+2 ?Stows Shortbow/,
  );
});

test("one click arms every selected token, and leaves their base alone @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const armoury = await openArmoury(gm);
  await search(armoury, "hauberk");
  await gm.select("Brenna");
  for (const nth of [0, 1]) await gm.select("Bandit", nth, { add: true });
  await expect(armoury).toContainText("On Brenna and Bandit × 2");

  // Both presses come before the server has answered either.
  await button(armoury, "Wear Mail hauberk").evaluate((wear) => [1, 2].forEach(() => wear.click()));
  await table.settled();
  for (const actor of [table.actor("Brenna"), table.tokenActor("Bandit", 0), table.tokenActor("Bandit", 1)]) {
    expect(inUse(actor)).toEqual([expect.stringMatching(/sword/), "Mail hauberk"]);
    expect(count(actor, "Mail hauberk")).toBe(1);
  }
  expect(inUse(table.actor("Bandit"))).toEqual(["Shortsword", "Leather jerkin"]);
  expect(await gm.notifications()).toEqual([]);
});

test("a broken piece is replaced, and a namesake with other figures is another piece", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await arrange(gm, "Sellsword", {}, { "Plate and mail": { sundered: true } });
  await run(gm, () => Item.create({ name: "Longsword", type: "weapon", system: { attack: { extraStress: 3 } } }));
  const armoury = await armouryFor(gm, "Sellsword", "Add armour");
  await press(gm, armoury, "Wear Plate and mail");
  const suits = table.actor("Sellsword").items.filter(({ type }) => type === "armour");
  expect(suits.map(({ system }) => [system.sundered, system.equipped])).toEqual([
    [true, false],
    [false, true],
  ]);

  await armoury.getByLabel("Kind of gear").selectOption("weapon");
  await expect(button(armoury, "In use: Longsword")).toHaveCount(1);
  await press(gm, armoury, "Wield Longsword");
  expect(count(table.actor("Sellsword"), "Longsword")).toBe(2);
});

testIn("firefight")("under Wounds, those who lack the training are named and the rest are armed", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.setting("armourTraining", true);
  await run(gm, () => {
    const skill = game.actors.getName("Doc Reyes").items.find(({ system }) => system.roles?.includes("armourTraining"));
    return skill.update({ system: { rank: 4 } });
  });
  await gm.select("Doc Reyes");
  await gm.select("Gunhand", 0, { add: true });
  const armoury = await openArmoury(gm);
  await search(armoury, "full plate");
  await expect(rowOf(armoury, "Full plate")).toContainText(/Armour Training \+\d No use to Gunhand/);
  await expect(armoury).not.toContainText(/Physique|Encumbers/);
  await press(gm, armoury, "Wear Full plate");
  await expect(statusOf(armoury)).toContainText(/in use by Doc Reyes\..* Gunhand: Full plate needs Armour Training/);
  expect([table.actor("Doc Reyes"), table.tokenActor("Gunhand")].map((actor) => count(actor, "Full plate"))).toEqual([
    1, 0,
  ]);
});

test("a player sees no item, compendium or actor that is hidden from them", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  await run(gm, () =>
    Item.createDocuments(
      [0, 1, 2].map((level) => ({ name: `Relic ${level}`, type: "weapon", ownership: { default: level } })),
    ),
  );
  await addPack(player, "Open vault", "Relic on show");
  await addPack(player, "Sealed vault", "Relic under seal", "NONE");
  const armoury = await armouryFor(player, "Brenna", "Add a weapon");
  await search(armoury, "relic");
  await expect(pieces(armoury)).toHaveText(["Relic 2", "Relic on show"]);
  await expect(bearer(armoury).locator("option")).toHaveText(["Selected tokens", "Brenna", "Marshal Okafor"]);
  await expect(button(await player.sidebar("Actors"), /Armoury|Rehearse/)).toHaveCount(0);

  await run(gm, () => game.items.getName("Relic 2").update({ ownership: { default: 0 } }));
  await expect(pieces(armoury)).toHaveText(["Relic on show"]);
});

test("users' text stays text, and what a search does not find can be made", async ({ table }) => {
  const odd = '<b class="planted">"x" {name} $& {{y}}';
  const gm = await table.seat("Gamemaster");
  await addPack(gm, odd, odd);
  const armoury = await armouryFor(gm, "Brenna", "Add a weapon");
  await run(gm, (name) => game.actors.getName("Brenna").update({ name }), odd);
  await search(armoury, "planted");
  await press(gm, armoury, `Wield ${odd}`);
  await expect(statusOf(armoury)).toHaveText(`${odd}: in use by ${odd}.`);
  await expect(rowOf(armoury, "planted")).toContainText(`Weapon, ${odd}`);

  await search(armoury, `${odd} of glass`);
  await press(gm, armoury, "Make a new weapon");
  expect(gear(table.actor(odd), `${odd} of glass`)).toMatchObject({ weight: "medium" });
  await expect(gm.window("of glass")).toBeVisible();
  await expect(gm.page.locator(".planted")).toHaveCount(0);
});

test("an actor that is deleted is not swapped for another, and a refused write is reported", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const armoury = await armouryFor(gm, "Sellsword", "Add a shield");
  await run(gm, () => Hooks.once("preCreateItem", () => false));
  await press(gm, armoury, "Ready Kite shield");
  await expect(statusOf(armoury)).toHaveText(/^Sellsword: /);
  expect(count(table.actor("Sellsword"), "Kite shield")).toBe(0);

  await gm.select("Brenna");
  await run(gm, () => game.actors.getName("Sellsword").delete());
  await expect(bearer(armoury).locator("option").first()).toHaveText("No longer here");
  await expect(armoury.locator("[data-action=blank]")).toBeHidden();
  const writes = table.writes.length;
  await press(gm, armoury, "Ready Kite shield");
  await expect(statusOf(armoury)).toHaveText("Select a token, or choose an actor.");
  expect(table.writes.length).toBe(writes);
});

test("a long list is cut short and says so, and a closed armoury leaves no hook behind", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await run(gm, () =>
    Item.createDocuments(Array.from({ length: 152 }, (_, n) => ({ name: `Trinket ${n}`, type: "extra" }))),
  );
  await run(gm, () => {
    const { on, off } = Hooks;
    globalThis.hooked = 0;
    Hooks.on = (...given) => (hooked++, on.apply(Hooks, given));
    Hooks.off = (...given) => (hooked--, off.apply(Hooks, given));
  });
  const armoury = await openArmoury(gm);
  await press(gm, await gm.sidebar("Actors"), "Armoury");
  await search(armoury, "trinket");
  await expect(armoury.locator(".shelf > p")).toHaveText("2 more pieces match. Search to narrow the list.");
  expect(await gm.evaluate(() => hooked)).toBeGreaterThan(0);
  await gm.closeWindows();
  expect(await gm.evaluate(() => hooked)).toBe(0);
});
