import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

/** Runs axe's WCAG 2.1 AA rules on the page, or on what a CSS selector matches. */
export async function expectAccessible(page: Page, selector = "html") {
  const { violations } = await new AxeBuilder({ page }).include(selector).withTags(STANDARDS).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
}
