/** Here, and not with the tools' tests, since the pageless table has built the system already. */
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { built } from "./support/built.ts";

test("the built system holds every file that its manifest and stylesheet name", () => {
  const read = (file) => readFileSync(path.join(built.dist, file), "utf8");
  const { esmodules, styles, languages, packs } = JSON.parse(read("system.json"));
  const named = [
    ...esmodules,
    ...styles.map((style) => style.src),
    ...languages.map((language) => language.path),
    ...packs.map((pack) => `${pack.path}/CURRENT`),
    ...[...read("fate-sunder.css").matchAll(/url\(["']?(?!data:)([^"')]+)/g)].map(([, url]) => url),
    "LICENSE",
    "CREDITS.md",
    "assets/fonts/OFL.txt",
  ];
  expect(named.filter((file) => !existsSync(path.join(built.dist, file)))).toEqual([]);
});
