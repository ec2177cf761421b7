import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import type { Seat } from "./seat.ts";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Runs axe's WCAG 2.1 AA rules on the page, or on what a CSS selector matches. */
export async function expectAccessible(page: Page, selector = "html", rules = STANDARDS) {
  // Loading axe costs more than running it, so a page loads it once.
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(`${axe.source}; undefined`);
  const found = await page.evaluate(
    async ([selector, runOnly]) => {
      const { violations } = await globalThis.axe.run(selector, { runOnly, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      );
    },
    [selector, rules],
  );
  expect(found).toEqual([]);
}

/**
 * A theme changes only colours, so the second is held to those rules alone. The chat log's is the page's opposite.
 * Changing the theme turns to the chat tab, and `show` brings back what that hides.
 */
export async function expectAccessibleInBothThemes(seat: Seat, selector: string, show?: () => Promise<unknown>) {
  const shown = async () => {
    await show?.();
    await expect(seat.page.locator(selector).first()).toBeVisible();
  };
  // A dialog that opened later would take the key that is meant for the theme's switch.
  await shown();
  const isDark = await seat.page.evaluate(() => document.body.classList.contains("theme-dark"));
  const [first, second] = isDark ? (["dark", "light"] as const) : (["light", "dark"] as const);
  for (const [page, chat, rules] of [
    [first, second, STANDARDS],
    [second, first, COLOUR_RULES],
  ] as const) {
    await seat.theme(page, chat);
    await shown();
    await expectAccessible(seat.page, selector, rules);
  }
}
