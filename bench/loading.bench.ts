import { gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { expect, test } from "../tests/browser/support/index.ts";
import { openTable } from "../tests/browser/support/fate-table.ts";
import { apply, button, defend, faces, press } from "../tests/browser/support/play.ts";
import { Seat } from "../tests/browser/support/seat.ts";
import { record } from "./figure.ts";

const CODE = /\/systems\/fate-sunder\/.*\.(m?js|css)$/;
const MOST_AT_START = 140_000;

test("bytes", async ({ table }) => {
  const page = await table.newPage("Gamemaster");
  const fetched: Response[] = [];
  page.on("response", (response) => CODE.test(new URL(response.url()).pathname) && fetched.push(response));
  const gm = new Seat(table, page, "Gamemaster");

  async function weigh(name: string, most?: number): Promise<void> {
    await gm.drawn();
    const bodies = await Promise.all(fetched.map((response) => response.body()));
    const value = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(value).toBeGreaterThan(0);
    record({ name, value, most, detail: `${bodies.length} files` });
  }

  await gm.join();
  await weigh("Bytes of JS and CSS at start, gzipped", MOST_AT_START);
  const atReady = fetched.length;

  await gm.target("Corvin");
  await gm.dice(faces(1));
  await press(gm, await gm.openSheet("Sellsword"), "Attack with Longsword");
  await defend(gm, "Corvin", 0);
  await apply(gm, "Corvin");
  await expect(gm.lastCard).toContainText("is sundered");
  record({ name: "Script requests between ready and an applied hit", value: fetched.length - atReady, most: 0 });

  const menu = (key) =>
    gm.evaluate(async (key) => void (await new (game.settings.menus.get(`fate-sunder.${key}`).type)().render()), key);
  const tool = async (name) => (await gm.sidebar("Actors")).getByRole("button", { name }).press("Enter");
  const tableTool = async (name) => button(await openTable(gm), name).press("Enter");
  const openers = [
    () => menu("worldSetup"),
    () => menu("selfCheck"),
    () => tool(/^Import/),
    () => tool(/^Nameless/),
    () => tableTool(/^Milestone/),
    () => tableTool(/^Camp/),
  ];
  const files = [];
  for (const open of openers) {
    await gm.closeWindows();
    const before = fetched.length;
    await open();
    await expect.poll(() => fetched.length).toBeGreaterThan(before);
    await gm.drawn();
    files.push(fetched.length - before);
  }
  record({
    name: "Files that an on-demand window loads, at most",
    value: Math.max(...files),
    most: 2,
    detail: `${files.length} windows`,
  });
});
