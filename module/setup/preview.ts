import type { FateActor } from "../documents/actor";
import { marksIn, slotName, trackName } from "../documents/body";
import { placeName } from "../documents/each-actor";
import { everyActor } from "../documents/lookup";
import { isSame } from "../foundry/refusal";
import { listed, localize, signed } from "../foundry/words";
import { consequenceText } from "../play/aspects";
import { sameName, type AspectSlot, type AspectStep, type SkillStep } from "../rules/fate/setup";
import type { Values } from "../rules/lang-keys";
import { slotForm, trackForm } from "../sheets/body-form";
import { newTurnOrder, type ActorPlan, type SetupChange } from "./change";
import { variantLines } from "./draft";

export interface Group {
  names: string;
  lines: string[];
}

function skillLine(step: SkillStep): string[] {
  if (step.kind === "add" || step.kind === "remove") return [];
  const values = { name: step.held.name, rank: signed(step.held.rank), to: "skill" in step ? step.skill.name : "" };
  const inPlace = step.kind === "revise" || sameName(values.name, values.to);
  const change = values.name === values.to ? "revise" : "rename";
  return [localize(`Setup.Step.${inPlace ? change : step.kind}`, values)];
}

function skillLines(steps: readonly SkillStep[]): string[] {
  const added = steps.flatMap((step) => (step.kind === "add" ? step.skill.name : []));
  const removed = steps.flatMap((step) => (step.kind === "remove" ? step.held.name : []));
  const line = (key: "add" | "remove", names: string[]): string[] =>
    names.length > 0 ? [localize(`Setup.Step.${key}`, { names: listed(names) })] : [];
  return [...steps.flatMap(skillLine), ...line("add", added), ...line("remove", removed)];
}

function aspectName({ kind, label }: AspectSlot): string {
  return label || localize(`AspectKind.${kind}`);
}

function aspectLine(step: AspectStep): string {
  const held = "held" in step ? { name: aspectName(step.held), text: step.held.text } : null;
  return localize(`Setup.AspectStep.${step.kind}`, { ...held, to: "slot" in step ? aspectName(step.slot) : "" });
}

function linesOf({ skills, aspects, refresh }: ActorPlan): string[] {
  return [
    ...skillLines(skills),
    ...aspects.map(aspectLine),
    ...(refresh ? [localize("Setup.Step.refresh", refresh)] : []),
  ];
}

/** Actors of whom the same is said share one entry. */
export function grouped(entries: readonly { name: string; lines: string[] }[]): Group[] {
  const groups = new Map<string, { counts: Map<string, number>; lines: string[] }>();
  for (const { name, lines } of entries) {
    const group = groups.get(lines.join()) ?? { counts: new Map<string, number>(), lines };
    group.counts.set(name, (group.counts.get(name) ?? 0) + 1);
    groups.set(lines.join(), group);
  }
  const counted = ([name, count]: [string, number]): string =>
    count > 1 ? localize("Setup.times", { name, count }) : name;
  return [...groups.values()].map(({ counts, lines }) => ({ names: listed([...counts].map(counted)), lines }));
}

function worldLines({ from, to }: SetupChange): string[] {
  const differs = <Rule>(form: (rule: Rule) => unknown, a: Rule[], b: Rule[]): boolean =>
    !isSame(a.map(form), b.map(form));
  const names = (entries: string[]): Values => ({ names: listed(entries) || localize("Mob.none") });
  const tracks = to.tracks.map((track) => `${trackName(track)} (${track.boxes.join(" ")})`);
  const slots = to.slots.map((slot) => `${slotName(slot)} (${slot.absorbs})`);
  const order = newTurnOrder(from, to);
  return [
    ...(differs(trackForm, from.tracks, to.tracks) ? [localize("Setup.Step.tracks", names(tracks))] : []),
    ...(differs(slotForm, from.slots, to.slots) ? [localize("Setup.Step.slots", names(slots))] : []),
    ...variantLines(to.variants).filter((line) => !variantLines(from.variants).includes(line)),
    ...(order
      ? [
          localize("Setup.Step.variant", {
            name: localize("Setting.turnOrder.name"),
            value: localize(`Turn.order.${order}`),
          }),
        ]
      : []),
  ];
}

/** No mark or consequence is rewritten, so those that lose their place are only pointed out. */
function keptLines(actor: FateActor, { from, to }: SetupChange): string[] {
  const { ownBody, customTracks, customSlots, consequences } = actor.system;
  if (ownBody) return [];
  const has = (rules: readonly { id: string }[], id: string): boolean => rules.some((rule) => rule.id === id);
  const marks = marksIn(actor.system);
  const lost = consequences.filter(({ slot }) => has(from.slots, slot) && !has([...to.slots, ...customSlots], slot));
  const marked = from.tracks.filter(({ id }) => marks[id]?.length && !has(customTracks, id));
  const moved = marked.filter(
    (old) => !to.tracks.some(({ id, boxes }) => id === old.id && boxes.join() === old.boxes.join()),
  );
  return [
    ...lost.map((taken) => localize("Setup.Step.keptConsequence", { text: consequenceText(actor, taken) })),
    ...moved.map((track) => localize("Setup.Step.keptMarks", { name: trackName(track) })),
  ];
}

export function previewOf(change: SetupChange): Group[] {
  const plans = new Map(change.plans.map((plan) => [plan.actor.uuid, linesOf(plan)]));
  const actors = everyActor().map((actor) => ({
    name: placeName(actor),
    lines: [...(plans.get(actor.uuid) ?? []), ...keptLines(actor, change)],
  }));
  return grouped(
    [{ name: localize("Setup.everyone"), lines: worldLines(change) }, ...actors].filter(
      ({ lines }) => lines.length > 0,
    ),
  );
}
