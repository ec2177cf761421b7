import * as v from "valibot";
import { checkLength } from "../../foundry/input";
import { isRefusal, refuse, type Refusal } from "../../foundry/refusal";
import { checkGM } from "../../foundry/user";
import type { Card, Message } from "../../play/cards";
import { checkHasPoint, type Holder } from "../../play/holders";
import { actingFor, isMine, nameOf, partyAt, partyOf, stillHere, tableParty } from "../../play/parties";
import { command } from "../../play/send";
import { changeSteps, openCard, postedBy, takenBy } from "../../play/steps";
import { readCard } from "../../play/trust";
import { Id, Party, ShortText, StockAspect } from "../../rules/cards/steps";
import { TABLE } from "../../rules/fate/economy";
import { given } from "../kinds";
import type { CompelData } from "./model";
import type { CompelState } from "./state";

export interface OpenCompel extends CompelState {
  card: Card;
  data: CompelData;
}

export function readCompel(id: string): OpenCompel | Refusal {
  return given(readCard(id, "compel"), ({ card, data, thread }) => ({ ...data.stateIn(thread), card, data }));
}

const Proposal = v.object({
  target: Party,
  aspect: ShortText,
  stock: StockAspect,
  complication: ShortText,
  source: v.optional(v.object({ holder: ShortText, id: ShortText })),
});

/** A GM proposes for nothing, as no one. A player proposes as a character, who pays a point to compel someone else. */
const sendCompel = command(
  "compel",
  { id: Id, by: v.nullable(Party), ...Proposal.entries },
  ({ id, by: named, ...proposal }, writes) => {
    const proposer = named ? actingFor(named) : (checkGM() ?? { by: tableParty(), actor: null });
    if (isRefusal(proposer)) return proposer;
    const { by, actor } = proposer;
    return given(partyAt(proposal.target), (target) => {
      const refusal = actor?.is("character") && by.actor !== target.actor ? checkHasPoint(actor) : undefined;
      const steps = [{ ...takenBy(by), kind: "propose" }];
      return refusal ?? openCard(writes, { id, type: "compel", by, system: { ...proposal, target }, steps });
    });
  },
);

export async function proposeCompel(
  proposer: Holder,
  proposal: v.InferOutput<typeof Proposal>,
): Promise<Message | Refusal> {
  if (!proposal.aspect.trim()) return refuse("nameTheAspect");
  const by = proposer === TABLE ? null : partyOf(proposer);
  return (
    checkLength(proposal.aspect) ??
    checkLength(proposal.complication) ??
    postedBy((id) => sendCompel({ id, by, ...proposal }))
  );
}

export const answerCompel = command(
  "answerCompel",
  { card: Id, answer: v.picklist(["accept", "refuse", "withdraw"]) },
  ({ card: id, answer }, writes) =>
    given(readCompel(id), ({ card, data, steps, answerer, closed }) => {
      if (steps[1]) return steps[1].kind === answer ? undefined : refuse("answeredMeanwhile");
      if (closed) return refuse("closed");
      const by = answer === "withdraw" ? data.by : answerer === TABLE ? tableParty() : data.target;
      const target = answer === "withdraw" ? undefined : stillHere(data.target);
      if (isRefusal(target)) return target;
      if (!isMine(by.actor)) return refuse("notOwner", { name: nameOf(by) });
      const penniless = target && answer === "refuse" && answerer !== TABLE && checkHasPoint(target);
      return penniless || changeSteps(writes, card, { add: [{ ...takenBy(by), kind: answer }] });
    }),
);
