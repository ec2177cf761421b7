// Loaded on demand, as one file.
export { openMilestoneGrant } from "./grant";
export { openAdvancement } from "./spend-window";
