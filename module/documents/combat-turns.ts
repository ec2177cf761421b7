import { SYSTEM_ID } from "../foundry/system";
import { electable, type Contender } from "../rules/fate/elective";
import { placeOf } from "./combat";

type AnyCombat = Combat.Implementation;

/** Orders these combatants by their skills as they now are. Whoever is having their turn keeps it. */
export async function placeAgain(combat: AnyCombat, ids: readonly string[]): Promise<void> {
  const acting = combat.started && combat.combatant;
  const placed = combat.combatants.filter(({ id, isOwner }) => isOwner && ids.includes(id ?? ""));
  const updates = placed.map((combatant) => ({ _id: combatant.id, ...placeOf(combatant) }));
  await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
  if (!acting || acting === combat.combatant) return;
  await combat.update({ turn: combat.turns.indexOf(acting) }, { turnEvents: false });
}

export function isElective(): boolean {
  return game.settings.get(SYSTEM_ID, "turnOrder") === "elective";
}

export function hasActed(combat: AnyCombat, combatant: Combatant.Implementation): boolean {
  return combatant.getFlag(SYSTEM_ID, "acted") === combat.round;
}

export function whoMayFollow(combat: AnyCombat): { choices: (Contender & { turn: number })[]; newRound: boolean } {
  return electable(
    combat.turns.map((each, turn) => ({
      turn,
      acted: turn === combat.turn || hasActed(combat, each),
      out: each.isDefeated,
    })),
  );
}

/** A player may write their own combatant's flags and the combat's round and turn, and this needs no more. */
export async function passTurn(combat: AnyCombat, turn: number): Promise<void> {
  const round = combat.round + Number(whoMayFollow(combat).newRound);
  await combat.combatant?.setFlag(SYSTEM_ID, "acted", combat.round);
  await combat.update({ round, turn });
}

/** In elective order, Foundry's Next turn goes to the first who has yet to act. Answers whether it did. */
export async function passOn(combat: AnyCombat): Promise<boolean> {
  const [next] = isElective() && combat.started ? whoMayFollow(combat).choices : [];
  if (next) await passTurn(combat, next.turn);
  return next !== undefined;
}
