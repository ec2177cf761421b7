import { checkSaved, report, type Done } from "../foundry/refusal";
import { SYSTEM_ID } from "../foundry/system";
import { FATE_POINT_BAR } from "./bars";

type PlacedToken = TokenDocument.Implementation;

class SunderToken extends TokenDocument {
  /** Foundry lets only a stored value be edited. The actor's `modifyTokenAttribute` stores this one. */
  override getBarAttribute(
    barName: string,
    options?: TokenDocument.GetBarAttributeOptions,
  ): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(barName, options);
    return bar?.attribute === FATE_POINT_BAR ? { ...bar, editable: true } : bar;
  }
}

export function placedTokens(): PlacedToken[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.contents);
}

/** In a scene with token vision, a player whose token has no sight sees nothing. */
export function withoutSight(): { actors: Actor.Implementation[]; tokens: PlacedToken[] } {
  return {
    actors: game.actors.filter((actor) => actor.is("character") && !actor.prototypeToken.sight.enabled),
    tokens: placedTokens().filter((token) => !token.sight.enabled && token.baseActor?.type === "character"),
  };
}

/** One write for each scene. */
export async function updateTokens(
  tokens: readonly PlacedToken[],
  change: (token: PlacedToken) => TokenDocument.UpdateData,
): Promise<Done> {
  let written = 0;
  for (const scene of new Set(tokens.map(({ parent }) => parent))) {
    const updates = tokens
      .filter(({ parent }) => parent === scene)
      .map((token) => ({ ...change(token), _id: token.id }));
    written += (await scene?.updateEmbeddedDocuments("Token", updates))?.length ?? 0;
  }
  return checkSaved(written === tokens.length);
}

/** Cards go by a token's name. One that bore its actor's name takes the new one, and keeps its number. */
function renameTokens(actor: Actor.Implementation, former: string): Promise<Done> {
  const tokens = actor.token ? [actor.token] : placedTokens().filter(({ actorId }) => actorId === actor.id);
  const namesakes = tokens.filter(({ name }) => name === former || name.replace(/ \(\d+\)$/, "") === former);
  const renamed = ({ name }: PlacedToken): string => actor.name + name.slice(former.length);
  return updateTokens(
    namesakes.filter((token) => renamed(token) !== token.name),
    (token) => ({ name: renamed(token) }),
  );
}

export function registerTokens(): void {
  CONFIG.Token.documentClass = SunderToken;
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    if (!changes.name || changes.name === actor.name) return;
    Object.assign(options, { [SYSTEM_ID]: { formerName: actor.name } });
    const namedApart =
      actor.prototypeToken.name !== actor.name || foundry.utils.hasProperty(changes, "prototypeToken.name");
    if (!actor.isToken && !namedApart) foundry.utils.mergeObject(changes, { prototypeToken: { name: changes.name } });
  });
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const former: unknown = foundry.utils.getProperty(options, `${SYSTEM_ID}.formerName`);
    if (typeof former === "string" && userId === game.user.id && !actor.pack) void report(renameTokens(actor, former));
  });
}
