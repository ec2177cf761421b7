import type { Client } from "../support/headless.ts";
import { skillKeys, tokensOn } from "./cast.ts";
import type { Chance } from "./chance.ts";

/** A button. It names things by id, so that any owner of `actor` can press it on their own client. */
export interface Click {
  name: string;
  weight: number;
  actor: string;
  /** Words that no other click has, which must be stored unless it is refused. */
  typed?: string;
  press(flows, client: Client): Promise<unknown>;
}

export const click = (name, weight, actor, press): Click => ({ name, weight, actor, press });

/** What can be done to the rolls that are open on any card. */
export function* onRolls(client: Client, chance: Chance, card: string) {
  const flows = client.exports;
  const rolls = chance.odds(0.3) && flows.kindOf(card).rolls?.(card);
  const roll = rolls?.length > 0 && chance.pick<any>(rolls);
  if (!roll) return;
  const [named, { actor }] = [{ card, rollId: roll.id }, roll.by];
  // The picker is costly, so it is opened only once the button is pressed.
  const pick = () => {
    const reach = flows.aspectsInReach(roll);
    const free = reach.filter(({ free }) => free > 0);
    const { holder, id = "none" } = chance.pick<any>(free.length > 0 ? free : reach) ?? { holder: "table" };
    return {
      holder,
      aspect: id,
      use: chance.pick([...roll.uses, "bonus"]),
      payment: free.length > 0 ? "free" : "paid",
    };
  };
  let wanted;
  yield click("invoke", 7, actor, async (f) => {
    wanted ??= pick();
    const thrown = wanted.use === "reroll" ? await f.throwDice({ skill: "", addends: [] }) : null;
    return f.invoke({ ...named, ...wanted, thrown });
  });
  const made = chance.pick<any>(roll.invokes);
  if (made) yield click("take back", 6, actor, (f) => f.takeBack({ ...named, invoke: made.id }));
  const helper = roll.help && chance.pick<any>(myParties(client));
  if (helper) yield click("help", 3, helper.actor, (f) => f.help({ ...named, helper }));
  for (const { by } of roll.roll?.helpers ?? [])
    yield click("take help back", 1, by.actor, (f) => f.withdrawHelp({ ...named, helper: by.actor }));
}

/** Presses Apply, or Accept, on the plan as this client shows it. A few change its boxes first. */
function apply(chance: Chance, id: string, actor: string, forced: boolean) {
  const box = () => ({ kind: "box", layer: chance.pick(["shield", "armour", "body"]), index: chance.below(3) });
  const changes = chance.odds(0.3) ? [box(), box()] : [];
  return click("apply", 5, actor, async (f) => {
    const found = f.readDefending(id, actor);
    if (!found.branch?.clash) return found;
    const { exchange, branch, defender } = found;
    const [{ ruleset }, hit] = [exchange.attack, f.hitOn(defender, exchange, branch.clash)];
    const choice = changes.reduce((so, one) => ruleset.change(hit, so, one), ruleset.plans(hit).suggested.choice);
    const special = forced && f.forcedOn(exchange, branch);
    const shown = f.planDigest(special ? f.forcedAftermath(special, choice.out) : ruleset.resolve(hit, choice));
    return f.applyHits(exchange, [{ actor, forced, choice, names: [], shown }]);
  });
}

function* asAttacker(card: string, { actor: by, ruleset }, { actor: target, clash, applied, offer, trade }) {
  if (clash?.outcome === "style" && ruleset.style === "aspect")
    yield click("spin", 1, by, (f) => f.nameSpin({ card, target, text: "Off balance" }));
  if (!(clash?.shifts > 0) || ruleset.style === "aspect") return;
  if (!offer) yield click("offer", applied ? 0.4 : 4, by, (f) => f.offerSpecial({ card, target }));
  else if (!applied) yield click("withdraw an offer", 0.5, by, (f) => f.withdrawSpecial({ card, target }));
  if (clash.outcome === "style")
    yield click("trade", applied ? 0.3 : 3, by, (f) => f.setTraded({ card, target, traded: !trade }));
}

