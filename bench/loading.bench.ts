import type { Response } from "@playwright/test";
import { expect, test } from "../tests/browser/support/index.ts";
import { apply, defend, faces, press } from "../tests/browser/support/play.ts";
import { Seat } from "../tests/browser/support/seat.ts";
import { record } from "./figure.ts";

const CODE = /\/systems\/fate-sunder\/.*\.(m?js|css)$/;
const MOST_AT_START = 120_000;

test("bytes", async ({ table }) => {
  const page = await table.newPage("Gamemaster");
  const fetched: Response[] = [];
  page.on("response", (response) => CODE.test(new URL(response.url()).pathname) && fetched.push(response));
  const gm = new Seat(table, page, "Gamemaster");

  async function weigh(name: string, most?: number): Promise<void> {
    await gm.drawn();
    const bodies = await Promise.all(fetched.map((response) => response.body()));
    const value = bodies.reduce((sum, body) => sum + body.length, 0);
    expect(value).toBeGreaterThan(0);
    record({ name, value, most, detail: `${bodies.length} files` });
  }

  await gm.join();
  await weigh("Bytes of JS and CSS at start", MOST_AT_START);

  await gm.target("Corvin");
  await gm.dice(faces(1));
  await press(gm, await gm.openSheet("Sellsword"), "Attack with Longsword");
  await defend(gm, "Corvin", 0);
  await apply(gm, "Corvin");
  await expect(gm.lastCard).toContainText("sundered");
  await weigh("… after a sheet and a whole exchange");

  fetched.length = 0;
  await gm.join();
  await expect(gm.lastCard).toContainText("sundered");
  await weigh("… at start, with that exchange in the log", MOST_AT_START);
});
