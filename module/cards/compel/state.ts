import * as v from "valibot";
import { step, type Thread } from "../../rules/cards/steps";
import { points, type Assessment } from "../../rules/cards/transfers";
import { TABLE } from "../../rules/fate/economy";

/** The first step proposes it, and the second ends it. */
export const CompelStep = v.variant("kind", [
  step("propose", {}),
  step("accept", {}),
  step("refuse", {}),
  step("withdraw", {}),
]);
export type CompelStep = v.InferOutput<typeof CompelStep>;

export interface CompelState extends Thread<CompelStep> {
  /** The target, or the GM where a player compels their own character. */
  answerer: string;
  /** A player pays a point to compel someone else. */
  costs: boolean;
  state: "open" | "accepted" | "refused" | "withdrawn";
}

const STATES = { propose: "open", accept: "accepted", refuse: "refused", withdraw: "withdrawn" } as const;

export function compelState(target: string, thread: Thread<CompelStep>): CompelState {
  const [proposal, answer] = thread.steps;
  if (proposal?.kind !== "propose") throw new Error("A compel begins with its proposal.");
  const onOneself = proposal.by.actor === target;
  const costs = !onOneself && proposal.side === "players";
  return { ...thread, answerer: onOneself ? TABLE : target, costs, state: STATES[answer?.kind ?? "propose"] };
}

/** The proposer's point is held until the compel is answered, and comes back if it never is. */
export function assessCompel({ steps: [proposal, answer], answerer, costs, state, closed }: CompelState): Assessment {
  const lapsed = state === "withdrawn" || (state === "open" && closed);
  const target = answerer === TABLE ? proposal : answer;
  const transfers = [
    ...(proposal && costs && !lapsed ? [points(proposal, -1)] : []),
    ...(target && state === "accepted" ? [points(target, 1)] : []),
    ...(target && state === "refused" && answerer !== TABLE ? [points(target, -1)] : []),
  ];
  return { transfers, settled: state !== "open" };
}
