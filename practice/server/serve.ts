import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { WebSocketServer, type WebSocket } from "ws";
import type { Generation } from "../client/protocol.ts";
import { sendFile } from "./files.ts";
import { readSystem } from "./system.ts";
import { World } from "./world.ts";

const PREFIX = "/practice/";
const LOOPBACK = "127.0.0.1";

export interface ServeOptions {
  /** The built system. */
  dist: string;
  /** The folder with the page's `index.html`. By default, `bundleUi()` of `../ui/bundle.ts` builds one and names it. */
  ui?: string;
  /** By default, any free port. */
  port?: number;
  generation?: Generation;
  /** A world, or the JSON that `world.snapshot()` gave. By default, an empty world. */
  world?: World | string;
}

export interface Table {
  /** Ends in the route prefix and a slash. */
  url: string;
  world: World;
  close(): Promise<void>;
}

/**
 * Serves the practice table. Routes, relative to `url`:
 *
 * - `` and any other file: the page's folder
 * - `systems/<id>/…`: the built system
 * - `api/seats`: `{generation, users: [{id, name, isGM, active}]}`
 * - `socket?user=<name or id>`: the WebSocket for `socketTransport`
 */
export async function serve(options: ServeOptions): Promise<Table> {
  const { dist, port = 0, generation = 13, world: given } = options;
  const ui = options.ui ?? (await (await import("../ui/bundle.ts")).bundleUi());
  const world =
    given instanceof World ? given : new World({ system: await readSystem(dist), generation, snapshot: given });
  const systemRoute = `${PREFIX}systems/${world.system.manifest.id}/`;

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = addressOf(request)?.pathname ?? "";
    if (path === "/" || `${path}/` === PREFIX) response.writeHead(302, { location: PREFIX }).end();
    else if (!path.startsWith(PREFIX)) response.writeHead(404).end(`The practice table is served under ${PREFIX}`);
    else if (path === `${PREFIX}api/seats`) {
      response.writeHead(200, { "content-type": "application/json" });
      response.end(JSON.stringify({ generation: world.generation, users: world.seats() }));
    } else if (path.startsWith(systemRoute)) await sendFile(response, dist, path.slice(systemRoute.length));
    else await sendFile(response, ui, path.slice(PREFIX.length) || "index.html");
  }

  const server = createServer((request, response) => void respond(request, response));
  server.listen(port, LOOPBACK);
  await once(server, "listening");
  const sockets = new WebSocketServer({
    server,
    path: `${PREFIX}socket`,
    verifyClient: ({ req }: { req: IncomingMessage }) => isFromOwnPage(req),
  });
  sockets.on("connection", (socket, request) =>
    seat(world, socket, addressOf(request)?.searchParams.get("user") ?? ""),
  );

  const address = server.address();
  return {
    url: `http://${LOOPBACK}:${typeof address === "object" && address ? address.port : port}${PREFIX}`,
    world,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

function addressOf(request: IncomingMessage): URL | null {
  return URL.parse(request.url ?? "", `http://${LOOPBACK}`);
}

/** Any website may open a socket to loopback, and a seat can write macros that other seats run. */
function isFromOwnPage({ headers }: IncomingMessage): boolean {
  return headers.origin === undefined || URL.parse(headers.origin)?.host === headers.host;
}

function seat(world: World, socket: WebSocket, user: string): void {
  socket.on("error", () => socket.terminate());
  if (!world.seats().some(({ id, name }) => user === id || user === name)) {
    socket.close(4000, "There is no such seat at this table.");
    return;
  }
  const connection = world.connect(user, (text) => socket.send(text));
  socket.on("message", (data) => connection.send(Buffer.isBuffer(data) ? data.toString() : ""));
  socket.on("close", () => connection.close());
}
