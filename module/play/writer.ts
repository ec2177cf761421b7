import { enqueue } from "../foundry/queue";
import { isSame, notify, refuse, report } from "../foundry/refusal";
import { assigned } from "../foundry/stored";
import { SYSTEM_ID } from "../foundry/system";
import { decide, refused, type Decision } from "./decide";
import {
  append,
  claims,
  erase,
  isWriter,
  journal,
  keep,
  notes,
  onJournal,
  openNotes,
  THIS_TAB,
  type JournalEntry,
  type Note,
} from "./journal";
import { emit, onPacket, type CommandRequest } from "./socket";
import { store, type StoreOptions } from "./store";
import { merged, reverseOf, writableAt, type Answer, type Write } from "./writes";

/** A write that is still on its way after this long never arrives: its connection has been dropped. */
const LATEST_WRITE_MS = 5 * 60_000;
const TRIES = 3;

const AS_WRITER: StoreOptions = { options: { [SYSTEM_ID]: { tab: THIS_TAB } }, goesOn: isWriter };

/** Whether another tab may have written since this one last made sure of the notes. */
let behind = false;

/** By id, the commands that are under way or lately done, with the answer of each that wrote nothing. */
const known = new Map<string, { heard: number; answer?: Answer }>();

function remember(id: string, answer?: Answer): void {
  const heard = game.time.serverTime;
  for (const [old, entry] of known) if (heard - entry.heard > LATEST_WRITE_MS) known.delete(old);
  known.set(id, { heard, ...(answer && { answer }) });
}

/** The commands whose notes this tab has heard of. Whoever wrote the note, they must not run again. */
const noted = new Set<string>();

export function isNoted(id: string): boolean {
  return noted.has(id);
}

async function storeSurely(writes: readonly Write[]): Promise<boolean> {
  for (let tries = 0; tries < TRIES && isWriter(); tries++)
    if ((await store(writes, AS_WRITER)).length === 0) return true;
  return false;
}

/** A tab that was interrupted may still have writes on their way. */
function mayArriveLate({ state, until }: Note): boolean {
  const left = until - game.time.serverTime;
  // The server's clock may have been started anew since.
  return state === "interrupted" && left > 0 && left < 2 * LATEST_WRITE_MS;
}

/** The oldest note that is open or may be written late, and all since. Those before it are history. */
function liveNotes(): Note[] {
  const all = notes();
  const first = all.findIndex((note) => note.state === "open" || mayArriveLate(note));
  return first < 0 ? [] : all.slice(first);
}

/** Leaves the notes that are still needed, and the last claim of each user. */
function tidy(): Promise<void> {
  const needed: JournalEntry[] = [...liveNotes(), ...new Map(claims().map((claim) => [claim.user, claim])).values()];
  return erase(journal().filter((entry) => !needed.includes(entry)));
}

/** Whether a document holds a value that a later command had replaced. The table is always written whole. */
function isSetBack(latest: Write, all: readonly Write[]): boolean {
  if (latest.deleted) return all.some(({ uuid, created }) => created && uuid === latest.uuid);
  const source = writableAt(latest.uuid)?._source;
  if (!source) return true;
  const wanted = assigned(source, latest.assignments);
  const { getProperty } = foundry.utils;
  return all
    .flatMap(({ uuid, assignments }) => (uuid === latest.uuid ? assignments : []))
    .some(({ path, value }) => isSame(getProperty(source, path), value) && !isSame(getProperty(wanted, path), value));
}

/** What is left of an unfinished command, and what a late write of an interrupted one has overwritten. */
function writesInDoubt(): Write[] {
  const all = liveNotes();
  const writtenBy = (state: Note["state"], { uuid }: Write): boolean =>
    all.some((note) => note.state === state && note.writes.some((write) => write.uuid === uuid));
  // What was made once is not made again, since a user may have deleted it.
  const writes = all.flatMap(({ state, writes }) =>
    state === "open" ? writes : writes.map(({ created, ...write }) => write),
  );
  const noted = all.flatMap(({ writes }) => writes);
  return merged(writes).filter(
    (write) => writtenBy("open", write) || (writtenBy("interrupted", write) && isSetBack(write, noted)),
  );
}

