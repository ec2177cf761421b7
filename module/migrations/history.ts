import type { FateActor } from "../documents/actor";
import { inheritedTracks } from "../documents/body";
import { woundTrackOf } from "../documents/fighter";
import { everyActor, itemAt, unlinkedTokens } from "../documents/lookup";
import { worldSettings } from "../foundry/settings";
import { SYSTEM_ID } from "../foundry/system";
import { gmIds } from "../foundry/user";
import { changeType } from "../foundry/versions";
import { isCard, isOfType, postedAt, type Card, type Message } from "../play/cards";
import { table } from "../play/holders";
import { PREPARED, preparedIn, withMaps, withoutMaps } from "../play/maps";
import { zoneAt, zonesOn } from "../play/zones";
import { makerOf, type Transfer } from "../rules/cards/transfers";
import { TABLE, type PassingAspect } from "../rules/fate/economy";
import { storedAt, type Stored } from "../rules/stored";
import { outlineOf, ZONE_COLOURS } from "../table/outlines";
import { each, goesOn, migrateDocument, migrateToken, type Pass } from "./documents";
import { ledgerIn, transferFor } from "./ledgers";
import { resave, type Migration } from "./migration";
import { counted, STEP_TYPES, stepsFor, type OldCard } from "./old-cards";
import { runMigrations } from "./runner";

function tableAsStored(): Stored {
  const { value = "{}" } = storedAt(worldSettings().find(({ key }) => key === `${SYSTEM_ID}.table`)?._source);
  return storedAt(JSON.parse(String(value)));
}

/** Every ledger entry that a card made, by that card's id. A token's actor inherits its base's, which are not its own. */
function bookedByCard(): Map<string, OldCard["booked"]> {
  const ledgerOf = (actor: unknown): ReturnType<typeof ledgerIn> =>
    ledgerIn(storedAt(actor, "_source", "system", "former"));
  const ledgers = everyActor().map((actor) => ({
    holder: actor.uuid,
    own: ledgerOf(actor),
    base: ledgerOf(actor.token?.baseActor),
  }));
  const booked = new Map<string, OldCard["booked"]>();
  for (const { holder, own, base } of [
    { holder: TABLE, own: ledgerIn(tableAsStored()), base: ledgerIn({}) },
    ...ledgers,
  ]) {
    for (const [id, { thread, account, change, refused = false }] of Object.entries(own.entries)) {
      const entry = { id, refused, transfers: change === 0 ? [] : transferFor(holder, account, change) };
      if (!(id in base.entries)) booked.set(thread, [...(booked.get(thread) ?? []), entry]);
    }
  }
  return booked;
}

/** Format 1 did not count conflicts. It closed cards by the time at which they were posted. */
function countsOf(card: Card, stored: Stored): Record<"conflict" | "scene", number> {
  const { conflict, scene } = card.system;
  if (storedAt(card._source, "system", "former", "record").state === "closed") return { conflict: 0, scene: 0 };
  const lastedTheSession = isOfType(card, "compel") || isOfType(card, "handover");
  const closedThrough = lastedTheSession ? ledgerIn(stored).foldedThrough : Number(stored.closedThrough ?? 0);
  return conflict === 0 && postedAt(card) > closedThrough
    ? { conflict: table().conflict, scene: table().scene }
    : { conflict, scene };
}

/** What the card has moved so far. The writer's review then moves whatever was still waiting for a GM. */
function transfersOf({ card, booked, closed }: OldCard, steps: Stored[]): Transfer[] {
  const wanted = card.system.assess({ id: card.id ?? "", steps, movedOn: [], closed }).transfers;
  if (closed) return [];
  if (storedAt(card._source, "system", "former", "record").state === "settled") return wanted;
  const consequences = steps.flatMap((step) => storedAt(step, "damage").consequences ?? []);
  const inLedgers = booked.flatMap(({ transfers }) => transfers);
  return [
    ...inLedgers.map((each) =>
      each.kind === "invokes" && each.change > 0 ? { ...makerOf(wanted, each), ...each } : each,
    ),
    ...wanted.filter((each) => each.kind === "invokes" && each.change > 0 && consequences.includes(each.of)),
  ];
}

function cardSystem(old: OldCard, counts: object, later: readonly Card[]): Stored {
  const { card } = old;
  const { former, ...system } = storedAt(card.toObject(), "system");
  const { skill: key = "", addends } = storedAt(former, "bonus");
  const { label: name = "", key: nameKey = "" } = storedAt(Array.isArray(addends) ? addends[0] : null);
  const kept = { ...system, ...counts, ...(isOfType(card, "check") && { skill: { key, name, nameKey } }) };
  try {
    const steps = stepsFor(old);
    const movedOn = old.closed
      ? []
      : [...new Set(later.filter(({ isRoll }) => isRoll).map((each) => each.system.by.actor))];
    return { ...kept, steps, movedOn, transfers: transfersOf(old, steps), status: counted(card) ? "open" : "void" };
  } catch {
    // A player can post anything, and that must not hold the world back.
    return { ...kept, status: "void" };
  }
}

/** Format 1 told each outcome in a message of its own, in finished sentences. Those become plain messages. */
function sentencesIn(message: Message): string {
  const { lines } = storedAt(message._source, "system");
  const told = Array.isArray(lines) && counted(message) ? lines.map((line) => String(storedAt(line).text)) : [];
  return told.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");
}

