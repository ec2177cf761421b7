import * as v from "valibot";
import type { FateActor } from "../../documents/actor";
import {
  armedWith,
  attackId,
  attacksLeft,
  readyAttacks,
  shotsOf,
  sourceOf,
  usableShield,
  type Armed,
  type AttackSource,
} from "../../documents/attacks";
import { bonusOf, pickedSkill } from "../../documents/bonuses";
import type { Attacking } from "../../documents/item";
import { actorAt } from "../../documents/lookup";
import { checkLength, checkWhole } from "../../foundry/input";
import { isRefusal, refuse, type Done, type Refusal } from "../../foundry/refusal";
import { currentOptions, currentRuleset } from "../../foundry/settings";
import { checkGM } from "../../foundry/user";
import { localize } from "../../foundry/words";
import { drawWeapon } from "../../gear/equip";
import type { Message } from "../../play/cards";
import {
  actingFor,
  checkPlayable,
  nameOf,
  partiesAt,
  partiesOf,
  partyOf,
  selectedTokens,
  tableParty,
  targetedTokens,
} from "../../play/parties";
import { command } from "../../play/send";
import { openCard, postedBy, takenBy, throwDice, Thrown } from "../../play/steps";
import { checkAffordable, priceOf } from "../../play/stunts";
import { transfer } from "../../play/transfers";
import type { Writes } from "../../play/writes";
import { caughtIn, zoneAt, zonesOf, type Zone } from "../../play/zones";
import type { Bonus } from "../../rules/cards/roll";
import { Id, Party, ShortText, whole } from "../../rules/cards/steps";
import { HARM_KINDS } from "../../rules/fate/tracks";
import { PLAIN_STRIKE, type Strike } from "../../rules/hit";
import { LIMITS } from "../../rules/limits";
import { terms } from "../../rules/reason";
import { given } from "../kinds";
import { checkModifier } from "../roll/skills";
import { checkSpecialAffordable, checkStanding } from "./read";
import { SPECIAL_INTENTS, type Attack } from "./state";
import { attackZones } from "./zones";

export interface AttackOptions {
  /** By default, the tokens that this user has targeted. */
  targets?: TokenDocument.Implementation[];
  /** A skill's key or role, in place of the attack's own. */
  skill?: string;
  modifier?: number;
  atShield?: boolean;
  splits?: boolean;
  /** In place of targets: everyone there. */
  zone?: Zone;
  special?: Attack["special"];
}

export function attackBonus(actor: FateActor, armed: Armed, { skill, modifier = 0 }: AttackOptions): Bonus {
  const rolled = skill && skill !== armed.skill.key ? pickedSkill(actor, skill) : armed.skill;
  return bonusOf(
    actor,
    rolled,
    "attack",
    currentRuleset(),
    [...armed.modifiers, ...terms({ modifier })],
    armed.item?.id,
  );
}

function checkReady(actor: FateActor, item: Attacking): Done {
  const { name } = item;
  if (!actor.items.has(item.id ?? "")) return refuse("itemGone", { name });
  if (item.is("extra") && !item.system.equipped) return refuse("stowed", { name });
  if (attacksLeft(item) === 0) return refuse("noneLeft", { name });
  return readyAttacks(item) === 0 ? refuse("reloadFirst", { name }) : checkAffordable(actor, item);
}

const Aim = v.object({ targets: v.array(Party), atShield: v.boolean(), special: v.picklist(SPECIAL_INTENTS) });

function checkAttack(actor: FateActor, by: Party, source: AttackSource, aim: v.InferOutput<typeof Aim>): Done {
  const { targets, atShield, special } = aim;
  const ruleset = currentRuleset();
  const refusal =
    checkPlayable(actor) ?? checkStanding(by) ?? (source.kind === "item" ? checkReady(actor, source.item) : undefined);
  if (refusal) return refusal;
  if (actor.system.conceded) return refuse("conceded", { name: by.name });
  if (source.kind === "bash" && !usableShield(actor, ruleset)) return refuse("noShield", { name: by.name });
  if (targets.some((target) => target.actor === by.actor)) return refuse("targetsSelf", { name: by.name });
  const strike = { ...armedWith(actor, source, ruleset).strike, atShield };
  if (atShield) {
    if (!ruleset.sunders || strike.harm !== "physical") return refuse("shieldUnharmed");
    const bare = targets.find((target) => {
      const bearer = actorAt(target.actor);
      return !bearer || !usableShield(bearer, ruleset);
    });
    if (bare) return refuse("noShield", { name: nameOf(bare) });
  }
  if (special !== "declared") return undefined;
  if (!ruleset.forces(strike, 1, [])) return refuse("noSpecial");
  return targets.length === 1 ? checkSpecialAffordable(actor) : refuse("declareOnOne");
}

/** An attack is the character's action, so it ends full defence. */
function payFor(writes: Writes, actor: FateActor, item: Attacking | undefined): Done {
  writes.system(actor).fullDefence = false;
  if (!item) return undefined;
  writes.system(item).quantity = Math.max(0, item.system._source.quantity - item.system.attack.spends);
  if (shotsOf(item) < Infinity) writes.system(item).fired += 1;
  return transfer(writes, [], priceOf(actor, item));
}

