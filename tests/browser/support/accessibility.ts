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

/** A theme changes only colours, so the second is held to those rules alone. The chat log's is the page's opposite. */
export async function expectAccessibleInBothThemes(seat: Seat, selector: string) {
  await expect(seat.page.locator(selector).first()).toBeVisible();
  const isDark = await seat.page.evaluate(() => document.body.classList.contains("theme-dark"));
  const [first, second] = isDark ? (["dark", "light"] as const) : (["light", "dark"] as const);
  await seat.theme(first, second);
  await expectAccessible(seat.page, selector);
  await seat.theme(second, first);
  await expectAccessible(seat.page, selector, COLOUR_RULES);
}
