import type { FateActor } from "../../documents/actor";
import { slotsOf } from "../../documents/body";
import { pickedSkill } from "../../documents/bonuses";
import { fighterOf, isTakenOut } from "../../documents/fighter";
import { actorAt, observes } from "../../documents/lookup";
import { isRefusal, refuse, type Refusal } from "../../foundry/refusal";
import { isKey, localize } from "../../foundry/words";
import { seesRoll, type Card } from "../../play/cards";
import { checkHasPoint, specialUsesLeft } from "../../play/holders";
import { isUnseen, mine, nameOf, NOBODY, stillHere } from "../../play/parties";
import { readCard } from "../../play/trust";
import { INVOKE_BONUS, INVOKE_USES } from "../../rules/cards/roll";
import type { Party } from "../../rules/cards/steps";
import { digest } from "../../rules/digest";
import { slotFrom } from "../../rules/fate/consequences";
import { reliesOnShield } from "../../rules/fate/defence";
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

export function hitOn(defender: FateActor, { attack, branches }: ExchangeState, clash: Pick<Clash, "harm">): Hit {
  const { reasons, ...harm } = clash.harm;
  const { strike, options } = attack;
  const { guarding, defence } = branches.find(({ actor }) => actor === defender.uuid) ?? {};
  const drewOnShield = defence && reliesOnShield(strike, pickedSkill(defender, defence.skill).roles, defence.addends);
  return { strike, options, harm, fighter: fighterOf(defender), relied: Boolean(guarding ?? drewOnShield) };
}

export function checkSpecialAffordable(attacker: FateActor): Refusal | undefined {
  return specialUsesLeft(attacker) > 0 ? checkHasPoint(attacker) : refuse("noUsesLeft");
}

/** A hit that would be taken back for it gives its slots back first. */
export function forcedOn({ attack }: ExchangeState, { actor, clash, applied }: Branch): Forced | null {
  const defender = actorAt(actor);
  if (!defender || !clash) return null;
  const held = defender.system.consequences.filter(({ id }) => !applied?.damage.consequences.includes(id));
  const free = slotsOf(defender).filter(({ id }) => !held.some(({ slot }) => slot === id));
  return attack.ruleset.forces(attack.strike, clash.shifts, free.map(slotFrom));
}

/** Why the attacker cannot make a special invocation against this target now, if they cannot. */
export function checkSpecialOpen(exchange: ExchangeState, branch: Branch): Refusal | undefined {
  const { attack } = exchange;
  const attacker = actorAt(attack.actor);
  if (!attacker || !attack.ruleset.forces(attack.strike, 1, [])) return refuse("noSpecial");
  if (!branch.open && !branch.lastWord) return refuse("closed");
  if (!forcedOn(exchange, branch)) return refuse("needsHit");
  if (branch.offer) return refuse("alreadyOffered");
  return attack.special === "waived" ? refuse("waived") : checkSpecialAffordable(attacker);
}

/** Someone who is taken out or has conceded no longer answers an attack. One who had rolled before conceding does. */
export function checkInFight(party: Party, { clash }: Branch): Refusal | undefined {
  const conceded = !clash && actorAt(party.actor)?.system.conceded;
  return conceded ? refuse("conceded", { name: nameOf(party) }) : checkStanding(party);
}

/** What a hit would cost its defender at these totals, if they take the plan that the card suggests. */
function costAt(
  exchange: OpenExchange,
  branch: Branch,
  defender: FateActor,
  totals: Record<"attack" | "defence", number>,
): string[] {
  const { ruleset, strike, options } = exchange.attack;
  const harm = ruleset.harm(strike, { ...totals, traded: !!branch.trade, softened: 0 }, options);
  const hit = hitOn(defender, exchange, { harm });
  const { takenOut, consequences, rows } = ruleset.resolve(hit, ruleset.plans(hit).suggested.choice);
  const broken = rows.flatMap(({ sunders, layer }) => (sunders ? layer : []));
  return [...(takenOut ? ["out"] : consequences.map(({ severity }) => severity).reverse()), ...broken];
}

/** What +2 would spare the defender or do to them, for a user who may see their boxes. */
function stakeOf(
  exchange: OpenExchange,
  branch: Branch,
  { attack, defence }: Clash,
  side: "attack" | "defence",
): string {
  const defender = actorAt(branch.actor);
  if (!defender || !observes(defender) || branch.applied) return "";
  const now = { attack, defence };
  const [before, after] = [now, { ...now, [side]: now[side] + INVOKE_BONUS }].map((totals) =>
    costAt(exchange, branch, defender, totals),
  );
  const [worse = [], better = []] = side === "attack" ? [after, before] : [before, after];
  const keys = worse.filter((cost) => !better.includes(cost)).map((cost) => `Stake.${side}.${cost}`);
  return keys.flatMap((key) => (isKey(key) ? localize(key) : [])).join(" ");
}

function marginOf(exchange: OpenExchange, branch: Branch, side: "attack" | "defence"): Margin[] {
  const party = targetParty(exchange, branch.actor);
  const { clash } = branch;
  if (!clash || !seesClash(exchange, branch) || isUnseen(party)) return [];
  const stake = (): string => stakeOf(exchange, branch, clash, side);
  return [{ name: nameOf(party), active: clash.attack, passive: clash.defence, stake }];
}

/** The applied hits that an invoke on the attack would take back. */
export function lastWords({ branches }: ExchangeState): Branch[] {
  return branches.filter(({ lastWord, actor }) => lastWord && actorAt(actor));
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
      margins: marginOf(exchange, branch, "defence"),
    };
    return [{ ...defence, against: "attack", ...(attack.ruleset.softens && hurts && { uses: [...INVOKE_USES] }) }];
  });
  const reopened = lastWords(exchange);
  const met = [...open, ...reopened];
  if (!roll || closed || (met.length === 0 && branches.length > 0)) return defences;
  const others = met.map((branch) => targetParty(exchange, branch.actor));
  // A split shares an invoke out, so no one target meets all of it.
  const margins = attack.splits && met.length > 1 ? [] : met.flatMap((branch) => marginOf(exchange, branch, "attack"));
  const spent = branches.flatMap(({ applied }) => applied?.invokes ?? []);
  const undone = reopened.flatMap(({ applied }) => applied?.damage.consequences ?? []);
  return [{ ...openRoll(id, roll, "attack", others), ...shared, margins, spent, undone, item: data.item }, ...defences];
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
