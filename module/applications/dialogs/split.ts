import { splitAttack } from "../../flows/exchange/decisions";
import type { OpenExchange } from "../../flows/exchange/read";
import { nameOf } from "../../flows/parties";
import type { Done } from "../../foundry/refusal";
import { say } from "../../foundry/words";
import { ask, numberOf } from "./ask";

export async function askSplit({ attack, data, effort, branches }: OpenExchange): Promise<Done> {
  const shares = data.targets.map((target) => {
    return { name: nameOf(target), share: branches.find(({ actor }) => actor === target.actor)?.share ?? 0 };
  });
  const hint = say("Refusal.splitSum", { total: effort?.total ?? 0 });
  const answers = await ask({
    title: "Control.split",
    confirm: "Split.confirm",
    template: "dialogs/split",
    context: { shares, hint },
  });
  return answers
    ? splitAttack(
        attack.id,
        shares.map((_, index) => numberOf(answers, `share${index}`) ?? 0),
      )
    : undefined;
}
