import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    exclude: ["tests/browser/**"],
    // Only a guard against hangs: some tests build the system, on machines of any speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
