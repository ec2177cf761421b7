import german from "../../lang/de.json" with { type: "json" };
import spanish from "../../lang/es.json" with { type: "json" };
import { expect, test } from "./support/index.ts";
import { bring, faces, give, press, run } from "./support/play.ts";

/** The texts that stick out of their own box or of the window or card, or that have a word broken over two lines. */
function overflowing(locator) {
  return locator.evaluate((root) => {
    const edge = root.getBoundingClientRect().right + 1;
    const textsOf = (element) => [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    const breaksWord = (node) =>
      [...node.data.matchAll(/\p{L}+/gu)].some(({ index, 0: word }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return range.getClientRects().length > 1;
      });
    const sticksOut = (element) =>
      element.scrollWidth > element.clientWidth + 1 || element.getBoundingClientRect().right > edge;
    return [...root.querySelectorAll("*")]
      .filter((element) => textsOf(element).length > 0 && element.checkVisibility() && !element.closest(".sr-only"))
      .filter((element) => sticksOut(element) || textsOf(element).some(breaksWord))
      .map((element) => element.textContent.trim());
  });
}

async function expectToFit(table, language: string, { Control }) {
  const gm = await table.seat("Gamemaster");
  await run(gm, (language) => game.settings.set("core", "language", language), language);
  await gm.reload();
  await bring(gm, "Town guards");
  await give(gm, "Brenna", "shields", "Kite shield");
  await give(gm, "Brenna", "armour", "Mail hauberk");
  await give(gm, "Brenna", "stunts", "Everything Behind It");
  await give(gm, "Brenna", "extras", "Fire bolt");

  async function expectEveryTabToFit(sheet) {
    for (const tab of [null, ...(await sheet.locator(".tabs [data-tab]").all()).slice(1)]) {
      await tab?.click();
      expect.soft(await overflowing(sheet)).toEqual([]);
    }
    await gm.closeWindows();
  }

  for (const name of ["Brenna", "Sellsword", "Town guards"]) await expectEveryTabToFit(await gm.openSheet(name));
  for (const type of ["weapon", "shield", "armour", "skill", "stunt", "extra"]) {
    await run(
      gm,
      (type) =>
        game.actors
          .getName("Brenna")
          .items.find((item) => item.type === type)
          .sheet.render(true),
      type,
    );
    await expectEveryTabToFit(gm.page.locator(".sunder-item"));
  }

  await gm.dice([...faces(4), ...faces(-4)]);
  await run(gm, () => {
    const actor = game.actors.getName("Sellsword");
    const targets = [canvas.scene.tokens.getName("Brenna")];
    return game.system.api.attack(actor, actor.items.getName("Longsword"), { targets });
  });
  for (const step of [Control.defend, Control.apply, Control.undo]) {
    expect((await gm.lastCard.boundingBox()).width).toBeLessThanOrEqual(300);
    expect.soft(await overflowing(gm.lastCard)).toEqual([]);
    await press(gm, gm.lastCard, step);
  }
}

test("German, with the longest words, fits every sheet and a card", ({ table }) =>
  expectToFit(table, "de", german.SUNDER));

test("so does Spanish, with its long phrases", ({ table }) => expectToFit(table, "es", spanish.SUNDER));

test("on a laptop at 125%, in German, the last control of every window can be reached", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { viewport: { width: 1093, height: 614 } });
  await run(gm, () => game.settings.set("core", "language", "de"));
  await gm.reload();
  const seen = [];
  const expectReachable = async () => {
    await table.settled();
    const windows = await gm.page.locator(".application.fate-sunder:has(.window-content)").evaluateAll((all) =>
      all.map((window) => {
        const last = [...window.querySelectorAll("button, input, select")].findLast((each) => each.checkVisibility());
        // As a wheel does. `scrollIntoView` would also move a box that only clips.
        for (let box = last; box !== window; box = box.parentElement)
          if (/auto|scroll/.test(getComputedStyle(box).overflowY))
            box.scrollTop += last.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom;
        const edge = Math.min(innerHeight, window.getBoundingClientRect().bottom);
        return {
          title: window.querySelector(".window-title").textContent,
          cut: last.getBoundingClientRect().bottom > edge + 1,
        };
      }),
    );
    seen.push(...windows.map(({ title }) => title));
    expect.soft(windows.filter(({ cut }) => cut)).toEqual([]);
    await gm.closeWindows();
  };
  const openTable = async () => {
    await gm.page.getByRole("button", { name: german.SUNDER.Table.tool.table }).first().press("Enter");
    await gm.page.locator("#sunder-table").waitFor();
  };
  await gm.select("Brenna");
  for (const { key } of await gm.evaluate(() => [...game.settings.menus.values()].map(({ key }) => ({ key })))) {
    await run(gm, (key) => new (game.settings.menus.get(`fate-sunder.${key}`).type)().render(true), key);
    await expectReachable();
  }
  await openTable();
  const tools = gm.page.locator("#sunder-table :is([data-action=tool], [data-action=end])");
  for (let index = 0, count = await tools.count(); index < count; index++) {
    await tools.nth(index).dispatchEvent("click");
    await expectReachable();
    await openTable();
  }
  await gm.openSheet("Brenna");
  await expectReachable();
  expect(new Set(seen).size).toBeGreaterThan(10);
});
