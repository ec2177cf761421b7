import type { Client } from "../../support/headless.ts";
import type { Deed, History } from "../history.ts";
import { checkAgreement, checkErrors, checkStored } from "./clients.ts";
import { checkDamage } from "./damage.ts";
import { checkEnding } from "./endings.ts";
import { checkItems } from "./items.ts";
import { checkPoints, checkSteps } from "./points.ts";

const named = (checks: Record<string, Iterable<string>>) =>
  Object.entries(checks).flatMap(([check, faults]) => [...faults].map((fault) => `${check}: ${fault}`));

/** The faults of one command. A reversal only puts back what the command before it, which was judged, had changed. */
export function judgeDeed(history: History, deed: Deed): string[] {
  const { kind } = deed.command;
  if (kind === "repeat") return ["writer: a command ran twice"];
  if (kind === "reversal") return [];
  const checks =
    kind === "end"
      ? { ending: checkEnding(history, deed) }
      : { points: checkPoints(history, deed), damage: checkDamage(history, deed) };
  return named({ ...checks, steps: checkSteps(deed), items: checkItems(history, deed) }).map(
    (fault) => `${fault} (${kind})`,
  );
}

/** The faults of the table at rest. */
export function judgeTable(history: History, seated: Client[], departed: Client[]): string[] {
  const stored = history.stored();
  return named({
    lost: checkStored(history, stored),
    agreement: checkAgreement(seated, stored),
    errors: checkErrors([...seated, ...departed]),
  });
}
