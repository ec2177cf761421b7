import * as v from "valibot";
import { worldVariants } from "../../documents/body";
import { actorAt } from "../../documents/lookup";
import { checkLength, checkWhole } from "../../foundry/input";
import { isRefusal, refuse, type Done, type Refusal } from "../../foundry/refusal";
import { checkGM } from "../../foundry/user";
import type { Card, Message } from "../../play/cards";
import { actingFor, mine, nameOf, tableParty } from "../../play/parties";
import { command } from "../../play/send";
import {
  changeSteps,
  openCard,
  postDice,
  postedBy,
  rollStep,
  takenBy,
  Thrown,
  type StepChange,
} from "../../play/steps";
import { readCard } from "../../play/trust";
import type { Writes } from "../../play/writes";
import { Id, Modifier, Party, ShortText, stepsOf, type Taken } from "../../rules/cards/steps";
import { TABLE } from "../../rules/fate/economy";
import { LIMITS } from "../../rules/limits";
import { openDealt } from "../attack/roll";
import { given } from "../kinds";
import { openRoll, type OpenRoll } from "../roll/open";
import { AskedSkill, checkDifficulties } from "../roll/skills";
import type { ContestData } from "./model";
import {
  Aim,
  hasBegun,
  MOST_SIDES,
  MOST_VICTORIES,
  reopenable,
  type ContestExchange,
  type ContestState,
  type ContestStep,
} from "./state";

export interface OpenContest extends ContestState {
  card: Card;
  data: ContestData;
}

export function readContest(id: string): OpenContest | Refusal {
  return given(readCard(id, "contest"), ({ card, data, thread }) =>
    data.by.actor === TABLE ? { ...data.stateIn(thread), card, data } : refuse("notVouchedFor"),
  );
}

export function readOpenContest(id: string): OpenContest | Refusal {
  return given(readContest(id), (state) =>
    state.finished ? refuse("finished") : state.closed ? refuse("closed") : state,
  );
}

export function sideIndexOf({ sides }: ContestData, actor: string): number {
  return sides.findIndex(({ members }) => members.some((member) => member.actor === actor));
}

/** An advantage can be invoked on and helped until its side rolls, and that roll until the exchange is marked. */
export function contestRolls({ id, data, current }: OpenContest): OpenRoll[] {
  return (current?.turns ?? []).flatMap(({ roll, advantage }, own) => {
    const live = roll ?? advantage;
    const rivals = data.sides.flatMap(({ members }, side) => (side === own ? [] : members));
    const help = { style: data.help, from: (actor: string): boolean => sideIndexOf(data, actor) === own };
    return live ? [{ ...openRoll(id, live, roll ? "overcome" : "advantage", rivals), gains: live.id, help }] : [];
  });
}

const ContestDraft = v.object({
  title: ShortText,
  skill: AskedSkill,
  sides: v.array(v.object({ name: ShortText, members: v.array(Party), difficulty: v.nullable(Modifier) })),
  needed: v.number(),
  mayYield: v.boolean(),
  dangerous: v.boolean(),
});
export type ContestDraft = v.InferOutput<typeof ContestDraft>;

function checkContest({ title, needed, sides }: ContestDraft): Done {
  const members = sides.flatMap((side) => side.members);
  const twice = members.find(({ actor }, index) => members.findIndex((one) => one.actor === actor) < index);
  if (sides.length < 2 || sides.length > MOST_SIDES || sides.some((side) => side.members.length === 0))
    return refuse("needsSides", { limit: MOST_SIDES });
  if (members.length > LIMITS.targets) return refuse("tooManyTargets", { limit: LIMITS.targets });
  if (twice) return refuse("targetsSelf", { name: twice.name });
  if (new Set(sides.map(({ difficulty }) => difficulty === null)).size > 1) return refuse("someDifficulties");
  return (
    checkDifficulties(sides.map(({ difficulty }) => difficulty)) ??
    checkWhole(needed, "Contest.needed", 1, MOST_VICTORIES) ??
    [title, ...sides.map(({ name }) => name)].map(checkLength).find(Boolean)
  );
}

const sendContest = command("contest", { id: Id, ...ContestDraft.entries }, ({ id, ...draft }, writes) => {
  const difficulties = draft.sides.flatMap(({ difficulty }) => difficulty ?? []);
  const system = { ...draft, difficulties, help: worldVariants().help };
  return checkGM() ?? checkContest(draft) ?? openCard(writes, { id, type: "contest", by: tableParty(), system });
});

export async function postContest(draft: ContestDraft): Promise<Message | Refusal> {
  return checkContest(draft) ?? postedBy((id) => sendContest({ id, ...draft }));
}

/** The exchange is named, so that a click which comes too late does not land in the next one. */
const ON_EXCHANGE = { card: Id, exchange: v.number() };

