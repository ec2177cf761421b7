import { checkSaved, report, type Done } from "../foundry/refusal";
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

type AnyCombatant = Combatant.Implementation;

/** Stored, not derived, so that every client sorts alike and a GM can still move someone by hand. */
export function placeOf({ actor }: AnyCombatant): { initiative: number; flags: { "fate-sunder": { ties: number[] } } } {
  const conflict = game.settings.get(SYSTEM_ID, "turnOrder") === "mental" ? "mental" : "physical";
  const [initiative = 0, ...ties] = speedOf(isFateActor(actor) ? ranksOfActor(actor) : {}, conflict);
  return { initiative, flags: { [SYSTEM_ID]: { ties } } };
}

function storedSpeed(combatant: AnyCombatant): number[] {
  return [combatant.initiative ?? -Infinity, ...(combatant.getFlag(SYSTEM_ID, "ties") ?? [0, 0])];
}

export class SunderCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  protected override _sortCombatants(a: AnyCombatant, b: AnyCombatant): number {
    // Not by locale, which may differ from one client to the next. Namesakes go by when they joined, because Foundry
    // works out whose turn it is before a newcomer has its id.
    const [first, second] = [a, b].map(({ name, id, _stats }) => `${name} ${_stats.createdTime ?? "new"} ${id}`);
    return fastestFirst(storedSpeed(a), storedSpeed(b)) || (String(first) > String(second) ? 1 : -1);
  }

  /** Fate rolls no dice for this. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    await placeAgain(this, [ids].flat());
    return this;
  }

  override async nextTurn(): Promise<this> {
    return (await passOn(this)) ? this : super.nextTurn();
  }
}

type AnyCombat = Combat.Implementation;

/** Orders these combatants by their skills as they now are. Whoever is having their turn keeps it. */
async function placeAgain(combat: AnyCombat, ids: readonly string[]): Promise<void> {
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

function hasConceded(actor: unknown): boolean {
  return isFateActor(actor) && actor.system.conceded;
}

export function whoMayFollow(combat: AnyCombat): { choices: (Contender & { turn: number })[]; newRound: boolean } {
  return electable(
    combat.turns.map((each, turn) => ({
      turn,
      acted: turn === combat.turn || hasActed(combat, each),
      out: each.isDefeated || hasConceded(each.actor),
    })),
  );
}

/** A player may write their own combatant's flags and the combat's round and turn, and this needs no more. */
export async function passTurn(combat: AnyCombat, turn: number): Promise<Done> {
  const round = combat.round + Number(whoMayFollow(combat).newRound);
  await combat.combatant?.setFlag(SYSTEM_ID, "acted", combat.round);
  return checkSaved(await combat.update({ round, turn }));
}

/** In elective order, Foundry's Next turn goes to the first who has yet to act. Answers whether it did. */
async function passOn(combat: AnyCombat): Promise<boolean> {
  const [next] = isElective() && combat.started ? whoMayFollow(combat).choices : [];
  if (next) await report(passTurn(combat, next.turn));
  return next !== undefined;
}
