import { compile } from "sass";
import { filesIn, inProject, SYSTEM_ID } from "../project.ts";
import type { Output } from "./output.ts";

/** Sass alone, so that URLs stay as written, relative to the stylesheet, and nothing is inlined. */
function compiled(source: string): string {
  return compile(inProject("styles", source), { style: "compressed" }).css;
}

/** The stylesheet that loads at start, and one for each window that loads on demand. */
export function compileStyles(): Output[] {
  const lazy = filesIn(inProject("styles/lazy")).filter((file) => !file.startsWith("_"));
  return [
    [`${SYSTEM_ID}.css`, compiled("main.scss")],
    ...lazy.map((file): Output => [`styles/${file.replace(/scss$/, "css")}`, compiled(`lazy/${file}`)]),
  ];
}
