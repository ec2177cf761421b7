// Loaded on demand, as one file.
export { copyStatBlock } from "./copy";
export { openImporter } from "./window";
export { readForeignSetup } from "./batch";
