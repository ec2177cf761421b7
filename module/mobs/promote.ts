import * as v from "valibot";
import type { Mob } from "../documents/actor";
import { isTakenOut } from "../documents/fighter";
import { isGear } from "../documents/item";
import { actorAt, itemsOf, tokenAt } from "../documents/lookup";
import { refuse, type Done } from "../foundry/refusal";
import { icon, SYSTEM_ID } from "../foundry/system";
import { checkGM } from "../foundry/user";
import { localize } from "../foundry/words";
import { damageStateOf, setDamageState } from "../play/damage";
import { partyOf } from "../play/parties";
import { command } from "../play/send";
import type { Writes } from "../play/writes";
import { zonesOn } from "../play/zones";
import { ShortText } from "../rules/cards/steps";
import { nextInLine } from "../rules/damage-state";

type Token = TokenDocument.Implementation;

const NEIGHBOURS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** A mob's token shows a crowd, and may cover several squares. */
const ONE_FIGURE = { texture: { src: icon("barbute") }, width: 1, height: 1 };

/** The member takes a copy of the equipped gear. What is stowed is there once, and stays with the mob while there is one. */
function npcData(mob: Mob, name: string, alone: boolean): Omit<Actor.CreateData, "name" | "type"> {
  const { img, prototypeToken } = mob.toObject();
  const { grade, boxes, size, routed, fallen, conceded, fullDefence, passingAspects, freeInvokes, ...own } =
    mob.system.toObject();
  const items = itemsOf(mob).filter((item) => alone || !isGear(item) || item.system.equipped);
  return {
    img: alone ? img : icon("barbute"),
    folder: mob.folder?.id ?? null,
    prototypeToken: { ...prototypeToken, ...(!alone && ONE_FIGURE), name, actorLink: true, appendNumber: false },
    system: { ...own, ...(alone && { passingAspects, freeInvokes }) },
    items: items.map((item) => item.toObject()),
  };
}

function closeRanks(writes: Writes, mob: Mob): void {
  setDamageState(writes, mob, nextInLine(damageStateOf(mob)));
  writes.system(mob).size -= 1;
}

/** A mob of one has nobody left. Its token goes; an actor in the sidebar stays, with none standing and no gear. */
function disband(writes: Writes, mob: Mob): void {
  if (mob.token) return writes.delete(mob.token);
  writes.system(mob).fallen = 1;
  for (const gear of itemsOf(mob).filter(isGear)) writes.delete(gear);
}

function placeBeside(token: Token, scene: Scene.Implementation): { x: number; y: number } {
  const { size } = scene.grid;
  const places = NEIGHBOURS.map(([across, down]) => ({
    x: token.x + across * token.width * size,
    y: token.y + down * token.height * size,
  }));
  const covers = (other: Token, { x, y }: { x: number; y: number }): boolean =>
    Math.max(x, other.x) < Math.min(x + token.width * size, other.x + other.width * size) &&
    Math.max(y, other.y) < Math.min(y + token.height * size, other.y + other.height * size);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const isOnMap = ({ x, y }: { x: number; y: number }): boolean =>
    x >= sceneX && y >= sceneY && x + size <= sceneX + sceneWidth && y + size <= sceneY + sceneHeight;
  const staysInZone = (place: { x: number; y: number }): boolean =>
    zonesOn(scene).every((zone) => {
      const moved = { ...place, elevation: token.elevation, width: 1, height: 1 };
      return token.testInsideRegion(zone) === token.testInsideRegion(zone, moved);
    });
  const fits = places.filter((place) => isOnMap(place) && staysInZone(place));
  return fits.find((place) => !scene.tokens.some((other) => covers(other, place))) ?? { x: token.x, y: token.y };
}

/** The new token joins any combat that the mob's is in. */
function enter(writes: Writes, mob: Mob, alone: boolean, actorId: string, name: string): void {
  const token = tokenAt(partyOf(mob).token);
  const scene = token?.parent;
  if (!token || !scene) return;
  const { _id, delta, ...look } = token.toObject();
  const [tokenId, place] = [foundry.utils.randomID(), alone && mob.token ? {} : placeBeside(token, scene)];
  writes.create(
    `${scene.uuid}.Token`,
    { ...look, ...(!alone && ONE_FIGURE), ...place, name, actorId, actorLink: true },
    tokenId,
  );
  const { combatant } = token;
  if (!combatant?.parent) return;
  // Just before the mob, so that it has had its turn in this round if the mob has.
  const { ties = [0, 0], acted = 0 } = combatant.flags[SYSTEM_ID] ?? {};
  const flags = { [SYSTEM_ID]: { acted, ties: [ties[0] ?? 0, (ties[1] ?? 0) + 0.5] } };
  const { initiative, hidden } = combatant;
  writes.create(`${combatant.parent.uuid}.Combatant`, {
    tokenId,
    sceneId: scene.id,
    actorId,
    hidden,
    initiative,
    flags,
  });
}

/** Numbered as Foundry numbers tokens, if a named NPC has it already. */
function unusedName(wanted: string): string {
  const taken = new Set(game.actors.filter((actor) => actor.is("npc")).map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
  return name;
}

/** The member in front becomes a named NPC. The counts are those that the sender saw, so a double click promotes one. */
const sendPromotion = command("promote", { mob: ShortText, size: v.number(), fallen: v.number() }, (sent, writes) => {
  const mob = actorAt(sent.mob);
  if (checkGM() || !mob?.is("mob") || mob.system.size !== sent.size) return checkGM();
  if (isTakenOut(mob))
    return sent.fallen === mob.system.fallen ? refuse("noneStanding", { name: mob.name }) : undefined;
  const alone = sent.size === 1;
  const known = (mob.token?.name ?? mob.name).replace(/ \(\d+\)$/, "");
  const [id, name] = [foundry.utils.randomID(), unusedName(alone ? known : localize("Mob.oneOf", { name: known }))];
  writes.create("Actor", { ...npcData(mob, name, alone), name, type: "npc" }, id);
  enter(writes, mob, alone, id, name);
  (alone ? disband : closeRanks)(writes, mob);
  return void writes.tell("Mob.promoted", { name });
});

export function promote({ uuid, system: { size, fallen } }: Mob): Promise<Done> {
  return sendPromotion({ mob: uuid, size, fallen });
}
