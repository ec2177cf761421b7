import { checkStanding } from "../cards/attack/read";
import { needsReloading } from "../documents/attacks";
import { definesAttack } from "../documents/item";
import { bearerOf, itemAt } from "../documents/lookup";
import { phrase } from "../foundry/phrases";
import { refuse } from "../foundry/refusal";
import { checkOwned, partyOf } from "../play/parties";
import { command } from "../play/send";
import { messageFrom } from "../play/steps";
import { ShortText } from "../rules/cards/steps";

/** It is the wielder's action, and so it is told in the chat and ends full defence. */
export const reload = command("reload", { item: ShortText }, ({ item: uuid }, writes) => {
  const item = itemAt(uuid);
  const actor = item && bearerOf(item);
  if (!item || !actor || !definesAttack(item)) return refuse("entryGone");
  if (!needsReloading(item)) return undefined;
  writes.system(item).fired = 0;
  writes.system(actor).fullDefence = false;
  const by = partyOf(actor);
  const content = `<p>${phrase("Attack.reloads", { weapon: item.name })}</p>`;
  if (!by.hidden) writes.create("ChatMessage", { ...messageFrom(by), content });
  return checkOwned(actor) ?? checkStanding(by);
});
