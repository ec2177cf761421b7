import { defineConfig } from "vitest/config";

/** These take too long for `npm run test:quick`. */
const LONG = "tests/{simulation,tools}/**/*.test.ts";

/** Of the pageless table, `npm run test:quick` plays only these: a hit under each ruleset, and what leads to it. */
const QUICK = "{fight,invokes,gear,sheets,wounds,ratings}";

/**
 * A seat's realm leaves much garbage, and is gone before optimising its code could pay. So the engine optimises only
 * what has run for long, such as the light DOM. Its flags for that changed after Node 20.
 */
const ENGINE = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  ...(process.version.startsWith("v20.")
    ? ["--interrupt-budget=2000000"]
    : ["--invocation-count-for-turbofan=60000", "--invocation-count-for-maglev=8000"]),
];

export default defineConfig(({ mode }) => ({
  test: {
    // Only a guard against hangs: some tests build the system, on machines of any speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Files share a worker's modules, and with them its bundles. Every client has a realm of its own anyway.
    isolate: false,
    maxWorkers: "100%",
    execArgv: ENGINE,
    projects: [
      {
        extends: true,
        test: { name: "units", include: ["tests/**/*.test.ts"], exclude: ["tests/{browser,table}/**", LONG] },
      },
      { extends: true, test: { name: "long", include: [LONG] } },
      // These play on v13. One whose title ends in "@v14" plays there too, and with ALL_ON_V14=1 they all do.
      // `npm run test:quick` leaves out those runs, and any test with "@slow" in its title.
      {
        extends: true,
        test: {
          name: "table",
          include: [`tests/table/${mode === "quick" ? QUICK : "*"}.test.ts`],
          globalSetup: "tests/table/support/setup.ts",
        },
      },
    ],
  },
}));
