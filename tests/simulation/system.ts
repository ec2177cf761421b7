/** What each simulated client loads: all of the system that draws nothing, and the commands behind its buttons. */
import { registerCards } from "../../module/cards/registry";
import { registerFormats } from "../../module/migrations/version";
import { registerWorld } from "../../module/play/register";

export * from "../../module/cards/attack/apply";
export * from "../../module/cards/attack/choices";
export * from "../../module/cards/attack/defend";
export * from "../../module/cards/attack/guard";
export * from "../../module/cards/attack/read";
export * from "../../module/cards/attack/roll";
export * from "../../module/cards/check/apply";
export * from "../../module/cards/check/read";
export * from "../../module/cards/check/roll";
export * from "../../module/cards/compel/commands";
export * from "../../module/cards/concession/card";
export * from "../../module/cards/contest/commands";
export * from "../../module/cards/handover/commands";
export * from "../../module/cards/kinds";
export * from "../../module/cards/request/commands";
export * from "../../module/cards/roll/commands";
export * from "../../module/cards/roll/reach";
export * from "../../module/cards/roll/skills";
export { editionSetup } from "../../module/data/setup";
export { attacksOf } from "../../module/documents/attacks";
export { setEquipped } from "../../module/gear/equip";
export { receiveItem } from "../../module/gear/receive";
export * from "../../module/play/adjust";
export { currentCards } from "../../module/play/cards";
export { reload } from "../../module/gear/reload";
export * from "../../module/play/fields";
export { table } from "../../module/play/holders";
export { isMine, partyOf } from "../../module/play/parties";
export { throwDice } from "../../module/play/steps";
export { statusOf } from "../../module/play/trust";
export { end } from "../../module/table/endings";

Hooks.once("init", () => {
  registerWorld();
  registerCards();
  registerFormats();
});
