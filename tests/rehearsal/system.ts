/** The simulation's system, and the rehearsal beside it. */
export * from "../simulation/system.ts";
export { armedWith } from "../../module/documents/attacks";
export { damageStateOf } from "../../module/play/damage";
export { fighterOf } from "../../module/documents/fighter";
export { currentOptions, currentRuleset } from "../../module/foundry/settings";
export { contestantOf } from "../../module/rehearsal/contestants";
export { fighterIn, Rehearsal } from "../../module/rules/rehearsal";
