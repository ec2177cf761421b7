import { Script } from "node:vm";
import { expect, test } from "vitest";
import { bundledCode } from "../support/headless.ts";
import { SYSTEM } from "./cast.ts";
import { playWorld } from "./play.ts";

/**
 * Faults planted in the system's code, which seeded play must run into and the checks must catch. A rare one names the
 * seed to try first, which only saves time.
 */
const EXCHANGES = 24;
const MOST_WORLDS = 12;
const code = await bundledCode(SYSTEM);

test.each([
  ["doubled damage", "sum + value, shifts)", "sum + value, 2 * shifts)", /damage: .* dealt \d+, and the dice say/],
  [
    "a doubled debt",
    ".owed += net.change",
    ".owed += 2 * net.change",
    /points: .* owed moved by -?[2-8], and the book/,
  ],
  ["doubled free invokes", "INVOKES[outcome]", "2 * INVOKES[outcome]", /points: .* gave [24] free invokes/],
  ["a command that runs twice", ["noted.add(entry.command)", "known.get(id)"], "void 0", /a command ran twice/, 3],
  [
    "a command that is left half done",
    "storeSurely(writesInDoubt())",
    "true",
    /lost: .* not as its commands left it/,
    6,
  ],
])(
  "%s is caught, and the failure names its seed",
  async (_name, right, wrong, fault, first = 1) => {
    const places = [right].flat();
    for (const place of places) expect(code.split(place).length - 1, `places that read "${place}"`).toBe(1);
    const planted = new Script(places.reduce((all, place) => all.replace(place, wrong), code));
    let [seed, failure] = [first - 1, undefined];
    for (let worlds = 0; !failure && worlds < MOST_WORLDS; worlds++)
      ({ failure } = (await playWorld(++seed, EXCHANGES, planted)).summary);
    expect(failure).toMatch(fault);
    expect(failure).toContain(`--exchanges ${EXCHANGES} --seed ${seed}\n`);
  },
  900_000,
);
