import { isFateActor, type FateActor } from "../documents/actor";
import { actorAt, baseActorAt, tokenAt } from "../documents/lookup";
import { isRefusal, refuse, type Refusal } from "../foundry/refusal";
import { icon } from "../foundry/system";
import { actingUser, asUser, owns } from "../foundry/user";
import { localize } from "../foundry/words";
import type { Party } from "../rules/cards/steps";
import { TABLE } from "../rules/fate/economy";
import { LIMITS } from "../rules/limits";

export const NOBODY: Party = { actor: "", token: "", name: "", hidden: false };

export function tableParty(): Party {
  return { ...NOBODY, actor: TABLE, name: localize("Card.theGM") };
}

/** On the scene in view, or else on the one that the players are on. */
function linkedTokenOf(actor: FateActor): TokenDocument.Implementation | undefined {
  const played = game.scenes.find(({ active }) => active);
  return (
    actor.getActiveTokens(true, true)[0] ??
    played?.tokens.find((token) => token.actorLink && token.actorId === actor.id)
  );
}

/** Players know a foe by its token's name, which may not be its actor's. */
export function partyOf(actor: FateActor, token: TokenDocument.Implementation | null = null): Party {
  const onBoard = token ?? actor.token ?? linkedTokenOf(actor);
  const name = (onBoard?.name || actor.name).slice(0, LIMITS.text);
  return { actor: actor.uuid, token: onBoard?.uuid ?? "", name, hidden: onBoard?.hidden ?? false };
}

export function isMine(uuid: string): boolean {
  return uuid === TABLE ? actingUser().isGM : (actorAt(uuid)?.testUserPermission(actingUser(), "OWNER") ?? false);
}

/** A GM owns everyone, and leaves a character to its player while that one is connected. */
export function isPlayedHere(uuid: string): boolean {
  const actor = actorAt(uuid);
  const isPlayer = (user: User.Implementation): boolean =>
    user.active && !user.isGM && !!actor?.testUserPermission(user, "OWNER");
  return isMine(uuid) && !(game.user.isGM && game.users.some(isPlayer));
}

/** A token's own picture, unless that is a video. */
export function pictureOf({ actor, token }: Pick<Party, "actor" | "token">): string {
  const own = tokenAt(token)?.texture.src ?? "";
  return (!/\.(webm|mp4|m4v|ogv)$/i.test(own) && own) || baseActorAt(actor)?.img || icon("barbute");
}

/** Whether a hidden token must be kept from this user. */
export function isUnseen(party: Party): boolean {
  return (tokenAt(party.token)?.hidden ?? party.hidden) && !actingUser().isGM && !isMine(party.actor);
}

/** Whether an actor's aspects must be kept from this user, because its token is hidden. */
export function isHolderUnseen(uuid: string): boolean {
  const base = baseActorAt(uuid);
  if (!base || actingUser().isGM) return false;
  const token = uuid === base.uuid ? linkedTokenOf(base) : tokenAt(uuid.slice(0, uuid.indexOf(".Actor.")));
  return token?.hidden === true && !isMine(uuid);
}

/** Whether the map keeps a foe's name from this user. Once its token is gone, its actor's prototype says. */
export function isNameless({ actor, token }: Pick<Party, "actor" | "token">): boolean {
  const base = token ? baseActorAt(actor) : null;
  if (!base || base.is("character") || (actorAt(actor) ?? base).testUserPermission(actingUser(), "OWNER")) return false;
  const { displayName, disposition } = tokenAt(token) ?? base.prototypeToken;
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const isSecret =
    disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !base.testUserPermission(actingUser(), "OBSERVER");
  return isSecret || (displayName !== HOVER && displayName !== ALWAYS);
}

export function nameOf(party: Party): string {
  if (party.actor === TABLE) return localize("Card.theGM");
  return isUnseen(party) || isNameless(party) ? localize("Card.someone") : party.name;
}

