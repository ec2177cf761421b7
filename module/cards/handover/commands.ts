import * as v from "valibot";
import type { FateActor } from "../../documents/actor";
import { isTakenOut } from "../../documents/fighter";
import { isGear, isNatural, isProtective, type Gear } from "../../documents/item";
import { actorAt, bearerOf, isItem, itemAt, itemsOf } from "../../documents/lookup";
import { isRefusal, refuse, type Done, type Refusal } from "../../foundry/refusal";
import { checkGM } from "../../foundry/user";
import { moveGear } from "../../gear/move";
import { actingFor, isMine, nameOf, partiesOf, partyAt, partyOf, selectedTokens, tableParty } from "../../play/parties";
import { command } from "../../play/send";
import { changeSteps, openCard, takenBy } from "../../play/steps";
import { readCard, type Opened } from "../../play/trust";
import { Id, Party, ShortText, stepsOf, typed } from "../../rules/cards/steps";
import { TABLE } from "../../rules/fate/economy";
import { given } from "../kinds";
import { HandoverStep, type HandoverData } from "./model";

export interface ItemOnOffer {
  /** The UUID that it had when it was offered. */
  item: string;
  name: string;
  quantity: number;
  /** While it is on offer, and its old owner still has it. */
  gear: Gear | null;
  claimant: Party | undefined;
  state: "open" | "delivered" | "declined" | "gone" | "lapsed";
}

export interface OpenHandover extends Opened<"handover"> {
  items: ItemOnOffer[];
}

function quantityOf(gear: Gear): number {
  return isProtective(gear) ? 1 : gear.system.quantity;
}

/** A player can give only what their own actor carries. */
function gearOf(giver: string, uuid: string): Gear | null {
  const item = itemAt(uuid);
  return item && isGear(item) && (giver === TABLE || bearerOf(item)?.uuid === giver) ? item : null;
}

/** Loot whose bearer has been deleted, as an item that is in no collection. */
function leftBehind({ by, copies }: HandoverData, uuid: string): Gear | null {
  const { source } = copies.find((copy) => copy.uuid === uuid) ?? {};
  if (!source || by.actor !== TABLE || actorAt(uuid.replace(/\.Item\.\w+$/, ""))) return null;
  const item: unknown = Reflect.construct(Item.implementation, [structuredClone(source)]);
  return isItem(item) && isGear(item) ? item : null;
}

export function readHandover(id: string): OpenHandover | Refusal {
  return given(readCard(id, "handover"), (opened) => {
    const { steps, closed } = typed(HandoverStep, opened.thread);
    const items = opened.data.items.map(({ uuid: item, name, quantity }): ItemOnOffer => {
      const claimant = stepsOf(steps, "claim").find((step) => step.item === item)?.by;
      const known = { item, name, quantity, claimant, gear: null };
      if (claimant) return { ...known, state: "delivered" };
      if (stepsOf(steps, "decline").length > 0) return { ...known, state: "declined" };
      const gear = !closed && (gearOf(opened.data.by.actor, item) ?? leftBehind(opened.data, item));
      if (!gear) return { ...known, state: closed ? "lapsed" : "gone" };
      return { ...known, gear, name: gear.name, quantity: quantityOf(gear), state: "open" };
    });
    return { ...opened, items };
  });
}

function listing(gear: readonly Gear[]): HandoverData["items"] {
  return gear.map((item) => ({ uuid: item.uuid, name: item.name, quantity: quantityOf(item) }));
}

const sendGift = command("offerGear", { id: Id, by: Party, item: ShortText, recipient: Party }, (sent, writes) =>
  given(actingFor(sent.by), ({ by }) =>
    given(partyAt(sent.recipient), (recipient) => {
      const gear = gearOf(by.actor, sent.item);
      if (!gear) return refuse("dropGone");
      return openCard(writes, { id: sent.id, type: "handover", by, system: { recipient, items: listing([gear]) } });
    }),
  ),
);

export async function offerGear(gear: Gear, recipient: FateActor): Promise<Done> {
  const giver = bearerOf(gear);
  if (!giver) return refuse("notCarried", { name: gear.name });
  return sendGift({ id: foundry.utils.randomID(), by: partyOf(giver), item: gear.uuid, recipient: partyOf(recipient) });
}

/** A mob has one set of gear, and keeps what it has equipped while any member stands. */
function lootOf(actor: FateActor): Gear[] {
  const inUse = actor.is("mob") && actor.system.size > 1 && !isTakenOut(actor);
  return itemsOf(actor)
    .filter(isGear)
    .filter(({ system }) => !(inUse && system.equipped))
    .filter((gear) => !isNatural(gear));
}

const sendLoot = command("loot", { id: Id, actors: v.array(ShortText) }, ({ id, actors }, writes) => {
  const looted = actors.flatMap((uuid) => actorAt(uuid) ?? []);
  const gear = looted.flatMap(lootOf);
  const isHeld = looted.some((actor) => itemsOf(actor).some((item) => isGear(item) && !isNatural(item)));
  if (gear.length === 0) return checkGM() ?? refuse(isHeld ? "lootInUse" : "noLoot");
  const system = { items: listing(gear), copies: gear.map((item) => ({ uuid: item.uuid, source: item.toObject() })) };
  return checkGM() ?? openCard(writes, { id, type: "handover", by: tableParty(), system });
});

export async function postLoot(tokens = selectedTokens()): Promise<Done> {
  const parties = checkGM() ?? partiesOf(tokens);
  if (isRefusal(parties)) return parties;
  if (parties.length === 0) return refuse("selectToken");
  return sendLoot({ id: foundry.utils.randomID(), actors: parties.map(({ actor }) => actor) });
}

/** The gear arrives stowed. */
export const claimGear = command(
  "claim",
  { card: Id, item: ShortText, by: Party },
  ({ card: id, item, by: named }, writes) =>
    given(readHandover(id), ({ card, data, items }) =>
      given(actingFor(named), ({ by, actor }) => {
        const offered = items.find((candidate) => candidate.item === item);
        if (!offered || offered.claimant?.actor === by.actor) return undefined;
        if (offered.state === "lapsed") return refuse("closed");
        if (!offered.gear) return refuse("itemGone", { name: offered.name });
        if (data.recipient.actor && data.recipient.actor !== by.actor)
          return refuse("notOwner", { name: nameOf(data.recipient) });
        if (bearerOf(offered.gear) === actor) return refuse("hasItAlready", { name: by.name });
        moveGear(writes, offered.gear, actor, false, item);
        return changeSteps(writes, card, { add: [{ ...takenBy(by), kind: "claim", item }] });
      }),
    ),
);

export const declineGift = command("decline", { card: Id }, ({ card: id }, writes) =>
  given(readHandover(id), ({ card, data, items: [gift] }) => {
    const by = isMine(data.recipient.actor) ? data.recipient : data.by;
    if (!isMine(by.actor) || !data.recipient.actor) return refuse("notOwner", { name: nameOf(by) });
    if (gift?.state === "delivered") return refuse("answeredMeanwhile");
    return gift?.state === "open"
      ? changeSteps(writes, card, { add: [{ ...takenBy(by), kind: "decline" }] })
      : undefined;
  }),
);
