import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { messageOf } from "../command.ts";
import { Fields } from "../fields.ts";
import { filesIn, inProject } from "../project.ts";
import { actorRecord, type Stocked } from "./actors.ts";
import { itemRecord } from "./items.ts";
import { stableId, stats, type PackRecord } from "./record.ts";

const ITEM_PACKS = ["weapons", "shields", "armour", "skills", "stunts", "extras"];
const ACTOR_PACK = "combatants";

export interface Pack {
  name: string;
  type: "Item" | "Actor" | "JournalEntry";
  /** Its folders too. */
  records: PackRecord[];
}

type ReadRecord = (entry: Fields, file: Fields) => PackRecord;

function folderWithRecords(file: Fields, { name: pack, type }: Omit<Pack, "records">, read: ReadRecord): PackRecord[] {
  const name = file.text("folder");
  const _id = stableId(pack, "folders", name);
  const records = file.list("records", (entry, place) => Fields.read(entry, place, (fields) => read(fields, file)));
  return [
    { _id, _key: `!folders!${_id}`, name, type, folder: null, sorting: "a", flags: {}, _stats: stats() },
    ...records.map((record) => ({ ...record, folder: _id, ownership: { default: 0 } })),
  ];
}

/** Each file of a pack is one folder of the compendium. */
function readPack(root: string, pack: Omit<Pack, "records">, read: ReadRecord): Pack {
  const records = filesIn(path.join(root, pack.name))
    .filter((file) => /\.ya?ml$/.test(file))
    .flatMap((file) => {
      try {
        const source: unknown = parse(readFileSync(path.join(root, pack.name, file), "utf8"));
        return Fields.read(source, "file", (fields) => folderWithRecords(fields, pack, read));
      } catch (cause) {
        throw new Error(`packs/${pack.name}/${file}: ${messageOf(cause)}`, { cause });
      }
    });
  const twin = records.find(({ _id }, index) => records.findIndex((other) => other._id === _id) < index);
  if (twin) throw new Error(`packs/${pack.name} has "${twin.name}" twice.`);
  return { ...pack, records };
}

/** The YAML sources, as the whole records that Foundry stores. */
export function readPacks(root = inProject("packs")): Pack[] {
  const stock: Stocked[] = [];
  const itemPacks = ITEM_PACKS.map((pack) =>
    readPack(root, { name: pack, type: "Item" }, (entry, file) => {
      const item = itemRecord(entry, file, pack);
      stock.push({ pack, item });
      return item;
    }),
  );
  const readActor: ReadRecord = (entry, file) => actorRecord(entry, file, ACTOR_PACK, stock);
  return [...itemPacks, readPack(root, { name: ACTOR_PACK, type: "Actor" }, readActor)];
}
