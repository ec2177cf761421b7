import * as v from "valibot";
import { DIFFICULTY } from "../cards/check/state";
import { actorAt, baseActorAt, itemAt } from "../documents/lookup";
import { facesOf } from "../foundry/dice";
import { gmIds } from "../foundry/user";
import { NOT_STOCK } from "../play/aspects";
import { audienceOf, isOfType, postedAt, type Card, type Message } from "../play/cards";
import { partyOf } from "../play/parties";
import { takenBy } from "../play/steps";
import { INVOKE_BONUS } from "../rules/cards/roll";
import { Party, type Taken } from "../rules/cards/steps";
import { points, purseOf, type Transfer } from "../rules/cards/transfers";
import { SEVERITIES } from "../rules/fate/consequences";
import { otherSide, TABLE } from "../rules/fate/economy";
import { storedAt, type Stored } from "../rules/stored";
import { transferFor } from "./ledgers";

/* Formats 1 and 2 posted each step as a hidden message. A card that had settled kept a copy of them in its record. */
export const STEP_TYPES = ["reply", "invoke", "decision", "outcome"];

const [text, number, flag] = [v.optional(v.string(), ""), v.optional(v.number(), 0), v.optional(v.boolean(), false)];
const ids = v.optional(v.array(v.string()), []);

/** What Apply stored on the actor. An outcome and a record have the part that a card shows. */
const Receipt = v.looseObject({
  kind: text,
  actor: text,
  thread: text,
  attempt: number,
  undone: flag,
  steps: ids,
  amount: number,
});
type Receipt = v.InferOutput<typeof Receipt>;

const OldStep = v.looseObject({
  ...{ id: text, at: number, by: Party, kind: text, subject: text, attempt: number, text, answers: text },
  ...{ use: text, payment: text, holder: text, aspect: text, value: number, result: text, isPrivate: flag },
  values: v.optional(v.array(v.number()), []),
  price: v.optional(v.object({ account: text, uses: number, fatePoint: flag }), {}),
  applied: v.optional(Receipt),
  rows: v.optional(v.array(v.looseObject({ track: v.optional(v.nullable(v.string()), null) })), []),
  consequences: v.optional(v.array(v.looseObject({ slot: text, name: text, fixed: flag })), []),
});
type OldStep = v.InferOutput<typeof OldStep>;

/** A message counted if its author owned the acting actor, unless a GM had stored a verdict on it. */
export function counted({ author, _source }: Message): boolean {
  const { verdict = storedAt(_source, "system", "former").verdict, by } = storedAt(_source, "system");
  if (verdict) return verdict === "counts";
  return (
    !author || author.isGM || (baseActorAt(String(storedAt(by).actor))?.testUserPermission(author, "OWNER") ?? false)
  );
}

/** All that is known of one card. */
export interface OldCard {
  card: Card;
  /** Its step messages. */
  messages: Message[];
  /** The ledger entries that it made, by their ids. */
  booked: { id: string; refused: boolean; transfers: Transfer[] }[];
  closed: boolean;
}

function listAt(data: unknown, key: string): unknown[] {
  const list = storedAt(data)[key];
  return Array.isArray(list) ? list : [];
}

/** The steps that counted, oldest first, less those that were taken back or could not be paid for. */
function standingSteps({ card, messages, booked }: OldCard): OldStep[] {
  const record = storedAt(card._source, "system", "former", "record");
  const copies = (["replies", "invokes", "decisions", "outcomes"] as const).flatMap((list, index) =>
    listAt(record, list).map((copy) => ({ kind: STEP_TYPES[index], ...storedAt(copy) })),
  );
  const posted = messages.filter(counted).map((message) => {
    const thrown = { dice: facesOf(message.rolls[0]), isPrivate: message.whisper.length > 0 };
    return {
      kind: message.type,
      ...storedAt(message._source, "system"),
      ...thrown,
      id: message.id,
      at: postedAt(message),
    };
  });
  const parsed = (steps: unknown[]): OldStep[] =>
    steps.flatMap((each) => (v.is(OldStep, each) ? [v.parse(OldStep, each)] : []));
  const [recorded, live] = [parsed(copies), parsed(posted)];
  const isReopened = live.some(({ kind, id }) => kind === "undo" && !recorded.some((copy) => copy.id === id));
  const isFinal = record.state === "closed" || (record.state === "settled" && !isReopened);
  const all = [...new Map([...(isFinal ? [] : live), ...recorded].map((each) => [each.id, each])).values()];
  const unpaid = [...booked.filter(({ refused }) => refused).map(({ id }) => id), ...listAt(record, "refused")];
  const isCalledOff = ({ id }: OldStep): boolean =>
    all.some(({ kind, subject }) => ["withdraw", "waveOff"].includes(kind) && subject === id) ||
    unpaid.some((entry) => String(entry).startsWith(id));
  return all.filter((each) => !isCalledOff(each)).sort((a, b) => a.at - b.at);
}

