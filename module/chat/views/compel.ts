import type { ConcessionData } from "../../data/message/concession";
import type { OpenCompel } from "../../flows/compels/read";
import { unlessHasPoint } from "../../flows/ledger/balances";
import { holderAt } from "../../flows/ledger/holders";
import { isMine, nameOf, tableParty } from "../../flows/parties";
import { worded } from "../../foundry/refusal";
import { icon } from "../../foundry/system";
import { say } from "../../foundry/words";
import { TABLE } from "../../rules/fate/ledger";
import { concessionPoints } from "../../rules/threads/compel";
import { control, controlsFor, waitingFor, watching, type View } from "./control";

export function compelView({ data, state, answerer, closed, costs }: OpenCompel): View {
  const names = { proposer: nameOf(data.by), target: nameOf(data.target) };
  const byGM = answerer === TABLE;
  const answers = state === "open" && !closed && isMine(answerer);
  const penniless = answers && !byGM ? unlessHasPoint(holderAt(answerer) ?? TABLE) : undefined;
  const waiting = closed ? say("Refusal.closed") : waitingFor(byGM ? tableParty() : data.target);
  const status =
    state === "open" ? waiting : say(`Compel.${byGM && state === "refused" ? "disallowed" : state}`, names);
  const context = {
    title: data.aspect,
    img: icon("two-coins"),
    subtitle: say(byGM ? "Compel.onOneself" : "Compel.by", names),
    text: data.complication,
    notes: [...(costs && state !== "unpaid" ? [say("Compel.paid", names)] : []), ...(answers ? [] : [status])],
    controls: controlsFor(
      { actor: answerer },
      answers && control("acceptCompel", { primary: true, ...(byGM && { label: say("Control.allow") }) }),
      answers &&
        control("refuseCompel", byGM ? { label: say("Control.disallow") } : penniless && { barred: worded(penniless) }),
    ),
  };
  return { template: "notice", context, watches: watching(data.by, data.target) };
}

export function concessionView({ by, consequences }: ConcessionData): View {
  const name = nameOf(by);
  const context = {
    title: say("Concede.title", { name }),
    img: icon("flying-flag"),
    text: say("Concede.terms", { points: concessionPoints(consequences), consequences }),
  };
  return { template: "notice", context, watches: watching(by) };
}
