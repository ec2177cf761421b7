import type { FateActor } from "../../documents/actor";
import { offeredSkills, pickedSkill } from "../../documents/bonuses";
import { actorAt } from "../../documents/lookup";
import { isRefusal, worded } from "../../foundry/refusal";
import { icon } from "../../foundry/system";
import { listed, localize } from "../../foundry/words";
import { seesRoll } from "../../play/cards";
import { isMine, isPlayedHere, isUnseen, mine, nameOf, stillHere } from "../../play/parties";
import { hasPrivateRoll, type RollTotal } from "../../rules/cards/roll";
import type { Party } from "../../rules/cards/steps";
import { rising } from "../../rules/fate/boxes";
import type { ExchangeResult } from "../../rules/fate/contest";
import { TABLE } from "../../rules/fate/economy";
import { keyOfAsked, skillLabel } from "../roll/skills";
import { againstText, isAwaitable, rollerView, verdictAgainst, type RollerView } from "../roll/view";
import {
  control,
  controlsFor,
  skillMenu,
  watching,
  type CardContext,
  type Control,
  type Prompt,
  type SkillOption,
  type View,
} from "../view";
import { contestRolls, harmDue, type OpenContest } from "./commands";
import type { ContestData } from "./model";
import { hasBegun, reopenable, type AdvantageTry, type ContestExchange, type Turn } from "./state";

interface ExchangeView {
  heading: string;
  sides: { name: string; terms: string; rollers: RollerView[] }[];
  /** Empty while a side has yet to roll, or if this user may not see a roll. */
  result: string;
  /** How it was won. */
  reasons: string[];
}

interface ContestContext extends CardContext {
  score: { name: string; label: string; victories: number; pips: boolean[] }[];
  marked: ExchangeView[];
  current: ExchangeView | null;
  ending: string;
}

export interface RollOption extends SkillOption {
  by: Party;
  actor: FateActor;
  skill: string;
}

/** Every skill of each member of a side that this user plays. The skill that the GM named comes first, best first. */
export function rollOptions({ sides, skill: asked }: ContestData, side: number): RollOption[] {
  const own = (sides[side]?.members ?? []).flatMap((by) => {
    const actor = mine(by);
    return isRefusal(actor) ? [] : [{ by, actor }];
  });
  const options = own.flatMap(({ by, actor }) => {
    const named = asked.key ? [pickedSkill(actor, keyOfAsked(actor, asked))] : [];
    const skills = new Map([...named, ...offeredSkills(actor)].map((skill) => [skill.key, skill]));
    if (skills.size === 0) skills.set("", pickedSkill(actor, ""));
    return [...skills].map(([skill, { rank }]) => {
      const bonus = skillLabel(actor, skill);
      const label = own.length > 1 ? localize("Contest.memberWith", { name: by.name, skill: bonus }) : bonus;
      return {
        by,
        actor,
        skill,
        rank,
        label,
        key: `${by.actor} ${skill}`,
        usual: !asked.key || skill === named[0]?.key,
      };
    });
  });
  return options.sort((a, b) => Number(b.usual) - Number(a.usual) || b.rank - a.rank);
}

function sideName({ sides }: ContestData, side: number): string {
  const { name = "", members = [] } = sides[side] ?? {};
  const seen = members.filter((member) => !isUnseen(member)).map(nameOf);
  const [first = localize("Card.someone")] = seen;
  return name || (seen.length > 2 ? localize("Contest.andOthers", { name: first }) : listed(seen) || first);
}

function isPresent(member: Party): boolean {
  return actorAt(member.actor) !== null;
}

/** Until the exchange ends, a forfeit would give a private roll away. */
function isSeenToForfeit({ forfeits, advantage }: Turn): boolean {
  return forfeits && seesRoll(advantage);
}

/** The sides that have yet to roll. One whose members have all been deleted is not waited for. */
function sidesToRoll({ sides }: ContestData, { turns }: ContestExchange): number[] {
  return turns.flatMap((turn, side) =>
    turn.roll || isSeenToForfeit(turn) || !sides[side]?.members.some(isPresent) ? [] : [side],
  );
}

function isComplete(data: ContestData, exchange: ContestExchange): boolean {
  return sidesToRoll(data, exchange).length === 0;
}