export const rollInContest = command(
  "contend",
  { ...ON_EXCHANGE, by: Party, aim: v.nullable(Aim), thrown: Thrown },
  ({ card: id, exchange, by: named, aim, thrown }, writes) =>
    given(readOpenContest(id), ({ card, data, current }) =>
      given(actingFor(named), ({ by }) => {
        if (current?.index !== exchange) return refuse("exchangeOver");
        const turn = current.turns[sideIndexOf(data, by.actor)];
        if (!turn) return refuse("notAsked", { name: by.name });
        const earlier = turn.roll ?? (aim && turn.advantage);
        if (earlier) return refuse("rolledAlready", { name: nameOf(earlier.by) });
        if (turn.forfeits) return refuse("forfeited");
        postDice(writes, card, by, thrown);
        return changeSteps(writes, card, { add: [{ ...rollStep(by, thrown), exchange, aim }] });
      }),
    ),
);

export const yieldInvoke = command("yield", { card: Id, rollId: Id }, ({ card: id, rollId }, writes) =>
  given(readOpenContest(id), ({ card, data, current }) => {
    const own = current?.turns.findIndex(({ advantage }) => advantage?.id === rollId) ?? -1;
    const { advantage, forfeits } = current?.turns[own] ?? {};
    if (!advantage || !data.mayYield) return refuse("rollOver");
    const [rival = tableParty()] = data.sides[own === 0 ? 1 : 0]?.members ?? [];
    const add = [{ ...takenBy(advantage.by), kind: "yield", rollId, to: takenBy(rival).side }];
    return given(mine(advantage.by), () => (forfeits ? changeSteps(writes, card, { add }) : undefined));
  }),
);

/** `decide` gives the change to the card's steps, or nothing if it is so already. */
function asGM(
  id: string,
  writes: Writes,
  decide: (state: OpenContest, taken: Taken) => StepChange<ContestStep> | Done,
): Done {
  return given(checkGM() ?? readOpenContest(id), (state) => {
    const change = decide(state, takenBy(tableParty()));
    return !change || isRefusal(change) ? change : changeSteps(writes, state.card, change);
  });
}

export const markExchange = command("mark", ON_EXCHANGE, ({ card, exchange }, writes) =>
  asGM(card, writes, ({ current }, taken) => {
    if (current?.index !== exchange) return undefined;
    return hasBegun(current) ? { add: [{ ...taken, kind: "mark", exchange }] } : refuse("rollFirst");
  }),
);

export const reopenExchange = command("reopen", ON_EXCHANGE, ({ card, exchange }, writes) =>
  asGM(card, writes, (state) => {
    const mark = reopenable(state);
    return mark && mark === state.marked[exchange]?.mark ? { drop: [mark] } : refuse("exchangeFollowed");
  }),
);

/** The aspect is the table's from the start. */
export const addTwist = command("twist", { ...ON_EXCHANGE, text: ShortText }, ({ card, exchange, text }, writes) =>
  asGM(card, writes, ({ marked }, taken) => {
    const tied = marked[exchange];
    if (!tied?.result.twist || tied.twist) return refuse("exchangeOver");
    writes.table().passingAspects[taken.id] = { text, kind: "situation", hidden: false, zone: "", notes: "" };
    return text ? { add: [{ ...taken, kind: "twist", exchange, text }] } : refuse("nameTheAspect");
  }),
);

/** The stress that a side has still to be dealt for an exchange of a dangerous contest, and to whom. */
export function harmDue(
  { data, steps }: OpenContest,
  { index, mark, result }: ContestExchange,
  side: number,
): { amount: number; targets: Party[] } | null {
  const dealt = stepsOf(steps, "harm").some(({ exchange, loser }) => exchange === index && loser === side);
  const amount = result.margins[side] ?? 0;
  if (!data.dangerous || !mark || dealt || amount === 0) return null;
  const targets = data.sides[side]?.members.filter(({ actor }) => actorAt(actor)) ?? [];
  return targets.length > 0 ? { amount, targets } : null;
}

export const dealMargin = command(
  "dealMargin",
  { ...ON_EXCHANGE, loser: v.number() },
  ({ card, exchange, loser }, writes) =>
    asGM(card, writes, (state, taken) => {
      const lost = state.marked[exchange];
      const due = lost && harmDue(state, lost, loser);
      if (!due) return undefined;
      const dealing = {
        ...due,
        label: state.data.title,
        harm: "physical",
        bypassShield: false,
        bypassArmour: false,
      } as const;
      return (
        openDealt(writes, foundry.utils.randomID(), dealing) ?? { add: [{ ...taken, kind: "harm", exchange, loser }] }
      );
    }),
);

export const callOff = command("callOff", { card: Id }, ({ card }, writes) =>
  asGM(card, writes, (_state, taken) => ({ add: [{ ...taken, kind: "finish" }] })),
);