/** Whether a name must stay out of what is stored for all to read. */
export function isSecret(party: Party): boolean {
  const player = game.users.find(({ isGM }) => !isGM);
  return party.hidden || (player !== undefined && asUser(player, () => isNameless(party)));
}

export function nameOfToken(token: TokenDocument.Implementation): string {
  const actor: unknown = token.actor;
  return isFateActor(actor) ? nameOf(partyOf(actor, token)) : token.name;
}

/** A linked actor plays on without its token. An unlinked one goes with it, or when the token is linked. */
export function stillHere(party: Party): FateActor | Refusal {
  const name = nameOf(party);
  const actor = actorAt(party.actor);
  if (actor) return actor;
  if (!party.actor.startsWith("Scene.") || !baseActorAt(party.actor)) return refuse("actorGone", { name });
  return refuse(tokenAt(party.token) ? "tokenLinked" : "tokenGone", { name });
}

export function checkOwned(actor: FateActor, name: string = actor.name): Refusal | undefined {
  return owns(actor) ? undefined : refuse("notOwner", { name });
}

/** An actor in a compendium can be edited, but cannot take part in play. */
export function checkInWorld(actor: FateActor): Refusal | undefined {
  return actor.pack ? refuse("notInWorld", { name: actor.name }) : undefined;
}

export function checkPlayable(actor: FateActor): Refusal | undefined {
  return checkInWorld(actor) ?? checkOwned(actor);
}

/** The party's actor, if it still exists and this user may act for it. */
export function mine(party: Party): FateActor | Refusal {
  const actor = stillHere(party);
  return isFateActor(actor) ? (checkOwned(actor, nameOf(party)) ?? actor) : actor;
}

/** A party that a command names, as it is now. Only its actor and its token are taken on the sender's word. */
export function partyAt(named: Party): Party | Refusal {
  const actor = stillHere(named);
  const token = tokenAt(named.token);
  return isRefusal(actor) ? actor : partyOf(actor, token?.actor?.uuid === actor.uuid ? token : null);
}

export function partiesAt(named: readonly Party[]): Party[] | Refusal {
  const parties = named.map(partyAt);
  if (parties.length > LIMITS.targets) return refuse("tooManyTargets", { limit: LIMITS.targets });
  return parties.find(isRefusal) ?? parties.flatMap((party) => (isRefusal(party) ? [] : [party]));
}

/** Whom the sender of a command acts for, if they may. */
export function actingFor(named: Party): { by: Party; actor: FateActor } | Refusal {
  const [by, actor] = [partyAt(named), mine(named)];
  if (isRefusal(actor)) return actor;
  return isRefusal(by) ? by : { by, actor };
}

export function partiesOf(tokens: Iterable<TokenDocument.Implementation>): Party[] | Refusal {
  const parties = new Map<string, Party>();
  for (const token of tokens) {
    const actor: unknown = token.actor;
    if (!isFateActor(actor)) return refuse("noActor", { name: token.name });
    parties.set(actor.uuid, partyOf(actor, token));
    if (parties.size > LIMITS.targets) return refuse("tooManyTargets", { limit: LIMITS.targets });
  }
  return [...parties.values()];
}

export function targetedTokens(): TokenDocument.Implementation[] {
  return [...game.user.targets].map((token) => token.document);
}

export function selectedTokens(): TokenDocument.Implementation[] {
  return canvas.tokens?.controlled.map((token) => token.document) ?? [];
}

/** Whom this user answers a card for: the selected tokens, or else their own character. */
export function actingParties(): Party[] | Refusal {
  const tokens = selectedTokens();
  const owned = game.user.isGM ? [] : game.actors.filter((actor) => actor.isOwner);
  const character: unknown = game.user.character ?? (owned.length === 1 ? owned[0] : null);
  if (tokens.length > 0) return partiesOf(tokens);
  return isFateActor(character) ? [partyOf(character)] : refuse("selectToken");
}
