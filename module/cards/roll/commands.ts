import * as v from "valibot";
import { pickedSkill } from "../../documents/bonuses";
import { actorAt } from "../../documents/lookup";
import { isRefusal, refuse, type Done } from "../../foundry/refusal";
import { checkGM } from "../../foundry/user";
import { NOT_STOCK } from "../../play/aspects";
import { cardAt, isClosed, seesRoll, threadOf, type Card } from "../../play/cards";
import { holderAt, holdingsOf, purseFor, uuidOf } from "../../play/holders";
import { actingFor, isMine, nameOf, tableParty } from "../../play/parties";
import { command } from "../../play/send";
import { changeSteps, diceIn, postDice, takenBy, Thrown } from "../../play/steps";
import { checkAffordable, priceOf } from "../../play/stunts";
import { statusOf } from "../../play/trust";
import { Writes } from "../../play/writes";
import {
  INVOKE_BONUS,
  INVOKE_USES,
  RollStep,
  type Circumstance,
  type Difficulty,
  type Help,
  type Invoke,
} from "../../rules/cards/roll";
import { Id, Modifier, Party, ShortText, type Taken } from "../../rules/cards/steps";
import { points, purseOf, type Transfer } from "../../rules/cards/transfers";
import { isFleeting, TABLE } from "../../rules/fate/economy";
import { teamworkBonus } from "../../rules/fate/outcome";
import { LIMITS } from "../../rules/limits";
import { given, kindOf } from "../kinds";
import { mayTakeBack, offeredBonuses, readRoll, type OpenRoll } from "./open";
import { aspectsInReach, paymentFor, type InReach } from "./reach";
import { keyOfAsked } from "./skills";

const ON_ROLL = { card: Id, rollId: Id };

function onRoll(named: Record<"card" | "rollId", string>, then: (open: OpenRoll, card: Card) => Done): Done {
  const card = cardAt(named.card);
  return card ? given(readRoll(named.card, named.rollId), (open) => then(open, card)) : refuse("cardGone");
}

function onOwnRoll(named: Record<"card" | "rollId", string>, then: (open: OpenRoll, card: Card) => Done): Done {
  return onRoll(named, (open, card) =>
    isMine(open.by.actor) ? then(open, card) : refuse("notOwner", { name: nameOf(open.by) }),
  );
}

/** Adds to a roll, once any hit that rests on it has been taken back. */
function addTo(writes: Writes, card: Card, step: Invoke): Done {
  return (
    kindOf(card.id ?? "")?.reopen?.(writes, card.id ?? "", step.rollId) ?? changeSteps(writes, card, { add: [step] })
  );
}

/** Paying to invoke someone else's aspect owes them the point. */
function costOf(taken: Taken, { holder: uuid, id, granted }: InReach, payment: "free" | "paid"): Transfer[] {
  if (granted > 0) return [{ kind: "uses", holder: uuid, of: id, change: 1 }];
  const holder = holderAt(uuid) ?? TABLE;
  if (payment === "free") {
    const aspect = holdingsOf(holder).passingAspects[id];
    const returning = aspect && isFleeting(aspect) && { aspect: { ...aspect } };
    return [{ kind: "invokes", holder: uuid, of: id, side: taken.side, change: -1, ...returning }];
  }
  const purse = uuidOf(purseFor(holder));
  const owed: Transfer[] =
    holder !== TABLE && purse !== purseOf(taken) ? [{ kind: "owed", holder: purse, change: 1 }] : [];
  return [points(taken, -1), ...owed];
}

/** `payment` is the price that the sender saw. `thrown` is a reroll's dice. */
export const invoke = command(
  "invoke",
  {
    ...ON_ROLL,
    holder: ShortText,
    aspect: Id,
    use: v.picklist(INVOKE_USES),
    payment: v.picklist(["free", "paid"]),
    thrown: v.nullable(Thrown),
  },
  ({ holder, aspect: id, use, payment: shown, thrown, ...named }, writes) =>
    onOwnRoll(named, (open, card) => {
      const aspect = aspectsInReach(open).find((each) => each.holder === holder && each.id === id);
      if (!aspect) return refuse("aspectGone");
      const payment = paymentFor(open, aspect, use);
      if (isRefusal(payment)) return payment;
      if (payment !== shown) return refuse("priceChanged", { aspect: aspect.text });
      if ((use === "reroll") !== (thrown !== null)) return refuse("badCommand");
      // A reroll is as private as the roll that it replaces.
      if (thrown) postDice(writes, card, open.by, { ...thrown, whisper: open.roll?.seenBy ?? [], blind: false });
      const taken = takenBy(open.by);
      const words = { text: aspect.hidden ? "" : aspect.text.slice(0, LIMITS.text), stock: aspect.stock ?? NOT_STOCK };
      const gain = { use, value: use === "bonus" ? INVOKE_BONUS : 0, dice: thrown && diceIn(thrown) };
      const paid = { holder, aspect: id, payment, cost: costOf(taken, aspect, payment) };
      return addTo(writes, card, { ...taken, kind: "invoke", rollId: open.id, ...words, ...gain, ...paid });
    }),
);

