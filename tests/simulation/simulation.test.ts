import { beforeAll, expect, test } from "vitest";
import { editionAt } from "./editions.ts";
import { KINDS } from "./events.ts";
import { playWorld, type Summary } from "./play.ts";

/** Three sittings, each in another edition. */
const EXCHANGES = 72;
/** Rare events may need a few more worlds, whenever a change to the system reshuffles what the seeds lead to. */
const MOST_WORLDS = 16;
const worlds: (Summary & { generation: number })[] = [];

const missing = () => KINDS.filter((kind) => !worlds.some(({ events }) => events[kind] > 0));

/** A hit in an edition can only come from a world that plays it. */
function mayBring(seed: number, kind: string): boolean {
  return !kind.startsWith("hit in ") || [1, 2, 3].some((sitting) => kind.includes(editionAt(seed, sitting).name));
}

beforeAll(async () => {
  for (let seed = 1; seed <= MOST_WORLDS; seed++) {
    if (!missing().some((kind) => mayBring(seed, kind))) continue;
    const { summary, history } = await playWorld(seed, EXCHANGES);
    worlds.push({ ...summary, generation: history.table.world.generation });
  }
}, 1_800_000);

test.each([13, 14])("on v%i, hits, points and gear add up and all clients agree", (generation) => {
  const own = worlds.filter((world) => world.generation === generation);
  expect(own.length).toBeGreaterThan(0);
  expect(own.flatMap(({ failure }) => failure ?? [])).toEqual([]);
});

test("every kind of event has happened", () => {
  expect(missing()).toEqual([]);
});

test("a seed replays command for command", async () => {
  const logOf = async (seed) => (await playWorld(seed, 3)).history.deeds;
  const log = await logOf(2);
  expect(await logOf(2)).toEqual(log);
  expect(await logOf(4)).not.toEqual(log);
});
