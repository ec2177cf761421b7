import { causeOf, isSame } from "../foundry/refusal";
import { currentRuleset } from "../foundry/settings";
import { localize } from "../foundry/words";
import { claim } from "../play/standby";
import { ASSUMED, RELIED_ON } from "./assumptions";
import type { Comparison, Skipped } from "./check";
import { CARDS, FIGHTS } from "./checks/play";
import { SHEETS } from "./checks/sheets";
import { makeFixtures, muteScratchMessages, removeScratch, scratchCount, type Fixtures } from "./scratch";

export interface Result {
  section: "scratch" | (typeof SECTIONS)[number][0];
  name: string;
  verdict: "pass" | "fail" | "untested";
  detail: string;
}

/** Told how much of the run is done. */
export type Progress = (share: number) => void;

const SECTIONS = [
  ["sheets", SHEETS],
  ["fights", FIGHTS],
  ["cards", CARDS],
  ["assumed", ASSUMED],
  ["reliedOn", RELIED_ON],
] as const;

/** Long enough for a GM who rolls dice by hand. */
const TIME_OUT_SECONDS = 60;

/** A write that is never answered must not keep the run from tidying up. */
function withTimeOut<T>(task: T | Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = (): void => reject(new Error(localize("SelfCheck.late", { seconds: TIME_OUT_SECONDS })));
    const timer = setTimeout(late, TIME_OUT_SECONDS * 1000);
    void Promise.resolve(task)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

async function runCheck(
  section: Result["section"],
  name: string,
  check: () => Comparison | Skipped | Promise<Comparison | Skipped>,
): Promise<Result> {
  const result = (verdict: Result["verdict"], detail: string): Result => ({ section, name, verdict, detail });
  try {
    const found = await withTimeOut(check());
    if ("skipped" in found) return result("untested", localize(`SelfCheck.Skipped.${found.skipped}`));
    const [seen, expected] = [JSON.stringify(found.seen), JSON.stringify(found.expected)];
    if (!isSame(found.seen, found.expected)) return result("fail", localize("SelfCheck.differs", { seen, expected }));
    const rest = found.rest && localize(`SelfCheck.Skipped.${found.rest}`);
    return result("pass", rest ? localize("SelfCheck.sawPart", { seen, rest }) : localize("SelfCheck.saw", { seen }));
  } catch (error) {
    console.warn(error);
    return result("fail", localize("SelfCheck.threw", { cause: causeOf(error) }));
  }
}

async function cleanUp(): Promise<Comparison> {
  await removeScratch();
  return { seen: { left: scratchCount() }, expected: { left: 0 } };
}

async function checkAll(fixtures: Fixtures, progress: Progress): Promise<Result[]> {
  const checks = SECTIONS.flatMap(([section, named]) => Object.entries(named).map((entry) => ({ section, entry })));
  const results: Result[] = [];
  for (const { section, entry } of checks) {
    const [name, check] = entry;
    progress(results.length / checks.length);
    results.push(await runCheck(section, name, () => check(fixtures)));
  }
  return results;
}

/** Nothing that a check throws gets past `runCheck`, so the tidying always follows. */
export async function runSelfCheck(progress: Progress): Promise<Result[]> {
  // The checks watch writes being made, so this tab has to make them.
  await claim();
  const leftovers = scratchCount() > 0 ? [await runCheck("scratch", "leftovers-removed", cleanUp)] : [];
  const stopMuting = muteScratchMessages();
  let fixtures: Fixtures | undefined;
  const made = await runCheck("scratch", "scratch-made", async () => {
    fixtures = await makeFixtures();
    return { seen: { sceneActive: fixtures.linked.token.parent?.active }, expected: { sceneActive: false } };
  });
  const checked = fixtures ? await checkAll(fixtures, progress) : [];
  const removed = await runCheck("scratch", "scratch-removed", cleanUp);
  stopMuting();
  return [...leftovers, made, removed, ...checked];
}

export function summaryOf(results: readonly Result[]): string {
  const count = (wanted: Result["verdict"]): number => results.filter(({ verdict }) => verdict === wanted).length;
  return localize("SelfCheck.summary", { pass: count("pass"), fail: count("fail"), untested: count("untested") });
}

function lineOf({ name, verdict, detail }: Result): string {
  return `${localize(`SelfCheck.Verdict.${verdict}`)} ${name}: ${detail}`;
}

function hostLines(): string[] {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    localize("SelfCheck.Report.system", {
      id: game.system.id,
      version: game.system.version,
      ruleset: currentRuleset().id,
    }),
    localize("SelfCheck.Report.foundry", { version: game.version }),
    localize("SelfCheck.Report.browser", { browser: navigator.userAgent }),
    localize("SelfCheck.Report.modules", { modules: modules.join(", ") || localize("SelfCheck.Report.none") }),
  ];
}

/** Plain text for a bug report, with the failures first. It names nothing in the GM's world. */
export function reportOf(results: readonly Result[]): string {
  const groups = new Map<"failed" | Result["section"], string[]>([["failed", []]]);
  for (const result of results) {
    const heading = result.verdict === "fail" ? "failed" : result.section;
    groups.set(heading, [...(groups.get(heading) ?? []), lineOf(result)]);
  }
  const blocks = [...groups]
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [localize(`SelfCheck.Section.${heading}`), ...lines]);
  return [[summaryOf(results), ...hostLines()], ...blocks].map((lines) => lines.join("\n")).join("\n\n");
}
