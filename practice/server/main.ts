import { fileURLToPath } from "node:url";
import type { Generation } from "../client/protocol.ts";
import { startingWorlds } from "../scenes/worlds.ts";
import { serve } from "./serve.ts";
import { parseSnapshot } from "./snapshot.ts";

const DEFAULT_PORT = "30013";

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`PORT must be a whole number from 0 to 65535, not "${text}".`);
}

function readGeneration(text: string): Generation {
  if (text === "13" || text === "14") return text === "13" ? 13 : 14;
  throw new Error(`FOUNDRY_GENERATION must be 13 or 14, not "${text}".`);
}

function explain(error: unknown, port: string): string {
  if (!(error instanceof Error)) return String(error);
  const code = "code" in error && "syscall" in error && error.syscall === "listen" ? error.code : null;
  if (code === "EADDRINUSE") return `Port ${port} is already in use. Set PORT to another one.`;
  if (code === "EACCES") return `This user may not listen on port ${port}. Set PORT to another one.`;
  return error.message;
}

/** A world in which nobody has answered the system's welcome yet. */
function unwelcomed(saved: string): string {
  const { documents, ...rest } = parseSnapshot(saved);
  const Setting = documents.Setting?.filter(({ key }) => !String(key).endsWith(".welcomed")) ?? [];
  return JSON.stringify({ ...rest, documents: { ...documents, Setting } });
}

const askedPort = process.env.PORT || DEFAULT_PORT;
try {
  const port = readPort(askedPort);
  const dist = fileURLToPath(new URL("../../dist", import.meta.url));
  const generation = readGeneration(process.env.FOUNDRY_GENERATION || "13");
  const { skirmish, empty } = await startingWorlds(dist);
  const { url } = await serve({ dist, generation, port, world: skirmish });
  const blank = await serve({ dist, generation, world: unwelcomed(empty) });
  console.log(`The practice table (v${generation} profile) is at ${url}`);
  console.log(`An empty world, for docs/first-evening.md, is at ${blank.url}`);
} catch (error) {
  console.error(explain(error, askedPort));
  process.exitCode = 1;
}