export const useBonus = command("useBonus", { ...ON_ROLL, bonus: ShortText }, ({ bonus: id, ...named }, writes) =>
  onOwnRoll(named, (open, card) => {
    const bonus = offeredBonuses(open).find((each) => each.id === id);
    const roller = actorAt(open.by.actor);
    if (!bonus || !roller) return undefined;
    const used: Invoke = {
      ...{ ...takenBy(open.by), kind: "invoke", rollId: open.id, use: "bonus", value: bonus.value, dice: null },
      ...{ holder: roller.uuid, aspect: id, text: bonus.label, stock: NOT_STOCK },
      ...{ payment: "stunt", cost: priceOf(roller, bonus.item) },
    };
    return checkAffordable(roller, bonus.item) ?? addTo(writes, card, used);
  }),
);

/** What it cost comes back. */
export const takeBack = command("takeBack", { ...ON_ROLL, invoke: Id }, ({ invoke: id, ...named }, writes) =>
  onOwnRoll(named, (open, card) => {
    if (mayTakeBack(open, id)) return changeSteps(writes, card, { drop: [{ id }] });
    return open.invokes.some((each) => each.id === id) ? refuse("alreadyApplied") : undefined;
  }),
);

/** Teamwork: a helper adds 1. In most editions that takes the same skill at +1 or better. */
export const help = command("help", { ...ON_ROLL, helper: Party }, ({ helper, ...named }, writes) =>
  onRoll(named, ({ roll, help: rule }, card) =>
    given(actingFor(helper), ({ by, actor }) => {
      if (!roll || !rule) return refuse("rollSettled");
      if (roll.helpers.some((each) => each.by.actor === by.actor)) return undefined;
      if (by.actor === roll.by.actor || !rule.from(by.actor)) return refuse("helpsSelf");
      const [{ label: name = "", value: lead = 0 } = {}] = roll.addends;
      const { rank } = pickedSkill(actor, keyOfAsked(actor, { key: roll.skill, name }));
      if (rule.style !== "anyone" && rank < 1) return refuse("cannotHelp", { name: by.name, skill: name });
      const ranks = [...roll.helpers.map((each) => each.rank), rank];
      if (teamworkBonus(ranks, rule.style, lead) < ranks.length) return refuse("helpCapped");
      return changeSteps<Help>(writes, card, { add: [{ ...takenBy(by), kind: "help", rollId: roll.id, rank }] });
    }),
  ),
);

export const withdrawHelp = command("withdrawHelp", { ...ON_ROLL, helper: ShortText }, ({ helper, ...named }, writes) =>
  onRoll(named, ({ roll }, card) => {
    const step = roll?.helpers.find(({ by }) => by.actor === helper);
    if (step && !isMine(helper)) return refuse("notOwner", { name: nameOf(step.by) });
    return step && changeSteps(writes, card, { drop: [step] });
  }),
);

/** It replaces one of the same name, and 0 takes that away. */
export const setModifier = command(
  "modifier",
  { ...ON_ROLL, label: ShortText, value: Modifier },
  ({ label, value, ...named }, writes) =>
    checkGM() ??
    onRoll(named, ({ id: rollId, roll }, card) => {
      const step: Circumstance = { ...takenBy(tableParty()), kind: "modifier", rollId, label, value };
      const drop = roll?.modifiers.filter((earlier) => earlier.label === label) ?? [];
      return (
        kindOf(named.card)?.reopen?.(writes, named.card, rollId) ??
        changeSteps(writes, card, { drop, add: value === 0 ? [] : [step] })
      );
    }),
);

export const setDifficulty = command(
  "difficulty",
  { ...ON_ROLL, value: Modifier },
  ({ card: id, rollId, value }, writes) => {
    const card = cardAt(id);
    const open = checkGM() ?? kindOf(id)?.difficulties?.(id) ?? refuse("cardGone");
    if (isRefusal(open)) return open;
    if (!card || !open.includes(rollId)) return refuse("rollSettled");
    return changeSteps<Difficulty>(writes, card, {
      add: [{ ...takenBy(tableParty()), kind: "difficulty", rollId, value }],
    });
  },
);

/** Makes a private roll public, as Foundry's own "Reveal to everyone" does. It works on a closed card too. */
export const reveal = command("reveal", ON_ROLL, ({ card: id, rollId }, writes) => {
  const card = cardAt(id);
  if (!card || statusOf(card) === "void") return refuse("cardGone");
  const roll = threadOf(card).steps.find((step) => step.id === rollId);
  if (!v.is(RollStep, roll) || !seesRoll(roll) || !isMine(roll.by.actor)) return refuse("privateRoll");
  Object.assign(writes.system(card).steps.find((step) => step.id === rollId) ?? {}, { seenBy: null });
  if (rollId === id) writes.set(card, { whisper: [], blind: false });
  // The card's own roll follows its message, and the review that this sets off moves whatever was waiting for it.
  return rollId === id || isClosed(card) ? undefined : changeSteps(writes, card);
});
