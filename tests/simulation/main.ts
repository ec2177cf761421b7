import { parseArgs } from "node:util";
import { command } from "../../tools/command.ts";
import { KINDS } from "./events.ts";
import { failureOf, playWorlds } from "./play.ts";

const PROGRESS_EVERY = 10;

function wholeNumber(name: string, text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error(`--${name} needs a whole number of up to nine digits, not "${text}".`);
  return Number(text);
}

function count(counts: Map<string, number>, names: string[]): void {
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
}

function print(heading: string, counts: Map<string, number>): void {
  if (counts.size > 0) console.log(heading);
  for (const [name, times] of [...counts].sort()) console.log(`${String(times).padStart(9)}  ${name}`);
}

await command(async (args) => {
  const options = { exchanges: { type: "string", default: "300" }, seed: { type: "string", default: "1" } } as const;
  const { values } = parseArgs({ args, options });
  const [events, limits] = [new Map(KINDS.map((kind) => [kind, 0])), new Map<string, number>()];
  let [worlds, exchanges, failed] = [0, 0, 0];
  const progress = () => console.log(`${exchanges} exchanges in ${worlds} worlds, of which ${failed} failed`);

  for await (const played of playWorlds(wholeNumber("seed", values.seed), wholeNumber("exchanges", values.exchanges))) {
    count(events, played.events);
    count(limits, played.limits);
    [worlds, exchanges] = [worlds + 1, exchanges + played.exchanges];
    if (played.faults.length > 0) {
      failed++;
      console.log(failureOf(played));
    }
    if (worlds % PROGRESS_EVERY === 0) progress();
  }
  print("What happened:", events);
  print("Worlds that met a known limit:", limits);
  progress();
  if (failed > 0) process.exitCode = 1;
});
