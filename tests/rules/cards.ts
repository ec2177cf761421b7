import { assessExchange, exchangeState, lapsedSteps } from "../../module/cards/attack/state";
import { assessCheck, checkStateOf } from "../../module/cards/check/state";
import { difference } from "../../module/rules/cards/transfers";
import { PLAIN_STRIKE } from "../../module/rules/hit";
import { DEFAULT_OPTIONS } from "../../module/rules/options";
import { RULESETS } from "../../module/rules/rulesets";

const CHARACTERS = ["brenna", "corvin", "dara", "edric", "fenn"];
let count = 0;

export const step = (actor: string, kind: string, given = {}): any => ({
  ...{ id: `step${++count}`, kind, by: { actor }, side: CHARACTERS.includes(actor) ? "players" : "gm" },
  ...given,
});

/** A skill, and four dice that show this much. */
export function roll(actor: string, value: number, shown = 0, given = {}) {
  const dice = [0, 1, 2, 3].map((index) => (index < Math.abs(shown) ? Math.sign(shown) : 0));
  return step(actor, "roll", { dice, addends: [{ value }], seenBy: null, ...given });
}

/** A +2 for one of the roller's fate points, unless told otherwise. */
export function invoke({ id, by: { actor } }, given = {}) {
  const cost = [{ kind: "points", holder: actor, change: -1 }];
  return step(actor, "invoke", { rollId: id, use: "bonus", value: 2, dice: null, cost, ...given });
}

export function applied(actor: string, attack: number, defence: number, given = {}) {
  return step(actor, "applied", {
    attack,
    defence,
    forced: false,
    boost: false,
    damage: { consequences: [] },
    ...given,
  });
}

export const threadOf = (steps, { closed = false, movedOn = [] } = {}) => ({ id: "card", steps, closed, movedOn });

/** How far a card moves each count, by its holder and its kind, or for free invokes their aspect. */
export function moves({ transfers }): Record<string, number> {
  const named = ({ holder, kind, aspect, of, side }: any) =>
    kind === "invokes" ? `${holder} ${aspect?.text || aspect?.kind || of} ${side}` : `${holder} ${kind}`;
  return Object.fromEntries(difference([], transfers).map((net) => [named(net), net.change]));
}

/** Brenna attacks a bandit with a weapon that can force a moderate consequence, unless told otherwise. */
export function exchange(steps, given: any = {}) {
  const attack = {
    ...{ actor: "brenna", dealt: null, targets: ["bandit"], splits: false, special: "open" },
    ...{ strike: { ...PLAIN_STRIKE, forces: "moderate" }, ruleset: RULESETS.stress, options: DEFAULT_OPTIONS },
    ...given,
  };
  const state = exchangeState(attack, threadOf(steps, given));
  const assessed = assessExchange(state);
  const lapsed = lapsedSteps(state, (actor) => actor === given.gone);
  return { ...state, ...assessed, lapsed, branch: state.branches[0], moves: moves(assessed) };
}

/** Brenna rolls to overcome, unless told otherwise. */
export function check(steps, given: any = {}) {
  const opened = { roller: "brenna", purpose: "overcome", difficulty: null, opponent: "", help: "skilled", ...given };
  const state = checkStateOf({ subject: { holder: "table", id: "", text: "" }, ...opened }, threadOf(steps));
  return { ...state, moves: moves(assessCheck(state)) };
}
