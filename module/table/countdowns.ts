import * as v from "valibot";
import type { TableSource } from "../data/table";
import { checkLength, checkWhole } from "../foundry/input";
import { refuse, type Done } from "../foundry/refusal";
import { checkGM } from "../foundry/user";
import { localize } from "../foundry/words";
import { table } from "../play/holders";
import { command } from "../play/send";
import { Id, ShortText, whole } from "../rules/cards/steps";
import { LIMITS } from "../rules/limits";

export type Countdown = TableSource["countdowns"][number];

/** What is to change in a countdown. All that is left out stays as it is, so that two edits can cross. */
const Change = v.partial(
  v.object({ name: ShortText, size: whole(1, LIMITS.boxes), ticks: whole(0, LIMITS.boxes), hidden: v.boolean() }),
);

const sendCountdown = command(
  "saveCountdown",
  { id: Id, isNew: v.boolean(), change: Change },
  ({ id, isNew, change }, writes) => {
    const { countdowns } = writes.table();
    if (isNew) countdowns.push({ id, name: "", size: 4, ticks: 0, hidden: false });
    const countdown = countdowns.find((each) => each.id === id);
    if (!countdown) return refuse("countdownGone");
    Object.assign(countdown, change);
    countdown.ticks = Math.min(countdown.ticks, countdown.size);
    return checkGM();
  },
);

/** Adds a countdown, or changes the one with this id. */
export async function saveCountdown(change: v.InferOutput<typeof Change>, id?: string): Promise<Done> {
  if (change.name === "") return refuse("leftBlank", { label: localize("Table.countdownName") });
  const refusal =
    checkLength(change.name ?? "") ?? checkWhole(change.size ?? 1, "Table.countdownSize", 1, LIMITS.boxes);
  return refusal ?? sendCountdown({ id: id ?? foundry.utils.randomID(), isNew: !id, change });
}

export const removeCountdown = command("removeCountdown", { id: Id }, ({ id }, writes) => {
  writes.table().countdowns = table()
    .toObject()
    .countdowns.filter((each) => each.id !== id);
  return checkGM();
});
