import { REFRESH } from "../cast.ts";
import { reaches } from "../editions.ts";
import { isActor, TABLE, type Deed, type History } from "../history.ts";
import { cardsOf, sum } from "./rolls.ts";

/** An ending reaches every actor as the last command left them, and pays each what they are owed. */
export function* checkEnding(history: History, deed: Deed) {
  const { ending, present } = deed.command;
  const pointsIn = (card, uuid) =>
    sum(
      (card?.system.transfers ?? []).flatMap(({ kind, holder, change }) =>
        kind === "points" && holder === uuid ? change : [],
      ),
    );
  const returnedTo = (uuid) =>
    sum(cardsOf(deed).map(({ before, after }) => pointsIn(after, uuid) - pointsIn(before, uuid)));

  for (const [uuid, { name, type, system }] of history.documents) {
    if (history.isGone(uuid) || !(uuid === TABLE || isActor(uuid))) continue;
    const before = deed.changes.find((change) => change.uuid === uuid)?.before.system ?? system;
    if (Object.values<any>(system.passingAspects).some(({ kind }) => kind === "boost")) yield `${name} kept a boost`;
    if (type === TABLE) {
      const due = ending === "conflict" ? before.pool + returnedTo(TABLE) : present + before.owed;
      if (system.pool !== due) yield `the pool is ${system.pool}, and the book says ${due}`;
      if (system.conflict !== before.conflict + 1) yield "the conflict did not end once";
      continue;
    }

    const [stress, had] = [system, before].map(
      ({ marks }) => history.edition.tracks.flatMap((track) => marks[track]).length,
    );
    if (stress !== (reaches(ending, history.edition.stressClears) ? 0 : had))
      yield `${name} has ${stress} stress of ${had}`;
    if (system.conceded || system.consequences.some(({ fresh }) => fresh)) yield `${name} is still in the conflict`;
    if (type !== "character") continue;
    const earned = before.fatePoints.base + before.owed + returnedTo(uuid);
    const due = ending === "session" ? Math.max(earned, REFRESH) : earned;
    if (system.fatePoints.base !== due || system.owed > 0)
      yield `${name} has ${system.fatePoints.base} points, and the book says ${due}`;
  }
}