/** Moves each card's steps into it, and deletes their messages. */
async function gatherSteps(pass: Pass): Promise<void> {
  const messages: Message[] = game.messages.contents.toSorted((a, b) => postedAt(a) - postedAt(b));
  const steps = messages.filter(({ type }) => STEP_TYPES.includes(type));
  const byCard = new Map<unknown, Message[]>();
  for (const step of steps) {
    const { thread } = storedAt(step._source, "system");
    byCard.set(thread, [...(byCard.get(thread) ?? []), step]);
  }
  const [cards, booked, stored] = [messages.filter(isCard), bookedByCard(), tableAsStored()];
  await each(pass, cards, (card) => {
    const counts = countsOf(card, stored);
    const closed = counts[card.system.lasts] < table()[card.system.lasts];
    const old = { card, closed, messages: byCard.get(card.id) ?? [], booked: booked.get(card.id ?? "") ?? [] };
    return migrateDocument(pass, card, () =>
      cardSystem(old, counts, closed ? [] : cards.slice(cards.indexOf(card) + 1)),
    );
  });
  if (pass.failures.length > 0 || !goesOn(pass)) return;
  const told = steps.filter(sentencesIn);
  await each(pass, told, async (message) => {
    const { hidden } = storedAt(message._source, "system", "by");
    const whisper = hidden ? gmIds() : [];
    await message.update({ content: sentencesIn(message), whisper });
    await changeType(message, "base", {});
  });
  await ChatMessage.deleteDocuments(steps.flatMap((message) => (told.includes(message) ? [] : (message.id ?? []))));
}

/** A hit on an unlinked token took two writes, and a move of gear three. One that was cut off is finished. */
async function finishWrites(actor: FateActor): Promise<void> {
  const { id: wearId, gear } = storedAt(actor.isToken ? actor._source : null, "system", "former", "wear");
  const pieces = (Array.isArray(gear) ? gear : []).map((piece) => storedAt(piece));
  const unworn = pieces.flatMap(({ id, ...system }) => {
    const item = actor.items.get(String(id));
    return item && storedAt(item._source, "system", "former").wearId !== wearId ? [{ _id: item.id, system }] : [];
  });
  if (unworn.length > 0) await actor.updateEmbeddedDocuments("Item", unworn);
  for (const copy of actor.items.contents) {
    const original = itemAt(String(storedAt(copy.flags, SYSTEM_ID, "arriving").from));
    if (storedAt(original?.flags, SYSTEM_ID, "leaving")[copy.id ?? ""] === actor.uuid) await original?.delete();
  }
}

function withoutFormer({ former, ...system }: Stored): Stored {
  return system;
}

/** Zones were laid out as visible regions, which Foundry draws in stripes. */
async function outlineZones(scene: Scene.Implementation): Promise<void> {
  const { ALWAYS, LAYER } = CONST.REGION_VISIBILITY;
  const striped = zonesOn(scene).filter(
    ({ visibility, _source }) => visibility === ALWAYS && ZONE_COLOURS.includes(String(_source.color)),
  );
  for (const zone of striped) {
    const isOutlined = scene.drawings.some((drawing) => drawing.getFlag(SYSTEM_ID, "outline") === zone.id);
    if (!isOutlined) await scene.createEmbeddedDocuments("Drawing", [outlineOf(zone)]);
    await zone.update({ visibility: LAYER });
  }
}

/** An actor's own copy of one of the world's tracks gave it wound boxes. It keeps as many. */
async function keepWoundBoxes(actor: FateActor): Promise<void> {
  const own = woundTrackOf(actor);
  if (own && actor.system.woundBoxes === null && inheritedTracks(actor).some(({ id }) => id === own.id))
    await actor.update({ system: { woundBoxes: own.boxes.length } });
}

/** Whatever was a missile in one hand and spent its quantity counted as thrown. A pistol no longer does. */
function withThrown(system: Stored): Stored {
  const attack = storedAt(system, "attack");
  const isThrown = attack.range === "missile" && Number(attack.spends) > 0 && system.grip !== "two";
  return isThrown && storedAt(system, "wounds").maximum === null
    ? { ...system, attack: { ...attack, thrown: true } }
    : system;
}

/** The aspects of a zone were the table's. Each goes to its map. */
async function moveZoneAspects(): Promise<void> {
  const draft = structuredClone(withMaps(table().toObject()));
  const placed = Object.values<PassingAspect>(draft.passingAspects).filter(
    ({ kind, zone }) => kind === "situation" && zoneAt(zone),
  );
  for (const aspect of placed) aspect.map = zoneAt(aspect.zone)?.parent?.id ?? "";
  if (placed.length === 0) return;
  // A run that was cut short has left some on both.
  draft.freeInvokes = [...new Map(draft.freeInvokes.map((row) => [row.aspect, row])).values()];
  for (const scene of game.scenes.filter(({ id }) => placed.some(({ map }) => map === id)))
    await scene.update(foundry.utils.expandObject({ [PREPARED]: preparedIn(draft, scene) }));
  await game.settings.set(SYSTEM_ID, "table", withoutMaps(draft));
}

/** Cards come first, and then tokens, since both need what the actors held. */
async function toOneWriter(pass: Pass): Promise<void> {
  await gatherSteps(pass);
  if (pass.failures.length > 0) return;
  for (const actor of everyActor()) await finishWrites(actor);
  for (const scene of game.scenes.contents) await outlineZones(scene);
  for (const actor of everyActor()) await keepWoundBoxes(actor);
  await each(pass, unlinkedTokens(), (token) => migrateToken(pass, token, true));
  if (pass.failures.length === 0 && goesOn(pass)) await moveZoneAspects();
}

/** Oldest first. docs/data.md says how to add one. Format 3 is reached from format 1 and from format 2 alike. */
export const MIGRATIONS: readonly Migration[] = [
  {
    version: 3,
    world: toOneWriter,
    settings: { table: resave },
    Actor: { character: withoutFormer, npc: withoutFormer, mob: withoutFormer },
    Item: { weapon: withThrown },
  },
];

export function migrateWorld(): Promise<void> {
  return runMigrations(MIGRATIONS);
}