function* asDefender(chance: Chance, card: string, { actor, clash, applied, offer, refusal }, party, dodge: string) {
  const skill = chance.odds(0.8) ? dodge : undefined;
  if (applied) {
    if (chance.odds(0.08)) yield click("undo", 2, actor, (f) => f.undoHit({ card, actor }));
  } else if (!clash) yield click("defend", 8, actor, (f) => f.defend(card, party, { skill }));
  else yield apply(chance, card, actor, Boolean(offer && !refusal));
  if (clash && offer && !refusal && !applied)
    yield click("refuse", 4, actor, (f) => f.refuseSpecial({ card, target: actor }));
}

export function myParties(client: Client) {
  const tokens = tokensOn(client).filter(({ actor }) => actor.isOwner);
  return tokens.map((token) => client.exports.partyOf(token.actor, token));
}

function* withGuard(client: Client, chance: Chance, card: string, { actor, clash, applied, guarding }) {
  const guard = !clash && !guarding && chance.odds(0.15) && chance.pick<any>(myParties(client));
  if (guard) yield click("step in", 4, guard.actor, (f) => f.stepIn({ card, target: actor, guard }));
  if (!guarding || applied) return;
  for (const by of [guarding.target, actor])
    yield click("dismiss a guard", 1, by, (f) => f.dismissGuard({ card, guard: actor }));
}

export function* onAttack(client: Client, chance: Chance, id: string) {
  const flows = client.exports;
  const exchange = flows.readExchange(id);
  if (exchange.refused) return;
  const { attack, branches } = exchange;
  const { dodge } = skillKeys(client);
  // A few clicks land on a card that has closed.
  const open = exchange.closed && chance.odds(0.9) ? [] : branches;
  const mine = open.filter(({ actor }) => flows.isMine(actor));
  if (flows.isMine(attack.actor)) for (const branch of open) yield* asAttacker(id, attack, branch);
  if (attack.targets.length > 0) for (const branch of open) yield* withGuard(client, chance, id, branch);
  for (const branch of mine) yield* asDefender(chance, id, branch, flows.targetParty(exchange, branch.actor), dodge);

  const volunteers = attack.targets.length === 0 && branches.length < 2 ? [chance.pick(myParties(client))] : [];
  const waiting = mine.filter(({ clash }) => !clash).map(({ actor }) => flows.targetParty(exchange, actor));
  const parties = [...waiting, ...volunteers.filter(Boolean)];
  if (parties.length === 0) return;
  const name = parties.length > 1 ? "batch" : "defend and apply";
  yield click(name, 3 * parties.length, parties[0].actor, (f) => f.defendAndApply(id, parties, () => dodge));
}

export function* onCheck(client: Client, chance: Chance, card: string) {
  const state = client.exports.readCheck(card);
  const { refused, check, applied, opposition, closed, shifts } = state;
  if (refused || closed) return;
  const { opponent, subject, purpose } = check;
  const skill = skillKeys(client).dodge;
  if (opponent && !opposition) yield click("oppose", 5, opponent, (f) => f.answerCheck(state, "opponent", skill));
  if (purpose !== "repair") return;
  if (applied) yield click("undo a repair", 0.7, subject.holder, (f) => f.undoRepair({ card }));
  else yield click("apply a repair", 4, subject.holder, (f) => f.applyCheck({ card, shown: shifts, newName: "" }));
}

export function* onCompel({ exports: flows }: Client, chance: Chance, id: string) {
  const { state, answerer, data, closed } = flows.readCompel(id);
  const answer = chance.odds(0.65) ? "accept" : "refuse";
  if (state !== "open" || closed) return;
  yield click("answer a compel", 4, answerer, (f) => f.answerCompel({ card: id, answer }));
  yield click("withdraw a compel", 2, data.by.actor, (f) => f.answerCompel({ card: id, answer: "withdraw" }));
}

export function* onHandover(client: Client, chance: Chance, id: string) {
  const { items = [], data } = client.exports.readHandover(id);
  const lot = chance.pick<any>(items.filter(({ state }) => state === "open"));
  const by = data?.recipient.actor ? data.recipient : chance.pick(myParties(client));
  if (!lot || !by) return;
  yield click("claim", data.recipient.actor ? 4 : 1, by.actor, (f) => f.claimGear({ card: id, item: lot.item, by }));
  if (data.recipient.actor) yield click("decline", 0.5, data.by.actor, (f) => f.declineGift({ card: id }));
}
