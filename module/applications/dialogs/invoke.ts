import { invoke } from "../../flows/invoking/invoke";
import { aspectsInReach, paymentFor, type InReach } from "../../flows/invoking/reach";
import { readRoll, type OpenRoll } from "../../flows/invoking/rolls";
import { fatePointsOf, purseFor } from "../../flows/ledger/balances";
import { holderAt } from "../../flows/ledger/holders";
import { isRefusal, worded, type Done } from "../../foundry/refusal";
import { say } from "../../foundry/words";
import { TABLE } from "../../rules/fate/ledger";
import type { Invoke } from "../../rules/threads/steps";
import { ask, textOf } from "./ask";

function aspectView(roll: OpenRoll, aspect: InReach, index: number, uses: readonly Invoke["use"][]): object {
  const payment = paymentFor(roll, aspect, uses[0] ?? "bonus");
  const barred = isRefusal(payment);
  return {
    text: aspect.text,
    kind: say(`AspectKind.${aspect.kind}`),
    hidden: aspect.hidden,
    free: aspect.free > 0,
    barred,
    cost: barred ? worded(payment) : say(`Invoke.price.${payment}`, { count: aspect.free }),
    uses: uses
      .filter((use) => roll.uses.includes(use))
      .map((use) => ({ value: `${index} ${use}`, label: say(`Invoke.use.${use}`) })),
  };
}

/** Lists the aspects in reach, those with a free invoke first. One click on an aspect's button invokes it. */
export async function pickInvoke(thread: string, actor: string, uses: readonly Invoke["use"][]): Promise<Done> {
  const roll = readRoll(thread, actor);
  if (isRefusal(roll)) return roll;
  const aspects = aspectsInReach(roll).sort((a, b) => Number(b.free > 0) - Number(a.free > 0));
  const purse = purseFor(holderAt(actor) ?? TABLE);
  const groups = [...new Set(aspects.map(({ holder }) => holder))].map((holder) => ({
    name: aspects.find((aspect) => aspect.holder === holder)?.holderName,
    aspects: aspects.flatMap((aspect, index) =>
      aspect.holder === holder ? [aspectView(roll, aspect, index, uses)] : [],
    ),
  }));
  const points = say(purse === TABLE ? "Invoke.pool" : "Invoke.points", { points: fatePointsOf(purse) });
  const answers = await ask({
    title: "Invoke.title",
    confirm: "Invoke.none",
    template: "dialogs/invoke",
    context: { groups, points },
  });

  const [index, name] = answers ? textOf(answers, "pick").split(" ") : [];
  const aspect = aspects[Number(index)];
  const use = uses.find((candidate) => candidate === name);
  return aspect && use && invoke(thread, actor, { holder: aspect.holder, aspect: aspect.id, use });
}
