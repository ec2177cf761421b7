import * as v from "valibot";
import { isFateActor } from "../documents/actor";
import { checkLength, checkWhole } from "../foundry/input";
import { isRefusal, refuse, type Done, type Refusal } from "../foundry/refusal";
import { checkGM, maySee } from "../foundry/user";
import { localize } from "../foundry/words";
import { Id, Modifier, ShortText, whole } from "../rules/cards/steps";
import {
  dropAspect,
  freeInvokesIn,
  isFleeting,
  PASSING_KINDS,
  setFreeInvokes,
  SIDES,
  TABLE,
  type PassingAspect,
} from "../rules/fate/economy";
import { LIMITS } from "../rules/limits";
import { aspectsOf } from "./aspects";
import { addFatePoints, fatePointsOf, holderAt, holdingsDraft, purseFor, uuidOf, type Holder } from "./holders";
import { checkInWorld, checkOwned } from "./parties";
import { command } from "./send";

/** The holder, if the sender may change what it has. */
function ownHolder(uuid: string): Holder | Refusal {
  const holder = holderAt(uuid) ?? refuse("actorGone", { name: localize("Card.someone") });
  if (isRefusal(holder)) return holder;
  return (holder === TABLE ? checkGM() : checkOwned(holder)) ?? holder;
}

/** Adds fate points by hand, or with `sets` makes them that many. */
export const adjustFatePoints = command(
  "fatePoints",
  { holder: ShortText, value: whole(-LIMITS.stress, LIMITS.stress), sets: v.optional(v.boolean()) },
  ({ holder: uuid, value, sets }, writes) => {
    const named = holderAt(uuid);
    const holder = ownHolder(named ? uuidOf(purseFor(named)) : uuid);
    if (isRefusal(holder)) return holder;
    const change = sets ? value - fatePointsOf(holder) : value;
    return addFatePoints(writes, holder, change) < 0 && change < 0 ? refuse("noPointsToRemove") : undefined;
  },
);

const ASPECT = { holder: ShortText, id: Id };

export const adjustFreeInvokes = command(
  "freeInvokes",
  { ...ASPECT, side: v.picklist(SIDES), change: Modifier },
  ({ holder: uuid, id, side, change }, writes) => {
    const holder = ownHolder(uuid);
    if (isRefusal(holder)) return holder;
    const count = aspectsOf(holder).find((aspect) => aspect.id === id)?.free[side];
    if (count === undefined) return refuse("aspectGone");
    if (count + change < 0) return refuse("noFreeInvoke");
    return void setFreeInvokes(holdingsDraft(writes, holder), id, { [side]: count + change });
  },
);

export const removePassingAspect = command("removeAspect", ASPECT, ({ holder: uuid, id }, writes) => {
  const holder = ownHolder(uuid);
  if (isRefusal(holder)) return holder;
  // A token cannot delete a key that it inherits.
  const base: unknown = holder === TABLE ? null : holder.token?.baseActor;
  if (isFateActor(base) && id in base.system.passingAspects) return refuse("inherited", { name: base.name });
  return void dropAspect(holdingsDraft(writes, holder), id);
});

const Count = v.optional(whole(0, LIMITS.modifier));

/** What is to change in an aspect. All that is left out stays as it is, so that two edits can cross. */
const AspectChange = v.partial(
  v.object({
    text: ShortText,
    kind: v.picklist(PASSING_KINDS),
    hidden: v.boolean(),
    zone: ShortText,
    /** Empty for none. */
    map: ShortText,
    notes: ShortText,
    free: v.object({ players: Count, gm: Count }),
  }),
);
export type AspectChange = v.InferOutput<typeof AspectChange>;

const sendAspect = command(
  "saveAspect",
  { ...ASPECT, isNew: v.boolean(), change: AspectChange },
  ({ holder: uuid, id, isNew, change: { free, ...change } }, writes) => {
    const holder = ownHolder(uuid);
    if (isRefusal(holder)) return holder;
    const holdings = holdingsDraft(writes, holder);
    const held = holdings.passingAspects[id];
    if (isNew === (held !== undefined) || (held && !maySee(held))) return refuse("aspectGone");
    const aspect: PassingAspect = Object.assign({ text: "", kind: "situation", hidden: false }, held, change);
    const counts = Object.assign(freeInvokesIn(holdings, id), free);
    if (isFleeting(aspect) && counts.players + counts.gm === 0) return refuse("needsFreeInvoke");
    if (!aspect.text && aspect.kind !== "boost") return refuse("nameTheAspect");
    // A map keeps only situation aspects.
    if (aspect.kind !== "situation" || holder !== TABLE) delete aspect.map;
    if (aspect.map && !game.scenes.has(aspect.map)) return refuse("noScene");
    holdings.passingAspects[id] = aspect;
    return void setFreeInvokes(holdings, id, counts);
  },
);

/** Adds an aspect, or changes the one with this id. */
export async function saveAspect(holder: Holder, change: AspectChange, id?: string): Promise<Done> {
  const counts = SIDES.map((side) => checkWhole(change.free?.[side] ?? 0, `Table.freeFor.${side}`, 0, LIMITS.modifier));
  const refusal =
    (holder === TABLE ? undefined : checkInWorld(holder)) ?? checkLength(change.text ?? "") ?? counts.find(Boolean);
  return refusal ?? sendAspect({ holder: uuidOf(holder), id: id ?? foundry.utils.randomID(), isNew: !id, change });
}
