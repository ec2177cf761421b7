import { isFateActor, type FateActor } from "../documents/actor";
import { isTakenOut } from "../documents/fighter";
import { tokenAt } from "../documents/lookup";
import { SYSTEM_ID } from "../foundry/system";
import type { Party } from "../rules/cards/steps";
import type { PassingAspect } from "../rules/fate/economy";

/** A region that the GM has marked. On v14 a template is a region too, so not every region is one. */
export type Zone = RegionDocument.Implementation;

export function isZone(region: RegionDocument.Implementation): boolean {
  return region.getFlag(SYSTEM_ID, "zone") === true;
}

export function zonesOn(scene: Scene.Implementation | null | undefined): Zone[] {
  return scene?.regions.filter(isZone) ?? [];
}

/** Null once the region is deleted or is no longer marked. Its aspects are then the scene's. */
export function zoneAt(uuid: string | undefined): Zone | null {
  if (!uuid) return null;
  const [, scene = "", , id = ""] = uuid.split(".");
  const region = game.scenes.get(scene)?.regions.get(id);
  return region && isZone(region) ? region : null;
}

/** Foundry's own list of a region's tokens fills some time after the region is made, so each token is tested. */
export function tokensIn(zone: Zone): TokenDocument.Implementation[] {
  return zone.parent?.tokens.filter((token) => token.testInsideRegion(zone) && isFateActor(token.actor)) ?? [];
}

export function zonesOf({ token: uuid }: Pick<Party, "token">): Zone[] {
  const token = tokenAt(uuid);
  return token ? zonesOn(token.parent).filter((zone) => token.testInsideRegion(zone)) : [];
}

/** Whether an aspect belongs to a zone that this party stands in. */
export function isAround(party: Pick<Party, "token">, aspect: Pick<PassingAspect, "zone">): boolean {
  const zone = zoneAt(aspect.zone);
  return zone !== null && zonesOf(party).includes(zone);
}

/** Whether an aspect is kept with some other map than this one, or is in one of its zones. That map may be gone. */
export function isOnAnotherMap(
  { map, zone }: Pick<PassingAspect, "map" | "zone">,
  scene: Scene.Implementation | undefined,
): boolean {
  const own = map || zone?.split(".")[1];
  return Boolean(own) && own !== scene?.id;
}

/** Those in a zone that this user can see on the map. */
export function seenIn(zone: Zone): TokenDocument.Implementation[] {
  return tokensIn(zone).filter(
    (token) => game.user.isGM || (!token.hidden && (token.object?.visible ?? token.isOwner)),
  );
}

/** Whom a blast meets: everyone there who is standing, but for the attacker. */
export function caughtIn(zone: Zone, attacker: FateActor): TokenDocument.Implementation[] {
  return tokensIn(zone).filter(({ actor }) => isFateActor(actor) && actor !== attacker && !isTakenOut(actor));
}
