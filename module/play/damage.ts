import * as v from "valibot";
import type { FateActor } from "../documents/actor";
import { marksIn, marksToStore } from "../documents/body";
import { replacedAspect, wornArmour } from "../documents/fighter";
import { isProtective, type Protective } from "../documents/item";
import { itemsOf } from "../documents/lookup";
import { refuse, type Done } from "../foundry/refusal";
import type { DamageState, Wear } from "../rules/damage-state";
import { storedAt, type Stored } from "../rules/stored";
import { Damage, damageBetween, reassignMarks, takenBack } from "../rules/undo";
import { cardsInPlay } from "./trust";
import type { Writes } from "./writes";

function wearOfPiece(actor: FateActor, item: Protective): Wear {
  const equipped = item.is("armour") ? item === wornArmour(actor) : item.system.equipped;
  const { marks, sundered, lost, renewals } = item.system._source;
  return { id: item.id ?? "", layer: item.type, equipped, marks, sundered, lost, renewals };
}

/** As it is stored, so that what an active effect adds is never written back. */
export function damageStateOf(actor: FateActor): DamageState {
  const { consequences, fallen } = actor.system._source;
  const gear = itemsOf(actor)
    .filter(isProtective)
    .map((item) => wearOfPiece(actor, item));
  return structuredClone({ marks: marksIn(actor.system._source), consequences, fallen, gear });
}

export function setDamageState(writes: Writes, actor: FateActor, { gear, marks, ...rest }: DamageState): void {
  Object.assign(writes.system(actor), rest, marksToStore(actor.system._source.customTracks, marks));
  for (const { id, layer, equipped, ...wear } of gear) {
    const item = actor.items.get(id);
    if (item && isProtective(item)) Object.assign(writes.system(item), wear);
  }
}

/** Writes what a card does to an actor, and gives what its step must keep for Undo. */
export function dealDamage(writes: Writes, actor: FateActor, after: DamageState): Damage {
  setDamageState(writes, actor, after);
  return damageBetween(damageStateOf(actor), after);
}

const MOST_REMEMBERED = 20;

export function remember(
  writes: Writes,
  gear: Protective,
  entry: Protective["system"]["_source"]["history"][number],
): void {
  const draft = writes.system(gear);
  draft.history = [...draft.history, entry].slice(-MOST_REMEMBERED);
}

/** The steps, on any card, that have done something to this actor and still stand. They are changed in place. */
function standingDamage(writes: Writes, actor: string, undone: string): Damage[] {
  const isStanding = (step: Stored): boolean =>
    step.id !== undone && "damage" in step && storedAt(step, "by").actor === actor;
  return cardsInPlay()
    .filter(({ system }) => system.steps.some(isStanding))
    .flatMap((card) => writes.system(card).steps.filter(isStanding))
    .map(({ damage }) => damage)
    .filter((damage) => v.is(Damage, damage));
}

/** Reverses what a step did. An aspect that an extreme consequence replaced gets its old words back. */
export function undoDamage(
  writes: Writes,
  actor: FateActor,
  step: { id: string; damage: Damage },
  isRepair = false,
): Done {
  const before = damageStateOf(actor);
  const after = takenBack(before, step.damage, isRepair);
  if (typeof after === "string") return refuse(`undo.${after}`);
  setDamageState(writes, actor, after);
  for (const draft of itemsOf(actor)
    .filter(isProtective)
    .map((gear) => writes.system(gear)))
    draft.history = draft.history.filter(({ id }) => id !== step.id);
  reassignMarks(step.damage, standingDamage(writes, actor.uuid, step.id), before, after);
  const replaced = !after.consequences.some(({ slot }) => slot === "extreme") && replacedAspect(actor);
  const aspect = replaced && writes.system(actor).aspects.find(({ id }) => id === replaced.id);
  if (aspect) Object.assign(aspect, { text: aspect.former, former: "", replacedBy: "" });
  return undefined;
}
