import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

export default defineConfig({
  testMatch: "*.bench.ts",
  globalSetup: "../tests/browser/support/setup.ts",
  outputDir: process.env.TEST_RESULTS ?? "../test-results",
  reporter: "./reporter.ts",
  workers: 1,
  timeout: 900_000,
  expect: tests.expect,
  use: tests.use,
});
