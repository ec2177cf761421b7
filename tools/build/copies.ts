import { readFileSync } from "node:fs";
import { filesIn, inProject } from "../project.ts";
import type { Output } from "./output.ts";

const FOLDERS = ["templates", "lang", "assets"];
const FONT = "node_modules/@fontsource/alegreya";

const FILES: Record<string, string> = {
  "system.json": "system.json",
  LICENSE: "LICENSE",
  "CREDITS.md": "docs/credits.md",
  "licences/cssfilter.txt": "node_modules/cssfilter/LICENSE",
  "licences/marked.txt": "node_modules/marked/LICENSE",
  "licences/xss.txt": "node_modules/xss/LICENSE",
  "licences/valibot.txt": "node_modules/valibot/LICENSE.md",
  "assets/fonts/alegreya-500.woff2": `${FONT}/files/alegreya-latin-500-normal.woff2`,
  "assets/fonts/alegreya-500-italic.woff2": `${FONT}/files/alegreya-latin-500-italic.woff2`,
  "assets/fonts/alegreya-700.woff2": `${FONT}/files/alegreya-latin-700-normal.woff2`,
  "assets/fonts/OFL.txt": `${FONT}/LICENSE`,
};

/** What ships as it stands. */
export function copiedFiles(): Output[] {
  const inFolders = FOLDERS.flatMap((folder) => filesIn(inProject(folder)).map((file) => `${folder}/${file}`));
  return [...Object.keys(FILES), ...inFolders].map((file) => [file, readFileSync(inProject(FILES[file] ?? file))]);
}
