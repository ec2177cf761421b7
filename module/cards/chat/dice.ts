import { cardShowing, isCard, type Message } from "../../play/cards";

declare global {
  interface ReadyGame {
    /** Dice So Nice, if it is active and has a canvas. */
    dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<boolean> };
  }
}

/** In case Dice So Nice never answers. */
const TIME_OUT_MS = 8000;

/** By card: settles once all of its dice have landed on this screen. */
const rolling = new Map<string, Promise<unknown>>();

export function isRolling(card: string): boolean {
  return rolling.has(card);
}

export async function diceLanded(card: string): Promise<void> {
  while (rolling.has(card)) await rolling.get(card);
}

async function animationOf(message: Message): Promise<void> {
  // Dice So Nice starts to roll in its own hook, which may run after ours.
  await Promise.resolve();
  // It marks a message whose dice it rolls. Its settings skip many, and most releases never answer for those.
  if (!Reflect.get(message, "_dice3danimating")) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, TIME_OUT_MS)));
  try {
    await Promise.race([game.dice3d?.waitFor3DAnimationByMessageID(message.id ?? ""), late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Dice So Nice hides only the message that holds the dice, and a defence or a reroll shows on another. */
function holdCard(message: Message, onLanded: (card: string) => void): void {
  const card = cardShowing(message) ?? message.id ?? "";
  const landed = Promise.all([rolling.get(card), animationOf(message).catch(console.warn)]).then(() => {
    if (rolling.get(card) !== landed) return;
    rolling.delete(card);
    onLanded(card);
  });
  rolling.set(card, landed);
}

/** The hidden rolls of one request, which make one sound. */
const unheard: Message[] = [];

/** Foundry plays a message's sound only as it shows it. Dice So Nice takes the sound away when it makes its own. */
function playHidden(): void {
  const src = unheard.splice(0).find(({ sound }) => sound)?.sound;
  if (src) void foundry.audio.AudioHelper.play({ src }, false);
}

export function registerDice(onLanded: (card: string) => void): void {
  Hooks.on("createChatMessage", (message) => {
    if (!message.isRoll || !(cardShowing(message) || isCard(message))) return;
    if (game.dice3d && message.isContentVisible) holdCard(message, onLanded);
    if (cardShowing(message) && unheard.push(message) === 1) queueMicrotask(playHidden);
  });
}
