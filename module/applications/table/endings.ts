import { fatePointsOf, owedTo } from "../../flows/ledger/balances";
import { table } from "../../flows/ledger/holders";
import { charactersPresent } from "../../flows/table/cast";
import { end } from "../../flows/table/endings";
import { loadStyles } from "../../foundry/lazy-styles";
import { isRefusal, notify, refuse, type Done } from "../../foundry/refusal";
import { SYSTEM_ID } from "../../foundry/system";
import { say } from "../../foundry/words";
import { reaches, type Ending } from "../../rules/fate/bookkeeping";
import { TABLE } from "../../rules/fate/ledger";
import { numberOf } from "../dialogs/ask";
import { askOnce } from "./questions";

function whatItDoes(ending: Ending): string[] {
  const gear = game.settings.get(SYSTEM_ID, "lastingWear") ? "gearLasts" : "gear";
  const steps = ["stress", gear, "boosts", "owed", "cards"];
  if (reaches(ending, "scene")) steps.push("situation", "recovery");
  if (reaches(ending, "session")) steps.push(ending, "uses");
  return steps.map((step) => say(`Ending.will.${step}`));
}

/** Says what the ending will do, asks once, and reports what it did. */
export async function confirmEnding(ending: Ending): Promise<Done> {
  if (!game.user.isGM) return refuse("gmOnly");
  const { scene } = table();
  const pool = ending !== "conflict" && { present: charactersPresent(), owed: owedTo(TABLE) };
  const title = `Table.tool.${ending}`;
  await loadStyles("table");
  const answers = await askOnce({
    title,
    confirm: title,
    template: "table/ending",
    context: { steps: whatItDoes(ending), pool },
  });
  if (!answers) return undefined;

  const tally = await end(ending, pool ? { scene, present: numberOf(answers, "present") ?? NaN } : {});
  if (isRefusal(tally)) return tally;
  notify("info", `Ending.did.${ending}`, { ...tally, pool: fatePointsOf(TABLE) });
  return undefined;
}
