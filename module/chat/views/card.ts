import { readCheck } from "../../flows/checks/read";
import { readCompel } from "../../flows/compels/read";
import { readExchange } from "../../flows/exchange/read";
import { readHandover } from "../../flows/gear/lots";
import { pendingOn } from "../../flows/ledger/pending";
import { isOfType, isStep, type Message } from "../../flows/threads/messages";
import { openingOf } from "../../flows/threads/read";
import { isRefusal, worded, type Refusal } from "../../foundry/refusal";
import { say } from "../../foundry/words";
import { TABLE } from "../../rules/fate/ledger";
import { attackView } from "./attack";
import { checkView } from "./check";
import { compelView, concessionView } from "./compel";
import { noticeView, type View } from "./control";
import { handoverView } from "./handover";
import { outcomeView } from "./outcome";

function viewOr<State extends object>(read: State | Refusal, view: (state: State) => View): View {
  return isRefusal(read) ? noticeView(worded(read)) : view(read);
}

function openingView(message: Message, id: string): View | null {
  if (isOfType(message, "attack")) return viewOr(readExchange(id), attackView);
  if (isOfType(message, "check")) return viewOr(readCheck(id), checkView);
  if (isOfType(message, "compel")) return viewOr(readCompel(id), compelView);
  if (isOfType(message, "handover")) return viewOr(readHandover(id), handoverView);
  if (!isOfType(message, "concession")) return null;
  return viewOr(openingOf(message, message.system.by), () => concessionView(message.system));
}

/** Null for a message that is not this system's. A step draws nothing of its own: it shows on its card. */
export function cardView(message: Message): View | null {
  if (isStep(message)) return { template: "", context: {}, watches: [] };
  if (isOfType(message, "outcome")) return outcomeView(message, message.system);
  const id = message.id ?? "";
  const view = openingView(message, id);
  if (!view) return null;
  const pending = !game.users.activeGM && pendingOn(id).length > 0 ? say("Card.pending") : "";
  return { ...view, context: { ...view.context, pending }, watches: [id, TABLE, ...view.watches] };
}
