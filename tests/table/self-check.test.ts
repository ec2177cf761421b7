import { expect, test } from "./support/index.ts";

async function open(gm) {
  await (await gm.openSettings()).getByRole("button", { name: "Self-check" }).click();
  const window = gm.page.locator("#fate-sunder-self-check");
  await expect(window.getByRole("button", { name: "Run" })).toBeFocused();
  return window;
}

async function finished(gm) {
  const window = gm.page.locator("#fate-sunder-self-check");
  await expect(window.getByRole("status")).toContainText("passed", { timeout: 150_000 });
  await gm.table.settled();
  return window.getByRole("textbox", { name: "Report" }).inputValue();
}

async function run(gm) {
  await (await open(gm)).getByRole("button", { name: "Run" }).press("Enter");
  return finished(gm);
}

const lines = (report: string, verdict: string) => report.split("\n").filter((line) => line.startsWith(`${verdict} `));
const names = (found: string[]) => found.map((line) => /^\w+ ([\w-]+):/.exec(line)[1]);
const section = (report: string, heading: string) =>
  report
    .split("\n\n")
    .find((block) => block.startsWith(heading))
    .split("\n")
    .slice(1);

function stored(table) {
  const { documents, packs } = JSON.parse(table.world.snapshot());
  return {
    documents: { ...documents, Setting: documents.Setting.filter(({ key }) => !key.includes(".journal.")) },
    packs,
  };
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
  const failed = names(section(report, "Failed"));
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
  await (await open(gm)).getByRole("button", { name: "Run" }).press("Enter");
  await expect.poll(() => table.messages().length, { timeout: 90_000, interval: 5 }).toBeGreaterThan(1);
  await gm.reload();
  const kept = await gm.evaluate(async () => {
    const leftover = game.actors.find(({ name }) => name.startsWith("Self-check Character"));
    const copy = await leftover.clone({}, { save: true });
    return [copy.id, (await Actor.create({ name: leftover.name, type: "character" })).id];
  });
  expect(table.world.documents("Scene")).toHaveLength(before.documents.Scene.length + 1);

  // The server also turns the next run's scene down, so that run stops halfway through making its documents.
  table.world.rejectNext(1, ({ action, documentName }) => action === "create" && documentName === "Scene");
  const report = await run(gm);
  expect(names(lines(report, "FAIL"))).toEqual(["scratch-made"]);
  expect(names(lines(report, "pass"))).toEqual(["leftovers-removed", "scratch-removed"]);
  const after = stored(table);
  expect(after.documents.Actor.splice(-2).map(({ _id }) => _id)).toEqual(kept);
  expect(after).toEqual(before);
});
