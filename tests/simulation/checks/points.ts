import { TABLE, type History } from "../history.ts";
import { checkBooks, entriesOf } from "./books.ts";
import { standing } from "./hits.ts";

/** One card, with all that is stored about it. */
function dossier(history: History, holders, card) {
  const { system } = card;
  const posted = [...history.messages.values()].filter((m) => m.system.thread === card._id && m.type !== "outcome");
  const named = [system.by, system.target, system.roller, system.opponent, ...(system.targets ?? [])];
  const parties = [...named, ...posted.map((step) => step.system.by)].flatMap((party) => party?.actor || []);
  const receiptsOf = (uuid) => holders.get(uuid)?.system.receipts?.filter(({ thread }) => thread === card._id) ?? [];
  const closed = [TABLE, ...parties].some((uuid) => card.at <= holders.get(uuid)?.system.closedThrough);
  // A free invoke is booked on its aspect's holder, who may be a bystander.
  const booked = [...parties, ...posted.flatMap((step) => (step.system.payment === "free" ? step.system.holder : []))];
  const whole = ![card, ...posted].some(({ deleted }) => deleted) && booked.every((uuid) => holders.has(uuid));
  const entry = (holder, id) => holders.get(holder)?.system.ledger.entries[id];
  return {
    card,
    whole,
    /** While it is, the steps alone say what each entry must be. After that the entries stay as they were. */
    live: whole && !closed,
    steps: posted.map(({ _id, type, system, deleted }) => ({
      id: _id,
      type,
      deleted,
      ...system,
      actor: system.by.actor,
    })),
    receipts: [...holders.values()].flatMap(standing).filter(({ thread }) => thread === card._id),
    attemptOf: (uuid) => receiptsOf(uuid).reduce((_, { attempt, undone }) => attempt + Number(undone), 0),
    purse: (uuid) => (history.start.get(uuid).type === "character" ? uuid : TABLE),
    isClosedFor: (uuid) => [TABLE, uuid].some((one) => card.at <= (holders.get(one)?.system.closedThrough ?? Infinity)),
    held: (holder, id) => entry(holder, id)?.change ?? 0,
    refused: (holder, id) => entry(holder, id)?.refused ?? false,
  };
}

const listed = ({ receipts }, id) => receipts.some(({ steps }) => steps.includes(id));

function cameTooLate(file, invoke): boolean {
  const { card, receipts } = file;
  const applied = (uuid) => receipts.some(({ actor }) => actor === uuid);
  if (card.type === "check") {
    const { purpose, subject } = card.system;
    return purpose === "repair" && (receipts.length > 0 || invoke.attempt !== file.attemptOf(subject.holder));
  }
  const { by, targets } = card.system;
  if (invoke.actor !== by.actor) return applied(invoke.actor);
  return targets.length > 0 && targets.every(({ actor }) => applied(actor));
}

function* checkInvokes(file) {
  const paidFor = new Set();
  for (const invoke of file.steps.filter(({ type }) => type === "invoke")) {
    const { id, actor, holder, aspect, use, payment } = invoke;
    const from = payment === "free" ? holder : file.purse(actor);
    const paid = -file.held(from, `${id}-spend`);
    const withdrawn = use !== "reroll" && file.steps.some(({ kind, subject }) => kind === "withdraw" && subject === id);
    const once = payment === "free" ? id : [actor, holder, aspect, use === "soften"].join();
    const wanted = listed(file, id) || !(withdrawn || cameTooLate(file, invoke));
    const stands = wanted && !file.refused(from, `${id}-spend`) && !paidFor.has(once);
    if (stands) paidFor.add(once);

    // Whether an invoke against the damage counts depends on the dice, until a receipt says.
    const isKnown = listed(file, id) ? file.whole : file.live && use !== "soften";
    if (isKnown ? paid !== Number(stands) : paid !== 0 && paid !== 1) yield `invoke ${id} cost ${paid}`;
    if (file.whole && listed(file, id) && !stands)
      yield { limit: "a hit was applied before its invoke was turned down" };
    if (payment === "free" || holder === TABLE || file.purse(holder) === from) continue;
    const owed = file.held(file.purse(holder), `${id}-gain`);
    if (owed === paid) continue;
    yield file.live ? `invoke ${id} cost ${paid} and owes ${owed}` : { limit: "a card ended while half settled" };
  }
}

