import { isFateActor, type FateActor } from "../documents/actor";
import { isTakenOut } from "../documents/fighter";
import { checkSaved, report, type Done } from "../foundry/refusal";
import { DEAD } from "../foundry/statuses";
import { setTakenOut } from "../play/actor";
import { inBackground, keepsUp } from "../play/changes";

function combatantsOf(actor: FateActor): Combatant.Implementation[] {
  return game.combats.contents.flatMap((combat) => combat.combatants.filter((each) => each.actor === actor));
}

async function takeOutDead(effect: ActiveEffect.Implementation): Promise<Done> {
  const actor: unknown = effect.parent;
  if (!isFateActor(actor) || actor.pack || !effect.statuses.has(DEAD)) return undefined;
  return (await setTakenOut(actor, true)) ?? checkSaved(await effect.delete());
}

/** Foundry's Dead, the tracker's defeated and Taken out agree, whichever is set. */
export function registerDefeat(): void {
  Hooks.on("createActiveEffect", (effect, _options, userId) => {
    if (userId === game.user.id) void report(takeOutDead(effect));
  });
  Hooks.on("updateCombatant", ({ actor, defeated }, changes, _options, userId) => {
    const isTheirs = "defeated" in changes && userId === game.user.id;
    if (isTheirs && isFateActor(actor) && defeated !== isTakenOut(actor)) void report(setTakenOut(actor, defeated));
  });
  // The tracker reads the icon of one who is out, but keeps its own mark on one who is back.
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    if (!foundry.utils.hasProperty(changes, "system.fallen") || !keepsUp(userId)) return;
    const back = isFateActor(actor) && !isTakenOut(actor) ? combatantsOf(actor) : [];
    for (const combatant of back) if (combatant.defeated) inBackground(() => combatant.update({ defeated: false }));
  });
}
