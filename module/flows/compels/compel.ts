import type { Party } from "../../data/message/parts";
import type { FateActor } from "../../documents/actor";
import { actorAt } from "../../documents/lookup";
import { isRefusal, refuse, type Done, type Refusal } from "../../foundry/refusal";
import { TABLE } from "../../rules/fate/ledger";
import { unlessHasPoint } from "../ledger/balances";
import { unlessShort } from "../limits";
import { partyOf, tableParty, unlessPlayable } from "../parties";
import type { Message } from "../threads/messages";
import { post, postDecision, stepInTurn } from "../threads/post";
import { readCompel } from "./read";

export interface Proposal {
  target: Party;
  aspect: string;
  complication: string;
}

/** A GM proposes for nothing, as no one. A player proposes as a character, who pays a point to compel someone else. */
export function proposeCompel(proposer: FateActor | typeof TABLE, proposal: Proposal): Promise<Message | Refusal> {
  return stepInTurn(() => {
    if (!proposal.aspect.trim()) return refuse("nameTheAspect");
    const tooLong = unlessShort(proposal.aspect) ?? unlessShort(proposal.complication);
    if (tooLong) return tooLong;
    if (proposer === TABLE) {
      if (!game.user.isGM) return refuse("gmOnly");
    } else {
      const pays = proposer.is("character") && proposer.uuid !== proposal.target.actor;
      const refusal = unlessPlayable(proposer) ?? (pays ? unlessHasPoint(proposer) : undefined);
      if (refusal) return refusal;
    }
    const by = proposer === TABLE ? tableParty() : partyOf(proposer);
    return post(by, { type: "compel", system: { by, ...proposal } });
  });
}

export function answerCompel(id: string, answer: "accept" | "refuse"): Promise<Done> {
  return stepInTurn(() => {
    const bargain = readCompel(id);
    if (isRefusal(bargain)) return bargain;
    if (bargain.state !== "open") return undefined;
    if (bargain.closed) return refuse("closed");
    const payer = answer === "refuse" ? actorAt(bargain.answerer) : null;
    const by = bargain.answerer === TABLE ? tableParty() : bargain.data.target;
    return (payer && unlessHasPoint(payer)) ?? postDecision(id, by, answer);
  });
}
