import { cpus, totalmem } from "node:os";
import type { FullResult, Reporter, TestCase, TestError, TestResult } from "@playwright/test/reporter";
import { written, type Figure } from "./figure.ts";

function isMissed({ value, most = Infinity }: Figure): boolean {
  return !(value <= most);
}

function rowOf(figure: Figure): string[] {
  const { name, value, unit = "", most, detail } = figure;
  const target = most === undefined ? "none" : `${written(most)}${unit}${isMissed(figure) ? ": MISSED" : ""}`;
  return [name, `${written(value)}${unit}${detail ? ` (${detail})` : ""}`, target];
}

function markdown(rows: string[][]): string {
  const widths = rows[0].map((_title, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.toSpliced(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return lines.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`).join("\n");
}

/** Prints the table of docs/performance.md, and fails the run if a target is missed. */
export default class FigureReporter implements Reporter {
  readonly #figures: Figure[] = [];

  onTestBegin({ title }: TestCase): void {
    console.error(`Measuring ${title}…`);
  }

  onTestEnd(_test: TestCase, { annotations, errors }: TestResult): void {
    const recorded = annotations.filter(({ type }) => type === "figure");
    this.#figures.push(...recorded.map(({ description }) => JSON.parse(description)));
    errors.forEach((error) => this.onError(error));
  }

  onError({ stack, message }: TestError): void {
    console.error(stack ?? message);
  }

  async onEnd({ status }: FullResult): Promise<Pick<FullResult, "status">> {
    console.log(`\n${markdown([["Figure", "Measured", "At most"], ...this.#figures.map(rowOf)])}\n`);
    console.log(`${cpus().length} × ${cpus()[0]?.model}, ${written(totalmem() / 2 ** 30)} GB, Node ${process.version}`);
    return { status: this.#figures.some(isMissed) ? "failed" : status };
  }
}
