import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser.ts";

const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const LAUNCH = { executablePath: findBrowser(), args: OFFLINE };

/** Nobody watches these pages, and each is gone before optimising its code could pay. The benchmark does without. */
const THRIFTY = {
  contextOptions: { reducedMotion: "reduce" as const },
  launchOptions: {
    ...LAUNCH,
    args: [...OFFLINE, "--js-flags=--invocation-count-for-turbofan=60000 --invocation-count-for-maglev=8000"],
  },
};

export default defineConfig<{ generation: 13 | 14 }>({
  testDir: "tests/browser",
  testMatch: "*.test.ts",
  globalSetup: "./tests/browser/support/setup.ts",
  outputDir: process.env.TEST_RESULTS ?? "test-results",
  fullyParallel: true,
  workers: Math.min(4, availableParallelism()),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    launchOptions: LAUNCH,
  },
  projects: [
    { name: "v13", use: { ...THRIFTY, generation: 13 } },
    // A test that can differ on v14 opts in by ending its title with "@v14". With ALL_ON_V14=1 they all play there.
    { name: "v14", grep: process.env.ALL_ON_V14 ? undefined : /@v14/, use: { ...THRIFTY, generation: 14 } },
  ],
});
