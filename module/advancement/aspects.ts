import type { Character, FateActor, StoredAspect } from "../documents/actor";
import { slotOf } from "../documents/body";
import { replacedAspect } from "../documents/fighter";
import { ask, textOf, type SelectOption } from "../foundry/dialogs";
import { shortText } from "../foundry/input";
import { enqueue } from "../foundry/queue";
import { isRefusal, refuse, report, type Done, type Refusal } from "../foundry/refusal";
import { maySee } from "../foundry/user";
import { localize } from "../foundry/words";
import { edit, type Changes } from "../play/fields";
import type { Consequence } from "../rules/damage-state";
import type { Severity } from "../rules/fate/consequences";
import { awaitsMilestone, spendable, type Grant } from "../rules/fate/milestones";
import { LIMITS } from "../rules/limits";

type Stored = FateActor["system"]["_source"];

/** What a milestone may change in a character's `system`. */
export interface SystemChange extends Partial<Pick<Stored, "aspects" | "consequences" | "notes" | "gmNotes">> {
  skillCap?: number;
  fatePoints?: { refresh: number };
}

export function changeableAspects(actor: FateActor): StoredAspect[] {
  return actor.system._source.aspects.filter((aspect) => aspect.kind !== "highConcept" && maySee(aspect));
}

export function consequenceIn(actor: FateActor, slot: string): Stored["consequences"][number] | undefined {
  return actor.system._source.consequences.find((taken) => taken.slot === slot);
}

/** Those that a milestone can rename, with their severities. */
export function untreated(actor: FateActor): { severity: Severity; taken: Consequence }[] {
  return actor.system._source.consequences.flatMap((taken) => {
    const slot = slotOf(actor, taken.slot);
    return awaitsMilestone(slot, taken.recovering) ? { severity: slot.severity, taken } : [];
  });
}

export function untreatedOf(actor: FateActor, wanted: string): Consequence | undefined {
  return untreated(actor).find(({ severity }) => severity === wanted)?.taken;
}

/** The grants that can be spent as the character now stands. */
export function spendableBy(character: Character): Grant[] {
  const { advances, aspects } = character.system;
  const hasConcept = aspects.some((aspect) => aspect.kind === "highConcept" && maySee(aspect));
  return spendable(
    advances.map(({ grant }) => grant),
    untreated(character).map(({ severity }) => severity),
    hasConcept,
  );
}

export function newName(typed: string): string | Refusal {
  return shortText(typed) || refuse("Advance.unnamed");
}

/** The old words go into the notes: the GM's own, if the aspect is hidden. */
function noteOnRewording(actor: FateActor, aspect: StoredAspect, text: string): SystemChange {
  if (!aspect.text || aspect.text === text) return {};
  const field = aspect.hidden ? "gmNotes" : "notes";
  const line = foundry.utils.escapeHTML(localize("Advance.formerAspect", { old: aspect.text, text }));
  return { [field]: `${actor.system._source[field]}<p>${line}</p>` };
}

export function withAspectReworded(actor: FateActor, aspect: StoredAspect, text: string): SystemChange {
  const aspects = actor.system._source.aspects.map((other) =>
    other.id === aspect.id ? { ...other, text, former: "", replacedBy: "" } : other,
  );
  return { aspects, ...noteOnRewording(actor, aspect, text) };
}

/** The extreme consequence and the aspect that it replaced are one, and have the same words. */
export function extremeRenamed(actor: FateActor, text: string, replaced = replacedAspect(actor)): Changes {
  const { aspects, consequences } = actor.system._source;
  const extreme = consequenceIn(actor, "extreme");
  return {
    "system.consequences": consequences.map((taken) => (taken === extreme ? { ...taken, text } : taken)),
    "system.aspects": aspects.map((aspect) =>
      aspect.id === replaced?.id ? { ...replaced, text, replacedBy: extreme?.id ?? "" } : aspect,
    ),
  };
}

/** None unless there is an extreme consequence that has replaced nothing. */
export function replaceableAspects(actor: FateActor): StoredAspect[] {
  const waits = consequenceIn(actor, "extreme") && !replacedAspect(actor);
  return waits ? changeableAspects(actor).filter(({ text }) => text !== "") : [];
}

/** Names the extreme consequence, and puts it in the place of an aspect if one was picked. */
function settleExtreme(actor: FateActor, aspectId: string, typed: string): Promise<Done> {
  return edit(actor, () => {
    const aspect = replaceableAspects(actor).find(({ id }) => id === aspectId);
    const text = newName(typed);
    if (!consequenceIn(actor, "extreme") || (aspectId && !aspect)) return refuse("entryGone");
    if (isRefusal(text)) return text;
    if (!aspect) return extremeRenamed(actor, text);
    const notes = Object.entries(noteOnRewording(actor, aspect, text)).map(
      ([field, html]) => [`system.${field}`, html] as const,
    );
    return { ...Object.fromEntries(notes), ...extremeRenamed(actor, text, { ...aspect, former: aspect.text }) };
  });
}

async function offer(actor: FateActor): Promise<void> {
  const extreme = consequenceIn(actor, "extreme");
  const aspects = replaceableAspects(actor);
  if (!actor.isOwner || !extreme || aspects.length === 0) return;

  const context = { name: actor.name, text: extreme.text, limit: LIMITS.text, aspects: aspects.map(aspectOption) };
  await ask({
    title: "Advance.Extreme.title",
    confirm: "Advance.Extreme.done",
    template: "advancement/extreme",
    context,
    submit(answers) {
      const [aspect, text] = [textOf(answers, "aspect"), textOf(answers, "text")];
      return (aspect || text) && settleExtreme(actor, aspect, text);
    },
  });
}

/** Asks which aspect the consequence replaces, unless it has replaced one already. The player may leave it. */
export function offerExtremeAspect(actor: FateActor): Promise<void> {
  return enqueue(`${actor.uuid} extreme`, () => offer(actor));
}

/** An extreme consequence takes the place of an aspect, so if `change` gives the actor one, they are asked which. */
export async function askingAboutExtreme<T>(actor: FateActor | null, change: () => Promise<T>): Promise<T> {
  const had = actor && consequenceIn(actor, "extreme");
  const outcome = await change();
  if (actor && !had && consequenceIn(actor, "extreme")) void report(offerExtremeAspect(actor));
  return outcome;
}

export function aspectOption({ id, kind, label, text }: StoredAspect): SelectOption {
  return {
    value: id,
    label: text || localize("Advance.blankAspect", { name: label || localize(`AspectKind.${kind}`) }),
  };
}
