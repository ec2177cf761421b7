/** What each simulated client loads: all of the system that draws nothing, and the flows behind its buttons. */
import { registerWorld } from "../../module/flows/register";

export { attacksOf } from "../../module/documents/attacks";
export { actorAt, everyActor } from "../../module/documents/lookup";
export { readCheck } from "../../module/flows/checks/read";
export { applyRepair, rollRepair } from "../../module/flows/checks/repair";
export { answerCheck, rollCheck } from "../../module/flows/checks/roll";
export { answerCompel, proposeCompel } from "../../module/flows/compels/compel";
export { readCompel } from "../../module/flows/compels/read";
export { setEquipped } from "../../module/flows/equip";
export { acceptSpecial, applyHit } from "../../module/flows/exchange/apply";
export { attack, dealStress } from "../../module/flows/exchange/attack";
export { defendAndApply } from "../../module/flows/exchange/batch";
export { nameSpin, offerSpecial, refuseSpecial, setTraded } from "../../module/flows/exchange/decisions";
export { defend } from "../../module/flows/exchange/defend";
export { readExchange, targetParty } from "../../module/flows/exchange/read";
export { claim, decline, offerGear, postLoot } from "../../module/flows/gear/handover";
export { readHandover } from "../../module/flows/gear/lots";
export { receiveItem } from "../../module/flows/gear/receive";
export { invoke, takeBack } from "../../module/flows/invoking/invoke";
export { aspectsInReach } from "../../module/flows/invoking/reach";
export { readRoll } from "../../module/flows/invoking/rolls";
export { fatePointsOf, owedTo, specialUsesLeft } from "../../module/flows/ledger/balances";
export { allPending } from "../../module/flows/ledger/pending";
export { isMine, partyOf } from "../../module/flows/parties";
export { endConflict, newSession } from "../../module/flows/table/endings";
export { undo } from "../../module/flows/undo";

Hooks.once("init", () => registerWorld());
