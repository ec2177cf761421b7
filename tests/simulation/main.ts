import { parseArgs } from "node:util";
import { command } from "../../tools/command.ts";
import { KINDS } from "./events.ts";
import { playWorld, worldsOf, type Counts } from "./play.ts";
import { playInShards } from "./shards.ts";

const MOST_SHARDS = 64;

function wholeNumber(name: string, text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error(`--${name} needs a whole number of up to nine digits, not "${text}".`);
  return Number(text);
}

function count(counts: Map<string, number>, more: Counts): void {
  for (const [name, times] of Object.entries(more)) counts.set(name, (counts.get(name) ?? 0) + times);
}

function print(heading: string, counts: Map<string, number>): void {
  if (counts.size > 0) console.log(heading);
  for (const [name, times] of [...counts].sort()) console.log(`${String(times).padStart(9)}  ${name}`);
}

/** A single shard plays in this process, where a debugger or a profiler can see it. */
async function* play(seed: number, exchanges: number, shards: number) {
  if (shards < 1 || shards > MOST_SHARDS) throw new Error(`--shards needs a number from 1 to ${MOST_SHARDS}.`);
  const worlds = worldsOf(seed, exchanges);
  if (shards > 1) yield* playInShards(worlds, shards);
  else for (const world of worlds) yield (await playWorld(...world)).summary;
}

await command(async (args) => {
  const options = {
    exchanges: { type: "string", default: "300" },
    seed: { type: "string", default: "1" },
    shards: { type: "string", default: "1" },
  } as const;
  const { values } = parseArgs({ args, options });
  const given = (name: keyof typeof options) => wholeNumber(name, values[name]);
  const events = new Map(KINDS.map((kind) => [kind, 0]));
  let [worlds, exchanges, failed] = [0, 0, 0];
  const progress = () => console.log(`${exchanges} exchanges in ${worlds} worlds, of which ${failed} failed`);

  for await (const played of play(given("seed"), given("exchanges"), given("shards"))) {
    count(events, played.events);

    [worlds, exchanges] = [worlds + 1, exchanges + played.exchanges];
    if (played.failure) {
      failed++;
      console.log(played.failure);
    }
    progress();
  }
  print("What happened:", events);

  progress();
  if (failed > 0) process.exitCode = 1;
});
