import type { BodyTrack, GearTrack } from "./hit";
import { LIMITS } from "./limits";

export const RECEIPT_KINDS = ["hit", "forced", "repair", "recovery"] as const;

export interface MarkChange {
  marked: number[];
  cleared: number[];
}

export interface GearChange extends MarkChange {
  item: string;
  track: GearTrack;
  /** 1 if it became sundered, -1 if it ceased to be. */
  sundered: number;
  lost: number;
  /** The item's count of renewals once this was applied. */
  renewals: number;
}

export interface Changes {
  gear: GearChange[];
  body: (MarkChange & { track: BodyTrack })[];
  /** The ids of those taken. */
  consequences: string[];
  fallen: number;
}

/** Only a receipt means that a card was applied. It is written with the changes that it lists. */
export interface Receipt extends Changes {
  kind: (typeof RECEIPT_KINDS)[number];
  thread: string;
  /** How many times this card had been undone for this actor. */
  attempt: number;
  /** An unlinked token inherits its base actor's receipts, so each names whose it is. */
  actor: string;
  /** When the card was posted. */
  at: number;
  undone: boolean;
  /** The steps that counted. Any that arrive later change nothing and cost nothing. */
  steps: string[];
  attack: number;
  defence: number;
  amount: number;
  sticky: boolean;
}

export interface Paperwork {
  receipts: Receipt[];
  closedThrough: number;
}

/** Where one actor stands with one card. */
export interface Standing {
  receipt: Receipt | null;
  attempt: number;
  closed: boolean;
}

export function standingOf(paperwork: Paperwork, actor: string, thread: { id: string; at: number }): Standing {
  const last = paperwork.receipts.findLast((receipt) => receipt.thread === thread.id && receipt.actor === actor);
  const closed = thread.at <= paperwork.closedThrough;
  if (!last) return { receipt: null, attempt: 0, closed };
  return last.undone
    ? { receipt: null, attempt: last.attempt + 1, closed }
    : { receipt: last, attempt: last.attempt, closed };
}

/** Dropping an old receipt closes the cards as old as it, which could otherwise be applied again. */
export function filed({ receipts, closedThrough }: Paperwork, receipt: Receipt): Paperwork {
  const others = receipts.filter(({ thread, actor }) => actor === receipt.actor && thread !== receipt.thread);
  const all = [...others, receipt].sort((a, b) => a.at - b.at);
  const dropped = all.splice(0, Math.max(0, all.length - LIMITS.receipts));
  return { receipts: all, closedThrough: Math.max(closedThrough, ...dropped.map(({ at }) => at)) };
}

/** An ending wipes the marks of every hit so far, so none of them can be undone, even one whose card came later. */
export function closedUpTo({ receipts, closedThrough }: Paperwork, through: number): Paperwork {
  return { receipts, closedThrough: Math.max(closedThrough, through, ...receipts.map(({ at }) => at)) };
}
