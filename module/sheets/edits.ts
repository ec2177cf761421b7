import { consequenceIn, extremeRenamed } from "../advancement/aspects";
import type { FateActor, Mob } from "../documents/actor";
import {
  checkTrack,
  inheritedSlots,
  inheritedTracks,
  marksIn,
  marksToStore,
  slotName,
  slotOf,
  trackRulesOf,
} from "../documents/body";
import type { Protective } from "../documents/item";
import type { Editable } from "../documents/lookup";
import { wholeNumberIn } from "../foundry/dialogs";
import { boxesIn, checkWhole, growthIn, shortText } from "../foundry/input";
import { enqueue } from "../foundry/queue";
import { checkSaved, isRefusal, refuse, type Refusal } from "../foundry/refusal";
import { localize } from "../foundry/words";
import { editInPlay } from "../play/edit";
import { edit, setEntry, withMember, type Changes, type Edit } from "../play/fields";
import type { SlotRule } from "../rules/fate/consequences";
import type { AspectSlot } from "../rules/fate/setup";
import { withOwn, type TrackRule } from "../rules/fate/tracks";
import type { KeyUnder } from "../rules/lang-keys";

/** A box that a hit has crossed since the click is not the one that the user meant to cross. */
function markOnce(document: Editable, isSo: () => boolean, decide: () => Changes | Refusal): Edit {
  let wasSo: boolean | undefined;
  return editInPlay(document, (writes) => {
    wasSo ??= isSo();
    const changes = isSo() && !wasSo ? refuse("changedMeanwhile") : decide();
    return isRefusal(changes) ? changes : void writes.set(document, changes);
  });
}

export function markBodyBox(actor: FateActor, track: string, index: number, marked: boolean): Edit {
  const all = (): Record<string, number[]> => marksIn(actor.system._source);
  return markOnce(
    actor,
    () => (all()[track]?.includes(index) ?? false) === marked,
    () => {
      if (track !== "wounds" && !trackRulesOf(actor).some(({ id }) => id === track)) return refuse("entryGone");
      const marks = { ...all(), [track]: withMember(all()[track] ?? [], index, marked) };
      return inSystem(marksToStore(actor.system._source.customTracks, marks));
    },
  );
}

function inSystem(fields: Changes): Changes {
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [`system.${field}`, value]));
}

/** It starts from a copy of the world's tracks and slots, and gives those copies up when it goes back. */
export function setOwnBody(actor: FateActor, ownBody: boolean): Edit {
  return edit(actor, () => {
    const stored = actor.system._source;
    const changed = <Rule extends { id: string }>(world: readonly Rule[], own: readonly Rule[]): Rule[] =>
      ownBody ? withOwn(world, own) : own.filter(({ id }) => !world.some((rule) => rule.id === id));
    const customTracks = changed<TrackRule>(inheritedTracks(actor), stored.customTracks).map((track) => ({
      ...track,
      marks: [],
    }));
    const customSlots = changed<SlotRule>(inheritedSlots(actor), stored.customSlots);
    return inSystem(
      structuredClone({ ownBody, customTracks, customSlots, ...marksToStore(customTracks, marksIn(stored)) }),
    );
  });
}

/** A track's boxes and what a skill adds to them are held to one limit together. */
export async function setTrackBoxes(
  actor: FateActor,
  id: string,
  field: "boxes" | "growth",
  { label, value }: { label: string; value: string },
): Edit {
  const typed = field === "boxes" ? boxesIn(value, label) : growthIn(value, label);
  const track = actor.system.customTracks.find((own) => own.id === id);
  if (isRefusal(typed)) return typed;
  return (
    (track && checkTrack({ ...track, [field]: typed })) ??
    setEntry(actor, "system.customTracks", id, { [field]: typed })
  );
}

/** Armour is sundered once all its stress boxes are crossed. A shield with every box crossed is only full. */
export function markGearBox(gear: Protective, name: string, index: number, marked: boolean): Edit {
  const track = name === "wounds" ? name : "stress";
  return markOnce(
    gear,
    () => gear.system.marks[track].includes(index) === marked,
    () => {
      const marks = withMember(gear.system._source.marks[track], index, marked);
      const { boxes, unbreakable } = gear.system.protection;
      const sundered = !unbreakable && boxes.every((box) => marks.includes(box.index));
      return {
        [`system.marks.${track}`]: marks,
        ...(gear.is("armour") && track === "stress" && { "system.sundered": sundered }),
      };
    },
  );
}

/** Armour cannot be whole with every box crossed, so making it whole clears them. */
export function setSundered(gear: Protective, sundered: boolean): Edit {
  return edit(gear, () => {
    const clears = !sundered && gear.is("armour") && gear.system.isFull;
    return { "system.sundered": sundered, ...(clears && { "system.marks.stress": [] }) };
  });
}

/** Renames the consequence in a slot, or takes one if the slot is free. `saw` is the id of the one that the user saw there. */
export function nameConsequence(actor: FateActor, slot: string, typed: string, saw?: string): Edit {
  return edit(actor, () => {
    const text = shortText(typed);
    if (isRefusal(text)) return text;
    const { consequences } = actor.system._source;
    const held = consequenceIn(actor, slot);
    // The user's own first save of this field may have come in between, with the same words.
    if (held && saw !== undefined && saw !== held.id && held.text !== text)
      return refuse("slotTaken", { slot: slotName(slotOf(actor, slot)) });
    if (slot === "extreme" && held) return extremeRenamed(actor, text);
    if (held) {
      return { "system.consequences": consequences.map((taken) => (taken.slot === slot ? { ...taken, text } : taken)) };
    }
    const added = text ? [{ id: foundry.utils.randomID(), slot, text, fresh: true, recovering: false, wait: 0 }] : [];
    return { "system.consequences": [...consequences, ...added] };
  });
}

export function setFallen(mob: Mob, typed: string): Edit {
  return edit(mob, () => {
    const fallen = wholeNumberIn(typed) ?? NaN;
    return checkWhole(fallen, "Actor.FIELDS.fallen.label", 0, mob.system.size) ?? { "system.fallen": fallen };
  });
}

/** The high concept goes back to the top, and the trouble under it. */
export function restoreSlot(actor: FateActor, slot: AspectSlot, id: string): Edit {
  return edit(actor, () => {
    const { aspects } = actor.system._source;
    const place = slot.kind === "trouble" ? aspects.findIndex(({ kind }) => kind === "highConcept") + 1 : 0;
    return { "system.aspects": [...aspects.slice(0, place), { ...slot, id }, ...aspects.slice(place)] };
  });
}

export function addItem(
  actor: FateActor,
  type: KeyUnder<"Sheet.New">,
  given: Pick<Partial<Item.CreateData>, "name" | "system"> = {},
): Promise<Item.Implementation | undefined> {
  return enqueue(actor.uuid, async () => {
    const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
    const [item] = await actor.createEmbeddedDocuments("Item", [
      { name: localize(`Sheet.New.${type}`), type, sort, ...given },
    ]);
    return item;
  });
}

export function deleteItem(actor: FateActor, id: string): Edit {
  return enqueue(actor.uuid, async () => {
    const item = actor.items.get(id);
    return item && checkSaved(await item.delete());
  });
}