/** Finishes a command that was cut off, and puts right whatever a late write has overwritten. */
async function catchUp(): Promise<void> {
  for (let tries = 0; isWriter() && (behind || (openNotes().length > 0 && tries < TRIES)); tries++) {
    behind = false;
    const open = openNotes();
    const isWhole = await storeSurely(writesInDoubt());
    if (!isWriter()) return;
    await keep(open, "interrupted", game.time.serverTime + LATEST_WRITE_MS);
    if (!isWhole) notify("error", "Writer.unfinished");
    else if (open.some(({ tab }) => tab !== THIS_TAB)) notify("info", "Writer.finished");
  }
}

/** Answers whether the note counts, and this tab is still the one to carry it out. */
async function note(command: string, { writes, answer }: Decision): Promise<boolean> {
  const id = await append({ kind: "note", tab: THIS_TAB, command, writes, answer, state: "open", until: 0 });
  return isWriter() && openNotes().some((open) => open.id === id);
}

/** Notes a command, writes it, and ends the note. If Foundry turns one of its writes down, the others are reversed. */
async function carryOut(command: string, decision: Decision): Promise<void> {
  const reversal = decision.writes.map((write) => reverseOf(write));
  if (!(await note(command, decision))) return;
  const failed = await store(decision.writes, AS_WRITER);
  if (failed.length > 0 && isWriter()) {
    const isNoted = await note(command, { ...refused(refuse("notSaved")), writes: reversal });
    // Left open, the notes are carried out by `catchUp`.
    if (!isNoted || !(await storeSurely(reversal))) return;
  }
  if (isWriter()) await (notes().some(mayArriveLate) ? keep(openNotes(), "done", 0) : erase(notes()));
}

async function run({ id, deadline, command }: CommandRequest, sender: User.Implementation): Promise<void> {
  await catchUp();
  if (noted.has(id)) return;
  const unready = game.time.serverTime > deadline ? refuse("noAnswer") : openNotes().length > 0 && refuse("notSaved");
  const decision = unready ? refused(unready) : isWriter() && decide(command, sender);
  if (decision && decision.writes.length > 0) await carryOut(id, decision);
  if (noted.has(id)) return catchUp();
  // Its sender repeats it to the tab that has taken over.
  if (!decision || !isWriter()) return void known.delete(id);
  const { answer } = decision.writes.length > 0 ? refused(refuse("notSaved")) : decision;
  remember(id, answer);
  emit({ kind: "reply", id, answer });
}

/** The writer does one thing at a time. */
function inTurn(task: () => Promise<void>): void {
  enqueue("writer", task).catch(console.error);
}

const chores: (() => unknown)[] = [];

/** For work that is the writer's, and that may have been left undone when this tab takes over. */
export function onTakeover(chore: () => unknown): void {
  chores.push(chore);
}

export function doChores(): void {
  for (const chore of chores) void report(chore());
}

async function takeOver(): Promise<void> {
  behind = true;
  await catchUp();
  if (!isWriter()) return;
  await tidy();
  doChores();
}

/** Call it for each write that another tab made as the writer. */
export function heardLateWrite(): void {
  behind = true;
  inTurn(catchUp);
}

/** A macro's write to a field that is in doubt is noted too, so that it is never taken for a late one and undone. */
export function heardDirectWrite(uuid: string, changes: object): void {
  if (!notes().some(mayArriveLate)) return;
  const { getProperty, hasProperty } = foundry.utils;
  const valueAt = (path: string): unknown => getProperty(writableAt(uuid)?._source ?? {}, path);
  const heard = liveNotes()
    .flatMap(({ writes }) => writes.flatMap((write) => (write.uuid === uuid ? write.assignments : [])))
    .flatMap(({ path }) => (hasProperty(changes, path) ? { path, value: structuredClone(valueAt(path)) } : []));
  if (heard.length === 0) return;
  inTurn(async () => {
    await catchUp();
    const assignments = heard.filter(({ path, value }) => isSame(valueAt(path), value));
    if (isWriter() && openNotes().length === 0)
      await carryOut(foundry.utils.randomID(), { writes: [{ uuid, assignments }], answer: { notices: [] } });
  });
}

export function registerWriter(): void {
  onJournal((entry, ended) => {
    if (entry.kind === "claim" && entry.tab === THIS_TAB) inTurn(takeOver);
    if (entry.kind === "note" && !ended && notes().includes(entry)) noted.add(entry.command);
  });
  onPacket((packet, sender) => {
    if (packet.kind !== "request" || packet.to !== THIS_TAB || noted.has(packet.id)) return;
    const { id } = packet;
    const earlier = known.get(id);
    if (earlier) return earlier.answer && emit({ kind: "reply", id, answer: earlier.answer });
    remember(id);
    inTurn(() => run(packet, sender));
  });
}
