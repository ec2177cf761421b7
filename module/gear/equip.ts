import type { FateActor } from "../documents/actor";
import { roleName } from "../documents/bonuses";
import { ranksOfActor } from "../documents/fighter";
import { carried, isGear, isNatural, isProtective, type Gear, type SunderItem, type Weapon } from "../documents/item";
import { bearerOf, itemsOf } from "../documents/lookup";
import { isRefusal, refuse, report, type Done } from "../foundry/refusal";
import { currentRuleset } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { listed } from "../foundry/words";
import { editInPlay } from "../play/edit";
import type { Writes } from "../play/writes";
import { displacedBy, type Carried } from "../rules/fate/hands";

export function inTheWayOf(actor: FateActor, piece: Carried | null): SunderItem[] {
  const equipped = itemsOf(actor).filter((item) => isGear(item) && item.system.equipped);
  const displaced = piece
    ? displacedBy(
        piece,
        equipped.flatMap((item) => carried(item) ?? []),
      )
    : [];
  return equipped.filter((item) => displaced.some(({ id }) => id === item.id));
}

export function checkUsable(actor: FateActor, item: Gear): Done {
  if (!isProtective(item)) return undefined;
  const ruleset = currentRuleset();
  if (ruleset.stateOf(item.system.protection) === "destroyed") return refuse("destroyed", { name: item.name });
  if (!item.is("armour") || !game.settings.get(SYSTEM_ID, "armourTraining")) return undefined;
  const { protection } = item.system;
  return ruleset.trainedFor(ranksOfActor(actor), protection)
    ? undefined
    : refuse("untrained", {
        name: item.name,
        skill: roleName("armourTraining", actor),
        rank: protection.wounds.training,
      });
}

/** One write changes the item and stows whatever is in its way. `decide` gives the place that it takes, if any. */
function rearrange(
  item: Gear,
  decide: (writes: Writes, actor: FateActor) => Carried | null | Done,
  quiet = false,
): Promise<Done> {
  const actor = bearerOf(item);
  if (!actor) return Promise.resolve(refuse("notCarried", { name: item.name }));
  return editInPlay(actor, (writes) => {
    const takes = actor.items.has(item.id ?? "") ? decide(writes, actor) : refuse("itemGone", { name: item.name });
    if (!takes || isRefusal(takes)) return takes ?? undefined;
    const stowed = inTheWayOf(actor, takes);
    // Every other piece is named, so that the edit is decided again if one is taken up meanwhile.
    for (const other of itemsOf(actor)
      .filter(isGear)
      .filter((each) => each !== item))
      writes.set(other, { "system.equipped": other.system._source.equipped && !stowed.includes(other) });
    if (stowed.length > 0 && !quiet) writes.tell("Notice.stowed", { names: listed(stowed.map(({ name }) => name)) });
    return undefined;
  });
}

/** With `quiet`, the caller says what was stowed. */
export function setEquipped(item: Gear, equipped: boolean, { quiet = false } = {}): Promise<Done> {
  const decide = (writes: Writes, actor: FateActor): Carried | null | Done => {
    if (item.system.equipped === equipped) return undefined;
    if (isNatural(item)) return refuse("natural", { name: item.name });
    writes.set(item, { "system.equipped": equipped });
    return equipped ? (checkUsable(actor, item) ?? carried(item)) : null;
  };
  return rearrange(item, decide, quiet);
}

export async function drawWeapon(weapon: Weapon): Promise<Done> {
  return weapon.system.equipped || weapon.system.attack.thrown ? undefined : setEquipped(weapon, true);
}

export function switchGrip(weapon: Weapon): Promise<Done> {
  return rearrange(weapon, (writes) => {
    const { grip, inTwoHands, equipped, natural } = weapon.system;
    if (grip !== "either") return undefined;
    writes.set(weapon, { "system.inTwoHands": !inTwoHands });
    return equipped && !natural ? { id: weapon.id ?? "", place: "hand", hands: inTwoHands ? 1 : 2 } : null;
  });
}

/** A grip can also be changed on the weapon's own sheet, or by a macro. */
export function registerGrips(): void {
  Hooks.on("updateItem", (item, changes, _options, userId) => {
    const regripped = ["grip", "inTwoHands"].some((field) => foundry.utils.hasProperty(changes, `system.${field}`));
    if (regripped && userId === game.user.id && item.is("weapon") && bearerOf(item))
      void report(rearrange(item, () => (item.system.equipped ? carried(item) : null)));
  });
}
