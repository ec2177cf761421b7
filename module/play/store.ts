import { isSame } from "../foundry/refusal";
import type { AnySettings } from "../foundry/settings";
import { assigned, assignmentsBetween, updateFor } from "../foundry/stored";
import { SYSTEM_ID } from "../foundry/system";
import { changeType } from "../foundry/versions";
import { TABLE } from "../rules/fate/economy";
import { storedAt, type Stored } from "../rules/stored";
import { table } from "./holders";
import { writableAt, type Finder, type Writable, type Write } from "./writes";

/** A write, as far as it has yet to be made. */
interface Due {
  action: "create" | "update" | "delete";
  uuid: string;
  documentName: string;
  /** A UUID, or empty for a document of the world. */
  parent: string;
  data: Stored;
}

export interface StoreOptions {
  /** Goes to every client with each write. */
  options?: object;
  /** Asked before each request. */
  goesOn?: () => boolean;
  find?: Finder;
}

/** Foundry's types cannot follow a document's name that is known only at run time. */
interface DocumentClass {
  createDocuments(data: object[], options: object): Promise<unknown[]>;
  updateDocuments(data: object[], options: object): Promise<unknown[]>;
  deleteDocuments(ids: unknown[], options: object): Promise<unknown[]>;
}

function isDocumentClass(found: unknown): found is DocumentClass {
  return typeof found === "function";
}

/** Nothing if it is so already, or if its document has been deleted. */
function dueOf({ uuid, created, deleted, assignments }: Write, find: Finder): Due[] {
  const [_id, documentName = TABLE, ...above] = uuid.split(".").reverse();
  const place = { uuid, documentName, parent: above.reverse().join(".") };
  const source = (uuid === TABLE ? table() : find(uuid))?._source;
  if (deleted) return source ? [{ ...place, action: "delete", data: { _id } }] : [];
  if (!source) return created ? [{ ...place, action: "create", data: assigned(created, assignments) }] : [];
  const roots = assignments.map(({ path }) => path.replace(/\..*/, ""));
  const before = Object.fromEntries(Object.entries(source).filter(([key]) => uuid === TABLE || roots.includes(key)));
  const after = assigned(before, assignments);
  const left = assignmentsBetween(before, after);
  const isWhole = uuid === TABLE || after.type !== before.type;
  return left.length > 0 ? [{ ...place, action: "update", data: isWhole ? after : { ...updateFor(left), _id } }] : [];
}

/** A token needs its actor, and a combatant its token. Nothing is deleted before all else is safely stored. */
function stageOf({ action, documentName }: Due): number {
  return action === "delete" ? 3 : ["Token", "Combatant"].indexOf(documentName) + 1;
}

/** An actor and its items share a lane, and so do all messages. A lane's requests go one after another. */
function laneOf({ uuid, documentName, parent }: Due): string {
  if (documentName === "ChatMessage") return documentName;
  return documentName === "Item" && parent ? parent : uuid;
}

function grouped(all: readonly Due[], keyOf: (due: Due) => string): Due[][] {
  const groups = new Map<string, Due[]>();
  for (const due of all) groups.set(keyOf(due), [...(groups.get(keyOf(due)) ?? []), due]);
  return [...groups.values()];
}

/**
 * A lane's next request. Dice are posted before their card changes, so that the card can wait for them to land. A linked
 * actor's items go with its update. An unlinked token's follow in a request of their own, as in dnd5e and pf2e.
 */
function nextIn(lane: readonly Due[]): Due[] {
  const actor = lane.find(({ action, documentName }) => action === "update" && documentName === "Actor");
  const first = lane.find(({ action }) => action === "create") ?? actor ?? lane[0];
  if (actor && first === actor && !actor.parent && !("type" in actor.data))
    return [actor, ...lane.filter((due) => due !== actor && due.action === "update")];
  return lane.filter(({ action, documentName }) => action === first?.action && documentName === first.documentName);
}

async function retype(document: Writable, { type, system, ...rest }: Stored, options: object): Promise<unknown> {
  if (Object.keys(rest).length > 0) await document.update(rest, options);
  return changeType(document, type, system, options);
}

/** Answers whether Foundry stored them all. A veto or invalid data leaves one out, and throws nothing. */
async function request(batch: readonly Due[], { options, find = writableAt }: StoreOptions): Promise<boolean> {
  const [first, ...others] = batch;
  if (!first) return true;
  const { action, uuid, documentName, parent, data } = first;
  if (uuid === TABLE) {
    const settings: AnySettings = game.settings;
    await settings.set(SYSTEM_ID, "table", data, { ...options });
    return isSame(table()._source, data);
  }
  const document = find(uuid);
  if (document && action === "update" && others.every((due) => due.documentName !== documentName)) {
    const operation = { ...options, diff: false };
    const whole = others.length > 0 ? { ...data, items: others.map((item) => item.data) } : data;
    return Boolean(await ("type" in data ? retype(document, data, operation) : document.update(whole, operation)));
  }
  const Class: unknown = storedAt(CONFIG, documentName).documentClass;
  if (!isDocumentClass(Class)) return false;
  const owner = parent ? await fromUuid(parent) : null;
  const operation = { ...options, parent: owner };
  const entries = batch.map((due) => due.data);
  const written = await {
    create: () => Class.createDocuments(entries, { ...operation, keepId: true }),
    update: () => Class.updateDocuments(entries, { ...operation, diff: false }),
    delete: () =>
      Class.deleteDocuments(
        entries.map(({ _id }) => _id),
        operation,
      ),
  }[action]();
  return written.length === batch.length;
}

const LANES_AT_ONCE = 30;

/** Makes whatever of these writes is still to be made. Gives the UUIDs of those that failed, and stops at that stage. */
export async function store(writes: readonly Write[], how: StoreOptions = {}): Promise<string[]> {
  const { goesOn = (): boolean => true, find = writableAt } = how;
  const due = writes.flatMap((write) => dueOf(write, find));
  const failed: string[] = [];
  const isStillThere = ({ uuid, action, parent }: Due): unknown =>
    action === "create" ? !parent.includes("Actor") || find(parent) : uuid === TABLE || find(uuid);
  const runLane = async (lane: Due[]): Promise<void> => {
    const batch = nextIn(lane);
    const isStored = goesOn() && (await request(batch, how).catch(() => false));
    // One document that was deleted meanwhile fails its whole request, which is then made again without it.
    const left = lane.filter((due) => (isStored ? !batch.includes(due) : isStillThere(due)));
    if (left.length === lane.length) failed.push(...batch.map(({ uuid }) => uuid));
    else if (left.length > 0) await runLane(left);
  };
  for (const stage of [0, 1, 2, 3]) {
    const lanes = grouped(
      due.filter((each) => stageOf(each) === stage),
      laneOf,
    );
    while (lanes.length > 0 && failed.length === 0) await Promise.all(lanes.splice(0, LANES_AT_ONCE).map(runLane));
  }
  return failed;
}
