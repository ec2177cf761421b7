import type { Gear } from "../../documents/item";
import { bearerOf } from "../../documents/lookup";
import { receiveItem } from "../../flows/gear/receive";
import { refuse } from "../../foundry/refusal";
import { ask, numberOf } from "./ask";
import { playerCharacters } from "./options";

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
