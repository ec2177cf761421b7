import { isTakenOut } from "../../documents/fighter";
import { actorAt } from "../../documents/lookup";
import { isPlayedHere, pictureOf } from "../../play/parties";
import { keepTyped, typedOn } from "../drafts";
import type { Control } from "../view";
import type { BranchView } from "./branch-view";
import { needsDecision } from "./defend";
import { targetParty, type OpenExchange } from "./read";
import { lands, type Branch } from "./state";
import { alarmWords } from "./summary";

/** One of several targets: a line, and under it the whole branch if that is opened. */
export interface TargetLine {
  name: string;
  actor: string;
  token: string;
  img: string;
  status: string;
  alarming: boolean;
  applied: boolean;
  /** Its next button, while it is shut. */
  controls: Control[];
  opened: BranchView | null;
}

/** Whether this user has something to decide in a branch that a click on its next button would pass over. */
function callsForDecision(exchange: OpenExchange, branch: Branch, view: BranchView): boolean {
  const { actor, clash } = branch;
  const defender = branch.open && isPlayedHere(actor) && actorAt(actor);
  if (view.spin && "field" in view.spin) return true;
  if (!defender || !clash || !lands(clash) || !view.verdict || isTakenOut(defender)) return false;
  return needsDecision({ exchange, branch, party: targetParty(exchange, actor), defender }, clash);
}

function summaryOf({ applied }: Branch, { verdict, notes }: BranchView): Pick<TargetLine, "status" | "alarming"> {
  const alarm = applied && alarmWords(applied).toReversed().join(" · ");
  const plain = verdict?.amount || verdict?.headline || notes?.at(-1) || "";
  return { status: alarm || plain, alarming: Boolean(alarm) };
}

function openField(actor: string): string {
  return `${actor} open`;
}

/** A user's own choice to open or shut a line stands until they change it. */
export function setLineOpen(card: string, actor: string, open: string): void {
  keepTyped(card, openField(actor), open);
}

/** A player's only target is opened for them, since it is all that they have to look at. */
export function targetLine(exchange: OpenExchange, branch: Branch, view: BranchView, isOnlyOne: boolean): TargetLine {
  const { actor } = branch;
  const chosen = typedOn(exchange.id, openField(actor));
  const open = chosen ? chosen === "true" : isOnlyOne || callsForDecision(exchange, branch, view);
  const next = [...(view.offer?.controls ?? []), ...(view.controls ?? [])].filter(({ primary }) => primary);
  return {
    name: view.name,
    actor,
    token: view.token,
    img: pictureOf(targetParty(exchange, actor)),
    ...summaryOf(branch, view),
    applied: branch.applied !== undefined,
    controls: open ? [] : next,
    opened: open ? view : null,
  };
}
