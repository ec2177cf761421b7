import type { FateActor } from "../../documents/actor";
import { inTurn } from "../../foundry/queue";
import { isRefusal, refuse, unlessSaved, type Done, type Refusal } from "../../foundry/refusal";
import { say } from "../../foundry/words";
import { maySee } from "../editing/entries";
import { shortText } from "../editing/typed";
import { unlessOwned } from "../parties";

type Stored = FateActor["system"];
export type Aspect = Stored["aspects"][number];

export function changeableAspects(actor: FateActor): Aspect[] {
  return actor.system.aspects.filter((aspect) => aspect.kind !== "highConcept" && maySee(aspect));
}

export function consequenceIn(actor: FateActor, slot: string): Stored["consequences"][number] | undefined {
  return actor.system.consequences.find((taken) => taken.slot === slot);
}

export function newName(typed: string): string | Refusal {
  return shortText(typed) || refuse("Advance.unnamed");
}

/** The old words go into the notes: the GM's own, if the aspect is hidden. */
export function reworded(actor: FateActor, aspect: Aspect, text: string, former = ""): object {
  const aspects = actor.system.aspects.map((other) => (other.id === aspect.id ? { ...other, text, former } : other));
  if (!aspect.text || aspect.text === text) return { aspects };
  const field = aspect.hidden ? "gmNotes" : "notes";
  const line = foundry.utils.escapeHTML(say("Advance.formerAspect", { old: aspect.text, text }));
  return { aspects, [field]: `${actor.system[field]}<p>${line}</p>` };
}

/** An extreme consequence takes the place of an aspect other than the high concept. */
export function replaceWithExtreme(actor: FateActor, aspectId: string, typed: string): Promise<Done> {
  return inTurn(actor.uuid, async () => {
    const aspect = changeableAspects(actor).find(({ id }) => id === aspectId);
    const extreme = consequenceIn(actor, "extreme");
    const text = newName(typed);
    if (!aspect || !extreme) return refuse("entryGone");
    if (isRefusal(text)) return text;
    const consequences = actor.system.consequences.map((taken) => (taken === extreme ? { ...taken, text } : taken));
    return (
      unlessOwned(actor) ??
      unlessSaved(await actor.update({ system: { ...reworded(actor, aspect, text, aspect.text), consequences } }))
    );
  });
}
