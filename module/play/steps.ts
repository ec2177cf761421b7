import * as v from "valibot";
import { membersOf, sideOf } from "../documents/fighter";
import { actorAt, baseActorAt, tokenAt } from "../documents/lookup";
import { facesOf, rollFateDice } from "../foundry/dice";
import { isRefusal, refuse, worded, type Done, type Refusal } from "../foundry/refusal";
import { SYSTEM_ID } from "../foundry/system";
import { actingUser } from "../foundry/user";
import { applyChosenRollMode } from "../foundry/versions";
import { localize } from "../foundry/words";
import { Bonus, Dice, type RollStep } from "../rules/cards/roll";
import { Id, type Party, type Step, type Taken } from "../rules/cards/steps";
import { difference } from "../rules/cards/transfers";
import { total } from "../rules/reason";
import { storedAt } from "../rules/stored";
import {
  audienceOf,
  cardAt,
  currentCards,
  isCard,
  partiesIn,
  threadOf,
  transfersIn,
  type Card,
  type CardType,
  type Message,
  type MessageOf,
} from "./cards";
import { holderAt, table } from "./holders";
import { isSecret } from "./parties";
import { transfer } from "./transfers";
import { isWorkOf, statusOf } from "./trust";
import type { Writes } from "./writes";

/** What every step begins with. */
export function takenBy(by: Party, id = foundry.utils.randomID()): Taken {
  const actor = baseActorAt(by.actor);
  return { id, by: { ...by }, side: actor ? sideOf(actor) : "gm" };
}

export function hasLeft(uuid: string): boolean {
  return holderAt(uuid) === null;
}

/** Whether someone is gone, is taken out or has conceded, once these writes are made. */
export function isOutOfFight(uuid: string, writes?: Writes): boolean {
  const actor = actorAt(uuid);
  if (!actor) return true;
  const { fallen, conceded } = writes?.system(actor) ?? actor.system;
  return conceded || fallen >= membersOf(actor) + actor.system.fallen;
}

export interface StepChange<Each> {
  add?: Each[];
  drop?: readonly ({ id: string } | null | undefined)[];
  /** Its conflict or scene ends with this command. */
  closes?: boolean;
}

/** Changes a card's steps, and with them whatever points, uses and aspects they move. */
export function changeSteps<Each extends Step>(writes: Writes, card: Card, change: StepChange<Each> = {}): Done {
  const { add = [], drop = [], closes = false } = change;
  const draft = writes.system(card);
  const kept = draft.steps.filter(({ id }) => !drop.some((dropped) => dropped?.id === id));
  const played = {
    ...threadOf(card, { ...draft, steps: [...kept, ...add.map((step) => storedAt(step))] }),
    closed: closes,
  };
  const steps = card.system.standingSteps(played, hasLeft, (actor) => isOutOfFight(actor, writes));
  const { transfers, settled } = card.system.assess({ ...played, steps });
  const refusal = transfer(writes, transfersIn(draft), transfers);
  Object.assign(draft, structuredClone({ steps, transfers }), { status: settled ? "settled" : "open" });
  return refusal ?? (game.user.isGM || isWorkOf(game.user, card, draft) ? undefined : refuse("needsGM"));
}

/** Gives back what a card holds for an answer that will not come now. Most cards hold nothing, and are not written. */
export function closeCard(writes: Writes, card: Card): Done {
  return holdsAnything(card) ? changeSteps(writes, card, { closes: true }) : undefined;
}

export function holdsAnything(card: Card): boolean {
  if (statusOf(card) !== "open" || card.system.transfers.length === 0) return false;
  const { transfers } = card.system.assess({ ...threadOf(card), closed: true });
  return difference(transfersIn(card.system), transfers).length > 0;
}

/** Dice that a user has rolled, on their way to the writer. `roll` is Foundry's JSON of them. */
export const Thrown = v.object({
  ...Bonus.entries,
  roll: v.pipe(v.string(), v.maxLength(10_000)),
  whisper: v.array(Id),
  blind: v.boolean(),
});
export type Thrown = v.InferOutput<typeof Thrown>;

/** The user rolls, so that their own dice settings and roll mode apply. */
export async function throwDice(bonus: Bonus): Promise<Thrown> {
  const mode: ChatMessage.CreateData = {};
  applyChosenRollMode(mode);
  const roll = JSON.stringify(await rollFateDice(total(bonus.addends)));
  return v.parse(Thrown, { ...bonus, roll, whisper: mode.whisper ?? [], blind: mode.blind ?? false });
}

