import { refuse, type Done } from "../../foundry/refusal";
import { say } from "../../foundry/words";
import { freeInvokes, SIDES, type Entry, type PassingAspect, type Side } from "../../rules/fate/ledger";
import { LIMITS } from "../../rules/limits";
import { isFleeting } from "../aspects";
import { handEntry } from "../ledger/adjust";
import { freeInvokesOn } from "../ledger/balances";
import { changeHoldings, holdingsOf, type Holder } from "../ledger/holders";
import { unlessShort, unlessWhole } from "../limits";

export interface AspectDraft extends PassingAspect {
  /** The sides whose free invokes are to change. */
  free: Partial<Record<Side, number>>;
}

function unlessSound({ text, kind, free }: AspectDraft): Done {
  if (!text && kind !== "boost") return refuse("leftBlank", { label: say("AspectKind.other") });
  const counts = SIDES.map((side) => unlessWhole(free[side] ?? 0, `Table.freeFor.${side}`, 0, LIMITS.modifier));
  return unlessShort(text) ?? counts.find(Boolean);
}

/** Adds an aspect, or rewrites the one with this id, together with its free invokes. */
export function saveAspect(holder: Holder, draft: AspectDraft, existing?: string): Promise<Done> {
  const { free, ...aspect } = draft;
  const id = existing ?? foundry.utils.randomID();
  return changeHoldings(holder, () => {
    if (existing && !(id in holdingsOf(holder).passingAspects)) return refuse("aspectGone");
    const held = (side: Side): number => freeInvokesOn(holder, id, side);
    const wanted = (side: Side): number => free[side] ?? held(side);
    if (isFleeting(aspect) && SIDES.every((side) => wanted(side) === 0)) return refuse("needsFreeInvoke");
    const entries: Record<string, Entry> = {};
    for (const side of SIDES) Object.assign(entries, handEntry(freeInvokes(id, side), wanted(side) - held(side)));
    return unlessSound(draft) ?? { aspects: { [id]: aspect }, entries };
  });
}
