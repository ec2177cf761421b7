import * as v from "valibot";
import { isFateActor } from "../documents/actor";
import { bearerOf, isItem, type Editable } from "../documents/lookup";
import { enqueue } from "../foundry/queue";
import { isSame, refuse, type Done } from "../foundry/refusal";
import { checkCurrentFormat } from "../foundry/settings";
import { actingUser } from "../foundry/user";
import { checkOwned } from "./parties";
import { command, shown } from "./send";
import { store } from "./store";
import { reverseOf, writableAt, Write, Writes, type Finder } from "./writes";

function checkMayWrite({ uuid, created, deleted, assignments }: Write): Done {
  const parts = uuid.split(".");
  const document = writableAt(created ? parts.slice(0, -2).join(".") : uuid);
  if (!document && !(created && parts.length === 2)) return refuse("entryGone");
  if (actingUser().isGM) return undefined;
  // No more than a player could write by themselves: the data and the items of an actor of their own.
  const actor = isItem(document) ? bearerOf(document) : document;
  const isData = assignments.every(({ path }) => path.startsWith("system."));
  const isItemOrUpdate = parts.at(-2) === "Item" || !(created ?? deleted);
  return isFateActor(actor) && isData && isItemOrUpdate ? checkOwned(actor) : refuse("gmOnly");
}

/** A change by hand, worked out by its sender. `saw` has the values that it rests on, which must still hold. */
const sendEdit = command("edit", { changes: v.array(Write), saw: v.array(Write) }, ({ changes, saw }, writes) => {
  const refusal = changes.map(checkMayWrite).find(Boolean);
  if (refusal) return refusal;
  if (!saw.every((write) => isSame(write.assignments, reverseOf(write).assignments))) return refuse("changedMeanwhile");
  for (const write of changes) writes.add(write);
  return undefined;
});

const TRIES = 3;

/** An item of the sidebar, or anything in a compendium, is in nobody's fight. */
function isInPlay(document: Editable): boolean {
  return !document.pack && (document.parent !== null || isFateActor(document));
}

/** Straight to Foundry, for what no command writes. */
async function storeHere(writes: Writes): Promise<Done> {
  const find: Finder = (uuid) => writes.documents.get(uuid);
  return (await store(writes.list(), { find })).length > 0 ? refuse("notSaved") : undefined;
}

/**
 * A change by hand to an actor or its items. If a hit or another user gets there first, `decide` is asked again, and so
 * both changes stand. `direct` is for what play never writes, such as prose and ranks.
 */
export function editInPlay(document: Editable, decide: (writes: Writes) => Done, direct = false): Promise<Done> {
  const attempt = async (triesLeft: number): Promise<Done> => {
    const writes = new Writes();
    const refusal =
      checkCurrentFormat() ?? (document.isOwner ? decide(writes) : refuse("notEditable", { name: document.name }));
    if (refusal) return refusal;
    const changes = writes.list();
    const find: Finder = (uuid) => writes.documents.get(uuid);
    const saw = changes.filter(({ created, deleted }) => !created && !deleted).map((write) => reverseOf(write, find));
    if (isSame(saw, changes)) return undefined;
    const outcome = await (direct || !isInPlay(document) ? storeHere(writes) : sendEdit({ changes, saw }));
    if (outcome?.refused === "changedMeanwhile" && triesLeft > 1) return attempt(triesLeft - 1);
    return outcome ?? shown(writes.answer);
  };
  // In turn, so that each of this user's clicks builds on the last.
  return enqueue((document.parent ?? document).uuid, () => attempt(TRIES));
}
