import { playerCharacters } from "../cards/dialog-parts";
import { offerGear } from "../cards/handover/commands";
import { worldNameOf, type FateActor } from "../documents/actor";
import { isGear, isNatural, type Gear, type SunderItem } from "../documents/item";
import { bearerOf, itemsOf, skillsOf } from "../documents/lookup";
import { localName } from "../documents/stock-names";
import { ask, numberOf } from "../foundry/dialogs";
import { phrase } from "../foundry/phrases";
import { enqueue } from "../foundry/queue";
import { notify, refuse, type Done } from "../foundry/refusal";
import { gmIds } from "../foundry/user";
import { partyOf } from "../play/parties";
import { messageFrom } from "../play/steps";
import { fitsOn, passGear } from "./move";

/** A second copy of a skill adds nothing, and one of a stunt or a paid extra would cost refresh twice. */
export function heldAlready(actor: FateActor, item: SunderItem): SunderItem | undefined {
  if (item.is("skill")) return skillsOf(actor).find((skill) => skill.system.key === item.system.key);
  const once = item.is("stunt") || (item.is("extra") && item.system.cost > 0);
  return once ? itemsOf(actor).find(({ type, name }) => type === item.type && name === localName(item)) : undefined;
}

async function copyTo(actor: FateActor, item: SunderItem, equipped: boolean): Promise<Done> {
  const known = heldAlready(actor, item);
  if (known) return refuse("hasSkill", { name: actor.name, skill: known.name });
  const source = item.pack && !item.parent ? game.items.fromCompendium(item) : item.toObject();
  const name = item.is("skill") ? worldNameOf(item) : item.name;
  const data = foundry.utils.mergeObject(source, { name, folder: null, system: isGear(item) ? { equipped } : {} });
  return (await actor.createEmbeddedDocuments("Item", [data]))?.length ? undefined : refuse("notSaved");
}

/**
 * An item dropped on an actor. Gear from another of one's own actors moves, with its wear, and gear dropped on someone
 * else's character is offered to them. Anything else is copied. Gear is equipped if its place is free.
 */
export function receiveItem(actor: FateActor, item: SunderItem, { copy = false } = {}): Promise<Done> {
  const giver = item.pack ? null : bearerOf(item);
  // A part of the body is copied, as a stunt is.
  const moving = !copy && !isNatural(item) && !actor.pack && giver && isGear(item) ? { giver, gear: item } : null;
  const name = actor.pack ? actor.name : partyOf(actor).name;
  return enqueue(actor.uuid, async () => {
    if (giver?.uuid === actor.uuid) return undefined;
    if (moving && !moving.giver.isOwner) return refuse("notOwner", { name: moving.giver.name });
    if (!actor.isOwner)
      return moving && actor.is("character") ? offerGear(moving.gear, actor) : refuse("notOwner", { name });

    if (moving) return passGear({ item: item.uuid, name: item.name, to: actor.uuid });
    const equipped = isGear(item) && fitsOn(actor, item);
    const refusal = await copyTo(actor, item, equipped);
    const stowed = isGear(item) && !equipped;
    if (!refusal) notify("info", stowed ? "Notice.receivedStowed" : "Notice.received", { name, item: localName(item) });
    if (!refusal) await tellOfTaking(actor, item);
    return refusal;
  });
}

/** The keyboard's way to do what dragging gear onto another character does. */
export async function askGift(gear: Gear): Promise<unknown> {
  const others = playerCharacters().filter((actor) => actor !== bearerOf(gear));
  if (others.length === 0) return refuse("noRecipient");
  const recipients = others.map(({ name }, value) => ({ value, label: name }));
  const answers = await ask({
    title: "Handover.give",
    confirm: "Handover.give",
    template: "dialogs/gift",
    context: { heading: gear.name, recipients },
  });
  const recipient = answers && others[numberOf(answers, "recipient") ?? 0];
  return recipient && receiveItem(recipient, gear);
}

/** One quiet line for the GM, so that a broken shield is not replaced unseen. */
export async function tellOfTaking(actor: FateActor, item: SunderItem): Promise<void> {
  if (game.user.isGM || actor.pack || !isGear(item)) return;
  const content = `<p>${phrase("Notice.took", { name: actor.name, item: localName(item) })}</p>`;
  await ChatMessage.create({ ...messageFrom(partyOf(actor)), content, whisper: gmIds() });
}
