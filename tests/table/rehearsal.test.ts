import { openRehearsal, rowOf, statusOf } from "../browser/support/preparing.ts";
import { arrange, bring, button, expect, give, press, run, test, testIn } from "./support/index.ts";

const FINISHED = "1000 fights, with seed 1.";
const OUTDATED = "The figures are from before this change.";

const side = (window, name: string) => window.locator(`section[aria-label=${name}]`);
const members = (window, name: string) => side(window, name).locator("li > span");
const figures = (window) => window.locator(".figures");

/** A short fight between Brenna and one bandit. */
async function openDuel(gm) {
  await arrange(gm, "Brenna", {}, { Fight: { rank: 12 } });
  await gm.select("Brenna");
  await gm.select("Bandit", 0, { add: true });
  return openRehearsal(gm);
}

/** Starts a run, and stops it as soon as there are figures. Gives how often it then still reads the clock. */
function interrupt(window, how: "cancel" | "close") {
  return window.evaluate(async (frame, how) => {
    const turn = () => new Promise((resolve) => setTimeout(resolve));
    // A clock that races ends a slice after each attack, however fast the machine is.
    const { now } = performance;
    let readings = 0;
    performance.now = () => 100 * ++readings;
    const runButton = frame.querySelector("[data-action=run]");
    runButton.click();
    while (!(frame.querySelector("progress").value > 0)) await turn();
    if (how === "cancel") runButton.click();
    else await foundry.applications.instances.get(frame.id).close();
    for (let turns = 0; turns < 5; turns++) await turn();
    const before = readings;
    for (let turns = 0; turns < 5; turns++) await turn();
    performance.now = now;
    return readings - before;
  }, how);
}

test("a rehearsal writes nothing, repeats with its seed, and is outdated by a change", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const window = await openDuel(gm);
  const actors = () => gm.evaluate(() => canvas.scene.tokens.map(({ actor }) => JSON.stringify(actor)));
  const [writes, before] = [table.writes.length, await actors()];
  await button(window, "Rehearse").dblclick();
  await expect(statusOf(window)).toHaveText(FINISHED);
  await expect(figures(window)).toContainText("The party wins 100% The opposition wins 0%");
  await expect(rowOf(window, "Bandit")).toContainText(/Leather jerkin \d+%/);
  const first = await figures(window).textContent();
  await press(gm, window, "Rehearse");
  expect(await figures(window).textContent()).toBe(first);
  expect(table.writes.length).toBe(writes);
  expect(await actors()).toEqual(before);

  await give(gm, "Corvin", "shields", "Buckler");
  await expect(statusOf(window)).toHaveText(FINISHED);
  await give(gm, "Bandit", "shields", "Iron wall shield");
  await expect(statusOf(window)).toHaveText(OUTDATED);
  await press(gm, window, "Rehearse");
  await expect(rowOf(window, "Bandit")).toContainText(/Iron wall shield \S+%/);
  await gm.setting("ruleset", "ratings");
  await expect(statusOf(window)).toHaveText(OUTDATED);
  await press(gm, window, "Rehearse");
  await expect(figures(window)).not.toContainText("Gear breaks");
  await run(gm, () => game.actors.getName("Bandit").createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed" }]));
  await expect(statusOf(window)).toHaveText(OUTDATED);
});

test("Cancel keeps the figures so far, and closing the window stops the fights", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const window = await openDuel(gm);
  expect(await interrupt(window, "cancel")).toBe(0);
  await expect(statusOf(window)).toHaveText(/^Cancelled after \d fights?\.$/);
  await expect(figures(window)).toContainText("The party wins");
  await expect(button(window, "Rehearse")).toBeVisible();
  expect(await interrupt(window, "close")).toBe(0);
  await expect(window).toHaveCount(0);
});

