import { expect, expectAccessible, test } from "./support/index.ts";
import { lines, names, open, stored, windowOf } from "./support/self-check.ts";

test.describe.configure({ timeout: 180_000 });

/** An ending would act on the whole world, and the rest are declared only so that older worlds can be migrated. */
const NOT_POSTED = ["recap", "decision", "invoke", "outcome", "reply"];

test("it passes and leaves the world as it was @v14", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async () => {
    await game.system.api.attack(game.actors.getName("Brenna"), "unarmed");
  });
  await gm.reload();
  await gm.target("Brenna");
  await gm.select("Sellsword");
  await (await gm.sidebar("Combat")).getByRole("button", { name: "Add selected tokens" }).click();
  await table.settled();
  await gm.rollMode("Blind GM Roll");
  await gm.openHud("Sellsword");
  const seat = () =>
    gm.evaluate(() => [canvas.scene.id, [...game.user.targets].map(({ name }) => name), { ...localStorage }]);
  const before = { world: stored(table), seat: await seat(), writes: table.writes.length };

  await (await open(gm)).press("Enter");
  const window = windowOf(gm);
  await expect(window.getByRole("status")).toContainText("passed", { timeout: 150_000 });
  await table.settled();
  const report = await window.getByRole("textbox", { name: "Report" }).inputValue();
  expect(lines(report, "FAIL")).toEqual([]);
  expect(names(report, "skip")).toEqual([
    "hidden-sound",
    "menu-render",
    "portrait-submit",
    "keys-reclaim",
    "lazy-files",
    "floating-lines",
    "socket-answer",
    "player-turns",
    "hidden-drawing",
  ]);
  expect(report).toContain("skip player-turns: not testable from one seat");
  const { Actor, Item, ChatMessage } = table.world.system.manifest.documentTypes;
  expect(names(report, "pass")).toEqual(
    expect.arrayContaining([
      ...Object.keys({ ...Actor, ...Item }).map((type) => `sheet-${type}`),
      ...Object.keys(ChatMessage).flatMap((type) => (NOT_POSTED.includes(type) ? [] : `card-${type}`)),
      ...["stress", "wounds", "ratings"].flatMap((ruleset) => [`fight-${ruleset}-linked`, `fight-${ruleset}-unlinked`]),
    ]),
  );
  expect(report).toContain(`Foundry: ${table.world.generation}.`);
  for (const kind of ["Actor", "Scene", "User"])
    for (const { name } of table.world.documents(kind)) expect(report).not.toContain(name);

  expect(stored(table)).toEqual(before.world);
  expect(await seat()).toEqual(before.seat);
  expect(table.writes.slice(before.writes).filter(({ documentName }) => documentName === "Setting")).toEqual([]);

  expect(await window.getByRole("textbox", { name: "Report" }).evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  await expectAccessible(gm.page, "#fate-sunder-self-check");
  await window.getByRole("button", { name: "Copy report" }).click();
  await expect(window.getByRole("status")).toHaveText("The report is copied.");
  expect(await gm.evaluate(() => practice.copied)).toEqual([await window.getByRole("textbox").inputValue()]);
  expect(await gm.evaluate(() => practice.copied[0])).toMatch(/0 failed.*directory-markup/s);
});

test("none of its code is fetched until it is asked for, and opening it writes nothing", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const fetched: Promise<string>[] = [];
  gm.page.on("response", (response) => {
    if (/\/systems\/.*\.(mjs|hbs)$/.test(response.url())) fetched.push(response.text());
  });
  const ours = async () => (await Promise.all(fetched)).filter((text) => /SelfCheck\.|sunder-self-check/.test(text));
  await gm.reload();
  await gm.openSettings();
  await gm.drawn();
  expect(fetched.length).toBeGreaterThan(0);
  expect(await ours()).toHaveLength(0);
  await open(gm);
  expect(await ours()).not.toHaveLength(0);
  expect(table.writes).toEqual([]);
});
