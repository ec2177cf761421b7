import { isData, isId, isList, type Data } from "../client/data/plain.ts";
import { ROLES } from "../client/permissions.ts";
import type { Contents } from "../client/protocol.ts";

export interface Snapshot {
  /** The last time stamped, so that later stamps stay later. */
  clock: number;
  documents: Contents;
  /** Without these, the packs are as the system ships them. */
  packs?: Record<string, Contents>;
}

const PLAYER_COLOURS = ["#2f7fd1", "#2e9e5b", "#c2479b", "#b58a00"];

export function emptyWorld(): Snapshot {
  const User: Data[] = [
    { _id: "gamemaster000001", name: "Gamemaster", role: ROLES.GAMEMASTER, color: "#d1562f" },
    { _id: "gamemaster000002", name: "Second GM", role: ROLES.GAMEMASTER, color: "#8a5fd1" },
    ...PLAYER_COLOURS.map((color, index) => {
      return { _id: `player000000000${index + 1}`, name: `Player ${index + 1}`, role: ROLES.PLAYER, color };
    }),
  ];
  return { clock: 0, documents: { User } };
}

export function parseSnapshot(json: string): Snapshot {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new Error(`The world snapshot is not JSON: ${String(error)}`, { cause: error });
  }
  if (!isSnapshot(data)) throw new Error("The world snapshot needs a clock, and lists of documents that have ids.");
  return data;
}

function isSnapshot(data: unknown): data is Snapshot {
  if (!isData(data) || typeof data.clock !== "number" || !isContents(data.documents)) return false;
  return data.packs === undefined || (isData(data.packs) && Object.values(data.packs).every(isContents));
}

function isContents(data: unknown): boolean {
  const isDocuments = (list: unknown): boolean =>
    isList(list) && list.every((entry) => isData(entry) && isId(entry._id));
  return isData(data) && Object.values(data).every(isDocuments);
}
