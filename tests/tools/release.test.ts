import { spawnSync } from "node:child_process";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import manifest from "../../system.json";
import { ROOT } from "../../tools/project.ts";
import { addressesUnder } from "../../tools/packaging/addresses.ts";
import { releaseOf } from "../../tools/packaging/archive.ts";
import { scratch } from "./scratch.ts";

const ADDRESSES = {
  manifest: "https://example.org/sunder/system.json",
  download: "https://example.org/sunder/fate-sunder.zip",
};
const MANIFEST = {
  id: "fate-sunder",
  license: "LICENSE",
  readme: "https://example.org/readme",
  background: "systems/fate-sunder/assets/hall.webp",
  esmodules: ["main.mjs"],
  styles: [{ src: "main.css" }],
  languages: [{ path: "lang/en.json" }],
  packs: [{ path: "packs/weapons" }],
};
const NAMED = ["LICENSE", "assets/hall.webp", "lang/en.json", "main.css", "main.mjs", "packs/weapons/CURRENT"];

function built(files) {
  return scratch({ "system.json": JSON.stringify(MANIFEST), ...Object.fromEntries(files.map((file) => [file, file])) });
}

test("the zip holds the system at its root, and the same manifest as lies beside it", () => {
  const folder = built([...NAMED, "packs/weapons/000003.log", "packs/weapons/LOCK", "packs/weapons/SOURCE"]);
  const release = Object.fromEntries(releaseOf(folder, ADDRESSES));
  const zipped = unzipSync(release["fate-sunder.zip"]);
  expect(Object.keys(zipped).sort()).toEqual([...NAMED, "packs/weapons/000003.log", "system.json"].sort());
  expect(JSON.parse(release["system.json"])).toEqual({ ...MANIFEST, ...ADDRESSES });
  expect(Buffer.from(zipped["system.json"])).toEqual(release["system.json"]);
});

test.each(NAMED)("a release without %s is refused", (missing) => {
  const folder = built(NAMED.filter((file) => file !== missing));
  expect(() => releaseOf(folder, ADDRESSES)).toThrow(`the zip lacks: ${missing}.`);
});

test("both addresses lie under the one given, unless the zip has its own", () => {
  expect(addressesUnder("https://example.org/sunder")).toEqual(ADDRESSES);
  expect(addressesUnder("https://example.org/sunder/")).toEqual(ADDRESSES);
  expect(addressesUnder("https://example.org/sunder", "https://example.org/v1")).toEqual({
    ...ADDRESSES,
    download: "https://example.org/v1/fate-sunder.zip",
  });
});

test.each([
  ["example.org/sunder", "is not a web address"],
  ["https:example.org", "is not a web address"],
  ["https:///sunder", "is not a web address"],
  ["ftp://example.org", "is not a web address"],
  ["https://example.org/my releases", "is not a web address"],
  ["https://me:secret@example.org", "holds a login"],
  ["https://example.org/?v=1", "no ? or # part"],
  ["https://example.org/system.json", "names a file"],
])("the address %s is refused", (address, cause) => {
  expect(() => addressesUnder(address)).toThrow(cause);
});

test("with no address the command says how to give one", () => {
  const run = spawnSync(process.execPath, ["--import", "tsx", "tools/package.ts"], { cwd: ROOT, encoding: "utf8" });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("npm run package -- BASE_URL") });
});

test("the manifest has no address of its own, and claims no verified version", () => {
  expect(JSON.stringify(manifest)).not.toMatch(/https?:/);
  expect(manifest.compatibility).not.toHaveProperty("verified");
});
