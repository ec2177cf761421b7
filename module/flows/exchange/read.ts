import type { AttackData } from "../../data/message/attack";
import type { Party } from "../../data/message/parts";
import type { FateActor } from "../../documents/actor";
import { fighterOf, isTakenOut } from "../../documents/fighter";
import { actorAt } from "../../documents/lookup";
import { isRefusal, refuse, type Refusal } from "../../foundry/refusal";
import { digest } from "../../rules/digest";
import { TABLE } from "../../rules/fate/ledger";
import type { Hit } from "../../rules/hit";
import { RULESETS } from "../../rules/rulesets";
import { foldExchange, type Branch, type Clash, type Exchange } from "../../rules/threads/exchange";
import { repliesOf } from "../../rules/threads/steps";
import { mine, nameOf, NOBODY, stillHere } from "../parties";
import { isOfType } from "../threads/messages";
import { facts, seesRolls, openingOf, partyBehind, rolledIn, stepsOf } from "../threads/read";

export interface OpenExchange extends Exchange {
  data: AttackData;
}

export function readExchange(id: string): OpenExchange | Refusal {
  const message = game.messages.get(id);
  if (!isOfType(message, "attack")) return refuse("cardGone");
  const data = message.system;
  const opening = openingOf(message, data.by);
  if (isRefusal(opening)) return opening;
  const source = opening.actor === TABLE ? data.dealt : rolledIn(message, data.bonus);
  if (source === null) return refuse("badRoll");

  const { strike, options, splits, special } = data;
  const targets = data.targets.map(({ actor }) => actor);
  const dice = typeof source === "number" ? source : [source.dice, source.bonus];
  const attack = { ...opening, source, strike, options, splits, special, targets, ruleset: RULESETS[data.ruleset] };
  const answered = digest([opening.actor, dice, strike, data.ruleset, options, splits]);
  return { ...foldExchange({ ...attack, digest: answered }, stepsOf(id), facts), data };
}

export function targetParty({ data, steps }: OpenExchange, actor: string): Party {
  const named = data.targets.find((target) => target.actor === actor);
  return named ?? partyBehind(repliesOf(steps, actor)[0]?.id ?? "") ?? NOBODY;
}

/** Whoever may not see a roll sees no shifts or plans until the hit is applied. */
export function seesClash({ effort }: Exchange, { defence }: Branch): boolean {
  return seesRolls(effort?.rolls) && seesRolls(defence?.rolls);
}

export function unlessAttackStands({ data }: OpenExchange): Refusal | undefined {
  if (data.by.actor === TABLE) return undefined;
  const attacker = stillHere(data.by);
  if (isRefusal(attacker)) return attacker;
  return data.item && !attacker.items.has(data.item) ? refuse("itemGone", { name: data.label }) : undefined;
}

export function branchFor(exchange: OpenExchange, actor: string): Branch | Refusal {
  const party = targetParty(exchange, actor);
  const present = stillHere(party);
  if (party !== NOBODY && isRefusal(present)) return present;
  return exchange.branches.find((branch) => branch.actor === actor) ?? refuse("notATarget");
}

export interface Defending {
  exchange: OpenExchange;
  branch: Branch;
  party: Party;
  defender: FateActor;
}

/** A branch as its defender's owner finds it now. */
export function readDefending(id: string, actor: string): Defending | Refusal {
  const exchange = readExchange(id);
  if (isRefusal(exchange)) return exchange;
  const branch = branchFor(exchange, actor);
  if (isRefusal(branch)) return branch;
  const party = targetParty(exchange, actor);
  const defender = mine(party);
  return isRefusal(defender) ? defender : { exchange, branch, party, defender };
}

export function unlessStanding(party: Party): Refusal | undefined {
  const actor = actorAt(party.actor);
  return actor && isTakenOut(actor) ? refuse("takenOut", { name: nameOf(party) }) : undefined;
}

export function hitOn(defender: FateActor, { attack }: Exchange, { harm }: Clash): Hit {
  const { amount, piercing } = harm;
  return { strike: attack.strike, options: attack.options, harm: { amount, piercing }, fighter: fighterOf(defender) };
}
