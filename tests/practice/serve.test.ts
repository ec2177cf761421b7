import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { serve } from "../../practice/server/serve.ts";
import { system } from "./sample-table.ts";

let folder, table;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "practice-serve-"));
  const acorn = { _id: "acorn00000000000", _key: "!items!acorn00000000000", name: "Acorn", type: "charm" };
  const files = {
    "dist/system.json": JSON.stringify({ ...system.manifest, languages: [] }),
    "source/acorn.json": JSON.stringify(acorn),
    "ui/index.html": "The page",
    "beside.txt": "Not served",
  };
  for (const name of ["dist", "source", "ui"]) await mkdir(join(folder, name));
  for (const [path, text] of Object.entries(files)) await writeFile(join(folder, path), text);
  await compilePack(join(folder, "source"), join(folder, "dist/packs/charms"));
  table = await serve({ dist: join(folder, "dist"), ui: join(folder, "ui") });
});

afterAll(async () => {
  await table.close();
  await rm(folder, { recursive: true });
});

const socketFor = (user, options) => new WebSocket(`${table.url.replace("http", "ws")}socket?user=${user}`, options);

test("the page and the system are served under the prefix, and nothing beside them", async () => {
  expect(await (await fetch(table.url)).text()).toBe("The page");
  expect(await (await fetch(`${table.url}systems/sample/system.json`)).json()).toMatchObject({ id: "sample" });
  for (const path of ["/systems/sample/system.json", "..%2Fbeside.txt", "%", "missing.js"]) {
    expect((await fetch(new URL(path, table.url))).status).toBe(404);
  }
});

test("a socket is welcomed with the compiled packs, and survives a malformed request", async () => {
  const socket = socketFor("Player 1");
  const next = async () => JSON.parse((await once(socket, "message"))[0]);
  expect((await next()).packs["sample.charms"].Item).toEqual([
    { _id: "acorn00000000000", name: "Acorn", type: "charm", effects: [] },
  ]);
  socket.send("not JSON");
  expect(await next()).toMatchObject({ kind: "refused" });
  const { users } = await (await fetch(`${table.url}api/seats`)).json();
  expect(users.filter(({ active }) => active)).toMatchObject([{ name: "Player 1" }]);
});

test("an unknown user and another site's page get no seat", async () => {
  expect(String((await once(socketFor("Nobody"), "close"))[1])).toContain("no such seat");
  await expect(once(socketFor("Gamemaster", { origin: "http://elsewhere.invalid" }), "open")).rejects.toThrow("401");
});

test("a port that is taken is an error", async () => {
  const options = { dist: join(folder, "dist"), ui: join(folder, "ui"), port: Number(new URL(table.url).port) };
  await expect(serve(options)).rejects.toThrow("EADDRINUSE");
});

test.each([
  [{ PORT: "eighty" }, 'PORT must be a whole number from 0 to 65535, not "eighty".'],
  [{ FOUNDRY_GENERATION: "12" }, 'FOUNDRY_GENERATION must be 13 or 14, not "12".'],
])("starting with %o says what is wrong", (env, message) => {
  const run = spawnSync(process.execPath, ["--import", "tsx", "practice/server/main.ts"], {
    env: { ...process.env, ...env },
  });
  expect([run.status, String(run.stderr).trim()]).toEqual([1, message]);
});
