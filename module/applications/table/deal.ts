import { dealStress } from "../../flows/exchange/attack";
import { selectedTokens } from "../../flows/parties";
import { posted } from "../../flows/threads/post";
import { refuse, type Done } from "../../foundry/refusal";
import { listed } from "../../foundry/words";
import { LIMITS } from "../../rules/limits";
import { numberOf, textOf } from "../dialogs/ask";
import { askOnce } from "./questions";

export async function startDealStress(): Promise<Done> {
  if (!game.user.isGM) return refuse("gmOnly");
  const targets = selectedTokens();
  if (targets.length === 0) return refuse("selectToken");
  const context = { names: listed(targets.map(({ name }) => name)), limits: LIMITS };
  const answers = await askOnce({
    title: "Table.tool.deal",
    confirm: "Table.tool.deal",
    template: "table/deal",
    context,
  });
  if (!answers) return undefined;
  const card = await dealStress(numberOf(answers, "amount") ?? NaN, {
    targets,
    label: textOf(answers, "cause"),
    harm: textOf(answers, "harm") === "mental" ? "mental" : "physical",
    bypassShield: answers.has("bypassShield"),
    bypassArmour: answers.has("bypassArmour"),
  });
  return posted(card);
}
