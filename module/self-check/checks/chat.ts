import { popUp } from "../../cards/chat/notify";
import { rollCheck } from "../../cards/check/roll";
import { facesOf, rollFateDice } from "../../foundry/dice";
import { isSame, refuse } from "../../foundry/refusal";
import { applyGMRollMode } from "../../foundry/versions";
import { localize } from "../../foundry/words";
import { cardShowing, isOfType, postedAt, type Message } from "../../play/cards";
import { allTrue, orThrow, storedMessageAt, waitUntil, type Comparison, type Skipped } from "../check";
import { scratchMark, type Fixtures } from "../scratch";
import { playUpToApply } from "./play";

/** Foundry shows no pop-up while the chat tab is showing, so the wait for one is short. */
const POP_UP_WAIT_MS = 1000;

/** A skill roll against no difficulty, which changes nothing. */
function postRoll({ character }: Fixtures): Promise<Message> {
  return orThrow(rollCheck(character, { skill: "physique" }));
}

function inLog({ id }: Message, within = ""): Element | null {
  return document.querySelector(`${within} [data-message-id="${id}"]`);
}

export async function messageStamps(fixtures: Fixtures): Promise<Comparison> {
  const first = await postRoll(fixtures);
  const _stats = { createdTime: 1, lastModifiedBy: foundry.utils.randomID() };
  const claimed: object = { ...scratchMark(), whisper: [game.user.id], _stats };
  const second = await orThrow<Message>((await ChatMessage.create(claimed)) ?? refuse("notSaved"));
  const isStamped = (): boolean => storedMessageAt(second.id, "_stats.lastModifiedBy") === game.user.id;
  const created = isStamped();
  const edit: object = { flavor: localize("SelfCheck.title"), _stats };
  await second.update(edit);
  const createdTime = Number(storedMessageAt(second.id, "_stats.createdTime"));
  const inOrder = postedAt(first) > _stats.createdTime && createdTime >= postedAt(first);
  return allTrue({ createdTime: inOrder, creator: created, editor: isStamped() }, "oneSeat");
}

export async function emptyMessage(fixtures: Fixtures): Promise<Comparison> {
  const element = await (await postRoll(fixtures)).renderHTML();
  return allTrue({ frame: element.matches(".chat-message"), content: !!element.querySelector(".message-content") });
}

export async function messageRolls(fixtures: Fixtures): Promise<Comparison> {
  const { id, rolls } = await postRoll(fixtures);
  const faces = isSame(facesOf(rolls[0]), storedMessageAt(id, "system.steps.0.dice"));
  return allTrue({ stored: storedMessageAt(id, "rolls.length") === 1, faces });
}

export async function rollPrivacy(): Promise<Comparison> {
  const shows = async (to: string, blind: boolean): Promise<boolean | null> => {
    const data = { ...scratchMark(), whisper: [to], blind, sound: null, rolls: [await rollFateDice(0)] };
    const message = await ChatMessage.create(data);
    const kept = ["whisper", "blind"].map((path) => storedMessageAt(message?.id ?? null, path));
    return message && isSame(kept, [[to], blind]) ? message.isContentVisible : null;
  };
  const nobody = foundry.utils.randomID();
  const named = await shows(game.user.id, true);
  const seen = { named, author: await shows(nobody, false), blindAuthor: await shows(nobody, true) };
  return { seen, expected: { named: true, author: true, blindAuthor: false }, rest: "oneSeat" };
}

/** A card that failed as the page loaded stays as it was drawn, though it could be drawn now. */
export async function earlyChat(): Promise<Comparison | Skipped> {
  const isCard = (message: Message): boolean => isOfType(message, "attack") || isOfType(message, "check");
  const old = game.messages
    .filter((each) => isCard(each) && postedAt(each) < performance.timeOrigin)
    .findLast((each) => inLog(each));
  if (!old) return { skipped: "noOldCards" };
  const isReadable = (element: Element | null): boolean => {
    const text = element?.querySelector(".sunder-card")?.textContent.trim();
    return Boolean(text) && text !== localize("Card.unreadable");
  };
  return { seen: isReadable(inLog(old)), expected: isReadable(await old.renderHTML()) };
}

export function rollModes(): Comparison {
  const data: ChatMessage.CreateData = {};
  applyGMRollMode(data);
  const whisper: unknown[] = Array.isArray(data.whisper) ? data.whisper : [];
  const players = game.users.filter(({ isGM }) => !isGM);
  return allTrue({ toGM: whisper.includes(game.user.id), toNoPlayer: !players.some(({ id }) => whisper.includes(id)) });
}

export async function chatScroll(fixtures: Fixtures): Promise<Comparison> {
  const message = await postRoll(fixtures);
  return allTrue({ inLog: await waitUntil(() => inLog(message, ".chat-scroll") !== null) });
}

/** The card that follows the defence shows that the log has got past its dice. */
export async function hiddenDice(fixtures: Fixtures): Promise<Comparison> {
  const id = await playUpToApply(fixtures, fixtures.linked, "stress");
  const dice = await orThrow<Message>(game.messages.find((each) => cardShowing(each) === id) ?? refuse("cardGone"));
  const card = await postRoll(fixtures);
  const logged = await waitUntil(() => inLog(card) !== null);
  return allTrue({
    logged,
    hidden: inLog(dice) === null,
    diceSeen: dice.isContentVisible,
    notExported: !dice.export(),
  });
}

/** No user is deleted for this: the message is never stored. */
export function deletedAuthor(): Comparison {
  const message = new ChatMessage.implementation({ author: foundry.utils.randomID() });
  return allTrue({ noAuthor: !message.author }, "byHand");
}

export async function chatPopUp(fixtures: Fixtures): Promise<Comparison | Skipped> {
  const message = await postRoll(fixtures);
  const isPoppedUp = (): boolean => inLog(message, "#chat-notifications") !== null;
  await waitUntil(() => inLog(message) !== null);
  if (!(await waitUntil(isPoppedUp, POP_UP_WAIT_MS))) return { skipped: "noPopUps" };
  inLog(message, "#chat-notifications")?.remove();
  popUp(message);
  return allTrue({ again: await waitUntil(isPoppedUp) });
}
