import { expect, expectAccessible, expectAccessibleInBothThemes, test } from "./support/index.ts";

test("the landing page says what it is, and opens a seat in a new tab", async ({ table }) => {
  const page = await table.newPage("Visitor");
  await page.goto(table.url);
  await expect(page.getByText("This is not Foundry VTT")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(3);
  await expectAccessible(page);
  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Player 1" }).click();
  await expect((await opened).getByRole("button", { name: "Brenna" })).toBeVisible();
});

test("a player selects and moves only their own token, and targets any that they see", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player 1")];
  const { x } = table.token("Brenna");
  await player.token("Brenna").click();
  await player.token("Sellsword").click();
  expect(await player.evaluate(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Brenna"]);
  await player.token("Brenna").press("ArrowRight");
  await expect.poll(() => table.token("Brenna").x).toBe(x + 100);

  const targets = () => player.evaluate(() => [...game.user.targets].map(({ document }) => document.uuid));
  await player.token("Sellsword").hover();
  await player.page.keyboard.press("t");
  await player.target("Bandit", 1, { add: true });
  expect(await targets()).toEqual([table.token("Sellsword").uuid, table.token("Bandit", 1).uuid]);

  await (await gm.openHud("Sellsword")).getByRole("button", { name: "Hide token" }).click();
  await expect(player.token("Sellsword")).toBeHidden();
  expect(await targets()).toEqual([table.token("Bandit", 1).uuid]);
});

test("an actor dragged from a compendium becomes a token, and an item dragged to a sheet is copied", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  await gm.dragFromCompendium("combatants", "Bandit", gm.page.getByRole("group", { name: "Board" }));
  const placed = table.world
    .documents("Scene")
    .find(({ active }) => active)
    .tokens.at(-1);
  expect(placed).toMatchObject({ name: expect.stringMatching(/^Bandit \(\d+\)$/), actorLink: false });
  await expect(gm.token(placed.name)).toBeVisible();

  await gm.dragFromCompendium("shields", "Kite shield", await gm.openSheet("Brenna"));
  expect(table.item("Brenna", "Kite shield").type).toBe("shield");
});

test("an application merges its options and goes through its life cycle in order", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.page.route("**/probe.hbs", (route) =>
    route.fulfill({ body: '<div><input name="note" value="{{text}}"></div>' }),
  );
  const result = await gm.evaluate(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    const steps = [];
    class Probe extends HandlebarsApplicationMixin(ApplicationV2) {
      static DEFAULT_OPTIONS = { classes: ["probe"], window: { title: "<b>Probe</b>" } };
      static PARTS = { body: { template: `systems/${game.system.id}/probe.hbs` } };
    }
    for (const step of [
      "_prepareContext",
      "_preFirstRender",
      "_preRender",
      "_onFirstRender",
      "_onRender",
      "_onClose",
    ]) {
      const inherited = Probe.prototype[step];
      Probe.prototype[step] = function (...parameters) {
        steps.push(step);
        return inherited.apply(this, parameters);
      };
    }
    const probe = await new Probe({ classes: ["given"] }).render({ force: true });
    const first = steps.splice(0);
    const before = probe.element.querySelector("input");
    before.focus();
    await probe.render();
    const { className } = probe.element;
    const [title, refocused] = [probe.window.title.textContent, !before.isConnected && document.activeElement.name];
    await probe.close();
    return { first, later: steps, className, title, refocused };
  });
  expect(result).toEqual({
    first: ["_prepareContext", "_preFirstRender", "_preRender", "_onFirstRender", "_onRender"],
    later: ["_prepareContext", "_preRender", "_onRender", "_onClose"],
    className: "application probe given",
    title: "<b>Probe</b>",
    refocused: "note",
  });
});

test("a dialog reads its form by the type of each control, and gives null when dismissed", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const content = `<input name="count" type="number"><input name="on" type="checkbox"><input name="off" disabled>
    <input name="side" type="radio" value="left"><input name="side" type="radio" value="right" checked>
    <input name="tags" type="checkbox" value="a" checked><input name="tags" type="checkbox" value="b">
    <select name="size" data-dtype="Number"><option>2</option></select>`;
  const ask = () =>
    gm.evaluate((content) => foundry.applications.api.DialogV2.input({ window: { title: "Ask" }, content }), content);
  const confirm = gm.page.getByRole("dialog", { name: "Ask" }).getByRole("button", { name: "Confirm" });

  const [answer] = await Promise.all([ask(), confirm.click()]);
  expect(answer).toEqual({ count: null, on: false, side: "right", tags: ["a", null], size: 2 });
  await expect(confirm).toHaveCount(0);
  const [dismissed] = await Promise.all([ask(), confirm.press("Escape")]);
  expect(dismissed).toBeNull();
});

test("a notification keeps markup and drops scripts, and unknown API is an error", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(
    () => void ui.notifications.warn('<b onclick="steal()">Mind</b><script>steal()</script>', { permanent: true }),
  );
  expect(await gm.page.getByRole("status", { name: "Notifications" }).locator("p").first().innerHTML()).toBe(
    "<b>Mind</b>",
  );
  await expect(gm.evaluate(() => foundry.applications.ux.ContextMenu)).rejects.toThrow("not offered");

  await gm.evaluate(() => void setTimeout(() => canvas.lighting));
  await expect.poll(() => table.problems.unexpected()).toEqual([expect.stringContaining("canvas.lighting")]);
  table.expectError(/canvas\.lighting/);
});

test("the table passes axe, light or dark", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.page.getByRole("textbox", { name: "Chat message" }).fill("<i>Hello</i>");
  await gm.page.keyboard.press("Enter");
  await expect(gm.lastCard).toContainText("<i>Hello</i>");
  await expectAccessibleInBothThemes(gm, "body", () => gm.openHud("Brenna"));
  await gm.openCompendium("weapons");
  await gm.openSettings();
  await expectAccessibleInBothThemes(gm, "body", () => gm.sidebar("Actors"));
});
