import { names, open, stored, windowOf } from "../browser/support/self-check.ts";
import { expect, test, testIn } from "./support/index.ts";

/** These read styles and dragging. The browser's test of the self-check sees them pass. */
const NEED_A_BROWSER = ["sheet-parts", "theme-classes"];

/** Time is made to pass, since a check that fails first waits for what never comes. */
async function finished(gm) {
  const window = windowOf(gm);
  const status = window.locator("[role=status]");
  for (let quarters = 0; quarters < 600 && !(await status.textContent()).includes("passed"); quarters++)
    await gm.table.pass(0.25);
  await expect(status).toContainText("passed");
  return window.getByRole("textbox", { name: "Report" }).inputValue();
}

async function run(gm) {
  await (await open(gm)).press("Enter");
  return finished(gm);
}

test("on a host that breaks assumptions it fails, names them, and still tidies up @slow", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const before = stored(table);
  await gm.dice(Array(200).fill(-1));
  await gm.evaluate(() => {
    // These writes still resolve to their documents, so only what was stored shows the loss.
    Hooks.on("preUpdateItem", (item, changes) => {
      if (item.parent?.isToken) delete changes.system.marks;
    });
    Hooks.on("preUpdateActor", (_actor, changes) => void delete changes.items);
    Hooks.on("preDeleteSetting", (setting) => !setting._source.value.includes("claim"));
    Hooks.on("renderChatMessageHTML", (_message, element) => element.classList.remove("chat-message"));
    TokenDocument.prototype.getBarAttribute = function (_name, { alternative } = {}) {
      if (alternative) throw new Error("No such bar.");
      return null;
    };
  });
  const report = await run(gm);
  const failed = names(
    report.split("\n\n").find((block) => block.startsWith("Failed")),
    "FAIL",
  );
  expect(failed).toEqual(
    expect.arrayContaining(["fight-stress-unlinked", "token-writes", "actor-items", "writer-journal", "empty-message"]),
  );
  expect(failed).not.toContain("keyed-fields");
  expect(report).toContain('FAIL writer-journal: saw {"heard":true,"writer":true,"deleted":false');
  expect(report).toContain("FAIL derived-bars: stopped by an error: No such bar.");
  expect(stored(table)).toEqual(before);
});

test("it clears up after an interrupted run, and spares namesakes and copies @slow", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const before = stored(table);
  await (await open(gm)).press("Enter");
  await expect.poll(() => table.messages().length, { timeout: 90_000, interval: 5 }).toBeGreaterThan(1);
  await gm.reload();
  const kept = await gm.evaluate(async () => {
    const leftover = game.actors.find(({ name }) => name.startsWith("Self-check Character"));
    const copy = await leftover.clone({}, { save: true });
    return [copy.id, (await Actor.create({ name: leftover.name, type: "character" })).id];
  });
  expect(table.world.documents("Scene")).toHaveLength(before.Scene.length + 1);

  // The server also turns the next run's scene down, so that run stops halfway through making its documents.
  table.world.rejectNext(1, ({ action, documentName }) => action === "create" && documentName === "Scene");
  const report = await run(gm);
  expect(names(report, "FAIL")).toEqual(["scratch-made"]);
  expect(names(report, "pass")).toEqual(["leftovers-removed", "scratch-removed"]);
  const after = stored(table);
  expect(after.Actor.splice(-2).map(({ _id }) => _id)).toEqual(kept);
  expect(after).toEqual(before);
});

testIn("firefight")(
  "under Wounds a double click runs it once, and a player is shown nothing @slow",
  async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const player = await table.seat("Player 1");
    await player.evaluate(() => {
      globalThis.shown = [];
      for (const kind of ["ChatMessage", "Actor", "Item"])
        Hooks.on(`create${kind}`, (made) => void (made.visible && shown.push(made.uuid)));
    });
    const before = stored(table);
    await (await open(gm)).dblclick();
    expect(names(await finished(gm), "FAIL")).toEqual(NEED_A_BROWSER);
    expect(stored(table)).toEqual(before);
    const created = (kind) => table.writes.filter((write) => write.action === "create" && write.documentName === kind);
    expect(created("Scene")).toHaveLength(1);
    expect(created("ChatMessage").flatMap(({ data }) => data.filter(({ sound }) => sound))).toEqual([]);
    expect(await player.evaluate(() => shown)).toEqual([]);
    expect(await player.notifications()).toEqual([]);
  },
);

test("a second GM can run it under the house rules, while the first keeps the books @slow", async ({ table }) => {
  const seats = [await table.seat("Gamemaster"), await table.seat("Second GM")];
  const [keeper, gm] = (await seats[0].evaluate(() => game.user.isActiveGM)) ? seats : seats.toReversed();
  for (const rule of ["oneBox", "sturdyShields", "forgivingWounds", "armourTraining"]) await gm.setting(rule, true);
  await gm.dice(Array(200).fill(1));
  const before = stored(table);
  expect(names(await run(gm), "FAIL")).toEqual(NEED_A_BROWSER);
  expect(stored(table)).toEqual(before);
  expect(await keeper.notifications()).toEqual([]);
});
