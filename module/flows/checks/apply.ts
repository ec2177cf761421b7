import type { FateActor } from "../../documents/actor";
import { conditionOf, writeCondition } from "../../documents/condition";
import { inTurn } from "../../foundry/queue";
import { isRefusal, refuse, type Done, type Refusal } from "../../foundry/refusal";
import { changesBetween, type Condition } from "../../rules/condition";
import { filed, type Receipt } from "../../rules/receipt";
import { stepsBehindTrial } from "../../rules/threads/check";
import type { Line } from "../exchange/summary";
import { partyOf, unlessOwned } from "../parties";
import { post } from "../threads/post";
import { ownerIn, readCheck, seesTrial, type OpenCheck } from "./read";

export type Change = (trial: OpenCheck, shifts: number, owner: FateActor) => { after: Condition; line: Line } | Refusal;

/** Writes a repair or a recovery to its owner's sheet, unless the total is no longer the one on show. */
export function applyCheck(
  id: string,
  kind: "repair" | "recovery",
  shown: number | undefined,
  change: Change,
): Promise<Done> {
  const first = readCheck(id);
  if (isRefusal(first)) return Promise.resolve(first);
  return inTurn(first.data.subject.holder, async () => {
    const trial = readCheck(id);
    if (isRefusal(trial)) return trial;
    const { check, effort, against, attempt } = trial;
    const owner = ownerIn(trial);
    if (trial.receipt) return undefined;
    if (!owner || check.purpose !== kind) return refuse("itemGone", { name: check.subject.text });
    if (trial.closed) return refuse("closed");
    if (!effort || trial.shifts === null) return refuse("rollFirst");
    if (!seesTrial(trial)) return refuse("veiled");
    if (shown !== undefined && shown !== trial.shifts) return refuse("planChanged");
    const changed = unlessOwned(owner) ?? change(trial, trial.shifts, owner);
    if (isRefusal(changed)) return changed;

    const receipt: Receipt = {
      ...changesBetween(conditionOf(owner), changed.after),
      kind,
      attempt,
      thread: id,
      at: check.at,
      actor: owner.uuid,
      undone: false,
      steps: stepsBehindTrial(trial),
      attack: effort.total,
      defence: against ?? 0,
      amount: 0,
      sticky: false,
    };
    if (!(await writeCondition(owner, changed.after, filed(owner.system, receipt)))) return refuse("notSaved");
    const by = partyOf(owner);
    await post(by, { type: "outcome", system: { thread: id, by, attempt, lines: [changed.line] } });
    return undefined;
  });
}
