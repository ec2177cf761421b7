import { dataOf, isId, recordsOf, type Data } from "../client/data/plain.ts";
import { embeddedIn, subTypes, type Manifest } from "../client/protocol.ts";

const SUB_TYPED = ["ActiveEffect", "Actor", "ChatMessage", "Combat", "Combatant", "Item"];

/** What the server knows about one write, and no client can claim otherwise. */
export interface Stamp {
  userId: string;
  manifest: Manifest;
  coreVersion: string;
  /** Each call gives a later time than the last. */
  time(): number;
  newId(): string;
}

/** A new document as it is stored, with ids and `_stats` for it and for all that it holds. */
export function stampNew(documentName: string, data: Data, stamp: Stamp): Data {
  const { manifest, coreVersion, userId } = stamp;
  if (SUB_TYPED.includes(documentName)) checkType(documentName, data.type ?? "base", manifest);
  const _id = data._id ?? stamp.newId();
  if (!isId(_id)) throw new Error(`The _id of a ${documentName} must be 16 letters and digits.`);
  const document: Data = { ...data, _id };
  for (const [field, name] of embeddedIn(documentName)) {
    document[field] = recordsOf(data[field]).map((entry) => stampNew(name, entry, stamp));
  }
  if (documentName === "Token") return document;
  const { compendiumSource = null, duplicateSource = null } = dataOf(data._stats);
  const time = stamp.time();
  const versions = { coreVersion, systemId: manifest.id, systemVersion: manifest.version };
  const history = { createdTime: time, modifiedTime: time, lastModifiedBy: userId };
  return { ...document, _stats: { compendiumSource, duplicateSource, ...versions, ...history } };
}

export function stampPatch(documentName: string, stored: Data, given: Data, stamp: Stamp): Data {
  const patch = Object.fromEntries(Object.entries(given).filter(([key]) => !/^([-=]=)?_stats$|^[-=]=_id$/.test(key)));
  if ("type" in patch && SUB_TYPED.includes(documentName)) checkType(documentName, patch.type, stamp.manifest);
  for (const [field, name] of embeddedIn(documentName)) {
    const whole = `==${field}`;
    if (whole in patch) patch[whole] = recordsOf(patch[whole]).map((entry) => stampNew(name, entry, stamp));
    if (!(field in patch)) continue;
    patch[field] = recordsOf(patch[field]).map((entry) => {
      const held = recordsOf(stored[field]).find(({ _id }) => _id === entry._id);
      if (!held && name === "Item" && !entry.type) throw new Error(`Item "${String(entry._id)}" does not exist!`);
      return held ? stampPatch(name, held, entry, stamp) : stampNew(name, entry, stamp);
    });
  }
  if (documentName !== "Token") patch._stats = { modifiedTime: stamp.time(), lastModifiedBy: stamp.userId };
  return patch;
}

function checkType(documentName: string, type: unknown, manifest: Manifest): void {
  if (typeof type === "string" && subTypes(manifest, documentName).includes(type)) return;
  throw new Error(`"${String(type)}" is not a valid type for the ${documentName} Document class`);
}
