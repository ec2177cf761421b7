import path from "node:path";

/** Playwright matches against the whole path, in which the checkout's own folders must play no part. */
function patternFor(file: string): string {
  const parts = ["tests", "browser", ...file.split("/")].map((part) => part.replace(/[^\w-]/g, "\\$&"));
  return `${parts.join("[\\\\/]")}$`;
}

/** Leading words pick among the files of tests/browser by name. All from the first flag on is Playwright's. */
export function playwrightArguments(args: readonly string[], files: readonly string[]): string[] {
  const firstFlag = args.findIndex((arg) => arg.startsWith("-"));
  const names = firstFlag < 0 ? args : args.slice(0, firstFlag);
  const tests = files.filter((file) => file.endsWith(".test.ts"));
  const picked = names.flatMap((name) => {
    const matching = tests.filter((file) => path.basename(file).toLowerCase().includes(name.toLowerCase()));
    if (matching.length > 0) return matching;
    throw new Error(`No browser test has "${name}" in its file name. There are: ${tests.join(", ") || "none"}.`);
  });
  return ["test", ...new Set(picked.map(patternFor)), ...args.slice(names.length)];
}
