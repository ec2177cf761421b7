import { sideOf } from "../../documents/fighter";
import { actorAt, tokenAt } from "../../documents/lookup";
import { refuse, type Refusal } from "../../foundry/refusal";
import { localize } from "../../foundry/words";
import { aspectsOf, type Aspect } from "../../play/aspects";
import { cardAt, transfersIn } from "../../play/cards";
import { checkHasPoint, holderAt } from "../../play/holders";
import { isUnseen } from "../../play/parties";
import { sceneActors } from "../../play/scene-actors";
import { zoneAt } from "../../play/zones";
import type { Invoke } from "../../rules/cards/roll";
import type { Party } from "../../rules/cards/steps";
import { isFleeting, TABLE, usesIn, type Side } from "../../rules/fate/economy";
import type { OpenRoll } from "./open";

export interface InReach extends Omit<Aspect, "free"> {
  holder: string;
  holderName: string;
  /** The free invokes that this roll may use. */
  free: number;
  /** How many of those a weapon's trait gives. */
  granted: number;
}

type Named = Pick<Party, "actor" | "name">;

/** An advantage on an aspect that was there already adds free invokes, which that same roll may not use. */
function madeBy({ card, gains }: OpenRoll, holder: string, aspect: string, side: Side): number {
  const opened = gains === card ? cardAt(card) : undefined;
  const made = (opened ? transfersIn(opened.system) : []).filter(
    (each) => each.kind === "invokes" && each.holder === holder && each.of === aspect && each.side === side,
  );
  return made.reduce((sum, { change }) => sum + Math.max(0, change), 0);
}

function aspectsOn(roll: OpenRoll, { actor, name }: Named): InReach[] {
  const holder = holderAt(actor);
  if (!holder) return [];
  const roller = actorAt(roll.by.actor);
  const side = roller ? sideOf(roller) : "gm";
  const opposing = actor !== TABLE && roll.others.some((other) => other.actor === actor);

  // The GM may be looking at another map.
  const scene =
    [roll.by, ...roll.others].map(({ token }) => tokenAt(token)?.parent).find(Boolean) ?? game.scenes.active;
  return aspectsOf(holder, roll, scene ?? undefined)
    .filter(({ id }) => !id.startsWith(roll.gains) && !roll.undone?.includes(id))
    .map((aspect) => {
      // Between two of one side, a boost is still its holder's and a consequence's free invoke is not.
      const theirs = opposing ? aspect.kind === "boost" : actor === roll.by.actor && aspect.kind === "consequence";
      const isOwn = roller && actor === roll.by.actor;
      const granted = isOwn ? Math.max(0, (aspect.eachScene ?? 0) - usesIn(roller.system.uses, aspect.id)) : 0;
      const free = aspect.free[side] + granted - madeBy(roll, actor, aspect.id, side);
      return {
        ...aspect,
        granted,
        holder: actor,
        holderName: zoneAt(aspect.zone)?.name ?? name,
        free: theirs ? 0 : Math.max(0, free),
      };
    })
    .filter((aspect) => aspect.free > 0 || !isFleeting(aspect));
}

/**
 * One's own aspects, the other side's and the scene's, and any free invoke that one's side has on anyone else there.
 * Nothing that this very roll has made is among them.
 */
export function aspectsInReach(roll: OpenRoll): InReach[] {
  const parties = [roll.by, ...roll.others];
  const near = parties.filter((party) => party.actor !== TABLE && !isUnseen(party));
  const bystanders = sceneActors()
    .filter(({ actor }) => actor.system.freeInvokes.length > 0)
    .map(({ actor, name }) => ({ actor: actor.uuid, name }))
    .filter(({ actor }) => !parties.some((party) => party.actor === actor));
  return [
    ...[...near, { actor: TABLE, name: localize("Invoke.scene") }].flatMap((holder) => aspectsOn(roll, holder)),
    ...bystanders.flatMap((holder) => aspectsOn(roll, holder)).filter(({ free }) => free > 0),
  ];
}

/** Free invokes go first. */
export function paymentFor(roll: OpenRoll, aspect: InReach, use: Invoke["use"]): "free" | "paid" | Refusal {
  if (!roll.uses.includes(use)) return refuse("rollSettled");
  if (aspect.free > 0) return "free";
  // Free invokes stack. An aspect is paid for once a roll, and once more against the damage.
  const isRepeat = (earlier: Invoke): boolean =>
    earlier.payment === "paid" &&
    earlier.holder === aspect.holder &&
    earlier.aspect === aspect.id &&
    (earlier.use === "soften") === (use === "soften");
  if (roll.invokes.some(isRepeat)) return refuse("paidAlready");
  return checkHasPoint(holderAt(roll.by.actor) ?? TABLE) ?? "paid";
}
