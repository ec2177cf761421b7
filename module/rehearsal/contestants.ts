import { attackBonus } from "../cards/attack/roll";
import { isFateActor, type FateActor } from "../documents/actor";
import { armedWith, attacksLeft, attacksOf, shotsOf, type AttackSource } from "../documents/attacks";
import { isOneBody } from "../documents/body";
import { defencesOf } from "../documents/defences";
import { fighterOf } from "../documents/fighter";
import { carried, hasPrice } from "../documents/item";
import { inTheWayOf } from "../gear/equip";
import { damageStateOf } from "../play/damage";
import type { DamageState } from "../rules/damage-state";
import { total } from "../rules/reason";
import type { Contestant, Moves } from "../rules/rehearsal";
import type { Ruleset } from "../rules/ruleset";
import { fromTraits } from "../rules/stress/traits";

function withFields(system: unknown, fields: object): object {
  return Object.assign({}, system, fields);
}

/** An actor that is in no collection, and so can be changed without a write. */
function copyIn(source: ReturnType<FateActor["toObject"]>, { gear, fallen }: DamageState): FateActor {
  const items = source.items.map((item) => {
    const { marks, sundered } = gear.find(({ id }) => id === item._id) ?? {};
    return marks ? { ...item, system: withFields(item.system, { marks, sundered }) } : item;
  });
  // No one stays in full defence, since attacking ends it.
  const changed: object = { items, system: withFields(source.system, { fallen, fullDefence: false }) };
  const copy: unknown = new Actor.implementation(structuredClone({ ...source, ...changed }));
  if (!isFateActor(copy)) throw new Error(`${source.name} could not be copied.`);
  return copy;
}

/** It has no price, and nothing has to be put away for it. */
function isAtHand(actor: FateActor, source: AttackSource): boolean {
  if (source.kind !== "item") return true;
  const { item } = source;
  if (!item.is("weapon")) return !hasPrice(item);
  return item.system.equipped || item.system.attack.thrown || inTheWayOf(actor, carried(item)).length === 0;
}

/** The very attacks and defences that its sheet and a card would offer. */
function movesOf(actor: FateActor, ruleset: Ruleset): Moves {
  const attacks = attacksOf(actor).flatMap(({ source }) => {
    const item = source.kind === "item" ? source.item : undefined;
    if (!isAtHand(actor, source)) return [];
    const armed = armedWith(actor, source, ruleset);
    const limits = { uses: item ? attacksLeft(item) : Infinity, shots: item ? shotsOf(item) : Infinity };
    const freeInvokes = fromTraits(armed.strike.traits ?? [], "freeInvokes")?.value ?? 0;
    return { strike: armed.strike, bonus: total(attackBonus(actor, armed, {}).addends), ...limits, freeInvokes };
  });
  return { attacks, defence: (strike) => defencesOf(actor, strike, ruleset)[0]?.total ?? 0 };
}

/** The actor as it stands now. Nothing that happens to it later changes the contestant. */
export function contestantOf(actor: FateActor, side: Contestant["side"], copies: number, ruleset: Ruleset): Contestant {
  const [source, state] = [actor.toObject(), damageStateOf(actor)];
  // Copying an actor is slow, so each one's first copy is made here, and not all at once as the first fight begins.
  const moves = movesOf(copyIn(source, state), ruleset);
  return {
    side,
    copies,
    fighter: fighterOf(actor),
    state,
    size: actor.is("mob") ? actor.system.size : 1,
    isOneBody: isOneBody(actor),
    movesIn: (now) => (now === state ? moves : movesOf(copyIn(source, now), ruleset)),
  };
}
