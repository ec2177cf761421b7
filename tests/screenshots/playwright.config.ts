import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

export default defineConfig({
  testMatch: "screenshots.ts",
  globalSetup: "../browser/support/setup.ts",
  outputDir: process.env.TEST_RESULTS ?? "../../test-results",
  reporter: tests.reporter,
  workers: 1,
  timeout: tests.timeout,
  expect: tests.expect,
  use: tests.use,
});