/** How often the card was undone for an actor, and what was applied since. Only an open card's receipts are at hand. */
function standingOf(
  { card, closed }: OldCard,
  steps: OldStep[],
  actor: string,
): { attempt: number; receipt?: Receipt; outcome?: OldStep } {
  const own = steps.filter(({ by }) => by.actor === actor);
  const stored = listAt(storedAt(closed ? null : actorAt(actor)?._source, "system", "former"), "receipts")
    .map((each) => v.parse(Receipt, each))
    .findLast((each) => each.thread === card.id && each.actor === actor);
  const undone = own.filter(({ kind }) => kind === "undo").map(({ attempt }) => attempt + 1);
  const attempt = stored ? stored.attempt + Number(stored.undone) : Math.max(0, ...undone);
  const outcome = own.findLast((each) => each.kind === "outcome" && each.attempt === attempt);
  const recorded = listAt(storedAt(card._source, "system", "former", "record"), "receipts").find(
    (each) => storedAt(each).actor === actor,
  );
  const told = recorded ?? (closed || !actorAt(actor) ? outcome?.applied : undefined);
  const receipt = stored ? !stored.undone && stored : told && v.parse(Receipt, told);
  return { attempt, ...(receipt && { receipt }), ...(outcome && { outcome }) };
}

function taken({ id, by }: Pick<OldStep, "id" | "by">): Taken {
  return takenBy(by, id);
}

function rollFrom(old: Pick<OldStep, "id" | "by" | "isPrivate"> & Stored): Stored {
  const message = game.messages.get(old.id);
  const gms = gmIds();
  const seenBy = message ? audienceOf(message, message.author?.id ?? "") : old.isPrivate ? gms : null;
  return { ...taken(old), kind: "roll", ...storedAt(old, "bonus"), dice: old.dice, seenBy };
}

function invokeFrom(old: OldStep, rollId: string | undefined): Stored[] {
  const { use, payment, holder, aspect, text, price, stock = NOT_STOCK } = old;
  const step = taken(old);
  const purse = baseActorAt(holder)?.is("character") ? holder : TABLE;
  const costs: Record<string, (Transfer | false)[]> = {
    free: transferFor(holder, `free:${aspect}:${step.side}`, -1),
    paid: [points(step, -1), holder !== TABLE && purse !== purseOf(step) && { kind: "owed", holder: purse, change: 1 }],
    stunt: [
      ...(price.uses > 0 ? transferFor(step.by.actor, price.account, -1) : []),
      price.fatePoint && points(step, -1),
    ],
  };
  const gain = {
    value: use !== "bonus" ? 0 : payment === "stunt" ? old.value : INVOKE_BONUS,
    dice: use === "reroll" ? old.dice : null,
  };
  return rollId
    ? [
        {
          ...step,
          kind: "invoke",
          rollId,
          use,
          payment,
          holder,
          aspect,
          text,
          stock,
          ...gain,
          cost: costs[payment]?.filter(Boolean),
        },
      ]
    : [];
}

function appliedFrom(by: Party, receipt: Receipt, outcome: OldStep | undefined): Stored {
  const { kind, attack = 0, defence = 0, sticky = false, boost = false, steps: invokes } = receipt;
  const damage = {
    gear: listAt(receipt, "gear"),
    body: listAt(receipt, "body"),
    consequences: listAt(receipt, "consequences"),
    fallen: receipt.fallen ?? 0,
  };
  const {
    amount = receipt.amount,
    fallen = damage.fallen,
    ofMany = false,
    rows = [],
    consequences = [],
    result = "",
    subject: name = "",
  }: Partial<OldStep> = outcome ?? {};
  const shown = {
    amount,
    fallen,
    ofMany,
    rows,
    consequences: consequences.map((each) => ({
      severity: SEVERITIES.find((one) => one === each.slot) ?? "mild",
      ...each,
    })),
  };
  const particulars = ["hit", "forced"].includes(kind)
    ? { forced: kind === "forced", attack, defence, sticky, boost, invokes, ...shown }
    : { result, name };
  return { ...takenBy(by), kind: "applied", damage, ...particulars };
}

