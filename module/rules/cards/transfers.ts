import * as v from "valibot";
import { digest } from "../digest";
import { PASSING_KINDS, SIDES, TABLE, type PassingAspect, type Side } from "../fate/economy";
import { LIMITS } from "../limits";
import { Id, whole, type Taken } from "./steps";

const Aspect = v.object({
  text: v.string(),
  kind: v.picklist(PASSING_KINDS),
  hidden: v.boolean(),
  zone: v.optional(v.string()),
});

const COUNT = { holder: v.string(), change: whole(-LIMITS.stress, LIMITS.stress) };

/** One count that a card has changed. */
export const Transfer = v.variant("kind", [
  v.object({ ...COUNT, kind: v.picklist(["points", "owed"]) }),
  v.object({ ...COUNT, kind: v.literal("uses"), of: v.string() }),
  v.object({
    ...COUNT,
    kind: v.literal("invokes"),
    of: Id,
    side: v.picklist(SIDES),
    /** With a gain, the aspect that the card makes. With a spend, the boost that comes back if that is taken back. */
    aspect: v.optional(Aspect),
  }),
]);
export type Transfer = v.InferOutput<typeof Transfer>;
export type InvokeTransfer = Extract<Transfer, { kind: "invokes" }>;

/** What a card's steps come to. */
export interface Assessment {
  transfers: Transfer[];
  /** It waits for nothing more. */
  settled: boolean;
}

type Payer = Pick<Taken, "by" | "side">;

/** NPCs pay from and into the GM's pool. */
export function purseOf({ by, side }: Payer): string {
  return side === "gm" ? TABLE : by.actor;
}

export function points(payer: Payer, change: number): Transfer {
  return { kind: "points", holder: purseOf(payer), change };
}

export function newAspect(of: string, holder: string, aspect: PassingAspect, side: Side, change: number): Transfer {
  return { kind: "invokes", holder, of, side, change, aspect };
}

/** Its id begins with `source`, so that a roll can be kept from using what it made itself. */
export function boost(source: string, { by, side }: Payer, against = ""): Transfer {
  const id = `${source}-${digest([by.actor, against])}`;
  return newAspect(id, by.actor, { text: "", kind: "boost", hidden: false }, side, 1);
}

function countOf(transfer: Transfer): string {
  return [transfer.kind, transfer.holder, "of" in transfer && transfer.of, "side" in transfer && transfer.side].join();
}

/** What has to change, count by count, for a card that has made `before` to have made `after`. Gains come first. */
export function difference(before: readonly Transfer[], after: readonly Transfer[]): Transfer[] {
  const net = new Map<string, Transfer>();
  for (const transfer of [...before.map((made) => ({ ...made, change: -made.change })), ...after]) {
    const known = net.get(countOf(transfer));
    net.set(countOf(transfer), { ...known, ...transfer, change: transfer.change + (known?.change ?? 0) });
  }
  return [...net.values()].filter(({ change }) => change !== 0).sort((a, b) => b.change - a.change);
}

/** The transfer that makes an aspect, if one of these does. */
export function makerOf(transfers: readonly Transfer[], { holder, of }: InvokeTransfer): InvokeTransfer | undefined {
  return transfers
    .filter((each) => each.kind === "invokes")
    .find((each) => each.holder === holder && each.of === of && each.aspect && each.change > 0);
}
