import type { Client } from "../../support/headless.ts";
import type { History } from "../history.ts";
import { checkAgreement, checkErrors } from "./clients.ts";
import { checkHits } from "./hits.ts";
import { checkItems } from "./items.ts";
import { checkPoints } from "./points.ts";

export interface Verdict {
  faults: string[];
  /** The races that no system can win without transactions, as often as each was met. */
  limits: string[];
}

/** Judges a table on which all writes have settled. A check yields a fault in words, or the limit that it met. */
export function judge(history: History, seated: Client[], departed: Client[] = []): Verdict {
  const holders = history.holders();
  const findings = Object.entries({
    hits: checkHits(history, holders),
    points: checkPoints(history, holders),
    items: checkItems(history, holders),
    agreement: checkAgreement(seated, holders),
    errors: checkErrors(history, [...seated, ...departed]),
  }).flatMap(([check, found]) => [...found].map((finding) => ({ check, finding })));
  return {
    faults: findings.flatMap(({ check, finding }) => (typeof finding === "string" ? `${check}: ${finding}` : [])),
    limits: findings.flatMap(({ finding }) => finding.limit ?? []),
  };
}
