import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type { Script } from "node:vm";
import { changeEdition, GMS, laidTable, PLAYERS, restoreCast } from "./cast.ts";
import { chanceFrom, type Chance } from "./chance.ts";
import { judgeDeed, judgeTable } from "./checks/index.ts";
import { editionAt, EDITIONS, RULESETS } from "./editions.ts";
import { eventsOf } from "./events.ts";
import { History, isCard } from "./history.ts";
import { cardClick } from "./log.ts";
import { mishap } from "./mishaps.ts";
import { ending, openings } from "./openings.ts";
import { Party } from "./party.ts";

/** The table comes to rest and is checked after each round. The first are short, so that a short world sees more rules. */
const EXCHANGES_PER_ROUND = { restless: 8, settled: 16 };
const ROUNDS_PER_SITTING = 3;
const ANSWERED_WITHIN = 60_000;
const LONG_REST = 10 * 60_000;
/** In case everyone is down. */
const CLICKS_PER_ROUND = 400;
/**
 * A client that has just loaded is several times slower than one whose code the engine has optimised. So a world is
 * long, and users come, go and reload only in its first sittings. Then three of them stay.
 */
const EXCHANGES_PER_WORLD = 4000;
const RESTLESS_SITTINGS = EDITIONS.length;

/** While clients come and go, each is gone before optimised code would pay for itself. Maglev is on from Node 22. */
function setOptimising(on: boolean): void {
  setFlagsFromString(on ? "--opt" : "--no-opt");
  if (parseInt(process.versions.node) >= 22) setFlagsFromString(on ? "--maglev" : "--no-maglev");
}

function turn(party: Party, chance: Chance): void {
  const gms = party.tabsOf(...GMS);
  const client = chance.pick([...party.seated, ...gms]);
  const click = chance.odds(0.2) ? chance.weighted(openings(client, chance)) : cardClick(client, chance);
  if (!click) return;

  party.press(client, click);
  if (!party.hasGM) return;
  if (party.tabsOf(client.user).length > 1) party.events.push("click with two tabs open");
  const isDouble = chance.odds(0.1);
  const owners = party.seated.filter((other) => other !== client && other.exports.isMine(click.actor));
  const second = isDouble ? client : chance.odds(0.25) && chance.pick(owners);
  if (!second) return;
  const rival = !isDouble && chance.odds(0.6) && cardClick(second, chance, click.actor);
  party.press(second, rival || click);
  party.events.push(isDouble ? "double click" : "two owners at once");
}

async function resumeAll(party: Party): Promise<void> {
  [party.rejections, party.midway, party.copies] = [0, undefined, []];
  for (const client of party.seated) client.resume();
  await party.table.settle();
}

/** With no GM there is no writer, and so no promise about clicks that cross. The players take turns until one is back. */
async function playWithoutGM(party: Party, history: History, chance: Chance): Promise<void> {
  await resumeAll(party);
  await party.table.pass(ANSWERED_WITHIN);
  for (let clicks = chance.below(20); clicks >= 0; clicks--) {
    history.takeWrittenAlone();
    if (clicks > 0) turn(party, chance);
    await party.table.settle();
  }
  await party.seat(chance.pick(GMS));
  await party.table.settle();
}

async function playRound(party: Party, history: History, chance: Chance, goal: number): Promise<void> {
  for (let clicks = 0; clicks < CLICKS_PER_ROUND && history.attacks < goal; clicks++) {
    turn(party, chance);
    const isBusy = chance.odds(0.6);
    for (let turns = isBusy ? chance.below(24) : 0; turns > 0; turns--) await nextTurn();
    if (chance.odds(0.15)) await mishap(party, chance);
    if (!party.hasGM) await playWithoutGM(party, history, chance);
    if (!isBusy) await party.table.pass(500);
    for (const client of party.seated) if (chance.odds(0.15)) client.resume();
  }
}

/** Lines recover and time passes. Nothing else is done to help the table settle. */
async function faultsAtRest(party: Party, history: History, chance: Chance): Promise<string[]> {
  await resumeAll(party);
  await party.table.pass(chance.odds(0.7) ? LONG_REST : ANSWERED_WITHIN);
  const written = JSON.stringify(
    party.accepted.length > 0 && history.deeds.flatMap(({ changes }) => changes.filter(({ uuid }) => !isCard(uuid))),
  );
  return [
    ...[...party.waiting].map(({ client, name }) => `writer: ${client.user} has had no answer to "${name}"`),
    ...party.accepted.splice(0).flatMap((text) => (written.includes(text) ? [] : `lost: "${text}" was accepted`)),
    ...judgeTable(history, party.seated, party.departed),
  ];
}

