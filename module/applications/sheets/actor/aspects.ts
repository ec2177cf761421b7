import type { FateActor } from "../../../documents/actor";
import { slotsOfActor } from "../../../documents/fighter";
import { aspectsOf } from "../../../flows/aspects";
import { maySee } from "../../../flows/editing/entries";
import { freeInvokesOn } from "../../../flows/ledger/balances";
import { currentRuleset } from "../../../foundry/settings";
import { say } from "../../../foundry/words";
import { ABSORBS, SLOT_IDS, slotOf } from "../../../rules/fate/consequences";
import { SIDES } from "../../../rules/fate/ledger";

function invokesOn(actor: FateActor, id: string, aspect: string): object[] {
  return SIDES.map((side) => {
    const count = freeInvokesOn(actor, id, side);
    const values = { aspect, count, side: say(`Sheet.Side.${side}`) };
    const text = say(`Sheet.Free.${side}`, values);
    return { id, side, count, text, spend: say("Sheet.spendInvoke", values), add: say("Sheet.addInvoke", values) };
  });
}

/** The actor's own aspects, and those that play and gear have added. */
export function aspectsView(actor: FateActor): object {
  const { aspects, consequences, passingAspects } = actor.system;
  const shownElsewhere = [...aspects, ...consequences].map(({ id }) => id);
  return {
    aspects: aspects.filter(maySee).map((aspect, index, seen) => {
      const title = aspect.label || say(`AspectKind.${aspect.kind}`);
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
      .map(({ id, text, kind, hidden }) => ({
        id,
        text,
        hidden,
        kind: say(`AspectKind.${kind}`),
        removable: id in passingAspects,
        invokes: invokesOn(actor, id, text),
      })),
  };
}

/** A slot stays on show while it is filled, even if the skill or the ruleset that gave it has gone. */
export function consequencesView(actor: FateActor): object[] {
  const open = slotsOfActor(actor).filter(({ id }) => id !== "extreme" || currentRuleset().special);
  return SLOT_IDS.flatMap((slot) => {
    const taken = actor.system.consequences.find((consequence) => consequence.slot === slot);
    if (!taken && !open.some(({ id }) => id === slot)) return [];
    const { severity } = slotOf(slot);
    const title = say(`Slot.${slot}`);
    const name = taken?.text || title;
    return {
      slot,
      title,
      name,
      absorbs: ABSORBS[severity],
      taken,
      treatable: taken && !taken.recovering && severity !== "extreme",
      waiting: taken?.recovering && say(`Sheet.Recovering.${severity}`),
      invokes: taken ? invokesOn(actor, taken.id, name) : [],
    };
  });
}
