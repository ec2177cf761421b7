import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { playwrightArguments } from "../../tools/browser-arguments.ts";
import { findBrowser } from "../../tools/browser.ts";
import { scratch } from "./scratch.ts";

const FILES = ["fight.test.ts", "firefight.test.ts", "wounds.test.ts", "support/wounds.ts"];

afterEach(() => vi.unstubAllEnvs());

test.each(["/home/wounds/tests/browser/", "C:\\wounds\\tests\\browser\\"])(
  "a name picks by file alone in %s",
  (folder) => {
    const [, ...patterns] = playwrightArguments(["wounds"], FILES);
    const picked = FILES.filter((file) => patterns.some((pattern) => new RegExp(pattern).test(folder + file)));
    expect(picked).toEqual(["wounds.test.ts"]);
  },
);

test("flags and their values go on to Playwright", () => {
  expect(playwrightArguments(["--project", "v14"], FILES)).toEqual(["test", "--project", "v14"]);
  expect(playwrightArguments(["fight", "-g", "a tie"], FILES).slice(3)).toEqual(["-g", "a tie"]);
});

test("a name that no test has is an error that lists the tests", () => {
  expect(() => playwrightArguments(["support"], FILES)).toThrow(/"support".*fight\.test\.ts/);
});

test("the browser named in CHROME_PATH comes before one on the path, and must exist", () => {
  const folder = scratch({ chromium: "", mine: "" });
  vi.stubEnv("PATH", folder);
  vi.stubEnv("CHROME_PATH", "");
  expect(findBrowser()).toBe(path.join(folder, "chromium"));
  vi.stubEnv("CHROME_PATH", path.join(folder, "mine"));
  expect(findBrowser()).toBe(path.join(folder, "mine"));
  vi.stubEnv("CHROME_PATH", path.join(folder, "gone"));
  expect(findBrowser).toThrow("does not exist");
});
