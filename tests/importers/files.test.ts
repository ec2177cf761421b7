import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { MAX_ENTRIES } from "../../module/importers/file.ts";
import { MAX_BYTES } from "../../module/importers/json.ts";
import { ROOT } from "../../tools/project.ts";
import { futureTable } from "../migrations/future-table.ts";
import { bytesOf, fateX, official, oldOfficial } from "./exports.ts";
import { read, readBytes } from "./reading.ts";

const SOURCES = { current: official(), old: oldOfficial(), fateX: fateX() };
const utf16 = (text) => Buffer.from(text, "utf16le");
const stringly = (_key, value) => (["number", "boolean"].includes(typeof value) ? String(value) : value);

const SAVINGS = {
  "a byte order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => utf16(`\ufeff${text}`),
  "UTF-16 with no mark": utf16,
  "big-endian UTF-16": (text) => utf16(`\ufeff${text}`).swap16(),
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n").replaceAll("\\n", "\\r\\n")),
  "numbers as strings": (text) => Buffer.from(JSON.stringify(JSON.parse(text), stringly)),
};

describe.each(Object.entries(SOURCES))("the %s shape", (_shape, source) => {
  const clean = bytesOf(source);

  test.each(Object.entries(SAVINGS))("gives the same with %s", (_name, save) => {
    expect(readBytes(save(clean.toString()))).toEqual({ ...readBytes(clean), actor: read(source).actor });
  });

  test("is known to be cut off, wherever the cut is", () => {
    const messages = Array.from({ length: clean.length - 1 }, (_, end) => readBytes(clean.subarray(0, end + 1)));
    expect([...new Set(messages)]).toEqual(["The file is cut off before its end. Export it again."]);
  });
});

test.each([
  [Buffer.from(" \n"), "is empty"],
  [Buffer.from("\x89PNG\r\n"), "is not JSON"],
  [Buffer.from('{"name": "A",, "type": 1}'), "JSON is damaged"],
  [Buffer.alloc(MAX_BYTES + 1, " "), "larger than the limit of 5 MB"],
  [bytesOf([official()]), "holds a list"],
  [bytesOf(null), "holds no character"],
  [bytesOf({ name: "Hollow", type: "fate-core-official" }), "holds no character"],
  [bytesOf({ skills: {}, tracks: {}, aspects: {} }), "world set-up"],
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

test("whatever a field holds, the result is a message or an actor that the models store unchanged", async () => {
  const { gm } = await futureTable();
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
    const result = readBytes(bytesOf(source));
    if (typeof result === "string") return;
    const actor = new gm.global.Actor.implementation(gm.global.JSON.parse(JSON.stringify(result.actor)));
    expect(JSON.parse(JSON.stringify(actor))).toMatchObject(result.actor);
    stored++;
  };
  fc.assert(fc.property(damaged, check), { seed: 7, numRuns: 400 });
  expect(stored).toBeGreaterThan(300);
});

test("the command prints the character, or else the cause and nothing more", () => {
  const folder = mkdtempSync(join(tmpdir(), "import-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (bytes) => {
    writeFileSync(join(folder, "a b.json"), bytes);
    const options = { cwd: ROOT, env: { ...process.env, INIT_CWD: folder }, encoding: "utf8" };
    return spawnSync(process.execPath, ["--import", "tsx", "tools/import.ts", "a b.json"], options);
  };
  const good = run(bytesOf(official()));
  expect([good.status, JSON.parse(good.stdout)]).toEqual([0, read(official()).actor]);
  expect(good.stderr).toContain("- The notes on Trouble");
  const cut = run(bytesOf(official()).subarray(0, 99));
  expect(cut).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("a b.json: The file is cut off"),
  });
});
