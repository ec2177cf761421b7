import { serve } from "../practice/server/serve.ts";
import { World } from "../practice/server/world.ts";
import { expect, type Seat } from "../tests/browser/support/index.ts";
import { apply, strike } from "../tests/browser/support/play.ts";
import { Table } from "../tests/browser/support/table.ts";

const TIME = /\b1\d{12}\b/g;
const MINUTE = 60_000;

function newId(kind: string, number: number): string {
  return kind + String(number).padStart(16 - kind.length, "0");
}

/** A copy in which each text is swapped for another, and which happened this much earlier. */
function recast<Data>(data: Data, swaps: [string, string][], earlier = 0): Data {
  const swapped = swaps.reduce((text, [from, to]) => text.replaceAll(from, to), JSON.stringify(data));
  return JSON.parse(swapped.replace(TIME, (time) => String(Number(time) - earlier)));
}

/**
 * A long campaign, from a world whose log holds one applied exchange. Copies of its two fighters fill the directory,
 * and copies of its messages fill the log. No card has been closed.
 * Without `actors`, the same two have fought throughout.
 */
export function campaign(played: string, size: { messages: number; actors?: number }): string {
  const world = JSON.parse(played);
  const { Actor: actors, ChatMessage: messages } = world.documents;
  const exchange = [...messages];
  const parties = [exchange[0].system.by, exchange[0].system.targets[0]];
  const fighters = parties.map((party) => actors.find(({ _id }) => party.actor === `Actor.${_id}`));

  const pairs = Array.from({ length: Math.ceil(((size.actors ?? 0) - actors.length) / 2) }, (_, pair) => {
    const swaps = fighters.map(({ _id }, side): [string, string] => [_id, newId("actor", pair * 2 + side)]);
    actors.push(...recast(fighters, swaps));
    return [...parties.map(({ token }): [string, string] => [token, ""]), ...swaps];
  });

  for (let age = 1; messages.length < size.messages; age++) {
    const swaps = pairs[age % pairs.length] ?? [];
    const ids = exchange.map(({ _id }, step) => [_id, newId("message", age * exchange.length + step)]);
    messages.unshift(...recast(exchange, [...swaps, ...ids], age * MINUTE));
  }
  return JSON.stringify(world);
}

/** A seat at a table of its own, on a server with no delay. */
export async function seatAt({ browser, shared }, snapshot: string, user = "Gamemaster"): Promise<Seat> {
  const world = new World({ system: shared.system, snapshot, delay: 0 });
  return new Table(browser, await serve({ ...shared, world })).seat(user);
}

export async function leave({ table }: Seat): Promise<void> {
  expect(table.problems.unexpected()).toEqual([]);
  await table.close();
}

/** The skirmish after one applied exchange, for `campaign` to copy. */
export async function afterOneHit(table: Table): Promise<string> {
  const gm = await table.seat("Gamemaster");
  await strike(gm, "Sellsword", "Longsword", gm, "Corvin", 1);
  await apply(gm, "Corvin");
  await gm.leave();
  return table.world.snapshot();
}
