import * as v from "valibot";
import { enqueue } from "../foundry/queue";
import { notify, refuse, type Done } from "../foundry/refusal";
import { checkCurrentFormat } from "../foundry/settings";
import { isKey } from "../foundry/words";
import { decide, defineCommand, refused, type Command } from "./decide";
import { claims, notes, onJournal, type Note } from "./journal";
import { emit, onPacket, type CommandRequest } from "./socket";
import { wasWriterHeard } from "./standby";
import { store } from "./store";
import { reverseOf, writableAt, type Answer, type Write, type Writes } from "./writes";

/** A command that has not begun by then never runs. */
const DEADLINE_MS = 10_000;
const REPEAT_MS = 2000;

/** A command of this tab's that has no answer yet. */
interface Waiting extends Pick<CommandRequest, "id" | "deadline" | "command"> {
  /** The latest that the writer has made for it. */
  note?: Note;
  timer?: ReturnType<typeof setTimeout>;
  resolve(refusal: Done): void;
}

const waiting = new Map<string, Waiting>();

/** Shows an answer's notices, and gives its refusal. */
export function shown({ refusal, notices }: Answer): Done {
  for (const { key, values } of notices) if (isKey(key)) notify("info", key, values);
  return refusal;
}

function finish(id: string, answer: Answer): void {
  const sent = waiting.get(id);
  clearTimeout(sent?.timer);
  waiting.delete(id);
  sent?.resolve(shown(answer));
}

function ask({ id, deadline, command }: Waiting): void {
  emit({ kind: "request", id, to: claims().at(-1)?.tab ?? "", deadline, command });
}

/** A long command has time for as long as its writer is heard at work. */
function repeat(sent: Waiting): void {
  const isLate = game.time.serverTime > sent.deadline + REPEAT_MS;
  if (isLate && !(sent.note && wasWriterHeard(DEADLINE_MS)))
    return finish(sent.id, refused(refuse(sent.note ? "cutOff" : "noAnswer")).answer);
  sent.timer = setTimeout(() => repeat(sent), REPEAT_MS);
  if (!sent.note) ask(sent);
}

function mayWriteAlone({ uuid, created }: Write): boolean {
  const parent = uuid.split(".").slice(0, -2).join(".");
  const isMine = created && !parent ? uuid.startsWith("ChatMessage.") : writableAt(created ? parent : uuid)?.isOwner;
  // The next writer will make those writes, over anything that is written now.
  const isNoted = notes().some(({ state, writes }) => state !== "done" && writes.some((write) => write.uuid === uuid));
  return isMine === true && !isNoted;
}

/** With no GM connected, a command runs here if this user owns all that it writes. */
async function runAlone(command: Command): Promise<Done> {
  const { writes, answer } = decide(command, game.user);
  if (!writes.every(mayWriteAlone)) return refuse("needsGM");
  const reversal = writes.map((write) => reverseOf(write));
  if ((await store(writes)).length === 0) return shown(answer);
  await store(reversal);
  return refuse("notSaved");
}

/** Resolves once this client has heard all that the command wrote, or to the reason why it did not run. */
async function send(command: Command): Promise<Done> {
  const unplayable = checkCurrentFormat();
  if (unplayable) return unplayable;
  if (!game.users.activeGM) return enqueue("writer", () => runAlone(command));
  return new Promise((resolve) => {
    const sent = { id: foundry.utils.randomID(), deadline: game.time.serverTime + DEADLINE_MS, command, resolve };
    waiting.set(sent.id, sent);
    repeat(sent);
  });
}

/**
 * Defines one kind of command, and gives the function that sends it. `decideIt` runs on the writer: it reads the world,
 * and either refuses or fills in the writes.
 */
export function command<Fields extends v.ObjectEntries>(
  kind: string,
  fields: Fields,
  decideIt: (given: v.InferOutput<v.ObjectSchema<Fields, undefined>>, writes: Writes) => Done,
): (given: v.InferInput<v.ObjectSchema<Fields, undefined>>) => Promise<Done> {
  const schema = v.object(fields);
  defineCommand(kind, (given, writes) => {
    const parsed = v.safeParse(schema, given);
    return parsed.success ? decideIt(parsed.output, writes) : refuse("badCommand");
  });
  return (given) => send({ ...given, kind });
}

export function registerSending(): void {
  onPacket((packet) => packet.kind === "reply" && !waiting.get(packet.id)?.note && finish(packet.id, packet.answer));
  onJournal((entry, ended) => {
    // A note of the former writer's would have come before this claim, so what has none is asked for again.
    if (entry.kind === "claim") return waiting.forEach((sent) => sent.note ?? ask(sent));
    const sent = waiting.get(entry.command);
    if (sent && !ended && notes().includes(entry)) sent.note = entry;
    if (ended && sent?.note?.id === entry.id) finish(sent.id, entry.answer);
  });
}
