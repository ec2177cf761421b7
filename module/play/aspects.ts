import type { FateActor } from "../documents/actor";
import { slotName, slotOf } from "../documents/body";
import { traitsInUse } from "../documents/bonuses";
import { fighterOf, replacedAspect, traitsOfWeapon } from "../documents/fighter";
import { isProtective, type Trait } from "../documents/item";
import { phrase } from "../foundry/phrases";
import { checkSaved, refuse, type Done } from "../foundry/refusal";
import { currentOptions, currentRuleset } from "../foundry/settings";
import { actingUser, gmIds, viewedScene } from "../foundry/user";
import { isKey, localize } from "../foundry/words";
import type { StockAspect } from "../rules/cards/steps";
import type { Consequence } from "../rules/damage-state";
import type { SlotRule } from "../rules/fate/consequences";
import { isFleeting, TABLE, type PassingAspect, type Side } from "../rules/fate/economy";
import type { Key } from "../rules/lang-keys";
import { LIMITS } from "../rules/limits";
import type { Options } from "../rules/options";
import type { Ruleset } from "../rules/ruleset";
import { TRAITS } from "../rules/stress/traits";
import { freeInvokesOn, holderAt, holdingsOf, type Holder } from "./holders";
import { isSecret, partyOf, tableParty } from "./parties";
import { isOnAnotherMap } from "./zones";

export interface Aspect {
  id: string;
  text: string;
  stock?: StockAspect;
  kind: PassingAspect["kind"] | "highConcept" | "trouble" | "other" | "consequence" | "gear";
  hidden: boolean;
  /** The UUID of the zone that it belongs to, if any. */
  zone?: string | undefined;
  map?: string | undefined;
  notes?: string | undefined;
  free: Record<Side, number>;
  /** The free invokes that a weapon's trait gives its wielder in each scene. */
  eachScene?: number | undefined;
}

type Listed = Omit<Aspect, "free">;

export interface Rules {
  ruleset: Ruleset;
  options: Options;
}

export function currentRules(): Rules {
  return { ruleset: currentRuleset(), options: currentOptions() };
}

type Words = Pick<Aspect, "text" | "stock">;

export const NOT_STOCK: StockAspect = { key: "", gear: "" };

/** An aspect that a card stores, in this user's language if the rules named it. */
export function aspectWords(text: string, { key, gear } = NOT_STOCK): string {
  if (!key || !isKey(key)) return text;
  return gear ? localize("Aspect.onGear", { gear, aspect: localize(key) }) : localize(key);
}

export function stockWords(key: Key, gear = ""): Words {
  const stock = { key, gear };
  return { text: aspectWords("", stock), stock };
}

function consequenceWords(actor: FateActor, { text, slot }: Pick<Consequence, "text" | "slot">): Words {
  const rule = slotOf(actor, slot);
  const key = `Slot.${slot}`;
  if (!rule.fixed) return text ? { text } : stockWords(`Consequence.${rule.severity}`);
  return !rule.name && isKey(key) ? stockWords(key) : { text: text || slotName(rule) };
}

export function consequenceText(actor: FateActor, taken: Pick<Consequence, "text" | "slot">): string {
  return consequenceWords(actor, taken).text;
}

export function isTreatable({ roll }: SlotRule, { recovering }: Consequence): boolean {
  return roll !== null && !recovering;
}

/** When a consequence clears that needs no more treatment. */
export function clearingOf(slot: SlotRule, { recovering, wait }: Consequence): string {
  const { clears, severity } = slot;
  if (clears === "milestone" || clears === "never")
    return localize(severity === "extreme" ? "Camp.extreme" : `Camp.${clears}`);
  return localize(`Camp.${(recovering ? wait : slot.wait) > 1 ? "waits" : "clears"}.${clears}`);
}

