import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";

/** Foundry's default images, and the Font Awesome icon that stands in for each. */
const STAND_INS = {
  "mystery-man": "user",
  "item-bag": "suitcase",
  skull: "skull",
  aura: "sun",
  "dice-target": "dice",
  book: "book",
};

export async function writeCoreIcons(page: string): Promise<void> {
  const folder = join(page, "icons", "svg");
  await mkdir(folder, { recursive: true });
  for (const [name, standIn] of Object.entries(STAND_INS)) {
    const file = createRequire(import.meta.url).resolve(`@fortawesome/fontawesome-free/svgs/solid/${standIn}.svg`);
    const icon = (await readFile(file, "utf8")).replace(
      "<svg",
      '<svg x="20" y="20" width="60" height="60" color="#eee"',
    );
    await writeFile(
      join(folder, `${name}.svg`),
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${icon}</svg>`,
    );
  }
}
