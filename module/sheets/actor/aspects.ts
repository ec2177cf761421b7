import { replaceableAspects } from "../../advancement/aspects";
import { startingSlots, type FateActor, type StoredAspect } from "../../documents/actor";
import { slotName, slotOf, slotsOf } from "../../documents/body";
import { isNatural } from "../../documents/item";
import { itemsOf } from "../../documents/lookup";
import { currentRuleset } from "../../foundry/settings";
import { maySee } from "../../foundry/user";
import { localize } from "../../foundry/words";
import { aspectsOf, clearingOf, isTreatable } from "../../play/aspects";
import { freeInvokesOn } from "../../play/holders";
import type { Consequence } from "../../rules/damage-state";
import { inSlotOrder } from "../../rules/fate/consequences";
import { SIDES, type Side } from "../../rules/fate/economy";
import type { AspectSlot } from "../../rules/fate/setup";
import { withOwn } from "../../rules/fate/tracks";

interface InvokesView {
  id: string;
  side: Side;
  count: number;
  text: string;
  spend: string;
  add: string;
}

function invokesOn(actor: FateActor, id: string, aspect: string): InvokesView[] {
  return SIDES.map((side) => {
    const count = freeInvokesOn(actor, id)[side];
    const values = { aspect, count };
    const text = localize(`Sheet.Free.${side}`, values);
    return {
      id,
      side,
      count,
      text,
      spend: localize(`Sheet.spendInvoke.${side}`, values),
      add: localize(`Sheet.addInvoke.${side}`, values),
    };
  });
}

/** The high concept and the trouble, where the actor should have one and has none. */
export function lackingSlots(actor: FateActor): AspectSlot[] {
  return (["highConcept", "trouble"] as const)
    .filter((kind) => !actor.system.aspects.some((aspect) => aspect.kind === kind))
    .flatMap((kind) => startingSlots(actor).find((slot) => slot.kind === kind) ?? []);
}

export interface AspectsView {
  lacking: AspectSlot["kind"][];
  aspects: (StoredAspect & { title: string; captioned: boolean; name: string; invokes: InvokesView[] })[];
  passing: { id: string; text: string; hidden: boolean; kind: string; removable: boolean; invokes: InvokesView[] }[];
}

/** The actor's own aspects, and those that play and gear have added. */
export function aspectsView(actor: FateActor): AspectsView {
  const { aspects, consequences, passingAspects } = actor.system;
  const shownElsewhere = [...aspects, ...consequences].map(({ id }) => id);
  const naturalWeights = itemsOf(actor)
    .filter(isNatural)
    .map(({ id }) => `${id}-weight`);
  return {
    lacking: lackingSlots(actor).map(({ kind }) => kind),
    aspects: aspects.filter(maySee).map((aspect, index, seen) => {
      const title = aspect.label || localize(`AspectKind.${aspect.kind}`);
      const above = seen[index - 1];
      const captioned = above?.kind !== aspect.kind || above.label !== aspect.label;
      return {
        ...aspect,
        title,
        captioned,
        name: aspect.text || title,
        invokes: invokesOn(actor, aspect.id, aspect.text),
      };
    }),
    passing: aspectsOf(actor)
      .filter(({ id }) => !shownElsewhere.includes(id))
      // A monster would have one of these for each claw. They are in the picker all the same.
      .filter(({ id, free }) => !naturalWeights.includes(id) || free.players + free.gm > 0)
      .map(({ id, text, kind, hidden }) => ({
        id,
        text,
        hidden,
        kind: localize(`AspectKind.${kind}`),
        removable: id in passingAspects,
        invokes: invokesOn(actor, id, text),
      })),
  };
}

export interface ConsequenceView {
  slot: string;
  title: string;
  name: string;
  absorbs: number;
  /** A condition, which is marked and not named. */
  fixed: boolean;
  /** The one kind of harm that a condition takes, if it does not take both. */
  only: string;
  taken: Consequence | undefined;
  treatable: boolean | undefined;
  /** An extreme consequence that has yet to replace an aspect. */
  unplaced: boolean;
  /** What one that needs no treatment waits for. */
  waiting: string | false | undefined;
  invokes: InvokesView[];
}

/** A slot stays on show while it is filled, even if the skill or the ruleset that gave it has gone. */
export function consequencesView(actor: FateActor): ConsequenceView[] {
  const { consequences } = actor.system;
  const open = slotsOf(actor).filter(({ id }) => id !== "extreme" || currentRuleset().extreme);
  const filled = consequences.map(({ slot }) => slotOf(actor, slot));
  return inSlotOrder(withOwn(open, filled)).map((rule) => {
    const { id: slot, absorbs, fixed } = rule;
    const taken = consequences.find((consequence) => consequence.slot === slot);
    const title = slotName(rule);
    const name = taken?.text || title;
    return {
      slot,
      title,
      name,
      absorbs,
      fixed,
      only: rule.harm === "both" || !fixed ? "" : localize(`Body.Harm.${rule.harm}`),
      taken,
      treatable: taken && isTreatable(rule, taken),
      unplaced: slot === "extreme" && replaceableAspects(actor).length > 0,
      waiting: taken && slot !== "extreme" && !isTreatable(rule, taken) && clearingOf(rule, taken),
      invokes: taken ? invokesOn(actor, taken.id, name) : [],
    };
  });
}
