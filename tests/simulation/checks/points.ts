import { isActor, TABLE, type Deed, type History } from "../history.ts";
import { cardsOf, ofKind, sum, totalOf } from "./rolls.ts";

/** A change to one count, which is named by its holder and its kind. */
type Entry = [count: string, change: number];

const purse = ({ side, by }) => (side === "gm" ? TABLE : by.actor);
const points = (step, change: number): Entry => [`${purse(step)} points`, change];
/** The cast's characters are all linked. */
const purseOfHolder = (history: History, uuid) => (history.documents.get(uuid)?.type === "character" ? uuid : TABLE);

function* ofInvoke(history: History, step): Generator<Entry> {
  const { payment, holder, aspect, side } = step;
  if (payment === "free") return yield [`${holder} free ${aspect} ${side}`, -1];
  yield points(step, -1);
  const owedTo = purseOfHolder(history, holder);
  if (holder !== TABLE && owedTo !== purse(step)) yield [`${owedTo} owed`, 1];
}

function* ofSpecial(steps, offer): Generator<Entry> {
  const target = ofKind(steps, "stepIn").find((step) => step.target === offer.target)?.by.actor ?? offer.target;
  const answer = steps.find((step) => step.by.actor === target && (step.kind === "refuse" || step.forced));
  yield [`${offer.by.actor} uses`, 1];
  yield points(offer, answer?.kind === "refuse" ? 1 : -1);
  if (answer) yield points(answer, answer.forced ? 1 : -1);
}

function* ofCompel({ steps: [proposal, answer], target }): Generator<Entry> {
  const onOneself = proposal.by.actor === target.actor;
  if (proposal.side === "players" && !onOneself && answer?.kind !== "withdraw") yield points(proposal, -1);
  if (answer?.kind === "accept") yield points(onOneself ? proposal : answer, 1);
  if (answer?.kind === "refuse" && !onOneself) yield points(answer, -1);
}

/** The fate points, the debts, the special invocations and the spent free invokes that a card stands for, by the book. */
function* dueFrom(history: History, card): Generator<Entry> {
  const steps = card?.system.steps ?? [];
  for (const step of ofKind(steps, "invoke")) yield* ofInvoke(history, step);
  for (const offer of ofKind(steps, "offer")) yield* ofSpecial(steps, offer);
  if (card?.type === "compel") yield* ofCompel(card.system);
  if (card?.type === "concession" && steps.length === 1)
    yield [`${purse(steps[0])} owed`, 1 + steps[0].consequences.length];
}

/** The free invokes that a card says it gave. They are checked against the book apart. */
const gainsOf = (card) => (card?.system.transfers ?? []).filter(({ kind, change }) => kind === "invokes" && change > 0);
const gained = (card): Entry[] =>
  gainsOf(card).map(({ holder, of, side, change }) => [`${holder} free ${of} ${side}`, change]);

function* heldBy(uuid: string, holder): Generator<Entry> {
  const { pool, fatePoints, owed = 0, uses = [], freeInvokes = [] } = holder?.system ?? {};
  yield [`${uuid} points`, pool ?? fatePoints?.base ?? 0];
  yield [`${uuid} owed`, owed];
  yield [`${uuid} uses`, sum(uses.map(({ count }) => count))];
  for (const row of freeInvokes)
    for (const side of ["players", "gm"]) yield [`${uuid} free ${row.aspect} ${side}`, row[side]];
}

function net(gains: Entry[], losses: Entry[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [count, change] of gains) counts.set(count, (counts.get(count) ?? 0) + change);
  for (const [count, change] of losses) counts.set(count, (counts.get(count) ?? 0) - change);
  return counts;
}