function gearAspects(item: Trait, { ruleset, options }: Rules): Listed[] {
  const on = (id: string, words: Words, hidden = false): Listed => {
    return { id: `${item.id}-${id}`, ...words, kind: "gear", hidden };
  };
  const stock = (id: string, key: Key): Listed => on(id, stockWords(key, item.name.slice(0, LIMITS.text)));
  const aspects = item.system.aspects
    .filter(({ text }) => text)
    .map(({ id, text, hidden }) =>
      on(id, { text: localize("Aspect.onGear", { gear: item.name, aspect: text }) }, hidden),
    );
  if (item.is("weapon")) {
    if (ruleset.special && !options.specialOnlyAspects)
      aspects.push(stock("weight", `Weight.${item.system.heldWeight}`));
    const named = traitsOfWeapon(item, ruleset).filter((trait) => TRAITS[trait].freeInvokes);
    if (item.system.reach && !named.includes("reach")) aspects.push(stock("reach", "Aspect.reach"));
    for (const trait of named) aspects.push({ ...stock(trait, `Term.${trait}`), eachScene: TRAITS[trait].freeInvokes });
  }
  if (isProtective(item) && ruleset.stateOf(item.system.protection) === "sundered")
    aspects.push(stock("sundered", "GearState.sundered"));
  return aspects;
}

function actorAspects(actor: FateActor, rules: Rules): Listed[] {
  const encumbered: Listed = { id: "encumbered", ...stockWords("Status.encumbered"), kind: "gear", hidden: false };
  // An extreme consequence takes an aspect's place, and is one aspect with it.
  const replaced = replacedAspect(actor)?.id;
  return [
    ...actor.system.aspects
      .filter(({ id, text }) => text && id !== replaced)
      .map(({ id, text, kind, hidden }) => ({ id, text, kind, hidden })),
    ...actor.system.consequences.map((taken): Listed => ({
      id: taken.id,
      ...consequenceWords(actor, taken),
      kind: "consequence",
      hidden: false,
    })),
    ...traitsInUse(actor).flatMap((item) => gearAspects(item, rules)),
    ...(rules.ruleset.encumbered(fighterOf(actor)) ? [encumbered] : []),
  ];
}

/** Every aspect that this user may see on an actor, or on the table while this map is in play. */
export function aspectsOf(holder: Holder, rules = currentRules(), scene = viewedScene()): Aspect[] {
  const passing = Object.entries(holdingsOf(holder).passingAspects).map(([id, aspect]) => {
    return { ...aspect, id, ...(!aspect.text && stockWords(`AspectKind.${aspect.kind}`)) };
  });
  return [...(holder === TABLE ? [] : actorAspects(holder, rules)), ...passing]
    .filter((aspect) => (actingUser().isGM || !aspect.hidden) && !isOnAnotherMap(aspect, scene))
    .map((aspect) => ({ ...aspect, free: freeInvokesOn(holder, aspect.id) }))
    .filter((aspect) => !isFleeting(aspect) || aspect.free.players + aspect.free.gm > 0);
}

export function stockAspectAt({ holder, id }: { holder: string; id: string }): StockAspect {
  const owner = id ? holderAt(holder) : null;
  return (owner && aspectsOf(owner).find((aspect) => aspect.id === id)?.stock) ?? NOT_STOCK;
}

/** A card stores no words of a hidden aspect. The GM is shown them for as long as it is there. */
export function hiddenAspect(holder: string, id: string): string {
  const owner = game.user.isGM && holderAt(holder);
  const text =
    owner && (holdingsOf(owner).passingAspects[id] ?? aspectsOf(owner).find((aspect) => aspect.id === id))?.text;
  return text ? localize("Invoke.hiddenNamed", { text }) : localize("Invoke.hiddenAspect");
}

/** Nothing where the aspect's own words say it, as those of a boost or an unnamed consequence do. */
export function kindOfAspect({ kind, stock }: Pick<Aspect, "kind" | "stock">): string {
  return /^(AspectKind|Consequence)\./.test(stock?.key ?? "") ? "" : localize(`AspectKind.${kind}`);
}

/** Shows an aspect to the table. */
export async function postAspect(holder: Holder, id: string): Promise<Done> {
  const aspect = aspectsOf(holder).find((each) => each.id === id);
  if (!aspect) return refuse("aspectGone");
  const by = holder === TABLE ? tableParty() : partyOf(holder);
  const isEarly = isOnAnotherMap(aspect, game.scenes.active ?? undefined);
  const whisper = aspect.hidden || by.hidden || isEarly ? gmIds() : [];
  const name = holder === TABLE ? localize("Invoke.scene") : isSecret(by) ? localize("Card.someone") : by.name;
  const content = `<p>${phrase("Aspect.posted", { name, aspect: aspect.text })}</p>`;
  return checkSaved(await ChatMessage.create({ content, whisper }));
}
