import { bearerOf } from "../../documents/lookup";
import { isProtective } from "../../documents/item";
import type { OpenHandover, OpenLot } from "../../flows/gear/lots";
import { isMine, nameOf, NOBODY } from "../../flows/parties";
import { partyBehind } from "../../flows/threads/read";
import { currentRuleset } from "../../foundry/settings";
import { icon } from "../../foundry/system";
import { say } from "../../foundry/words";
import { control, controlsFor, watching, type View } from "./control";

function lotView({ data: { by, recipient } }: OpenHandover, { item, name, gear, claim, state }: OpenLot): object {
  const gift = recipient.actor !== "";
  const open = state === "open";
  const wear = gear && isProtective(gear) ? currentRuleset().stateOf(gear.system.protection) : "usable";
  const claimant = nameOf(partyBehind(claim?.id ?? "") ?? NOBODY);
  return {
    name,
    img: gear?.img,
    broken: wear !== "usable" && say(`GearState.${wear}`),
    status: open ? "" : say(`Handover.${state}`, { name: claimant }),
    controls: controlsFor(
      recipient,
      open &&
        (!gift || isMine(recipient.actor)) &&
        control(gift ? "acceptGift" : "claim", { value: item, primary: gift }),
      open && gift && (isMine(recipient.actor) ? control("declineGift") : isMine(by.actor) && control("withdrawGift")),
    ),
  };
}

export function handoverView(handover: OpenHandover): View {
  const { data, lots } = handover;
  const gift = data.recipient.actor !== "";
  const context = {
    title: say(gift ? "Handover.gift" : "Handover.loot"),
    img: icon("open-treasure-chest"),
    subtitle: gift
      ? say("Handover.offers", { giver: nameOf(data.by), recipient: nameOf(data.recipient) })
      : say("Handover.howToClaim"),
    lots: lots.map((lot) => lotView(handover, lot)),
  };
  const holders = lots.flatMap(({ gear, claim }) => [(gear && bearerOf(gear)?.uuid) ?? "", claim?.actor ?? ""]);
  return { template: "notice", context, watches: [...watching(data.by, data.recipient), ...holders] };
}
