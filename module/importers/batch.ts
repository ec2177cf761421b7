import { skillItemData } from "../documents/actor";
import { causeOf } from "../foundry/refusal";
import { listed, localize } from "../foundry/words";
import type { Setup } from "../rules/fate/editions";
import { LIMITS } from "../rules/limits";
import { importFile, importText, wordFault, type Imported, type ImportedSetup, type Result } from "./file";
import { choiceKey, type Choices, type Destination } from "./foreign";
import { MAX_BYTES, OVERSIZED, type Fault } from "./json";
import { firstFew } from "./leftovers";
import { worldWith } from "./world";

/** One thing that was chosen or pasted. A character that could not be saved is ready again, with the problem beside it. */
export type Entry = { from: string; problem?: string } & (
  | { state: "refused"; title: string }
  | { state: "setup"; imported: ImportedSetup }
  | { state: "ready" | "imported"; imported: Imported; moving?: boolean }
);

function refused(from: string, fault: Fault): Entry {
  return {
    from,
    state: "refused",
    title: fault.name?.slice(0, LIMITS.text) || from,
    problem: wordFault(fault, localize),
  };
}

export function entriesFrom(from: string, results: Result[] | Fault): Entry[] {
  if ("fault" in results) return [refused(from, results)];
  return results.map((result): Entry => {
    if ("fault" in result) return refused(from, result);
    return "setup" in result ? { from, state: "setup", imported: result } : { from, state: "ready", imported: result };
  });
}

export async function readEntries(file: File, world: Destination): Promise<Entry[]> {
  try {
    if (file.size > MAX_BYTES) return [refused(file.name, OVERSIZED)];
    return entriesFrom(file.name, importFile(new Uint8Array(await file.arrayBuffer()), world));
  } catch (error) {
    return [refused(file.name, { fault: "unreadable", values: { cause: causeOf(error) } })];
  }
}

/** The entry with these choices as well. If they would take it past a limit, it stays as it was and says so. */
export function withChoices(entry: Entry, choices: Choices, world: Destination): Entry {
  if (entry.state !== "ready") return entry;
  const imported = entry.imported.again({ ...entry.imported.choices, ...choices }, world);
  // A GM who has moved a line may move more, so the list of lines stays open.
  const moving = entry.moving || Object.keys(choices).some((key) => key.startsWith(choiceKey("line", "")));
  if (!("fault" in imported)) return { from: entry.from, state: "ready", imported, moving };
  return { ...entry, moving, problem: localize("Import.notChanged", { cause: wordFault(imported, localize) }) };
}

/** A notice has room for only a few of the things that were left out. */
const MOST_NAMED = 5;

/** Another system's set-up or skill list, for the editor of ours. Null if the text holds none. */
export function readForeignSetup(text: string): { setup: Setup; leftOut: string } | Fault | null {
  const results = importText(text, worldWith([]));
  if ("fault" in results) return results.fault.startsWith("tooMany") ? results : null;
  const found = results.find((result) => "setup" in result);
  return found ? { setup: found.setup, leftOut: listed(firstFew(found.leftovers, MOST_NAMED, localize)) } : null;
}

/** A book's block names only the skills that stand out. If they are the world's, it has the rest at +0. */
function unnamedSkills({ origin, foreign, skills }: Imported, { setup }: Destination): Item.CreateData[] {
  const lacking = setup.skills.filter(({ key, roles }) =>
    skills.every(
      (skill) => skill.key !== key && !(roles.length > 0 && roles.every((role) => skill.roles.includes(role))),
    ),
  );
  const usesThem = lacking.length < setup.skills.length && skills.every(({ rank }) => rank !== 0);
  return origin === "text" && !foreign.isCopy && usesThem ? lacking.map((skill) => skillItemData(skill)) : [];
}

/** One write makes the actor with all its items, or nothing. */
export async function saveEntry(entry: Entry, world: Destination): Promise<Entry> {
  if (entry.state !== "ready") return entry;
  try {
    // The world's set-up may have changed since the preview.
    const imported = entry.imported.again(entry.imported.choices, world);
    if ("fault" in imported) return { ...entry, problem: wordFault(imported, localize) };
    const data: object = { items: [...imported.actor.items, ...unnamedSkills(imported, world)] };
    const created = await Actor.implementation.create({ ...imported.actor, items: [], ...data });
    return created
      ? { from: entry.from, state: "imported", imported }
      : { ...entry, problem: localize("Import.vetoed") };
  } catch (error) {
    return { ...entry, problem: localize("Import.notSaved", { cause: causeOf(error) }) };
  }
}