function* checkGains({ uuid, after: { type, system } }) {
  const { steps, purpose, difficulty } = system;
  const gains = gainsOf({ system });
  const [roll, opposition] = ofKind(steps, "roll");
  if (gains.some(({ aspect, change }) => aspect?.kind === "boost" && change !== 1)) yield `${uuid} gave a double boost`;
  for (const id of ofKind(steps, "applied").flatMap(({ damage }) => damage.consequences))
    if (gains.find(({ of }) => of === id)?.change !== 1) yield `${uuid} gave no free invoke on its consequence`;
  if (type !== "check" || purpose !== "advantage" || (system.opponent.actor && !opposition)) return;
  const raised = 2 * ofKind(steps, "invoke").filter(({ rollId }) => rollId === "difficulty").length;
  const shifts = totalOf(steps, roll) - (opposition ? totalOf(steps, opposition) : difficulty + raised);
  const given = gains.find(({ aspect }) => aspect?.kind === "situation")?.change ?? 0;
  if (given !== (shifts >= 3 ? 2 : Number(shifts > 0))) yield `${uuid} gave ${given} free invokes for ${shifts} shifts`;
}

/** Every count moves by what the command's steps come to, from where the last command left it, and never below zero. */
export function* checkPoints(history: History, deed: Deed) {
  const { command, changes } = deed;
  const holders = changes.filter(({ uuid }) => uuid === TABLE || isActor(uuid));
  const held = (when) => holders.flatMap((change) => [...heldBy(change.uuid, change[when])]);
  const cards = cardsOf(deed).filter(({ after }) => after);
  const due = (when) => cards.flatMap((card) => [...dueFrom(history, card[when]), ...gained(card[when])]);
  const byHand: Entry[] = command.kind === "fatePoints" ? [[`${command.holder} points`, command.value]] : [];

  for (const [count, value] of held("after")) if (value < 0) yield `${count} is ${value}`;
  for (const card of cards) yield* checkGains(card);
  // What a deleted card held for an answer goes back, with no step to show for it.
  if (
    ["discardCard", "alone"].includes(command.kind) &&
    cardsOf(deed).every(({ added, dropped }) => added.length + dropped.length === 0)
  )
    return;
  const [moved, wanted] = [net(held("after"), held("before")), net([...due("after"), ...byHand], due("before"))];
  for (const count of new Set([...moved.keys(), ...wanted.keys()])) {
    const [holder, kind, aspect] = count.split(" ");
    const [is, should] = [moved.get(count) ?? 0, wanted.get(count) ?? 0];
    if (is === should || history.isGone(holder)) continue;
    // An aspect that an ending or an Undo has removed takes its free invokes along.
    const isRemoved =
      kind === "free" && !history.documents.get(holder).system.freeInvokes.some((row) => row.aspect === aspect);
    if (!isRemoved || (is === 0 && should > 0 && cards.every(({ dropped }) => dropped.length === 0)))
      yield `${count} moved by ${is}, and the book says ${should}`;
  }
}

/** The kinds of step that each command may take off a card. A special invocation or a guard can lapse with any. */
const DROPS = {
  takeBack: ["invoke"],
  withdrawHelp: ["help"],
  // The attacker has the last word, which takes back a hit that has been applied.
  invoke: ["applied", "spin", "trade"],
  offerSpecial: ["applied"],
  trade: ["trade", "applied"],
  stepIn: ["invoke"],
  reopen: ["mark"],
  undoRepair: ["applied", "invoke"],
  undoHit: ["applied", "trade", "spin"],
  dismissGuard: ["stepIn", "roll", "invoke", "trade", "spin", "undone"],
};

/** No command loses a step that another has taken, and nobody defends or takes a hit twice. */
export function* checkSteps(deed: Deed) {
  const { kind } = deed.command;
  const allowed = [
    "offer",
    "refuse",
    "stepIn",
    ...(kind === "alone" ? Object.values(DROPS).flat() : (DROPS[kind] ?? [])),
  ];
  for (const { uuid, after, dropped } of cardsOf(deed).filter(({ after }) => after)) {
    for (const step of dropped) if (!allowed.includes(step.kind)) yield `${uuid} lost a step: ${step.kind}`;
    for (const once of after.type === "attack" ? ["roll", "applied"] : []) {
      const actors = ofKind(after.system.steps, once).map(({ by }) => by.actor);
      if (new Set(actors).size < actors.length) yield `${uuid} has two steps "${once}" by one actor`;
    }
  }
}
