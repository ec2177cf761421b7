import * as v from "valibot";
import { isRefusal, refuse, type Done } from "../../foundry/refusal";
import { checkHasPoint } from "../../play/holders";
import { mine } from "../../play/parties";
import { command } from "../../play/send";
import { changeSteps, takenBy, type StepChange } from "../../play/steps";
import type { Writes } from "../../play/writes";
import { Id, ShortText, stepsOf, whole, type Taken } from "../../rules/cards/steps";
import { LIMITS } from "../../rules/limits";
import { given } from "../kinds";
import { takeHitBack } from "./apply";
import { branchFor, checkSpecialOpen, forcedOn, readDefending, readExchange, type OpenExchange } from "./read";
import { awaitsAnswer, awaitsSpin, type Branch } from "./state";
import type { AttackStep } from "./steps";

const ON_BRANCH = { card: Id, target: ShortText };

/** `decide` gives the change to the card's steps, or nothing if it is so already. */
function asAttacker(
  { card, target }: Record<"card" | "target", string>,
  writes: Writes,
  decide: (exchange: OpenExchange, branch: Branch, taken: Taken & { target: string }) => StepChange<AttackStep> | Done,
): Done {
  return given(readExchange(card), (exchange) => {
    const [branch, attacker] = [branchFor(exchange, target), mine(exchange.data.by)];
    if (isRefusal(branch)) return branch;
    if (exchange.closed) return refuse("closed");
    const change = isRefusal(attacker) ? attacker : decide(exchange, branch, { ...takenBy(exchange.data.by), target });
    if (!change || isRefusal(change)) return change;
    const reopens = branch.lastWord && !change.add?.some(({ kind }) => kind === "spin");
    return reopens ? takeHitBack(writes, exchange, branch, change) : changeSteps(writes, exchange.card, change);
  });
}

export const offerSpecial = command("offerSpecial", ON_BRANCH, (named, writes) =>
  asAttacker(named, writes, (exchange, branch, taken) =>
    branch.offer ? undefined : (checkSpecialOpen(exchange, branch) ?? { add: [{ ...taken, kind: "offer" }] }),
  ),
);

export const withdrawSpecial = command("withdrawSpecial", ON_BRANCH, (named, writes) =>
  asAttacker(named, writes, (_exchange, branch) =>
    awaitsAnswer(branch) ? { drop: [branch.offer] } : branch.offer && refuse("answeredMeanwhile"),
  ),
);

export const refuseSpecial = command("refuseSpecial", ON_BRANCH, ({ card, target }, writes) =>
  given(readDefending(card, target), ({ exchange, branch, party, defender }) => {
    if (branch.refusal) return undefined;
    if (!awaitsAnswer(branch) || !forcedOn(exchange, branch)) return refuse("noOffer");
    if (exchange.closed) return refuse("closed");
    return (
      checkHasPoint(defender) ?? changeSteps(writes, exchange.card, { add: [{ ...takenBy(party), kind: "refuse" }] })
    );
  }),
);

/** Success with style may give up a shift for a boost, and take that back. */
export const setTraded = command("trade", { ...ON_BRANCH, traded: v.boolean() }, ({ traded, ...named }, writes) =>
  asAttacker(named, writes, ({ steps }, { trade, applied, clash, lastWord }, taken) => {
    if (traded === (trade !== undefined)) return undefined;
    if (applied && !lastWord) return refuse("alreadyApplied");
    const drop = stepsOf(steps, "trade").filter(({ target }) => target === named.target);
    if (!traded) return { drop };
    return clash?.outcome === "style" ? { drop, add: [{ ...taken, kind: "trade" }] } : refuse("needsStyle");
  }),
);

export const nameSpin = command("spin", { ...ON_BRANCH, text: ShortText }, ({ text, ...named }, writes) =>
  asAttacker(named, writes, (exchange, branch, taken) => {
    if (branch.clash?.outcome !== "style") return refuse("needsStyle");
    if (!text) return refuse("nameTheAspect");
    if (branch.spin?.text === text) return undefined;
    return awaitsSpin(exchange, branch) ? { add: [{ ...taken, kind: "spin", text }] } : refuse("rollSettled");
  }),
);

/** `shares` is in the order of the targets, and adds up to the attack total. */
export const splitAttack = command(
  "split",
  { card: Id, shares: v.array(whole(0, LIMITS.modifier)) },
  ({ card, shares }, writes) =>
    given(readExchange(card), ({ card, data, roll, steps, branches, closed }) => {
      const total = roll?.total ?? 0;
      if (closed) return refuse("closed");
      if (branches.some(({ clash }) => clash)) return refuse("splitTooLate");
      if (shares.length !== branches.length || shares.reduce((sum, share) => sum + share, 0) !== total)
        return refuse("splitSum", { total });
      const change = { drop: stepsOf(steps, "split"), add: [{ ...takenBy(data.by), kind: "split", shares }] };
      return given(mine(data.by), () => changeSteps(writes, card, change));
    }),
);
