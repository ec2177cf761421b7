import type { Client } from "../support/headless.ts";
import { GMS, isGear, PLAYERS, tokensOn } from "./cast.ts";
import type { Chance } from "./chance.ts";
import type { Party } from "./party.ts";

const USERS = [...GMS, ...PLAYERS];
const FEWEST_TOKENS = 8;

/** The option marks it in the log, so that the checks can tell it from the system's own deletions. */
function remove(party: Party, client: Client, name: string, document): void {
  if (!document) return;
  party.press(client, { name, press: () => document.delete({ byHand: true }) });
  party.events.push(name);
}

/** Those in the latest cards, so that the deletion lands under an open one. */
function inPlay(client: Client) {
  const cards = client.game.messages.filter(({ type }) => type === "attack").slice(-2);
  const named = cards.flatMap(({ system }) => [system.by, ...system.targets]).map(({ actor }) => actor);
  return tokensOn(client).filter(({ actor }) => named.includes(actor.uuid));
}

type Mishap = (party: Party, client: Client, chance: Chance) => unknown;

const MISHAPS: [weight: number, happen: Mishap][] = [
  [6, (_party, client) => client.pause()],
  [4, (_party, client) => client.stall()],
  [1.5, (party) => party.seated.forEach((client) => client.stall())],
  [3, (party) => (party.midway = (writer) => writer.stall())],
  [3, (party, _client, chance) => party.copies.push(chance.pick([0, 2]), chance.pick([0, 1, 2]))],
  [4, (party, _client, chance) => party.table.pass(chance.pick([1000, 3500, 3500, 13_000]))],
  [1.5, (party, _client, chance) => (party.rejections = 1 + chance.below(2))],
  [
    1.2,
    (party, client, chance) => {
      const recent = client.game.messages.contents.slice(-8);
      remove(party, client, "delete a message", chance.pick(recent.filter(({ isOwner }) => isOwner)));
    },
  ],
  [
    1,
    (party, client, chance) => {
      if (client.game.user.isGM && tokensOn(client).size > FEWEST_TOKENS)
        remove(party, client, "delete a token", chance.pick(inPlay(client)));
    },
  ],
  [
    0.8,
    (party, client, chance) => {
      const gear = inPlay(client).flatMap(({ actor }) => (actor.isOwner ? actor.items.filter(isGear) : []));
      remove(party, client, "delete an item", chance.pick(gear));
    },
  ],
];

const COMINGS_AND_GOINGS: typeof MISHAPS = [
  [7, (party, client) => party.reload(client)],
  [
    2,
    (party) =>
      (party.midway = (writer) => party.tabsOf(...GMS).length > 1 && queueMicrotask(() => party.unseat(writer))),
  ],
  [0.8, (party, client) => party.seated.length > 3 && party.unseat(client)],
  [0.7, (party) => party.tabsOf(GMS[1]).length > 0 && party.tabsOf(GMS[0]).forEach(party.unseat, party)],
  [
    0.8,
    (party) => party.tabsOf(...GMS).length < party.seated.length && party.tabsOf(...GMS).forEach(party.unseat, party),
  ],
  [1, (party, client, chance) => party.seated.length < 7 && party.seat(chance.pick([client.user, GMS[0]]))],
  [
    2,
    (party, _client, chance) => {
      const away = chance.pick(USERS.filter((user) => party.tabsOf(user).length === 0));
      return away && party.seat(away);
    },
  ],
];

export async function mishap(party: Party, chance: Chance): Promise<void> {
  const possible = party.isRestless ? [...MISHAPS, ...COMINGS_AND_GOINGS] : MISHAPS;
  const { happen } = chance.weighted(possible.map(([weight, happen]) => ({ weight, happen })));
  await happen(party, chance.pick(party.seated), chance);
}
