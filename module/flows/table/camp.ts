import type { Character } from "../../documents/actor";
import { isTakenOut, itemsOf } from "../../documents/fighter";
import type { Protective } from "../../documents/item";
import type { Done } from "../../foundry/refusal";
import { total } from "../../rules/reason";
import { craftFor } from "../checks/repair";
import { checkBonus } from "../checks/roll";
import { mend, needsMending } from "../gear/mend";
import { party } from "./cast";

export interface Crafter {
  actor: Character;
  craft: string;
  bonus: number;
}

/** The party, best at this repair first. Among equals the owner leads. */
export function craftersFor(item: Protective, owner: Character): Crafter[] {
  return party()
    .filter((actor) => !isTakenOut(actor))
    .map((actor) => {
      const craft = craftFor(actor, item);
      return {
        actor,
        craft: craft.name,
        bonus: total(checkBonus(actor, "overcome", { skill: craft.key }).addends),
      };
    })
    .sort((a, b) => b.bonus - a.bonus || Number(b.actor === owner) - Number(a.actor === owner));
}

/** The party's worn gear that this user owns. */
export function mendable(): Protective[] {
  return party().flatMap((actor) => (actor.isOwner ? itemsOf(actor).filter(needsMending) : []));
}

export function mendAll(): Promise<Done> {
  return mend(mendable());
}
