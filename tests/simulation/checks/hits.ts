import type { Change, History } from "../history.ts";

const BODY = ["physical", "mental", "wounds"];
const WEAR = ["stress", "wounds"];

export const isProtective = ({ type }) => type === "shield" || type === "armour";
export const standing = (actor) => actor.system.receipts?.filter(({ undone }) => !undone) ?? [];
const keyOf = ({ thread, attempt }) => `${thread} ${attempt}`;
const sum = (list, value) => list.reduce((total, entry) => total + value(entry), 0);
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The boxes that these changes leave crossed. A box that two of them cross is listed twice. */
function crossed(start: number[], changes): number[] {
  const boxes = [...start, ...changes.flatMap(({ marked }) => marked)];
  for (const box of changes.flatMap(({ cleared }) => cleared)) {
    if (boxes.includes(box)) boxes.splice(boxes.indexOf(box), 1);
    else boxes.push(-1 - box);
  }
  return boxes.sort((a, b) => a - b);
}

function wearAfter({ system }, receipts, id: string) {
  const changes = receipts.flatMap(({ gear }) => gear).filter(({ item }) => item === id);
  const onTrack = (track) => changes.filter((change) => change.track === track);
  return {
    marks: WEAR.map((track) => crossed(system.marks[track], onTrack(track))),
    sundered: Number(system.sundered) + sum(changes, ({ sundered }) => sundered),
    lost: system.lost + sum(changes, ({ lost }) => lost),
  };
}

const itemIn = (actor, id) => actor?.items.find(({ _id }) => _id === id);
const isCreation = ({ written }: Change, id) => written.action === "create" && written.data[0]._id === id;

/** An ending is the one write that moves `closedThrough` on and files nothing. */
export function isEnding({ written, after }: Change): boolean {
  const { receipts, closedThrough } = written.data[0].system ?? {};
  return written.documentName === "Actor" && receipts?.every(({ at }) => at <= closedThrough) && after !== undefined;
}

/** The wear that the open receipts build on: what the piece came with, or what the last ending left. */
function startingPoints(history: History, uuid: string, actor, id: string) {
  const changes = history.changes.filter(({ holder }) => holder === uuid);
  const arrival = changes.findLast((change) => isCreation(change, id));
  const endings = changes.filter((c) => isEnding(c) && c.after.system.closedThrough === actor.system.closedThrough);
  const rested = endings.flatMap(({ after }) => itemIn(after, id) ?? []);
  return rested.length > 0 ? rested : [itemIn(arrival?.after ?? history.start.get(uuid), id)];
}

/** A write cannot put back the wear of gear that had arrived too recently for its sender to know of. */
function wasOverlooked(history: History, uuid: string, id: string): boolean {
  return history.changes.some((change) => {
    if (change.holder !== uuid || !change.written.data[0].system?.receipts) return false;
    const unheard = history.crossedBy(change);
    return (
      unheard.some((other) => isCreation(other, id)) && unheard.some(({ written }) => itemsIn(written).includes(id))
    );
  });
}

const itemsIn = (written) => written.data[0].items?.map(({ _id }) => _id) ?? [];

function* checkActor(history: History, uuid: string, actor) {
  const { name, type, system } = actor;
  const all = standing(actor);
  const open = all.filter(({ at }) => at > system.closedThrough);
  const differs = (what, stored, due) =>
    same(stored, due) ? [] : [`${name} has ${what} ${JSON.stringify(stored)}, but receipts for ${JSON.stringify(due)}`];

  if (new Set(all.map(({ thread }) => thread)).size < all.length) yield `${name} has two receipts for one card`;
  for (const track of BODY) {
    const changes = open.flatMap(({ body }) => body).filter((change) => change.track === track);
    yield* differs(`${track} marks`, system.marks[track], crossed([], changes));
  }
  const taken = all.flatMap(({ consequences }) => consequences);
  yield* differs("consequences", system.consequences.map(({ id }) => id).sort(), taken.sort());
  if (new Set(system.consequences.map(({ slot }) => slot)).size < system.consequences.length)
    yield `${name} has two consequences in one slot`;
  const felled = sum(type === "character" ? open : all, ({ fallen }) => fallen);
  yield* differs("fallen", system.fallen, felled);

  for (const item of actor.items.filter(isProtective)) {
    const stored = wearAfter(item, [], item._id);
    const due = startingPoints(history, uuid, actor, item._id).map((start) => wearAfter(start, open, item._id));
    if (due.some((wear) => same(wear, stored))) continue;
    if (wasOverlooked(history, uuid, item._id)) yield { limit: "wear of gear that a racing write had not heard of" };
    else yield* differs(`on ${item.name}`, stored, due[0]);
  }
}

export function vanished({ before, after }: Change) {
  const kept = after?.system.receipts?.map(keyOf) ?? [];
  return before && after ? standing(before).filter((receipt) => !kept.includes(keyOf(receipt))) : [];
}

/** Every hit is applied once or not at all: an actor bears exactly what its standing receipts list. */
export function* checkHits(history: History, holders) {
  for (const [uuid, actor] of holders) if (actor.system.receipts) yield* checkActor(history, uuid, actor);
  for (const change of history.changes) {
    if (vanished(change).length > 0 && history.crossedBy(change).length === 0)
      yield `${change.after.name} lost a receipt in write ${change.number}, which raced with nothing`;
  }
}
