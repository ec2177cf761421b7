import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { extname, join, resolve, sep } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".map": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Answers with a file inside `root`, or with 404. The path is still URL-encoded. */
export async function sendFile(response: ServerResponse, root: string, path: string): Promise<void> {
  try {
    const file = join(resolve(root), decodeURIComponent(path));
    if (!file.startsWith(resolve(root) + sep)) throw new Error("The path leaves its folder.");
    const content = await readFile(file);
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(content);
  } catch {
    response.writeHead(404, { "content-type": "text/plain" }).end("There is no such file.");
  }
}
