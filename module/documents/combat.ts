import { SYSTEM_ID } from "../foundry/system";
import { fastestFirst, speedOf } from "../rules/fate/turn-order";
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
    // Not by locale, which may differ from one client to the next.
    return fastestFirst(storedSpeed(a), storedSpeed(b)) || (`${a.name} ${a.id}` > `${b.name} ${b.id}` ? 1 : -1);
  }

  /** Fate rolls no dice for this. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    await (await import("./combat-turns")).placeAgain(this, [ids].flat());
    return this;
  }

  override async nextTurn(): Promise<this> {
    return (await (await import("./combat-turns")).passOn(this)) ? this : super.nextTurn();
  }
}
