import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const [sourced, assumed] = readFileSync("docs/foundry.md", "utf8").split("\n## Assumed\n");
// Read as text, since the checks themselves load only in Foundry.
const [assumedChecks, sourcedChecks] = readFileSync("module/self-check/assumptions.ts", "utf8").split(
  "const RELIED_ON",
);

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);
const checks = (source: string) => found(source, /^ {2}"([\w-]+)":/gm).sort();

test("the page on Foundry and the self-check list the same names", () => {
  expect(checks(assumedChecks)).toContain("invalid-write");
  expect(found(assumed, /^\| `([\w-]+)`/gm).sort()).toEqual(checks(assumedChecks));
  expect(checks(sourcedChecks)).toContain("token-writes");
  expect(found(sourced, /\| `([\w-]+)` +\|$/gm).sort()).toEqual(checks(sourcedChecks));
});

test("the page on Foundry names only files that exist", () => {
  const paths = found(sourced, /^\|[^|]+\|([^|]+)\|/gm).flatMap((where) => found(where, /`(.+?)`/g));
  expect(paths).toContain("play/store.ts");
  expect(paths.filter((path) => !existsSync(`module/${path}`) && !existsSync(path))).toEqual([]);
});
