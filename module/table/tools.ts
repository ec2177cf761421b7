import { startDealStress } from "../cards/attack/dialogs";
import { postLoot } from "../cards/handover/commands";
import { entriesOf } from "../rules/entries";
import { ENDINGS } from "../rules/fate/bookkeeping";
import { confirmEnding } from "./endings";

export type Tool = "camp" | "deal" | "loot" | "milestone" | "mobs" | "ask" | "challenge" | "contest" | "zones";

const TOOLS: Record<Tool, () => Promise<unknown>> = {
  camp: async () => (await import("./camp")).openCamp(),
  deal: startDealStress,
  loot: () => postLoot(),
  milestone: async () => (await import("../advancement/windows")).openMilestoneGrant(),
  mobs: async () => (await import("../mobs/maker")).openMobMaker(),
  ask: async () => (await import("../cards/request/dialogs")).askForRoll(),
  challenge: async () => (await import("../cards/request/dialogs")).askChallenge(),
  contest: async () => (await import("../cards/contest/dialogs")).askContest(),
  zones: async () => (await import("./zones")).askZones(),
};

/** Runs one of the table's tools, or an ending, by name. Those that a fight does not need load on demand. */
export async function useTool(name: string | undefined): Promise<unknown> {
  const ending = ENDINGS.find((each) => each === name);
  return ending ? confirmEnding(ending) : entriesOf(TOOLS).find(([tool]) => tool === name)?.[1]();
}
