import { postLoot } from "../../flows/gear/handover";
import { ENDINGS } from "../../rules/fate/bookkeeping";

const TOOLS: Record<string, () => Promise<unknown>> = {
  table: async () => (await import("./table-window")).openTable(),
  camp: async () => (await import("./camp-window")).openCamp(),
  deal: async () => (await import("./deal")).startDealStress(),
  loot: () => postLoot(),
  milestone: async () => (await import("../advancement/grant")).openMilestoneGrant(),
  mobs: async () => (await import("../mobs/maker")).openMobMaker(),
};

/** Runs one of the table's tools, or an ending, by name. Each is loaded when it is first used. */
export async function useTool(name: string): Promise<unknown> {
  const ending = ENDINGS.find((each) => each === name);
  return ending ? (await import("./endings")).confirmEnding(ending) : TOOLS[name]?.();
}
