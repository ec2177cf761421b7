import { PRESENT, REFRESH } from "../cast.ts";
import { TABLE, type Change, type History } from "../history.ts";

export function entriesOf({ system: { ledger } }) {
  return Object.entries<any>(ledger.entries).filter(([, { at }]) => at === null || at > ledger.foldedThrough);
}

const baseOf = ({ system }) => system.pool ?? system.fatePoints?.base ?? 0;

export function balanceOf(holder, account = "fatePoints"): number {
  const entries = entriesOf(holder).filter(([, entry]) => entry.account === account);
  return entries.reduce((sum, [, { change }]) => sum + change, account === "fatePoints" ? baseOf(holder) : 0);
}

const worthOf = (holder) => balanceOf(holder) + balanceOf(holder, "owed");
const isPoints = ({ account }) => account === "fatePoints" || account === "owed";

/** The entries of cards that a write added or changed, with how far each moved. */
export function booked({ before, after }: Change) {
  return entriesOf(after).flatMap(([id, entry]) => {
    const old = before.system.ledger.entries[id];
    const moved = entry.change - (old?.change ?? 0);
    return entry.thread && (moved !== 0 || entry.refused !== (old?.refused ?? false)) ? [{ id, ...entry, moved }] : [];
  });
}

function isRefresh({ holder, before, after }: Change, gained: number): boolean {
  const isPaidOut = balanceOf(after, "owed") === Math.min(0, balanceOf(before, "owed"));
  if (holder !== TABLE) return gained > 0 && baseOf(after) === REFRESH && isPaidOut;
  const carried = Math.max(0, balanceOf(before, "owed"));
  return after.system.scene === before.system.scene + 1 && worthOf(after) === PRESENT + carried;
}

function* checkWrite(change: Change) {
  const { before, after, number } = change;
  const entries = booked(change);
  const moved = entries.filter(isPoints).reduce((sum, { moved }) => sum + moved, 0);
  const gained = worthOf(after) - worthOf(before) - moved;
  if (gained !== 0 && !isRefresh(change, gained))
    yield ["points moved while an ending or the table was being written", `gained ${gained} points from no card`];
  for (const { id, account, moved, refused } of entries) {
    if (account !== "fatePoints" || !id.endsWith("-spend")) continue;
    if (moved < 0 && balanceOf(after) < 0 && !id.includes("-stake"))
      yield ["two clients each booked the last point", `spent a point that was not there in write ${number}`];
    if (refused && balanceOf(before) > 0)
      yield ["a spend was turned down as a point came in", `was refused a point that was there in write ${number}`];
  }
}

/** No write makes or loses a point, but for a card's entries and a new game session's refresh. */
export function* checkBooks(history: History) {
  for (const change of history.changes) {
    if (!change.before || !change.after) continue;
    for (const [limit, fault] of checkWrite(change))
      yield history.crossedBy(change).length > 0 ? { limit } : `${change.after.name} ${fault} (${change.number})`;
  }
}
