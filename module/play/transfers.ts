import { contains, refuse, type Done } from "../foundry/refusal";
import { localize } from "../foundry/words";
import { difference, makerOf, type InvokeTransfer, type Transfer } from "../rules/cards/transfers";
import {
  dropAspect,
  freeInvokesIn,
  isFleeting,
  setFreeInvokes,
  SIDES,
  TABLE,
  withUses,
  type Holdings,
} from "../rules/fate/economy";
import { aspectsOf } from "./aspects";
import { transfersIn } from "./cards";
import { addFatePoints, holderAt, holdingsDraft, type Holder } from "./holders";
import { nameOf, partyOf } from "./parties";
import { cardsInPlay } from "./trust";
import type { Writes } from "./writes";

function aspectName(holder: Holder, { of, aspect }: InvokeTransfer): string {
  const boost = aspect && !aspect.hidden && (aspect.text || localize(`AspectKind.${aspect.kind}`));
  return aspectsOf(holder).find(({ id }) => id === of)?.text ?? (boost || localize("Invoke.hiddenAspect"));
}

function wasSpent({ holder, of }: InvokeTransfer): boolean {
  return cardsInPlay()
    .flatMap(({ system }) => transfersIn(system))
    .some((each) => each.kind === "invokes" && each.holder === holder && each.of === of && each.change < 0);
}

/**
 * A card makes its aspect once. After that the aspect is the table's: the card changes its free invokes, and takes it
 * away again only if nobody has edited it or added to them.
 */
function moveInvokes(
  holder: Holder,
  holdings: Holdings,
  net: InvokeTransfer,
  made: Record<"before" | "after", Transfer[]>,
): Done {
  const { of, side, change, aspect } = net;
  const [madeBefore, madeAfter] = [makerOf(made.before, net), makerOf(made.after, net)];
  const isMissing = aspect !== undefined && !(of in holdings.passingAspects);
  if (isMissing && change > 0) {
    if (madeBefore && !isFleeting(aspect)) return undefined;
    holdings.passingAspects[of] = { ...aspect };
  }
  const count = freeInvokesIn(holdings, of)[side] + change;
  if (count < 0) {
    const isGone = !holdings.freeInvokes.some((row) => row.aspect === of) && !wasSpent(net);
    return isGone ? undefined : refuse("used.invoke", { aspect: aspectName(holder, net) });
  }
  setFreeInvokes(holdings, of, { [side]: count });
  const isUnused = SIDES.every((each) => freeInvokesIn(holdings, of)[each] === 0);
  if (madeBefore && !madeAfter && isUnused && contains(holdings.passingAspects[of], madeBefore.aspect))
    dropAspect(holdings, of);
  return undefined;
}

/**
 * Brings the counts from what a card has moved to what it should have. What has been used cannot be taken back until
 * its use is, so no count goes below zero.
 */
export function transfer(writes: Writes, before: Transfer[], after: Transfer[]): Done {
  for (const net of difference(before, after)) {
    const holder = holderAt(net.holder);
    if (!holder) continue;
    if (net.kind === "invokes") {
      const refusal = moveInvokes(holder, holdingsDraft(writes, holder), net, { before, after });
      if (refusal) return refusal;
    } else if (net.kind === "uses") {
      const draft = holder !== TABLE && writes.system(holder);
      if (draft) draft.uses = withUses(draft.uses, net.of, net.change);
    } else {
      const left =
        net.kind === "owed"
          ? (holdingsDraft(writes, holder).owed += net.change)
          : addFatePoints(writes, holder, net.change);
      if (left < 0 && net.change < 0)
        return holder === TABLE ? refuse("used.pool") : refuse("used.point", { name: nameOf(partyOf(holder)) });
    }
  }
  return undefined;
}