const sendAttack = command(
  "attack",
  {
    id: Id,
    by: Party,
    source: ShortText,
    ...Aim.entries,
    splits: v.nullable(v.boolean()),
    zone: ShortText,
    thrown: Thrown,
  },
  ({ id, thrown, atShield, special, ...named }, writes) =>
    given(actingFor(named.by), ({ by, actor }) => {
      const [source, targets] = [
        sourceOf(actor, actor.items.get(named.source) ?? named.source),
        partiesAt(named.targets),
      ];
      if (!source || isRefusal(targets)) return isRefusal(targets) ? targets : refuse("cannotAttack");
      const item = source.kind === "item" ? source.item : undefined;
      const armed = armedWith(actor, source, currentRuleset());
      const zone = zoneAt(named.zone) ?? undefined;
      const strike = { ...armed.strike, atShield, blast: armed.strike.blast === true || zone !== undefined };
      const { leaves = "", leavesOn = "target" } = item?.system.attack ?? {};
      const left = item ? readyAttacks(item) - 1 : Infinity;
      const system = {
        left: left < Infinity ? Math.max(0, left) : null,
        leaves: { text: leaves, on: leavesOn, zone: (zone ?? (targets[0] && zonesOf(targets[0])[0]))?.uuid ?? "" },
        ...{ targets, strike, special, ruleset: currentRuleset().id, options: currentOptions() },
        zones: attackZones(by, targets, strike, zone),
        item: armed.item?.id ?? "",
        label: armed.label,
        labelKey: armed.labelKey ?? "",
        img: armed.img.length > LIMITS.text ? "" : armed.img,
        splits: !strike.blast && (named.splits ?? item?.system.attack.splits ?? false),
      };
      const steps = special === "declared" ? [{ ...takenBy(by), kind: "offer", target: targets[0]?.actor }] : [];
      return (
        checkAttack(actor, by, source, { targets, atShield, special }) ??
        payFor(writes, actor, item) ??
        openCard(writes, { id, type: "attack", by, system, thrown, steps })
      );
    }),
);

/** A stowed weapon is drawn first, since what it gives its wielder counts for the roll. */
export async function attack(
  actor: FateActor,
  source: AttackSource,
  options: AttackOptions = {},
): Promise<Message | Refusal> {
  const { atShield = false, special = "open", splits = null } = options;
  const aimedAt = options.targets ?? targetedTokens();
  const isBlast = source.kind === "item" && source.item.system.attack.blast;
  const zone = options.zone ?? (isBlast && aimedAt[0] ? zonesOf({ token: aimedAt[0].uuid })[0] : undefined);
  const [by, targets] = [partyOf(actor), partiesOf(zone ? caughtIn(zone, actor) : aimedAt)];
  if (isRefusal(targets)) return targets;
  const aim = { targets, atShield, special };
  const weapon = source.kind === "item" && source.item.is("weapon") ? source.item : undefined;
  const refusal =
    checkModifier(options.modifier) ?? checkAttack(actor, by, source, aim) ?? (weapon && (await drawWeapon(weapon)));
  if (refusal) return refusal;
  const thrown = await throwDice(attackBonus(actor, armedWith(actor, source, currentRuleset()), options));
  return postedBy((id) =>
    sendAttack({ id, by, source: attackId(source), ...aim, splits, zone: zone?.uuid ?? "", thrown }),
  );
}

export interface DealOptions extends Partial<Pick<Strike, "harm" | "bypassShield" | "bypassArmour">> {
  /** By default, the selected tokens. */
  targets?: TokenDocument.Implementation[];
  label?: string;
}

type Dealing = Required<Omit<DealOptions, "targets">> & { amount: number; targets: Party[] };

export function openDealt(writes: Writes, id: string, { amount, targets, label, ...kind }: Dealing): Done {
  const cause = label ? { label } : { label: localize("Deal.harm"), labelKey: "Deal.harm" };
  const rules = { ruleset: currentRuleset().id, options: currentOptions() };
  const system = { targets, strike: { ...PLAIN_STRIKE, ...kind }, ...cause, dealt: amount, ...rules };
  return openCard(writes, { id, type: "attack", by: tableParty(), system, about: targets });
}

const sendStress = command(
  "dealStress",
  {
    id: Id,
    amount: whole(1, LIMITS.stress),
    targets: v.array(Party),
    label: ShortText,
    harm: v.picklist(HARM_KINDS),
    bypassShield: v.boolean(),
    bypassArmour: v.boolean(),
  },
  ({ id, ...dealing }, writes) =>
    checkGM() ?? given(partiesAt(dealing.targets), (targets) => openDealt(writes, id, { ...dealing, targets })),
);

/** A fall, a fire, a trap: stress with no roll, taken through the same card as any hit. */
export async function dealStress(amount: number, options: DealOptions = {}): Promise<Message | Refusal> {
  const { harm = "physical", bypassShield = false, bypassArmour = false, label = "" } = options;
  const refusal = checkGM() ?? checkWhole(amount, "Deal.amount", 1, LIMITS.stress) ?? checkLength(label);
  const targets = refusal ?? partiesOf(options.targets ?? selectedTokens());
  if (isRefusal(targets)) return targets;
  if (targets.length === 0) return refuse("selectToken");
  return postedBy((id) => sendStress({ id, amount, targets, label, harm, bypassShield, bypassArmour }));
}