/** Today's steps for an old card. One `Decision` served every kind of step, and its fields meant what the kind made them. */
export function stepsFor(old: OldCard): Stored[] {
  const { card } = old;
  const { by } = card.system;
  const id = card.id ?? "";
  const { bonus, consequences: conceded = 0 } = storedAt(card._source, "system", "former");
  const steps = standingSteps(old);
  const opening = card.isRoll ? [rollFrom({ id, by, bonus, isPrivate: false, dice: facesOf(card.rolls[0]) })] : [];
  const isNumbered = card.system.lasts === "scene";
  const standing = (actor: string): ReturnType<typeof standingOf> => standingOf(old, steps, actor);
  const replies = steps.filter(({ kind }) => kind === "reply");
  const rollOf = ({ by: { actor }, attempt }: Pick<OldStep, "by" | "attempt">): string | undefined => {
    if (!isNumbered && actor === by.actor && card.isRoll) return id;
    return replies.find((reply) => reply.by.actor === actor && (!isNumbered || reply.answers === String(attempt)))?.id;
  };
  const subject = isOfType(card, "check") ? card.system.subject.holder : "";
  const settlers = isOfType(card, "attack") ? [...card.system.targets, ...steps.map((each) => each.by)] : [];
  const owner = actorAt(subject);
  const endings = [
    ...new Map([...settlers, ...(owner ? [partyOf(owner)] : [])].map((party) => [party.actor, party])).values(),
  ].flatMap((party) => {
    const { attempt, receipt, outcome } = standing(party.actor);
    return [
      ...(attempt > 0 ? [{ ...takenBy(party), kind: "undone" }] : []),
      ...(receipt ? [appliedFrom(party, receipt, outcome)] : []),
    ];
  });

  const convert = (each: OldStep): Stored[] => {
    const { kind, subject: about, attempt, text, values } = each;
    const as = (fields: Stored = {}, renamed = kind): Stored[] => [{ ...taken(each), kind: renamed, ...fields }];
    const exchangeOf = (mark: string): number => steps.find((other) => other.id === mark)?.attempt ?? 0;
    const difficultyId = (task: unknown): string => (isOfType(card, "request") ? `task-${String(task)}` : DIFFICULTY);
    const { receipt } = standing(subject || each.by.actor);
    switch (kind) {
      case "reply": {
        const number = Number(each.answers);
        const aim =
          number % 2 === 1 &&
          steps.find(
            (other) =>
              other.kind === "advantage" && other.attempt === (number - 1) / 2 && other.by.actor === each.by.actor,
          );
        const place = isOfType(card, "request")
          ? { task: number }
          : { exchange: Math.floor(number / 2), aim: aim ? { text: aim.text, difficulty: aim.values[0] } : null };
        return rollOf({ ...each, attempt: number }) === each.id
          ? [{ ...rollFrom(each), ...(isNumbered && place) }]
          : [];
      }
      case "invoke":
        // One that came after Apply, or before the Undo of a repair, did not count.
        if ((receipt && !receipt.steps.includes(each.id)) || (subject && attempt !== standing(subject).attempt))
          return [];
        return invokeFrom(each, each.by.actor === TABLE ? difficultyId(attempt) : rollOf(each));
      case "help":
        return as({ rollId: about || (card.isRoll ? id : replies[0]?.id), rank: values[0] });
      case "difficulty":
        return as({ rollId: isOfType(card, "contest") ? about : difficultyId(about), value: values[0] });
      case "trade":
      case "spin":
      case "offer":
        return attempt === standing(about).attempt ? as({ target: about, ...(text && { text }) }) : [];
      case "refuse": {
        const offer = about === id ? 0 : steps.find((other) => other.id === about)?.attempt;
        if (isOfType(card, "attack")) return offer === standing(each.by.actor).attempt ? as() : [];
        return as({}, isOfType(card, "handover") ? "decline" : kind);
      }
      case "claim": {
        // Until the gear had arrived, it can be claimed again.
        const isFirst = steps.find((other) => other.kind === kind && other.subject === about) === each;
        return isFirst && !itemAt(about) ? as({ item: about }) : [];
      }
      case "advantage":
        return isNumbered ? [] : as({ subject: { holder: about.split(" ")[0], id: about.split(" ")[1] ?? "", text } });
      case "stepIn":
        return as({ target: about });
      case "split":
        return as({ shares: values });
      case "yield":
        return as({ rollId: about, to: otherSide(taken(each).side) });
      case "mark":
        return steps.find((other) => other.kind === kind && other.attempt === attempt) === each
          ? as({ exchange: attempt })
          : [];
      case "twist":
        return as({ exchange: exchangeOf(about), text });
      case "harm":
        return as({ exchange: exchangeOf(about), loser: values[0] });
      default:
        return ["accept", "tell", "finish"].includes(kind) || (kind === "withdraw" && about === id) ? as() : [];
    }
  };

  const played = steps.flatMap(convert);
  const target = isOfType(card, "attack") && card.system.special === "declared" && card.system.targets[0]?.actor;
  if (isOfType(card, "compel")) return [{ ...takenBy(by), kind: "propose" }, ...played.slice(0, 1)];
  if (isOfType(card, "concession")) {
    const fresh = actorAt(by.actor)?.system.consequences.filter((each) => each.fresh) ?? [];
    const consequences = Array.from({ length: Number(conceded) }, (_, index) => fresh[index]?.id ?? "");
    return [{ ...takenBy(by), kind: "concede", consequences }];
  }

  const declared = target && standing(target).attempt === 0 ? [{ ...takenBy(by), kind: "offer", target }] : [];
  return [...opening, ...declared, ...played, ...endings];
}
