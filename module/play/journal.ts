import * as v from "valibot";
import { worldSettings } from "../foundry/settings";
import { JOURNAL } from "../foundry/system";
import { Answer, Write } from "./writes";

/*
 * The journal is a list of Setting documents that only GMs can write. Foundry's server puts them in one order for every
 * client, and as each is a document of its own, a write that arrives late cannot replace a newer one.
 */

/** Names this page load. One user can be connected in several tabs. */
export const THIS_TAB = foundry.utils.randomID();

/** The latest claim names the writer. */
const Claim = v.object({ kind: v.literal("claim"), tab: v.string(), user: v.string() });

/** What a command is about to write. It is deleted once that is done, unless it is kept until some time. */
const Note = v.object({
  kind: v.literal("note"),
  tab: v.string(),
  command: v.string(),
  writes: v.array(Write),
  answer: Answer,
  state: v.picklist(["open", "done", "interrupted"]),
  until: v.number(),
});

const Content = v.variant("kind", [Claim, Note]);
type Content = v.InferOutput<typeof Content>;
export type JournalEntry = Content & { id: string };
export type Note = Extract<JournalEntry, { kind: "note" }>;

const entries = new Map<string, JournalEntry>();

export function journal(): JournalEntry[] {
  return [...entries.values()];
}

export function claims(): Extract<JournalEntry, { kind: "claim" }>[] {
  return journal().filter((entry) => entry.kind === "claim");
}

export function isWriter(): boolean {
  return game.ready && game.user.isGM && claims().at(-1)?.tab === THIS_TAB;
}

/** The notes that count, oldest first. One that reached the server after its tab was replaced does not. */
export function notes(): Note[] {
  let writer = "";
  return journal().flatMap((entry) => {
    if (entry.kind === "claim") writer = entry.tab;
    return entry.kind === "note" && (entry.state !== "open" || entry.tab === writer) ? [entry] : [];
  });
}

export function openNotes(): Note[] {
  return notes().filter(({ state }) => state === "open");
}

/** Gives the new entry's id. */
export async function append(content: Content): Promise<string | undefined> {
  // The types know only the keys that are registered.
  const settings: { create(data: object): Promise<{ id: string | null } | undefined> } = Setting;
  const data = { key: JOURNAL + foundry.utils.randomID(), value: JSON.stringify(content) };
  return (await settings.create(data).catch(() => undefined))?.id ?? undefined;
}

export async function keep(kept: readonly Note[], state: Note["state"], until: number): Promise<void> {
  const updates = kept.map(({ id, ...note }) => ({ _id: id, value: JSON.stringify({ ...note, state, until }) }));
  if (updates.length > 0) await Setting.updateDocuments(updates).catch(() => []);
}

export async function erase(erased: readonly JournalEntry[]): Promise<void> {
  if (erased.length > 0) await Setting.deleteDocuments(erased.map(({ id }) => id)).catch(() => []);
}

/** Told of each entry as it is added, and of each note again as it ends. */
type Listener = (entry: JournalEntry, ended: boolean) => void;
const listeners: Listener[] = [];

export function onJournal(listener: Listener): void {
  listeners.push(listener);
}

function read({ id, key, _source }: Setting.Implementation): JournalEntry | undefined {
  const parsed = key.startsWith(JOURNAL) && v.safeParse(Content, JSON.parse(String(_source.value)));
  if (!id || !parsed || !parsed.success) return undefined;
  entries.set(id, { ...parsed.output, id });
  return entries.get(id);
}

function heard(entry: JournalEntry | undefined, ended: boolean): void {
  if (entry) for (const listener of listeners) listener(entry, ended);
}

export function registerJournal(): void {
  Hooks.once("setup", () => {
    worldSettings()
      .sort((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0))
      .forEach(read);
  });
  Hooks.on("createSetting", (setting) => heard(read(setting), false));
  Hooks.on("updateSetting", (setting) => heard(read(setting), true));
  Hooks.on("deleteSetting", ({ id }) => {
    const entry = entries.get(id ?? "");
    entries.delete(id ?? "");
    if (entry?.kind === "note") heard(entry, true);
  });
}
