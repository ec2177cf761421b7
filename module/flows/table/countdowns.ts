import type { TableSource } from "../../data/table";
import { refuse, type Done } from "../../foundry/refusal";
import { say } from "../../foundry/words";
import { LIMITS } from "../../rules/limits";
import { editTable } from "../ledger/holders";
import { unlessShort, unlessWhole } from "../limits";

export type Countdown = TableSource["countdowns"][number];
type Outline = Pick<Countdown, "name" | "size" | "hidden">;

function unlessSound({ name, size }: Partial<Countdown>): Done {
  if (name === "") return refuse("leftBlank", { label: say("Table.countdownName") });
  return unlessShort(name ?? "") ?? unlessWhole(size ?? 1, "Table.countdownSize", 1, LIMITS.boxes);
}

export async function addCountdown(outline: Outline): Promise<Done> {
  const countdown = { ...outline, id: foundry.utils.randomID(), ticks: 0 };
  return unlessSound(outline) ?? editTable(({ countdowns }) => countdowns.push(countdown));
}

export async function editCountdown(id: string, change: Partial<Omit<Countdown, "id">>): Promise<Done> {
  const edited = (countdown: Countdown): Countdown => {
    const next = { ...countdown, ...change };
    return { ...next, ticks: Math.min(next.ticks, next.size) };
  };
  return (
    unlessSound(change) ??
    editTable((draft) => (draft.countdowns = draft.countdowns.map((each) => (each.id === id ? edited(each) : each))))
  );
}

export function removeCountdown(id: string): Promise<Done> {
  return editTable((draft) => (draft.countdowns = draft.countdowns.filter((each) => each.id !== id)));
}
