import type { FateActor } from "../../documents/actor";
import { fighterOf, isTakenOut } from "../../documents/fighter";
import { actorAt } from "../../documents/lookup";
import { isRefusal, refuse, type Refusal } from "../../foundry/refusal";
import { seesRoll, type Card } from "../../play/cards";
import { checkHasPoint, specialUsesLeft } from "../../play/holders";
import { isUnseen, mine, nameOf, NOBODY, stillHere } from "../../play/parties";
import { readCard } from "../../play/trust";
import { INVOKE_USES } from "../../rules/cards/roll";
import type { Party } from "../../rules/cards/steps";
import { digest } from "../../rules/digest";
import type { Hit, Result } from "../../rules/hit";
import type { Forced } from "../../rules/ruleset";
import { given } from "../kinds";
import { openRoll, type Margin, type OpenRoll } from "../roll/open";
import type { AttackData } from "./model";
import type { Branch, Clash, ExchangeState } from "./state";

export interface OpenExchange extends ExchangeState {
  card: Card;
  data: AttackData;
}

export function readExchange(id: string): OpenExchange | Refusal {
  return given(readCard(id, "attack"), ({ card, data, thread }) => ({ ...data.stateIn(thread), card, data }));
}

export function targetParty({ data, steps }: OpenExchange, actor: string): Party {
  const named = data.targets.find((target) => target.actor === actor);
  return named ?? steps.find(({ by }) => by.actor === actor)?.by ?? NOBODY;
}

/** Whoever may not see a roll sees no shifts or plans until the hit is applied. */
export function seesClash({ roll }: ExchangeState, { defence }: Branch): boolean {
  return seesRoll(roll) && seesRoll(defence);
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
  return isRefusal(exchange) ? exchange : defendingIn(exchange, actor);
}

export function defendingIn(exchange: OpenExchange, actor: string): Defending | Refusal {
  const branch = branchFor(exchange, actor);
  if (isRefusal(branch)) return branch;
  const party = targetParty(exchange, actor);
  const defender = mine(party);
  return isRefusal(defender) ? defender : { exchange, branch, party, defender };
}

export function checkStanding(party: Party): Refusal | undefined {
  const actor = actorAt(party.actor);
  return actor && isTakenOut(actor) ? refuse("takenOut", { name: nameOf(party) }) : undefined;
}

export function hitOn(defender: FateActor, { attack }: ExchangeState, { harm }: Clash): Hit {
  const { amount, piercing } = harm;
  return { strike: attack.strike, options: attack.options, harm: { amount, piercing }, fighter: fighterOf(defender) };
}

export function checkSpecialAffordable(attacker: FateActor): Refusal | undefined {
  return specialUsesLeft(attacker) > 0 ? checkHasPoint(attacker) : refuse("noUsesLeft");
}

export function forcedOn({ attack }: ExchangeState, { actor, clash }: Branch): Forced | null {
  const defender = actorAt(actor);
  return defender && clash && attack.ruleset.forces(attack.strike, clash.shifts, fighterOf(defender).freeSlots);
}

/** Why the attacker cannot make a special invocation against this target now, if they cannot. */
export function checkSpecialOpen(exchange: ExchangeState, branch: Branch): Refusal | undefined {
  const { attack } = exchange;
  const attacker = actorAt(attack.actor);
  if (!attacker || !attack.ruleset.forces(attack.strike, 1, [])) return refuse("noSpecial");
  if (!branch.open) return refuse("closed");
  if (!forcedOn(exchange, branch)) return refuse("needsHit");
  if (branch.offer) return refuse("alreadyOffered");
  return branch.waived ? refuse("waived") : checkSpecialAffordable(attacker);
}

/** A hit waits for the attacker's choice only in a duel, where a named attacker can pay. */
export function waitsForSpecial(exchange: ExchangeState, branch: Branch): boolean {
  return isDuel(exchange) && !checkSpecialOpen(exchange, branch);
}

export function isDuel({ attack, branches }: ExchangeState): boolean {
  return branches.length === 1 && actorAt(attack.actor)?.is("mob") === false;
}

/** Someone who is taken out or has conceded no longer answers an attack. One who had rolled before conceding does. */
export function checkInFight(party: Party, { clash }: Branch): Refusal | undefined {
  const conceded = !clash && actorAt(party.actor)?.system.conceded;
  return conceded ? refuse("conceded", { name: nameOf(party) }) : checkStanding(party);
}

function marginOf(exchange: OpenExchange, branch: Branch): Margin[] {
  const party = targetParty(exchange, branch.actor);
  const known = branch.clash && seesClash(exchange, branch) && !isUnseen(party);
  return known && branch.clash
    ? [{ name: nameOf(party), active: branch.clash.attack, passive: branch.clash.defence }]
    : [];
}

/** The attack can change for as long as any target's part can. */
export function exchangeRolls(exchange: OpenExchange): OpenRoll[] {
  const { id, attack, data, roll, branches, closed } = exchange;
  const shared = { ruleset: attack.ruleset, options: attack.options };
  const open = branches.filter((branch) => branch.open);
  const defences = open.flatMap((branch): OpenRoll[] => {
    if (!branch.defence) return [];
    const hurts =
      seesClash(exchange, branch) && attack.strike.harm === "physical" && (branch.clash?.harm.amount ?? 0) > 0;
    const defence = {
      ...openRoll(id, branch.defence, "defend", [data.by]),
      ...shared,
      margins: marginOf(exchange, branch),
    };
    return [{ ...defence, against: "attack", ...(attack.ruleset.softens && hurts && { uses: [...INVOKE_USES] }) }];
  });
  if (!roll || closed || (open.length === 0 && branches.length > 0)) return defences;
  const others = open.map((branch) => targetParty(exchange, branch.actor));
  // A split shares an invoke out, so no one target meets all of it.
  const margins = attack.splits && open.length > 1 ? [] : open.flatMap((branch) => marginOf(exchange, branch));
  const spent = branches.flatMap(({ applied }) => applied?.invokes ?? []);
  return [{ ...openRoll(id, roll, "attack", others), ...shared, margins, spent, item: data.item }, ...defences];
}

/** What a defender was shown of a hit, without any words, which differ from one user's language to the next. */
export function planDigest({ rows, consequences, fallen }: Pick<Result, "rows" | "consequences" | "fallen">): string {
  const layers = rows.map(({ layer, track, boxes, crossed, flow, sunders }) => [
    layer,
    track,
    boxes,
    crossed,
    flow,
    sunders,
  ]);
  return digest([layers, consequences.map(({ id }) => id), fallen]);
}
