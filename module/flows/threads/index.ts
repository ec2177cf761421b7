import { threadOf, type Message } from "./messages";

const answersTo = new Map<string, Set<string>>();
/** Remembered, so that a message which is edited or deleted can be taken out of its old thread. */
const filedUnder = new Map<string, string>();
let built = false;

function file(message: Message): void {
  const id = message.id ?? "";
  const thread = threadOf(message);
  if (thread === id) return;
  filedUnder.set(id, thread);
  answersTo.set(thread, (answersTo.get(thread) ?? new Set<string>()).add(id));
}

function unfile(id: string): string | undefined {
  const thread = filedUnder.get(id);
  if (thread === undefined) return undefined;
  filedUnder.delete(id);
  const answers = answersTo.get(thread);
  answers?.delete(id);
  if (answers?.size === 0) answersTo.delete(thread);
  return thread;
}

/** The messages that answer a card. The log is read once, at the first call, and never scanned again. */
export function answersOf(thread: string): Message[] {
  if (!built) game.messages.contents.forEach(file);
  built = true;
  return [...(answersTo.get(thread) ?? [])].flatMap((id) => game.messages.get(id) ?? []);
}

/** Keeps the index true after a message is created, changed or deleted. Returns the threads that it touches. */
export function reindex(message: Message, deleted: boolean): string[] {
  const before = unfile(message.id ?? "");
  if (!deleted) file(message);
  return [...new Set([threadOf(message), ...(before ? [before] : [])])];
}
