import { isRefusal, notify, refuse, worded, type Refusal } from "../foundry/refusal";
import { localize } from "../foundry/words";
import { MAX_BYTES, OVERSIZED, parseText, SETUP_STAMP, textIn, type Fault } from "../importers/json";
import { numberOf } from "../importers/loose";
import type { Setup } from "../rules/fate/editions";
import type { SkillName } from "../rules/fate/setup";
import { isStored } from "../rules/stored";
import { readSetup } from "./read";
import { shown } from "./values";

export const SETUP_FILE_NAME = `${SETUP_STAMP.format}.json`;

export function setupFileText(setup: Setup): string {
  return JSON.stringify({ ...SETUP_STAMP, ...setup }, null, 2);
}

function readStamped(json: unknown, known: readonly SkillName[]): Setup | Refusal {
  if (!isStored(json) || json.format !== SETUP_STAMP.format) return refuse("Setup.notASetup", SETUP_STAMP);
  if (numberOf(json.version) === SETUP_STAMP.version) return readSetup(json, known);
  return refuse("Setup.otherVersion", { ...SETUP_STAMP, value: shown(json.version) });
}

/** One of ours, or else the world settings, the skill list or the preset pack of another system. */
export async function readSetupFile(file: File, known: readonly SkillName[]): Promise<Setup | Refusal> {
  const failed = (cause: string): Refusal => refuse("Setup.notImported", { file: file.name, cause });
  const faulty = ({ fault, values }: Fault): Refusal =>
    failed(localize(fault === "notJson" ? "Refusal.Setup.notJson" : `Import.Fault.${fault}`, values));
  if (file.size > MAX_BYTES) return faulty(OVERSIZED);
  const text = textIn(new Uint8Array(await file.arrayBuffer()));
  if (typeof text !== "string") return faulty(text);
  const parsed = parseText(text);

  const isStamped = "json" in parsed && isStored(parsed.json) && "format" in parsed.json;
  const foreign = isStamped ? null : (await import("../importers/windows")).readForeignSetup(text);
  if (foreign && "fault" in foreign) return faulty(foreign);
  if (!foreign && "fault" in parsed) return faulty(parsed);
  const setup = foreign ? readSetup({ ...foreign.setup }, known) : readStamped("json" in parsed && parsed.json, known);
  if (isRefusal(setup)) return failed(worded(setup));
  if (foreign?.leftOut) notify("warn", "Setup.leftOut", { file: file.name, list: foreign.leftOut });
  return setup;
}
