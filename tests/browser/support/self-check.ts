/** The self-check's window and its report, for the browser and the pageless table alike. */
import { button } from "./play.ts";

export const windowOf = (gm) => gm.page.locator("#fate-sunder-self-check");

/** Opens it, and gives its Run button once that has the focus. */
export async function open(gm) {
  await button(await gm.openSettings(), "Self-check").click();
  const run = button(windowOf(gm), "Run");
  await run.and(gm.page.locator(":focus")).waitFor();
  return run;
}

export const lines = (report: string, verdict: string) =>
  report.split("\n").filter((line) => line.startsWith(`${verdict} `));
export const names = (report: string, verdict: string) =>
  lines(report, verdict).map((line) => /^\w+ ([\w-]+):/.exec(line)[1]);

export function stored(table) {
  const { documents, packs } = JSON.parse(table.world.snapshot());
  // The writer's journal holds no play, and changes with every command.
  return { ...documents, Setting: documents.Setting.filter(({ key }) => !key.includes(".journal.")), packs };
}
