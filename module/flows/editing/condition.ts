import type { FateActor } from "../../documents/actor";
import { isRefusal } from "../../foundry/refusal";
import { edit, type Edit } from "./document";
import { shortText } from "./typed";

/** Renames the consequence in a slot, or takes one if the slot is free. */
export function nameConsequence(actor: FateActor, slot: string, typed: string): Edit {
  return edit(actor, () => {
    const text = shortText(typed);
    if (isRefusal(text)) return text;
    const { consequences } = actor.system;
    if (consequences.some((taken) => taken.slot === slot)) {
      return { "system.consequences": consequences.map((taken) => (taken.slot === slot ? { ...taken, text } : taken)) };
    }
    const added = text ? [{ id: foundry.utils.randomID(), slot, text, fresh: true }] : [];
    return { "system.consequences": [...consequences, ...added] };
  });
}

export function setTakenOut(actor: FateActor, out: boolean): Edit {
  return edit(actor, () => ({ "system.fallen": Number(out) * (actor.is("mob") ? actor.system.size : 1) }));
}
