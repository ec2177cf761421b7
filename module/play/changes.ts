import { isFateActor } from "../documents/actor";
import { everyActor, unlinkedTokens } from "../documents/lookup";
import { isRefusal, report } from "../foundry/refusal";
import { checkCurrentFormat } from "../foundry/settings";
import { touches } from "../foundry/stored";
import { TABLE } from "../rules/fate/economy";
import { isCard, reindex, type Message } from "./cards";
import { table } from "./holders";
import { isWriter, onJournal, openNotes } from "./journal";
import { mapsChanged } from "./maps";
import { mirrorStatuses } from "./statuses";
import { onTakeover } from "./writer";

/** Told the ids of cards, the UUIDs of actors and tokens, or the table, whenever one changes. */
type Listener = (changed: string[]) => void;

/** Announced when any card may look different: a conflict has ended, or owners or users have changed. */
export const EVERY_CARD = "cards";

const listeners = new Set<Listener>();

export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A command that writes more documents than this is drawn once, at its end. */
const MANY_WRITES = 8;
const unannounced = new Set<string>();

export function announce(...changed: string[]): void {
  for (const each of changed) unannounced.add(each);
  const isMidway = game.users.activeGM && openNotes().some(({ writes }) => writes.length > MANY_WRITES);
  if (isMidway || unannounced.size === 0) return;
  const all = [...unannounced];
  unannounced.clear();
  for (const listener of listeners) listener(all);
}

/** Whether this tab makes the writes that follow from a user's change: the writer, or with no GM that user. */
export function keepsUp(userId: string): boolean {
  return isWriter() || (!game.users.activeGM && userId === game.user.id);
}

const TRIES = 3;

/** Runs an automatic write. Each is safe to repeat, so one that fails is tried again before anyone is told. */
export function inBackground(task: () => Promise<unknown>, tries = TRIES): void {
  if (!game.ready || checkCurrentFormat()) return;
  if (tries === 1) return void report(task());
  const again = (): void => inBackground(task, tries - 1);
  task().then((result) => (isRefusal(result) ? again() : undefined), again);
}

function mirror(actor: unknown, userId: string): void {
  if (isFateActor(actor) && !actor.pack && keepsUp(userId)) inBackground(() => mirrorStatuses(actor));
}

function tokenChanged(token: TokenDocument.Implementation, userId: string): void {
  announce(token.uuid, `${token.uuid}.Actor.${token.actorId}`);
  // Foundry builds a token's actor when it is first read, so only whoever has to write it reads it.
  if (keepsUp(userId)) mirror(token.actor, userId);
}

/** What changes on a base actor shows through on its unlinked tokens. */
function actorChanged(actor: unknown, userId: string): void {
  if (!isFateActor(actor) || actor.pack) return;
  announce(actor.uuid);
  mirror(actor, userId);
  if (actor.isToken || actor.prototypeToken.actorLink) return;
  for (const token of unlinkedTokens()) if (token.actorId === actor.id) tokenChanged(token, userId);
}

/** Draws everything again, and has the writer put every token's icons right. */
export function everythingChanged(): void {
  announce(EVERY_CARD, TABLE);
  if (isWriter()) for (const actor of everyActor()) mirror(actor, "");
}

let counts = "";

export function tableChanged(): void {
  const before = counts;
  counts = `${table().conflict} ${table().scene}`;
  announce(TABLE, ...(counts === before ? [] : [EVERY_CARD]));
}

function messageChanged(message: Message, deleted = false): void {
  if (!isCard(message)) return;
  reindex(message, deleted);
  announce(message.id ?? "");
}

export function registerChanges(): void {
  const partiesChanged = (): void => announce(EVERY_CARD, TABLE);
  for (const hook of ["createScene", "updateScene", "deleteScene", "canvasReady"] as const) {
    Hooks.on(hook, () => {
      mapsChanged();
      announce(TABLE);
    });
  }
  Hooks.on("createChatMessage", (message) => messageChanged(message));
  Hooks.on("updateChatMessage", (message) => messageChanged(message));
  Hooks.on("deleteChatMessage", (message) => messageChanged(message, true));
  Hooks.on("createActor", (actor, _options, userId) => actorChanged(actor, userId));
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    actorChanged(actor, userId);
    if (touches(changes, "ownership")) partiesChanged();
  });
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, ({ parent }: Item.Implementation, ...more: unknown[]) => {
      actorChanged(parent, String(more.at(-1)));
      // v14 does not redraw a bar that derives from an item.
      for (const token of parent?.getActiveTokens() ?? []) token.renderFlags.set({ refreshBars: true });
    });
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (effect: ActiveEffect.Implementation, ...more: unknown[]) =>
      mirror(effect.parent, String(more.at(-1))),
    );
  for (const hook of ["deleteActor", "deleteToken", "deleteScene", "deleteUser", "userConnected"] as const)
    Hooks.on(hook, partiesChanged);
  Hooks.on("createToken", (token, _options, userId) => tokenChanged(token, userId));
  Hooks.on("updateToken", (token, changes, _options, userId) => {
    if ("actorLink" in changes || "actorId" in changes) partiesChanged();
    if ("hidden" in changes || "delta" in changes) tokenChanged(token, userId);
  });
  Hooks.once("ready", tableChanged);
  onJournal(() => announce());
  onTakeover(everythingChanged);
}
