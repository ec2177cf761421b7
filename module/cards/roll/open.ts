import { itemBonuses, pickedSkill, type ItemBonus } from "../../documents/bonuses";
import { actorAt } from "../../documents/lookup";
import { isRefusal, refuse, type Refusal } from "../../foundry/refusal";
import { currentRules, type Rules } from "../../play/aspects";
import { seesRoll } from "../../play/cards";
import { tableParty } from "../../play/parties";
import type { Invoke, Obstacle, RollTotal } from "../../rules/cards/roll";
import type { Party } from "../../rules/cards/steps";
import type { Variants } from "../../rules/fate/editions";
import type { Action } from "../../rules/fate/outcome";
import { given, kindOf } from "../kinds";

/** The two totals that a roll is judged by: that of whoever acts, and what opposes it. */
export interface Margin {
  /** Whom it is against, where there may be several. */
  name: string;
  active: number;
  passive: number;
  /** What +2 would do, in the game's terms. It takes work, so only the picker asks. */
  stake?: () => string;
}

/** One party's roll on a card, or the GM's difficulty, for as long as it can change. */
export interface OpenRoll extends Rules {
  card: string;
  id: string;
  by: Party;
  /** Null for a difficulty. */
  roll: RollTotal | null;
  invokes: Invoke[];
  action: Action;
  /** Whose aspects are in reach, besides one's own and the scene's. */
  others: Party[];
  uses: Invoke["use"][];
  /** What the ids of its own gains begin with. It may not use those. */
  gains: string;
  /** The ids of the invokes that an applied hit rests on. */
  spent?: string[];
  /** The ids of the consequences that an invoke would undo, by taking their hit back. */
  undone?: string[];
  margins?: Margin[];
  /** For a defence: whether it meets an attack. */
  against?: "attack";
  /** For an attack: the id of the item that it is made with. */
  item?: string;
  /** Absent if it takes no help. */
  help?: { style: Variants["help"]; from(actor: string): boolean };
}

export function openRoll(card: string, roll: RollTotal, action: Action, others: Party[] = []): OpenRoll {
  const { id, by, invokes } = roll;
  return { ...currentRules(), card, id, by, roll, invokes, action, others, uses: ["bonus", "reroll"], gains: card };
}

export function openDifficulty(card: string, id: string, { invokes }: Obstacle, others: Party[]): OpenRoll {
  const own = { card, id, by: tableParty(), roll: null, invokes, others, gains: card };
  return { ...currentRules(), ...own, action: "defend", uses: ["bonus"] };
}

/** A reroll stays, since its dice have been seen, and so does an invoke that has already hurt someone. */
export function mayTakeBack({ invokes, spent }: OpenRoll, invokeId: string): boolean {
  return invokes.some(({ id, use }) => id === invokeId && use !== "reroll") && !spent?.includes(invokeId);
}

export function readRoll(card: string, rollId: string): OpenRoll | Refusal {
  return given(kindOf(card)?.rolls?.(card) ?? refuse("cardGone"), (rolls) => {
    const open = rolls.find(({ id }) => id === rollId) ?? refuse("rollSettled");
    return isRefusal(open) || seesRoll(open.roll) ? open : refuse("privateRoll");
  });
}

/** The stunts and gear bonuses that fit this roll, have a condition or a price, and are not on it yet. */
export function offeredBonuses({ by, roll, action, ruleset, invokes, item }: OpenRoll): ItemBonus[] {
  const actor = actorAt(by.actor);
  if (!actor || !roll) return [];
  return itemBonuses(actor, pickedSkill(actor, roll.skill), action, ruleset, item).filter(
    ({ id, offered }) => offered && !invokes.some(({ aspect }) => aspect === id),
  );
}
