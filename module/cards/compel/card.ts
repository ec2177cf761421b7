import { isRefusal, worded } from "../../foundry/refusal";
import { icon } from "../../foundry/system";
import { localize } from "../../foundry/words";
import { aspectWords, hiddenAspect } from "../../play/aspects";
import { checkHasPoint, holderAt } from "../../play/holders";
import { isMine, isUnseen, nameOf, stillHere, tableParty } from "../../play/parties";
import { TABLE } from "../../rules/fate/economy";
import type { Values } from "../../rules/lang-keys";
import type { CardKind } from "../kinds";
import { control, controlsFor, viewOr, waitingFor, watching, type CardContext, type Control, type View } from "../view";
import { answerCompel, readCompel, type OpenCompel } from "./commands";
import { CompelData } from "./model";

function standingOf({ data, state, answerer, closed }: OpenCompel, names: Values): string {
  if (state !== "open")
    return localize(`Compel.${answerer === TABLE && state === "refused" ? "disallowed" : state}`, names);
  if (closed) return localize("Compel.lapsed");
  const target = stillHere(data.target);
  return isRefusal(target) ? worded(target) : waitingFor(answerer === TABLE ? tableParty() : data.target);
}

function answerControls(answerer: string): Control[] {
  if (answerer === TABLE) {
    return [
      control("acceptCompel", { primary: true, label: localize("Control.allow") }),
      control("refuseCompel", { label: localize("Control.disallow") }),
    ];
  }
  const penniless = checkHasPoint(holderAt(answerer) ?? TABLE);
  return [
    control("acceptCompel", { primary: true }),
    control("refuseCompel", penniless && { barred: worded(penniless) }),
  ];
}

function compelView(compel: OpenCompel): View {
  const { data, state, answerer, closed, costs } = compel;
  const names = { proposer: nameOf(data.by), target: nameOf(data.target) };
  const open = state === "open" && !closed;
  const answers = open && isMine(answerer);
  const unseen = isUnseen(data.target);
  const paid = costs && (open || state === "accepted" || state === "refused");
  const context: CardContext = {
    title:
      unseen || data.source.id
        ? hiddenAspect(data.source.holder, data.source.id)
        : aspectWords(data.aspect, data.stock),
    img: icon("two-coins"),
    subtitle: localize(answerer === TABLE ? "Compel.onOneself" : "Compel.by", names),
    text: unseen ? "" : data.complication,
    notes: [...(paid ? [localize("Compel.paid", names)] : []), ...(answers ? [] : [standingOf(compel, names)])],
    controls: controlsFor(
      { actor: answerer },
      ...(answers ? answerControls(answerer) : []),
      open && isMine(data.by.actor) && control("withdrawCompel"),
    ),
  };
  return {
    template: "notice",
    context,
    watches: watching(!open, data.by, data.target),
    waitsFor: open ? [answerer] : [],
  };
}

export const compelCard = {
  model: CompelData,
  view: (id): View => viewOr(readCompel(id), compelView),
  actions: {
    acceptCompel: ({ id }) => answerCompel({ card: id, answer: "accept" }),
    refuseCompel: ({ id }) => answerCompel({ card: id, answer: "refuse" }),
    withdrawCompel: ({ id }) => answerCompel({ card: id, answer: "withdraw" }),
  },
} satisfies CardKind;