test("the sides come from the selection, the combat or the scene, and can be changed", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await bring(gm, "Town guards");
  await arrange(gm, "Town guards", { fallen: 4 });
  await run(gm, () => canvas.scene.tokens.getName("Sellsword").update({ disposition: 1 }));
  let window = await openRehearsal(gm);
  await expect(members(window, "Party")).toHaveText(["Brenna", "Corvin", "Sellsword"]);
  await expect(members(window, "Opposition")).toHaveText(["Bandit"]);
  await expect(window.getByLabel("How many of Bandit")).toHaveValue("2");

  await press(gm, window, "Move Sellsword to the other side");
  await press(gm, window, "Leave Corvin out");
  await window.getByLabel("Whom to add to Party").selectOption({ label: "Doc Reyes" });
  for (let times = 0; times < 2; times++) await press(gm, window, "Add to Party");
  await expect(members(window, "Party")).toHaveText(["Brenna", "Doc Reyes"]);
  await expect(members(window, "Opposition")).toHaveText(["Sellsword", "Bandit"]);
  await expect(window.getByLabel("How many of Doc Reyes")).toHaveValue("2");

  await gm.closeWindows();
  await run(gm, async () => {
    const combat = await Combat.create({ active: true });
    const fighting = ["Corvin", "Bandit"].map((name) => canvas.scene.tokens.getName(name));
    const combatants = fighting.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
  });
  await gm.select("Brenna");
  window = await openRehearsal(gm);
  await expect(members(window, "Party")).toHaveText(["Corvin"]);
  await gm.closeWindows();
  await gm.select("Sellsword", 0, { add: true });
  window = await openRehearsal(gm);
  await expect(members(window, "Party")).toHaveText(["Brenna", "Sellsword"]);
  await expect(window.getByLabel("How many of Bandit")).toHaveValue("1");
});

test("a bad number, an empty side and a deleted actor are each named, and nothing is played", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const window = await openRehearsal(gm);
  const refused = async (cause: string | RegExp) => {
    await press(gm, window, "Rehearse");
    await expect(statusOf(window)).toContainText(cause);
  };
  await window.getByLabel("Seed").fill("1.5");
  await refused("Seed must be a whole number from 0 to 999999.");
  await window.getByLabel("How many of Bandit").fill("");
  await refused("How many must be a whole number from 1 to 50.");
  await window.getByLabel("How many of Bandit").fill("48");
  await refused("At most 50 can take part");
  await press(gm, window, "Leave Bandit out");
  await arrange(gm, "Sellsword", { fallen: 1 });
  await refused("Each side needs someone who is not taken out.");
  await run(gm, () => game.actors.getName("Sellsword").delete());
  await refused("The actor Sellsword has been deleted.");
  await expect(figures(window)).toHaveText("");
});

test("sides that cannot harm each other are told so, and names stay text", async ({ table }) => {
  const odd = '<b class="planted">"x" {name} $& {{y}}';
  const gm = await table.seat("Gamemaster");
  for (const name of ["Brenna", "Bandit"]) await arrange(gm, name, {}, { Provoke: { attacks: "none" } });
  const window = await openDuel(gm);
  await run(gm, (name) => game.actors.getName("Brenna").update({ name }), odd);
  await expect(members(window, "Party")).toHaveText([odd]);
  await window.getByLabel("Kind of conflict").selectOption("mental");
  await press(gm, window, "Rehearse");
  await expect(figures(window)).toContainText("The party wins 0% The opposition wins 0% No one wins 100%");
  await expect(rowOf(window, "planted")).toContainText(`${odd} Has no attack`);
  await expect(gm.page.locator(".planted")).toHaveCount(0);
});

testIn("empty")("in an empty world it opens, and says what it needs", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const window = await openRehearsal(gm);
  await press(gm, window, "Add to Party");
  await expect(statusOf(window)).toHaveText("Choose an actor to add.");
  await press(gm, window, "Rehearse");
  await expect(statusOf(window)).toHaveText("Each side needs someone who is not taken out.");
});
