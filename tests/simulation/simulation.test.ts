import { beforeAll, expect, test } from "vitest";
import { KINDS } from "./events.ts";
import { failureOf, playWorld, playWorlds, type Played } from "./play.ts";

const EXCHANGES = 300;
/** Rare events may need a few more worlds, whenever a change to the system reshuffles what the seeds lead to. */
const MOST_EXCHANGES = 1000;
const worlds: Played[] = [];

const missing = () => KINDS.filter((kind) => !worlds.some(({ events }) => events.includes(kind)));

beforeAll(async () => {
  for await (const played of playWorlds(1, MOST_EXCHANGES)) {
    worlds.push(played);
    if (worlds.reduce((sum, { exchanges }) => sum + exchanges, 0) >= EXCHANGES && missing().length === 0) break;
  }
}, 600_000);

test.each([13, 14])("on v%i, hits, points and gear add up and all clients agree", (generation) => {
  const own = worlds.filter(({ history }) => history.table.world.generation === generation);
  expect(own.length).toBeGreaterThan(0);
  expect(own.filter(({ faults }) => faults.length > 0).map(failureOf)).toEqual([]);
});

test("every kind of event has happened", () => {
  expect(missing()).toEqual([]);
});

test("a seed replays write for write", async () => {
  // A message's timestamp is the one thing that comes from the real clock, and nothing reads it.
  const logOf = ({ history }: Played) =>
    history.table.world.log.map((write) => JSON.stringify(write).replace(/"timestamp":\d+/, ""));
  expect(logOf(await playWorld(worlds[1].seed))).toEqual(logOf(worlds[1]));
  expect(logOf(worlds[0])).not.toEqual(logOf(worlds[1]));
});