/** A GM is prompted for a side only if no connected player is on it. */
function isOwnSide(members: readonly Party[]): boolean {
  const played = members.filter(isPresent).map(({ actor }) => isPlayedHere(actor));
  return game.user.isGM ? !played.includes(false) : played.includes(true);
}

function rolledView(state: OpenContest, roll: RollTotal, members: readonly Party[]): RollerView {
  const busy = [roll, ...roll.helpers].map(({ by }) => by.actor);
  const help = members
    .filter(({ actor }) => isMine(actor) && !busy.includes(actor))
    .map(({ actor, name }) => control("help", { actor, value: roll.id, label: localize("Contest.help", { name }) }));
  return rollerView(
    roll,
    contestRolls(state).find(({ id }) => id === roll.id),
    help,
  );
}

function advantageMeaning(advantage: AdvantageTry): string[] {
  const { outcome, yielded, text: aspect, by } = advantage;
  if (outcome === "miss") return [localize(yielded ? "Check.advantage.theirs" : "Check.advantage.nothing", { aspect })];
  const gain =
    outcome === "tie"
      ? localize("Verdict.boostFor", { name: nameOf(by) })
      : localize("Check.advantage.invokes", { aspect, count: outcome === "style" ? 2 : 1 });
  return hasPrivateRoll(advantage) ? [gain, localize("Check.privateRoll")] : [gain];
}

function advantageView(state: OpenContest, advantage: AdvantageTry, members: readonly Party[]): RollerView {
  const { id, by, against, outcome, yielded } = advantage;
  const view = rolledView(state, advantage, members);
  const live = contestRolls(state).some((open) => open.id === id);
  const seen = seesRoll(advantage);
  const mayYield = live && seen && state.data.mayYield && outcome === "miss" && !yielded && isMine(by.actor);
  return {
    ...view,
    caption: localize("Contest.triesAdvantage", { name: nameOf(by) }),
    verdict: seen ? verdictAgainst(advantage, against, advantageMeaning(advantage)) : null,
    sets: live && game.user.isGM ? id : "",
    controls: [...(view.controls ?? []), ...controlsFor(by, mayYield && control("yield", { value: id }))],
  };
}

function promptFor({ data, current }: OpenContest, side: number, { advantage }: Turn): Prompt {
  const members = data.sides[side]?.members ?? [];
  const gone = members
    .filter((member) => !isUnseen(member))
    .map(stillHere)
    .filter(isRefusal)
    .map(worded);
  if (!members.some(isPresent)) return { notes: [...gone, localize("Contest.sitsOut")] };
  const own = members.find(({ actor }) => isMine(actor));
  if (!own) return { notes: [...gone, localize("Card.waitingFor", { name: sideName(data, side) })] };
  const value = String(current?.index);
  const primary = isOwnSide(members);
  const options = rollOptions(data, side).map(({ key, label, usual }) => ({ key, label, usual }));
  return {
    notes: gone,
    skills: skillMenu(own, options),
    controls: controlsFor(own, control("contend", { value, primary }), !advantage && control("advantage", { value })),
  };
}

function turnView(
  state: OpenContest,
  exchange: ContestExchange,
  turn: Turn,
  side: number,
): ExchangeView["sides"][number] {
  const { sides, difficulties } = state.data;
  const { advantage, roll, forfeits } = turn;
  const members = sides[side]?.members ?? [];
  const name = sideName(state.data, side);
  const unrolled = (): Prompt =>
    exchange === state.current && !isSeenToForfeit(turn)
      ? promptFor(state, side, turn)
      : { notes: [localize(forfeits ? "Contest.forfeits" : "Request.notRolled")] };
  const rollers = [
    ...(advantage ? [advantageView(state, advantage, members)] : []),
    roll ? rolledView(state, roll, members) : { name, ...unrolled() },
  ];
  const difficulty = difficulties[side];
  return {
    name,
    terms: difficulty === undefined ? "" : againstText(difficulty),
    // A side of one needs its name only once.
    rollers: rollers.map((roller) => (roller.name === name ? { ...roller, name: "" } : roller)),
  };
}

function resultText(state: OpenContest, exchange: ContestExchange, seen: boolean): string {
  const { result, mark, twist } = exchange;
  if (!mark && exchange !== state.current) return localize("Contest.cutShort");
  if (!mark && !(seen && isComplete(state.data, exchange))) return "";
  if (twist) return localize("Contest.twisted", { aspect: twist.text });
  if (result.side === null) return localize(result.twist ? "Contest.tie" : "Contest.nobody");
  return localize("Contest.marks", { count: result.victories, name: sideName(state.data, result.side) });
}

