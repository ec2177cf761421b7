import { parseData, type Data } from "./data/plain.ts";
import type { Document } from "./documents/document.ts";
import { applyWritten } from "./documents/responses.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import type { Request, ServerMessage, Welcome, Write } from "./protocol.ts";
import { seams } from "./seams.ts";
import type { Transport } from "./transport.ts";

const awaited = new Map<number, { resolve(documents: Document[]): void; reject(error: Error): void }>();
let link: { transport: Transport; connectionId: number } | null = null;
let lastRequestId = 0;
/** What arrives between the welcome and the loading of its documents waits here. */
let backlog: ServerMessage[] | null = [];

export function open(transport: Transport): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    const onMessage = (text: string): void => {
      const message = parseData(text);
      if (!isServerMessage(message)) throw new Error("The table sent a message of an unknown kind.");
      if (message.kind === "welcome") {
        link = { transport, connectionId: message.connectionId };
        game.socket.carry = (emitted): void => link?.transport.send(JSON.stringify(emitted));
        resolve(message);
      } else if (backlog) backlog.push(message);
      else receive(message);
    };
    transport.listen(onMessage, (reason) => {
      if (link) seams.notify("warn", reason);
      link = null;
      for (const request of [{ reject }, ...awaited.values()]) request.reject(new Error(reason));
      awaited.clear();
    });
  });
}

function isServerMessage(data: Data): data is Data & ServerMessage {
  return ["welcome", "written", "refused", "presence", "emitted"].some((kind) => kind === data.kind);
}

export function catchUp(): void {
  const missed = backlog ?? [];
  backlog = null;
  missed.forEach(receive);
}

/** Resolves once the server has made the write and this client has applied it. */
export function send(write: Write): Promise<Document[]> {
  if (write.data.length === 0) return Promise.resolve([]);
  return new Promise((resolve, reject) => {
    if (!link) throw new Error("This client is not connected to the table.");
    const request: Request = { ...write, requestId: ++lastRequestId };
    link.transport.send(JSON.stringify(request));
    awaited.set(request.requestId, { resolve, reject });
  });
}

function receive(message: ServerMessage): void {
  if (message.kind === "emitted") {
    game.socket.hear(message, message.userId);
  } else if (message.kind === "presence") {
    const user = game.users.get(message.userId);
    if (!user) return;
    user.active = message.active;
    Hooks.callAll("userConnected", user, message.active);
  } else if (message.kind === "refused") {
    seams.notify("error", message.reason);
    awaited.get(message.requestId)?.reject(new Error(message.reason));
    awaited.delete(message.requestId);
  } else if (message.kind === "written") {
    const request = message.connectionId === link?.connectionId ? awaited.get(message.requestId) : undefined;
    if (request) awaited.delete(message.requestId);
    try {
      const documents = applyWritten(message);
      request?.resolve(documents);
    } catch (error) {
      console.error(`Failed to apply a ${message.action} of a ${message.documentName}:`, error);
      request?.reject(new Error("The write was stored, but this client could not apply it.", { cause: error }));
    }
  }
}