/** Throws unless they are four Fate dice that add up with their bonus. */
export function diceIn({ roll: json, addends }: Thrown): number[] {
  const roll = Roll.fromJSON(json);
  const dice = facesOf(roll);
  if (v.is(Dice, dice) && dice.reduce((sum, face) => sum + face, total(addends)) === roll.total) return dice;
  throw new Error(worded(refuse("badRoll")));
}

export function rollStep(by: Party, thrown: Thrown, id?: string): RollStep {
  const { skill, addends } = thrown;
  const seenBy = audienceOf(thrown, actingUser().id);
  return { ...takenBy(by, id), kind: "roll", skill, addends, dice: diceIn(thrown), seenBy };
}

function speakerFor(party: Party): ChatMessage.CreateData["speaker"] {
  if (isSecret(party)) return { alias: localize("Card.someone") };
  const { actor, token, name } = party;
  const onBoard = tokenAt(token);
  return { alias: name, actor: actorAt(actor)?.id, token: onBoard?.id, scene: onBoard?.parent?.id };
}

/** The writer posts it in the sender's name. Only a message with dice follows their roll mode. */
export function messageFrom(by: Party, thrown?: Thrown): ChatMessage.CreateData {
  const dice = thrown && {
    rolls: [thrown.roll],
    sound: CONFIG.sounds.dice,
    whisper: thrown.whisper,
    blind: thrown.blind,
  };
  return { author: actingUser().id, speaker: speakerFor(by), ...dice };
}

/** Dice modules look for rolls in new messages. This one stays out of the log, and is never read back. */
export function postDice(writes: Writes, card: Card, by: Party, thrown: Thrown): void {
  writes.create("ChatMessage", { ...messageFrom(by, thrown), flags: { [SYSTEM_ID]: { card: card.id } } });
}

/** Only this many of the newest cards follow play, so that a long conflict does not slow a hit. */
export const MOST_LIVE = 150;

/** Whoever opens a roll has moved on from their earlier ones. */
function moveOn(writes: Writes, actor: string): void {
  for (const card of currentCards().slice(-MOST_LIVE)) {
    const { status, movedOn, lasts } = card.system;
    if (status !== "open" || lasts !== "conflict" || movedOn.includes(actor) || !partiesIn(card).includes(actor))
      continue;
    if (statusOf(card) === "void" || !(game.user.isGM || (card.isAuthor && isWorkOf(game.user, card)))) continue;
    writes.system(card).movedOn.push(actor);
    changeSteps(writes, card);
  }
}

export interface Opening<Type extends CardType> {
  /** The sender picks it, to find the card by afterwards. */
  id: string;
  type: Type;
  by: Party;
  system: Partial<Record<keyof MessageOf<Type>["system"]["_source"], unknown>>;
  thrown?: Thrown | undefined;
  steps?: Step[];
  /** Those whom the GM's card is about. If they are all hidden, it is whispered. */
  about?: readonly Party[];
}

function whisperFor(about: readonly Party[]): { whisper: string[] } | undefined {
  if (about.length === 0 || !about.every(({ hidden }) => hidden)) return undefined;
  const owners = game.users.filter((user) =>
    about.some(({ actor }) => actorAt(actor)?.testUserPermission(user, "OWNER")),
  );
  return { whisper: owners.map(({ id }) => id) };
}

/** Posts a card. Its opening roll, if it has one, is its first step. */
export function openCard<Type extends CardType>(writes: Writes, opening: Opening<Type>): Done {
  const { id, type, by, system, thrown, steps = [], about = [] } = opening;
  const { conflict, scene } = table();
  const data: object = {
    ...messageFrom(by, thrown),
    ...whisperFor(about),
    _id: id,
    type,
    system: { conflict, scene, ...system, by },
  };
  const card: Message = new ChatMessage.implementation(data);
  if (!isCard(card) || game.messages.has(id)) return refuse("badCommand");
  writes.create("ChatMessage", card.toObject(), id);
  if (thrown) moveOn(writes, by.actor);
  return changeSteps(writes, card, { add: [...(thrown ? [rollStep(by, thrown, id)] : []), ...steps] });
}

/** Sends a command that opens a card, and gives that card. */
export async function postedBy(sendIt: (id: string) => Promise<Done>): Promise<Message | Refusal> {
  const id = foundry.utils.randomID();
  return (await sendIt(id)) ?? cardAt(id) ?? refuse("cardGone");
}

export function posted(message: Message | Refusal): Done {
  return isRefusal(message) ? message : undefined;
}
