import { isFateActor } from "../documents/actor";
import { passTurn, whoMayFollow } from "../documents/combat";
import { enqueue } from "../foundry/queue";
import { refuse, type Done } from "../foundry/refusal";
import { setFullDefence } from "../play/actor";
import { keepsUp } from "../play/changes";

export function mayPassTurn(combat: Combat.Implementation): boolean {
  return combat.started && (game.user.isGM || (combat.combatant?.isOwner ?? false));
}

/** A second click finds that the turn has moved on, and does nothing. */
export function giveTurn(combat: Combat.Implementation, combatantId: string): Promise<Done> {
  const seen = [combat.round, combat.turn].join();
  return enqueue(combat.uuid, async () => {
    if (seen !== [combat.round, combat.turn].join()) return undefined;
    const next = whoMayFollow(combat).choices.find(({ turn }) => combat.turns[turn]?.id === combatantId);
    if (!next || !mayPassTurn(combat)) return refuse("cannotPassTurn");
    return passTurn(combat, next.turn);
  });
}

/** Full defence lasts until the start of the character's next turn. */
export async function startTurn(combat: Combat.Implementation): Promise<Done> {
  const actor: unknown = combat.combatant?.actor;
  return combat.started && isFateActor(actor) && actor.isOwner && keepsUp(game.user.id)
    ? setFullDefence(actor, false)
    : undefined;
}

export async function reorderCombats(): Promise<void> {
  for (const combat of game.combats.contents) {
    await enqueue<unknown>(combat.uuid, () =>
      combat.rollInitiative(combat.combatants.contents.map(({ id }) => id ?? "")),
    );
  }
}
