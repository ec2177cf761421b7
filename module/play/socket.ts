import * as v from "valibot";
import { SYSTEM_ID } from "../foundry/system";
import { Id } from "../rules/cards/steps";
import { Command } from "./decide";
import { Answer } from "./writes";

const CHANNEL = `system.${SYSTEM_ID}`;

const Request = v.object({
  kind: v.literal("request"),
  /** The same in a repeat. */
  id: Id,
  /** The tab that is to run it. */
  to: v.string(),
  /** By the server's clock. */
  deadline: v.number(),
  command: Command,
});
export type CommandRequest = v.InferOutput<typeof Request>;

/** For a command that writes nothing. One that does is answered by its note. */
const Reply = v.object({ kind: v.literal("reply"), id: Id, answer: Answer });

/** For the self-check. */
const Probe = v.object({ kind: v.picklist(["ping", "pong"]) });

const Packet = v.variant("kind", [Request, Reply, Probe]);
type Packet = v.InferOutput<typeof Packet>;

type Listener = (packet: Packet, sender: User.Implementation) => void;
const listeners = new Set<Listener>();

export function onPacket(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function receive(data: unknown, userId: string): void {
  const [parsed, sender] = [v.safeParse(Packet, data), game.users.get(userId)];
  if (!game.ready || !parsed.success || !sender || (parsed.output.kind === "reply" && !sender.isGM)) return;
  for (const listener of listeners) listener(parsed.output, sender);
}

/** Foundry passes it to every other tab. This one is given it here, as the same JSON. */
export function emit(packet: Packet): void {
  game.socket.emit(CHANNEL, packet);
  receive(JSON.parse(JSON.stringify(packet)), game.user.id);
}

export function registerSocket(): void {
  // The server names the sender, in the second argument.
  game.socket.on(CHANNEL, receive);
  onPacket(({ kind }, { isGM }) => kind === "ping" && isGM && emit({ kind: "pong" }));
}
