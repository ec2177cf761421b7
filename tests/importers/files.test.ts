import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { MAX_ACTORS, MAX_ENTRIES } from "../../module/importers/records.ts";
import { MAX_BYTES } from "../../module/importers/json.ts";
import { ROOT } from "../../tools/project.ts";
import { futureTable } from "../migrations/future-table.ts";
import { bytesOf, fari, fateX, official, oldOfficial, settings } from "./exports.ts";
import { read, readAll, readBytes } from "./reading.ts";

const SOURCES = { current: official(), old: oldOfficial(), fateX: fateX(), Fari: fari(), settings: settings() };
const stringly = (_key, value) => (["number", "boolean"].includes(typeof value) ? String(value) : value);

const SAVINGS = {
  "a byte order mark": (text) => Buffer.from(`\ufeff${text}`),
  "a Markdown fence": (text) => Buffer.from(["```json", text, "```"].join("\n")),
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n").replaceAll("\\n", "\\r\\n")),
  "numbers as strings": (text) => Buffer.from(JSON.stringify(JSON.parse(text), stringly)),
};

describe.each(Object.entries(SOURCES))("the %s shape", (_shape, source) => {
  const clean = bytesOf(source);

  test.each(Object.entries(SAVINGS))("gives the same with %s", (_name, save) => {
    expect(readBytes(save(clean.toString()))).toEqual(readBytes(clean));
  });

  test("is refused with the parser's own words, wherever it is cut off", () => {
    for (let end = 1; end < clean.length - 1; end += 7)
      expect(readBytes(clean.subarray(0, end))).toMatch(/JSON is damaged: .*JSON|not UTF-8/);
  });
});

test.each([
  [Buffer.from(" \n"), "is empty"],
  [Buffer.from("\x89PNG\r\n", "latin1"), "not UTF-8"],
  [Buffer.from("Grüße\nSkills: Fight +1", "latin1"), "Save it as UTF-8"],
  [Buffer.from('\ufeff{"name": "A"}', "utf16le"), "Save it as UTF-8"],
  [Buffer.from('{"name": "A"}', "utf16le"), "Save it as UTF-8"],
  [Buffer.from('{"name": "A",, "type": 1}'), "JSON is damaged"],
  [Buffer.alloc(MAX_BYTES + 1, " "), "larger than the limit of 5 MB"],
  [bytesOf([1, 2]), "No stat block"],
  [Buffer.from("// Marit\n{}"), "is not JSON"],
  [bytesOf([{}]), "holds no character"],
  [bytesOf(Array(MAX_ACTORS + 1).fill(fateX([]))), "more than the limit of 200 characters"],
  [bytesOf(official({ details: { biography: { value: "<".repeat(300_000) } } })), "longer than the limit"],
  [Buffer.from(`${JSON.stringify(fateX())}\n{"name": "Cut`), "Line 2 of the pack"],
  [bytesOf({ fariType: "scene" }), "of the type scene"],
  [bytesOf({ format: "fate-sunder-setup" }), "World set-up"],
  [bytesOf({ name: "Hollow", type: "fate-core-official" }), "holds no character"],
  [bytesOf({ skills: {}, tracks: {}, aspects: {} }), "no character or set-up"],
  [bytesOf({ ...official(), type: "Thing" }), "of the type Thing"],
  [bytesOf({ ...fateX(), type: "group" }), "of the type group"],
  [bytesOf({ type: "character", system: {}, _stats: { systemId: "dnd5e" } }), "from the system dnd5e"],
  [bytesOf(read(fateX()).actor), "from Sunder already"],
  [bytesOf(fateX(Array(MAX_ENTRIES).fill({ type: "skill" }))), "more than the limit of 1000"],
])("wrong file %#: the message names the cause", (bytes, cause) => {
  expect(readBytes(bytes)).toContain(cause);
});

function pathsOf(value, path = []) {
  const inner = value && typeof value === "object" ? Object.keys(value) : [];
  return [path, ...inner.flatMap((key) => pathsOf(value[key], [...path, key]))];
}

test("whatever a field holds, the result is a message or an actor that the models store unchanged @slow", async () => {
  const { global } = (await futureTable()).gm;
  const asStored = (data) =>
    JSON.parse(JSON.stringify(new global.Actor.implementation(global.JSON.parse(JSON.stringify(data)))));
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(-7, 1e9, 2.5, "x".repeat(900), "<p>", ""));
  const damaged = fc.constantFrom(...Object.values(SOURCES)).chain((source) =>
    fc.array(fc.tuple(fc.constantFrom(...pathsOf(source).slice(1)), junk), { maxLength: 12 }).map((edits) => {
      const copy = structuredClone(source);
      for (const [path, value] of edits) {
        const holder = path.slice(0, -1).reduce((at, key) => at?.[key], copy);
        if (holder && typeof holder === "object") holder[path.at(-1)] = structuredClone(value);
      }
      return copy;
    }),
  );
  let stored = 0;
  const check = (source) => {
    const results = readBytes(bytesOf(source));
    if (typeof results === "string") return;
    for (const { actor } of results) if (actor) expect(asStored(actor)).toMatchObject(actor);
    stored++;
  };
  fc.assert(fc.property(damaged, check), { seed: 7, numRuns: 400 });
  expect(stored).toBeGreaterThan(300);
});

test("the command prints one character, an array of several, or else the cause and nothing more @slow", () => {
  const folder = mkdtempSync(join(tmpdir(), "import-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (bytes, ...flags) => {
    writeFileSync(join(folder, "a b.json"), bytes);
    const options = { cwd: ROOT, env: { ...process.env, INIT_CWD: folder }, encoding: "utf8" };
    return spawnSync(process.execPath, ["--import", "tsx", "tools/import.ts", "a b.json", ...flags], options);
  };
  const good = run(bytesOf(official()));
  expect([good.status, JSON.parse(good.stdout)]).toEqual([0, read(official()).actor]);
  expect(good.stderr).toContain("- The notes on Trouble");
  const text = "Ann\nSkills: Good (+3) Fight\n\nBo\nSkills: Fair (+2) Shoot";
  expect(JSON.parse(run(text).stdout)).toEqual(readAll(text).map(({ actor }) => actor));
  const cut = run(bytesOf(official()).subarray(0, 99));
  expect(cut).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("a b.json: The file's JSON is damaged"),
  });
});
