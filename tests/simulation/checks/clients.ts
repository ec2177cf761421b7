import { isDeepStrictEqual } from "node:util";
import type { Client } from "../../support/headless.ts";
import { isActor, isCard, TABLE, type History } from "../history.ts";

/** The paths at which two documents differ, with the two values. */
export function differences(a, b, path = ""): string[] {
  if (isDeepStrictEqual(a, b)) return [];
  if (![a, b].every((side) => side?.constructor === Object))
    return [`${path} ${JSON.stringify(a)} / ${JSON.stringify(b)}`];
  return Object.keys({ ...a, ...b }).flatMap((key) => differences(a[key], b[key], `${path}.${key}`));
}

/** The server has every command whole, in order, and nothing else. */
export function* checkStored(history: History, stored: Map<string, any>) {
  for (const uuid of new Set([...stored.keys(), ...history.documents.keys()])) {
    const [found] = history.isGone(uuid) ? [] : differences(stored.get(uuid), history.documents.get(uuid));
    if (found) yield `${uuid} is not as its commands left it: ${found.slice(0, 600)}`;
  }
}

/** All clients have what the server has, no card is void, and the icons show who is down. */
export function* checkAgreement(clients: Client[], stored: Map<string, any>) {
  for (const { user, global, game, exports } of clients) {
    for (const [uuid, { system, name = uuid }] of stored) {
      const held = uuid === TABLE ? { system: game.settings.get("fate-sunder", TABLE) } : global.fromUuidSync(uuid);
      const [found] = differences(JSON.parse(JSON.stringify(held?.system._source ?? null)), system);
      if (found) yield `${user} does not have ${name} as stored: ${found}`;
      else if (isCard(uuid) && exports.statusOf(held) === "void") yield `${user} takes ${uuid} for void`;
      else if (isActor(uuid) && held.statuses.has("takenOut") !== system.fallen >= (system.size ?? 1))
        yield `${name} has the wrong icon`;
    }
  }
}

/** The server may turn a write down because it was told to, or because its document came or went on the way. */
const FORESEEN = /told to reject|does not exist|already exists|lacks permission/;

/** No client logs, shows or throws any other error. */
export function* checkErrors(clients: Client[]) {
  for (const { user, errors, notices } of clients) {
    const shown = notices.filter(({ level }) => level === "error").map(({ text }) => text);
    for (const text of [...errors, ...shown]) if (!FORESEEN.test(text)) yield `${user} met an error: ${text}`;
  }
}