function reasonsFor({ side, victories, margins }: ExchangeResult): string[] {
  const lead = Math.min(...margins.filter((margin) => margin > 0));
  return [
    ...(side !== null && Number.isFinite(lead) ? [localize("Contest.ahead", { count: lead })] : []),
    ...(victories > 1 ? [localize("Contest.style")] : []),
  ];
}

function exchangeView(state: OpenContest, exchange: ContestExchange): ExchangeView {
  const seen = exchange.turns.every(({ roll }) => seesRoll(roll));
  const counts = exchange.mark !== undefined || exchange === state.current;
  return {
    heading: localize("Contest.exchange", { number: exchange.index + 1 }),
    sides: exchange.turns.map((turn, side) => turnView(state, exchange, turn, side)),
    result: resultText(state, exchange, seen),
    reasons: seen && counts ? reasonsFor(exchange.result) : [],
  };
}

function gmControls(state: OpenContest): Control[] {
  const { data, marked, current } = state;
  const last = marked.at(-1);
  const value = String(last?.index);
  const complete = current !== null && isComplete(data, current);
  const harms = data.sides.map((_, side) => {
    const due = last && harmDue(state, last, side);
    return due && control("harm", { value: `${value} ${side}` }, { amount: due.amount, name: sideName(data, side) });
  });
  const label = localize(complete ? "Control.mark" : "Contest.markEarly");
  const gist = current ? resultText(state, current, true) : "";
  return controlsFor(
    { actor: "" },
    last?.result.twist && !last.twist && control("twist", { value, primary: true }),
    current && hasBegun(current) && control("mark", { value: String(current.index), primary: complete, label, gist }),
    ...harms,
    reopenable(state) && control("reopen", { value }, { number: marked.length }),
    current && control("callOff"),
  );
}

/** The bar has no menu of skills, so its button names the roll that it makes. */
function rollControls({ data, current }: OpenContest): Control[] {
  return (current ? sidesToRoll(data, current) : []).flatMap((side) => {
    const [first] = isOwnSide(data.sides[side]?.members ?? []) ? rollOptions(data, side) : [];
    if (!first || !current) return [];
    const skill = skillLabel(first.actor, first.skill);
    const label = data.skill.key ? localize("Control.answer", { skill }) : localize("Roll.roll");
    const gist = localize("Contest.exchange", { number: current.index + 1 });
    return controlsFor(first.by, control("answer", { value: String(current.index), label, gist }));
  });
}

function awaitedOn({ data, marked, current }: OpenContest): string[] {
  if (!current) return [];
  const sides = sidesToRoll(data, current);
  const members = sides.flatMap((side) => data.sides[side]?.members.filter(isAwaitable) ?? []);
  const last = marked.at(-1);
  const needsGM = sides.length === 0 || (last?.result.twist && !last.twist);
  return [...members.map(({ actor }) => actor), ...(needsGM ? [TABLE] : [])];
}

export function contestView(state: OpenContest): View {
  const { data, closed, marked, current, winner, finished } = state;
  const { needed } = data;
  const over = finished || closed;
  const waits = current !== null && hasBegun(current) && isComplete(data, current);
  const unwon = over ? localize("Contest.noWinner") : "";
  const controls = game.user.isGM && !over ? gmControls(state) : [];
  const context: ContestContext = {
    title: data.title || localize("Table.tool.contest"),
    img: icon("sprint"),
    subtitle: localize("Contest.firstTo", { needed }),
    score: state.victories.map((victories, side) => ({
      name: sideName(data, side),
      victories,
      label: localize("Contest.victories", { victories, count: needed }),
      pips: rising(needed).map((pip) => pip <= victories),
    })),
    marked: marked.map((exchange) => exchangeView(state, exchange)),
    current: current && exchangeView(state, current),
    ending: winner === null ? unwon : localize("Contest.won", { name: sideName(data, winner) }),
    notes: waits ? [localize("Contest.openUntilMarked")] : [],
    controls,
  };
  return {
    template: "contest",
    context,
    watches: watching(!current, ...data.sides.flatMap(({ members }) => members)),
    waitsFor: awaitedOn(state),
    next: [...controls.filter(({ primary }) => primary), ...rollControls(state)],
  };
}
