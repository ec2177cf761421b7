import { SYSTEM_ID } from "../foundry/system";
import { electable, fastestFirst, speedOf, type Contender } from "../rules/fate/turn-order";
import { isFateActor } from "./actor";
import { ranksOfActor } from "./fighter";

interface CombatantFlags {
  /** The ranks that break a tie in initiative. */
  ties: number[];
  /** In elective order, the last round in which it had its turn. */
  acted: number;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Combatant: { "fate-sunder": CombatantFlags };
  }
}

type AnyCombat = Combat.Implementation;
type Fighter = Combatant.Implementation;

export function isElective(): boolean {
  return game.settings.get(SYSTEM_ID, "turnOrder") === "elective";
}

/** Stored, not derived, so that every client sorts alike and a GM can still move someone by hand. */
export function placeOf({ actor }: Fighter): { initiative: number; flags: { "fate-sunder": { ties: number[] } } } {
  const conflict = game.settings.get(SYSTEM_ID, "turnOrder") === "mental" ? "mental" : "physical";
  const [initiative = 0, ...ties] = speedOf(isFateActor(actor) ? ranksOfActor(actor) : {}, conflict);
  return { initiative, flags: { [SYSTEM_ID]: { ties } } };
}

function storedSpeed(combatant: Fighter): number[] {
  return [combatant.initiative ?? -Infinity, ...(combatant.getFlag(SYSTEM_ID, "ties") ?? [0, 0])];
}

export function hasActed(combat: AnyCombat, combatant: Fighter): boolean {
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

export class SunderCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  protected override _sortCombatants(a: Fighter, b: Fighter): number {
    // Not by locale, which may differ from one client to the next.
    return fastestFirst(storedSpeed(a), storedSpeed(b)) || (`${a.name} ${a.id}` > `${b.name} ${b.id}` ? 1 : -1);
  }

  /** Fate rolls no dice for this. Whoever is having their turn keeps it. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const acting = this.started && this.combatant;
    const placed = this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id ?? ""));
    const updates = placed.map((combatant) => ({ _id: combatant.id, ...placeOf(combatant) }));
    await this.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
    if (acting && acting !== this.combatant)
      await this.update({ turn: this.turns.indexOf(acting) }, { turnEvents: false });
    return this;
  }

  override async nextTurn(): Promise<this> {
    const [next] = isElective() && this.started ? whoMayFollow(this).choices : [];
    if (!next) return super.nextTurn();
    await passTurn(this, next.turn);
    return this;
  }
}