/** Leaves the GM, a player, and the second GM or a second tab of the first. */
async function settleIn(party: Party, chance: Chance): Promise<void> {
  const staying = [GMS[0], chance.pick(PLAYERS)];
  const tabs = staying.map((user) => party.tabsOf(user)[0]);
  for (const client of party.seated) if (!tabs.includes(client)) party.unseat(client);
  for (const user of staying) if (party.tabsOf(user).length === 0) await party.seat(user);
  await party.seat(chance.pick(GMS));
  party.isRestless = false;
  setOptimising(true);
}

/** A few rounds, each begun under another ruleset, and then a new game session. It stops at the first fault. */
async function playSitting(party: Party, history: History, chance: Chance, most: number): Promise<string[]> {
  const faults: string[] = [];
  const first = chance.below(RULESETS.length);
  history.onDeed = (deed) => {
    faults.push(...judgeDeed(history, deed));
    party.events.push(...eventsOf(history, deed));
  };
  for (let round = 1; ; round++) {
    const isOver = round > ROUNDS_PER_SITTING || history.attacks >= most;
    const goal = Math.min(most, round * EXCHANGES_PER_ROUND[party.isRestless ? "restless" : "settled"]);
    const [gm] = party.tabsOf(...GMS);
    if (isOver) party.press(gm, { name: "last ending", press: ending("session") });
    else {
      await gm.game.settings.set("fate-sunder", "ruleset", RULESETS[(first + round) % RULESETS.length]);
      await playRound(party, history, chance, goal);
    }
    const atRest = await faultsAtRest(party, history, chance);
    if (isOver || faults.length + atRest.length > 0) {
      history.onDeed = () => {};
      return [...faults, ...atRest];
    }
  }
}

export type Counts = Record<string, number>;

function count(counts: Counts, names: Iterable<string>): void {
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
}

/** What the report needs of a world. */
export interface Summary {
  exchanges: number;
  events: Counts;

  failure?: string;
}

/**
 * Plays one world, until it has had this many exchanges or a fault. All that happens follows from the seed, whose
 * parity picks the profile. `entry` stands in for the system. The history is that of the last sitting.
 */
export async function playWorld(seed: number, exchanges: number, entry?: Script) {
  setOptimising(false);
  const table = await laidTable({ generation: seed % 2 ? 13 : 14, seed, entry });
  const [history, party, chance] = [new History(table), new Party(table), chanceFrom(~seed)];
  table.world.copiesOf = ({ data }: any) => {
    const copies = party.copies.shift() ?? 1;
    if (copies !== 1) party.events.push(copies === 0 ? "packet lost" : "packet sent twice");
    history.heardPacket(data);
    return copies;
  };
  for (const user of [...GMS, ...PLAYERS]) await party.seat(user);

  const summary: Summary = { exchanges: 0, events: {} };
  for (let sitting = 1; ; sitting++) {
    const edition = editionAt(seed, sitting);
    await changeEdition(party.tabsOf(...GMS)[0], edition);
    await table.settle();
    history.startAfresh(edition);
    const left = exchanges - summary.exchanges;
    const faults = await playSitting(party, history, chance, left).catch((error) => [error.stack]);
    summary.exchanges += history.attacks;
    count(summary.events, [...party.events.splice(0), ...history.events.splice(0)]);
    if (faults.length > 0) {
      const replay = `Replay it with: npm run simulate -- --exchanges ${exchanges} --seed ${seed}`;
      summary.failure = [
        `A world failed after ${summary.exchanges} exchanges, in ${edition.name}. ${replay}`,
        ...faults,
      ].join("\n  ");
    }
    if (summary.failure || summary.exchanges >= exchanges) return { summary, history };

    for (const client of party.seated) client.notices.length = 0;
    party.departed.length = 0;
    if (sitting === RESTLESS_SITTINGS) await settleIn(party, chance);
    // The cast is restored by hand, round the writer, so no late write may still be expected.
    await table.pass(LONG_REST);
    await restoreCast(party.tabsOf(...GMS)[0]);
  }
}

/** The seed and the length of each world of a run. */
export function worldsOf(firstSeed: number, exchanges: number): [number, number][] {
  const each = EXCHANGES_PER_WORLD;
  return Array.from({ length: Math.ceil(exchanges / each) }, (_, index) => [
    firstSeed + index,
    Math.min(each, exchanges - index * each),
  ]);
}
