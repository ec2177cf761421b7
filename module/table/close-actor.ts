import type { FateActor } from "../documents/actor";
import { refreshOf } from "../documents/bars";
import { slotOf, trackRulesOf } from "../documents/body";
import { woundTrackOf } from "../documents/fighter";
import { definesAttack, isNatural } from "../documents/item";
import { itemsOf } from "../documents/lookup";
import { SYSTEM_ID } from "../foundry/system";
import { mendedMarks, needsMending } from "../gear/mend";
import { damageStateOf, setDamageState } from "../play/damage";
import type { Writes } from "../play/writes";
import type { DamageState, Wear } from "../rules/damage-state";
import { aspectsEnded, consequencesAfter, reaches, refreshed, type Ending } from "../rules/fate/bookkeeping";
import { dropAspect, type Holdings, type Uses } from "../rules/fate/economy";

/** Wound boxes clear with the conflict unless they stand for a track, and so do the marks on a track that is gone. */
function restedMarks(actor: FateActor, marks: DamageState["marks"], ending: Ending): DamageState["marks"] {
  const lasting = trackRulesOf(actor).filter(({ clears }) => clears === "never" || !reaches(ending, clears));
  const lasts = (track: string): boolean =>
    lasting.some(({ id }) => id === (track === "wounds" ? woundTrackOf(actor)?.id : track));
  return Object.fromEntries(Object.entries(marks).map(([track, crossed]) => [track, lasts(track) ? crossed : []]));
}

/** Natural armour grows back by itself when a game session ends. */
function restedPiece(actor: FateActor, piece: Wear, ending: Ending): Wear {
  const item = actor.items.get(piece.id);
  if (item && isNatural(item) && reaches(ending, "session"))
    return { ...piece, marks: { stress: [], wounds: [] }, sundered: false, lost: 0 };
  const mends = item && !game.settings.get(SYSTEM_ID, "lastingWear") && needsMending(item);
  return mends ? { ...piece, marks: mendedMarks(item) } : piece;
}

function usesLeftSpent(actor: FateActor, ending: Ending): Uses {
  return actor.system._source.uses.filter(({ of }) => {
    const stunt = actor.items.get(of);
    // Beside stunts and the special invocation there are weapons' aspects, whose ids have a dash.
    return !reaches(ending, stunt?.is("stunt") ? stunt.system.uses.per : of.includes("-") ? "scene" : "session");
  });
}

/** Drops the aspects that last no longer, and the count of free invokes on any that is gone or has none. */
export function endAspects(holdings: Holdings, ending: Ending, isOwn: (id: string) => boolean = () => false): void {
  for (const id of aspectsEnded(holdings.passingAspects, ending)) dropAspect(holdings, id);
  holdings.freeInvokes = holdings.freeInvokes.filter(
    ({ aspect, players, gm }) => players + gm > 0 && (aspect in holdings.passingAspects || isOwn(aspect)),
  );
}

/** Fallen NPCs stay down. An actor that has nothing to clear is not written. Gives the fate points paid. */
export function closeActor(writes: Writes, actor: FateActor, ending: Ending): number {
  const before = damageStateOf(actor);
  const consequences = consequencesAfter(before.consequences, (slot) => slotOf(actor, slot), ending);
  const rested = {
    consequences,
    marks: restedMarks(actor, before.marks, ending),
    gear: before.gear.map((piece) => restedPiece(actor, piece, ending)),
    fallen: actor.is("character") ? 0 : before.fallen,
  };
  setDamageState(writes, actor, rested);
  for (const item of itemsOf(actor).filter(definesAttack)) if (item.system.fired > 0) writes.system(item).fired = 0;
  const draft = Object.assign(writes.system(actor), {
    fullDefence: false,
    conceded: false,
    uses: usesLeftSpent(actor, ending),
  });
  // A gear aspect's id begins with its item's, and keeps its free invokes while the item is stowed.
  const ids = [...draft.aspects, ...consequences].map(({ id }) => id);
  endAspects(draft, ending, (id) => ids.includes(id) || id === "encumbered" || actor.items.has(id.split("-")[0] ?? ""));
  const paid = actor.is("character") ? draft.owed : 0;
  if (actor.is("character")) {
    const { fatePoints } = writes.system(actor);
    fatePoints.base = refreshed(fatePoints.base + paid, refreshOf(actor), ending);
    draft.owed = 0;
  }
  return paid;
}
