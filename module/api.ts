import * as publicRules from "./rules/public";
import { startAttack } from "./cards/attack/dialogs";
import { attack, dealStress, type AttackOptions, type DealOptions } from "./cards/attack/roll";
import { SPECIAL_INTENTS } from "./cards/attack/state";
import { rollRepair } from "./cards/check/apply";
import { startSkillRoll } from "./cards/check/dialogs";
import { isFateActor, worldSetup, type FateActor } from "./documents/actor";
import { sourceOf } from "./documents/attacks";
import { namedSkills } from "./documents/bonuses";
import { definesAttack, isProtective, type SunderItem } from "./documents/item";
import { isItem } from "./documents/lookup";
import type { Trigger } from "./foundry/elements";
import { checkWhole } from "./foundry/input";
import { isRefusal, refuse, report, succeeds, type Done, type Refusal } from "./foundry/refusal";
import { macroActor, macroItem } from "./gear/hotbar";
import { adjustFatePoints } from "./play/adjust";
import type { Message } from "./play/cards";
import { fatePointsOf } from "./play/holders";
import { checkPlayable } from "./play/parties";
import { ROLES } from "./rules/fate/roles";
import { HARM_KINDS } from "./rules/fate/tracks";
import { LIMITS } from "./rules/limits";

/** A macro gets the card that was posted, or null once the user has been told why there is none. */
async function card(flow: Refusal | Promise<Message | Refusal>): Promise<Message | null> {
  const posted = Promise.resolve(flow);
  await report(posted);
  return posted.then(
    (outcome) => (isRefusal(outcome) ? null : outcome),
    () => null,
  );
}

function checkChoice(option: string, value: unknown, choices: readonly string[]): Done {
  if (value === undefined || choices.some((choice) => choice === value)) return undefined;
  return refuse("notAnOption", { option, value: JSON.stringify(value), choices: choices.join(", ") });
}

/** A role or a known skill that the actor lacks is rolled at +0. Anything else is a slip. */
function checkAttackOptions(actor: FateActor, { skill, special }: AttackOptions = {}): Done {
  const keys = [...namedSkills(actor), ...worldSetup().skills].map(({ key }) => key);
  return (
    checkChoice("skill", skill || undefined, [...new Set([...ROLES, ...keys])]) ??
    checkChoice("special", special, SPECIAL_INTENTS)
  );
}

/** Resolves to the points then held, or to null once the user has been told why nothing changed. */
async function writeFatePoints(actor: unknown, value: number, isChange: boolean): Promise<number | null> {
  if (!isFateActor(actor)) return report(refuse("needsActor")).then(() => null);
  const refusal =
    (actor.pack ? checkPlayable(actor) : undefined) ??
    checkWhole(value, "Sheet.fatePoints", isChange ? -LIMITS.stress : 0, LIMITS.stress);
  const written = Promise.resolve(refusal ?? adjustFatePoints({ holder: actor.uuid, value, sets: !isChange }));
  return (await succeeds(written)) ? fatePointsOf(actor) : null;
}

/** `game.system.api`. Macros rely on it, so nothing here is ever renamed or taken away. See docs/api.md. */
export const api = {
  async use(uuid: unknown, event?: Trigger): Promise<void> {
    const found = macroItem(String(uuid));
    if (isRefusal(found)) return report(found);
    const { actor, item } = found;
    if (item.is("skill")) return startSkillRoll(actor, item, event);
    return definesAttack(item) ? startAttack(actor, { kind: "item", item }, event) : report(refuse("cannotAttack"));
  },

  async useAttack(actorUuid: unknown, id: unknown, event?: Trigger): Promise<void> {
    const actor = macroActor(String(actorUuid));
    if (isRefusal(actor)) return report(actor);
    const source = sourceOf(actor, actor.items.get(String(id)) ?? id);
    return source ? startAttack(actor, source, event) : report(refuse("cannotAttack"));
  },

  async attack(
    actor: unknown,
    used: SunderItem | "unarmed" | "bash" | "mental",
    options?: AttackOptions,
  ): Promise<Message | null> {
    if (!isFateActor(actor)) return card(refuse("needsActor"));
    const source = sourceOf(actor, used);
    return card(
      source ? (checkAttackOptions(actor, options) ?? attack(actor, source, options)) : refuse("cannotAttack"),
    );
  },

  async dealStress(amount: number, options?: DealOptions): Promise<Message | null> {
    return card(checkChoice("harm", options?.harm, HARM_KINDS) ?? dealStress(amount, options));
  },

  async repair(item: unknown, crafter?: unknown): Promise<Message | null> {
    if (!isItem(item) || !isProtective(item)) return card(refuse("needsGear"));
    if (crafter !== undefined && !isFateActor(crafter)) return card(refuse("needsActor"));
    return card(rollRepair(item, crafter));
  },

  setFatePoints: (actor: unknown, points: number): Promise<number | null> => writeFatePoints(actor, points, false),

  changeFatePoints: (actor: unknown, change: number): Promise<number | null> => writeFatePoints(actor, change, true),

  rules: (): Promise<typeof publicRules> => Promise.resolve(publicRules),
};
