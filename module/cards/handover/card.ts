import { isFateActor, type FateActor } from "../../documents/actor";
import { isProtective } from "../../documents/item";
import { actorAt, bearerOf } from "../../documents/lookup";
import { isRefusal, refuse, type Done } from "../../foundry/refusal";
import { currentRuleset } from "../../foundry/settings";
import { icon } from "../../foundry/system";
import { localize } from "../../foundry/words";
import { actingParties, isMine, nameOf, NOBODY } from "../../play/parties";
import { factsFor } from "../../sheets/gear";
import type { CardKind } from "../kinds";
import { control, controlsFor, viewOr, watching, type CardContext, type Press, type Prompt, type View } from "../view";
import { claimGear, declineGift, readHandover, type ItemOnOffer, type OpenHandover } from "./commands";
import { HandoverData } from "./model";

interface ItemView extends Prompt {
  name: string;
  img: string | null | undefined;
  broken: string | false;
  status: string;
  facts: string;
}

interface HandoverContext extends CardContext {
  items: ItemView[];
}

function ownCharacter(): FateActor | null {
  const character: unknown = game.user.character;
  return isFateActor(character) ? character : null;
}

function offeredItemView(
  { data: { by, recipient } }: OpenHandover,
  { item, name, quantity, gear, claimant, state }: ItemOnOffer,
): ItemView {
  const gift = recipient.actor !== "";
  const open = state === "open";
  const wear = gear && isProtective(gear) ? currentRuleset().stateOf(gear.system.protection) : "usable";

  return {
    name: quantity === 1 ? name : localize("Handover.several", { name, quantity }),
    img: gear?.img,
    facts: gear ? factsFor(gear, actorAt(recipient.actor) ?? ownCharacter()).join(" · ") : "",
    broken: wear !== "usable" && localize(`GearState.${wear}`),
    status: open ? "" : localize(`Handover.${state}`, { name: nameOf(claimant ?? NOBODY) }),
    controls: controlsFor(
      recipient,
      open &&
        (!gift || isMine(recipient.actor)) &&
        control(gift ? "acceptGift" : "claim", { value: item, primary: gift }),
      open && gift && (isMine(recipient.actor) ? control("declineGift") : isMine(by.actor) && control("withdrawGift")),
    ),
  };
}

function handoverView(handover: OpenHandover): View {
  const { data, items } = handover;
  const gift = data.recipient.actor !== "";
  const context: HandoverContext = {
    title: localize(gift ? "Handover.gift" : "Handover.loot"),
    img: icon("open-treasure-chest"),
    subtitle: gift
      ? localize("Handover.offers", { giver: nameOf(data.by), recipient: nameOf(data.recipient) })
      : localize("Handover.howToClaim"),
    items: items.map((item) => offeredItemView(handover, item)),
  };
  const holders = items.flatMap(({ gear }) => (gear && bearerOf(gear)?.uuid) ?? []);
  return { template: "notice", context, watches: [...watching(true, data.by, data.recipient), ...holders] };
}

function claimForSelected({ id, value }: Press): Done | Promise<Done> {
  const parties = actingParties();
  if (isRefusal(parties)) return parties;
  return parties[0] && parties.length === 1
    ? claimGear({ card: id, item: value, by: parties[0] })
    : refuse("selectOneToken");
}

function acceptGift({ id, value }: Press): Done | Promise<Done> {
  const handover = readHandover(id);
  return isRefusal(handover) ? handover : claimGear({ card: id, item: value, by: handover.data.recipient });
}

export const handoverCard = {
  model: HandoverData,
  view: (id): View => viewOr(readHandover(id), handoverView),

  actions: {
    acceptGift,
    claim: claimForSelected,
    declineGift: ({ id }) => declineGift({ card: id }),
    withdrawGift: ({ id }) => declineGift({ card: id }),
  },
} satisfies CardKind;