function* checkStake(file, id: string, payer: string, payee: string, { mayBeOpen, due }) {
  const paid = -file.held(file.purse(payer), `${id}-stake-spend`);
  const gained = file.held(file.purse(payee), `${id}-stake-gain`);
  if (gained > paid && !file.live) yield { limit: "a card ended while half settled" };
  else if (paid !== gained && !(mayBeOpen && paid === 1 && gained === 0))
    yield `special invocation ${id} took ${paid} from one side and gave ${gained} to the other`;
  else if (file.live && due !== undefined && gained !== Number(due)) {
    const unfunded = file.refused(file.purse(payer), `${id}-stake-spend`) || file.refused(payer, `${id}-use`);
    yield unfunded || file.unfunded
      ? { limit: "a hit was applied before its invoke was turned down" }
      : `special invocation ${id} paid ${gained}`;
  }
}

function* checkOffers(file) {
  const { _id, system, deleted } = file.card;
  const declared = system.special === "declared" ? [{ id: _id, subject: system.targets[0].actor }] : [];
  const attacker = system.by.actor;
  for (const offer of [...declared, ...file.steps.filter(({ kind }) => kind === "offer")]) {
    const target = offer.subject;
    const receipt = file.receipts.find(({ actor }) => actor === target);
    const mayBeOpen = !deleted && !offer.deleted && !receipt && !file.isClosedFor(target);
    const accepted = receipt?.kind === "forced" && receipt.steps.includes(offer.id);
    yield* checkStake(file, offer.id, attacker, target, { mayBeOpen, due: accepted });

    const unfunded =
      file.refused(file.purse(attacker), `${offer.id}-stake-spend`) || file.refused(attacker, `${offer.id}-use`);
    for (const { id } of file.steps.filter(({ kind, subject }) => kind === "refuse" && subject === offer.id)) {
      const due = receipt ? receipt.steps.includes(id) : undefined;
      yield* checkStake({ ...file, unfunded }, id, target, attacker, { mayBeOpen: false, due });
    }
  }
}

function* checkCompel(file) {
  const { _id, system } = file.card;
  const [proposer, target] = [system.by.actor, system.target.actor];
  const costs = proposer !== target && file.purse(proposer) !== TABLE;
  const unpaid = costs && file.refused(proposer, `${_id}-spend`);
  const answer = unpaid
    ? undefined
    : file.steps.find(({ id, actor }) => !file.refused(file.purse(actor), `${id}-spend`));
  const purse = file.purse(target);
  const net = file.steps.reduce(
    (sum, { id }) => sum + file.held(purse, `${id}-spend`),
    file.held(purse, `${_id}-gain`),
  );
  const due = answer?.kind === "accept" ? 1 : -Number(answer !== undefined && proposer !== target);
  if (!file.live) return;
  if (net !== due) yield `compel ${_id} moved ${net} points for its target, not ${due}`;
  if (costs && file.held(proposer, `${_id}-spend`) !== (unpaid ? 0 : -1)) yield `compel ${_id} was not paid for once`;
}

/** Fate points balance: each step that stands is paid for once, no other is, and what one side pays the other gains. */
export function* checkPoints(history: History, holders) {
  yield* checkBooks(history);
  const summedUp = Math.max(...[...holders.values()].map(({ system }) => system.ledger.foldedThrough));
  for (const card of history.messages.values()) {
    if (card.at <= summedUp || !["attack", "check", "compel"].includes(card.type)) continue;
    const file = dossier(history, holders, card);
    yield* card.type === "compel" ? checkCompel(file) : checkInvokes(file);
    if (card.type === "attack") yield* checkOffers(file);
  }
  for (const holder of holders.values()) {
    for (const [id, { thread }] of entriesOf(holder)) {
      if (thread && !history.messages.has(id.split("-")[0])) yield `${holder.name} has an entry ${id} for no step`;
    }
  }
}
