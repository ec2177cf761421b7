// Loaded on demand, as one file.
export { finishSetup } from "./change";
export { openSetup } from "./editor";
export { offerMissingSkills } from "./missing-skills";
export { readSetup } from "./read";
export { openWelcome } from "./welcome";
export { offerSight } from "./sight";
export { offerTraits } from "./traits";
