import { Window } from "happy-dom";
import { type Destination, STOCK_TYPES, type StockItem } from "../module/importers/foreign.ts";
import { textOf } from "../module/importers/loose.ts";
import { storedAt } from "../module/rules/stored.ts";
import { EDITIONS, presetSlots, type EditionId, type SlotSet } from "../module/rules/fate/editions.ts";
import { SKILL_PRESETS } from "../module/rules/fate/skills.ts";
import { readJsonFile } from "./json-file.ts";
import { readPacks } from "./packs/read.ts";
import { inProject } from "./project.ts";
import { englishWords } from "./words.ts";

// The readers parse markup as a browser does. This one runs no script and loads nothing.
const settings = { disableCSSFileLoading: true, disableJavaScriptFileLoading: true };
Object.assign(globalThis, { DOMParser: new Window({ settings }).DOMParser });

function placeOf(type: StockItem["type"], system: unknown): StockItem["place"] {
  const { natural, grip } = storedAt(system);
  if (natural) return null;
  if (type === "weapon") return { place: "hand", hands: grip === "two" ? 2 : 1 };
  if (type === "shield") return { place: "shield", hands: 1 };
  return type === "armour" ? { place: "body", hands: 0 } : null;
}

/** The items of our compendiums, from their sources. */
export function packStock(): StockItem[] {
  return readPacks()
    .flatMap(({ records }) => records)
    .flatMap((record) => {
      const { name, img, system } = storedAt(record);
      const type = STOCK_TYPES.find((each) => each === storedAt(record).type);
      if (!type) return [];
      const data = (): Record<string, unknown> => structuredClone({ name, type, img, system });
      return { name: textOf(name), type, place: placeOf(type, system), training: 0, data };
    });
}

/** A new world of an edition, in English, for importing outside the game. */
export function newWorld(
  stock: readonly StockItem[],
  edition: EditionId = "core",
  set: SlotSet = "consequences",
): Destination {
  const localize = englishWords();
  const slotNames = storedAt(readJsonFile(inProject("lang/en.json")), "SUNDER", "Slot");
  const { skills, tracks, variants } = EDITIONS[edition];
  const kinds = ["highConcept", "trouble", "other", "other", "other"] as const;
  return {
    localize,
    slotName: ({ id, name, severity }) => name || textOf(slotNames[id] ?? slotNames[severity]),
    stock,
    setup: {
      skills: SKILL_PRESETS[skills].map((skill) => ({ ...skill, name: localize(`Skill.${skill.key}`) })),
      aspects: kinds.map((kind) => ({ kind, label: "" })),
      refresh: 3,
      edition,
      tracks,
      slots: presetSlots(edition, set),
      variants,
    },
  };
}
