import { build } from "vite";
import { inProject, ROOT } from "../project.ts";
import type { Output } from "./output.ts";

/** The system's code, its chunks and their source maps, from `module/main.ts` under `root`. */
export async function bundleScript(root = ROOT): Promise<Output[]> {
  const configFile = inProject("vite.config.ts");
  const result = await build({ root, configFile, logLevel: "warn", build: { write: false } });
  return [result]
    .flat()
    .flatMap((bundle) => ("output" in bundle ? bundle.output : []))
    .map((part) => [part.fileName, part.type === "chunk" ? part.code : part.source]);
}
