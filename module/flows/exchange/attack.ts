import type { Bonus } from "../../data/message/parts";
import type { FateActor } from "../../documents/actor";
import { armedWith, usableShield, type Armed, type Means } from "../../documents/attacks";
import { bonusOf, pickedSkill } from "../../documents/bonuses";
import type { Attacking } from "../../documents/item";
import { actorAt } from "../../documents/lookup";
import { updateWithItems } from "../../documents/with-items";
import { rollFateDice } from "../../foundry/dice";
import { inTurn } from "../../foundry/queue";
import { isRefusal, refuse, type Done, type Refusal } from "../../foundry/refusal";
import { currentOptions, currentRuleset } from "../../foundry/settings";
import { say } from "../../foundry/words";
import { PLAIN_STRIKE, type Strike } from "../../rules/hit";
import { LIMITS } from "../../rules/limits";
import { terms, total } from "../../rules/reason";
import type { Attack } from "../../rules/threads/exchange";
import { unlessShort, unlessWhole } from "../limits";
import { partiesOf, partyOf, selectedTokens, tableParty, targetedTokens, unlessPlayable } from "../parties";
import type { Message } from "../threads/messages";
import { post } from "../threads/post";
import { unlessStanding } from "./read";
import { unlessAffordable } from "./special";

export interface AttackOptions {
  /** By default, the tokens that this user has targeted. */
  targets?: TokenDocument.Implementation[];
  /** A skill's key or role, in place of the attack's own. */
  skill?: string;
  modifier?: number;
  atShield?: boolean;
  splits?: boolean;
  special?: Attack["special"];
}

export function unlessModifier(modifier: number): Done {
  return unlessWhole(modifier, "Roll.modifier", -LIMITS.modifier, LIMITS.modifier);
}

export function attackBonus(actor: FateActor, armed: Armed, { skill, modifier = 0 }: AttackOptions): Bonus {
  const rolled = skill ? pickedSkill(actor, skill) : armed.skill;
  return bonusOf(actor, rolled, "attack", currentRuleset(), [...armed.modifiers, ...terms({ modifier })]);
}

function unlessReady(actor: FateActor, item: Attacking): Done {
  const { name, system } = item;
  if (!actor.items.has(item.id ?? "")) return refuse("itemGone", { name });
  if (!item.is("stunt") && !item.system.equipped) return refuse("stowed", { name });
  return system.quantity < system.attack.spends ? refuse("noneLeft", { name }) : undefined;
}

/** An attack is the character's action, so it ends full defence. */
async function payFor(actor: FateActor, item: Attacking | undefined): Promise<void> {
  const spent = item?.system.attack.spends
    ? [{ _id: item.id, system: { quantity: item.system.quantity - item.system.attack.spends } }]
    : [];
  if (spent.length > 0 || actor.system.fullDefence) await updateWithItems(actor, { fullDefence: false }, spent);
}

async function rollAttack(actor: FateActor, means: Means, options: AttackOptions): Promise<Message | Refusal> {
  const { modifier = 0, atShield = false, special = "open" } = options;
  const ruleset = currentRuleset();
  const by = partyOf(actor);
  const item = means.kind === "item" ? means.item : undefined;
  const refusal =
    unlessPlayable(actor) ?? unlessStanding(by) ?? unlessModifier(modifier) ?? (item && unlessReady(actor, item));
  if (refusal) return refusal;
  if (means.kind === "bash" && !usableShield(actor, ruleset)) return refuse("noShield", { name: by.name });

  const targets = partiesOf(options.targets ?? targetedTokens());
  if (isRefusal(targets)) return targets;
  if (targets.some((target) => target.actor === by.actor)) return refuse("targetsSelf", { name: by.name });

  const armed = armedWith(actor, means, ruleset);
  const strike = { ...armed.strike, atShield };
  if (atShield) {
    if (!ruleset.sunders || strike.harm !== "physical") return refuse("shieldUnharmed");
    const bare = targets.find((target) => {
      const bearer = actorAt(target.actor);
      return !bearer || !usableShield(bearer, ruleset);
    });
    if (bare) return refuse("noShield", { name: bare.name });
  }
  if (special === "declared") {
    if (!ruleset.forces(strike, 1, [])) return refuse("noSpecial");
    const unaffordable = targets.length === 1 ? unlessAffordable(actor) : refuse("declareOnOne");
    if (unaffordable) return unaffordable;
  }

  const bonus = attackBonus(actor, armed, options);
  const system = {
    by,
    targets,
    bonus,
    strike,
    special,
    ruleset: ruleset.id,
    options: currentOptions(),
    item: armed.item?.id ?? "",
    label: armed.label,
    splits: options.splits ?? item?.system.attack.splits ?? false,
  };
  const message = await post(by, { type: "attack", system }, { roll: await rollFateDice(total(bonus.addends)) });
  if (!isRefusal(message)) await payFor(actor, item);
  return message;
}

export function attack(actor: FateActor, means: Means, options: AttackOptions = {}): Promise<Message | Refusal> {
  return inTurn(actor.uuid, () => rollAttack(actor, means, options));
}

export interface DealOptions extends Partial<Pick<Strike, "harm" | "bypassShield" | "bypassArmour">> {
  /** By default, the selected tokens. */
  targets?: TokenDocument.Implementation[];
  label?: string;
}

/** A fall, a fire, a trap: stress with no roll, taken through the same card as any hit. */
export async function dealStress(amount: number, options: DealOptions = {}): Promise<Message | Refusal> {
  const { harm = "physical", bypassShield = false, bypassArmour = false } = options;
  const refusal = game.user.isGM ? unlessWhole(amount, "Deal.amount", 1, LIMITS.stress) : refuse("gmOnly");
  const targets = refusal ?? unlessShort(options.label ?? "") ?? partiesOf(options.targets ?? selectedTokens());
  if (isRefusal(targets)) return targets;
  if (targets.length === 0) return refuse("selectToken");

  const by = tableParty();
  const strike = { ...PLAIN_STRIKE, harm, bypassShield, bypassArmour };
  const rules = { ruleset: currentRuleset().id, options: currentOptions() };
  const label = options.label || say("Deal.harm");
  return post(by, { type: "attack", system: { by, targets, strike, label, dealt: amount, ...rules } });
}
