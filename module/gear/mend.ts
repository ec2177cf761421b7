import { isProtective, type Protective, type SunderItem } from "../documents/item";
import type { Done } from "../foundry/refusal";
import { edit } from "../play/fields";

/** Sundered gear needs a repair, so its stress marks stay. */
export function mendedMarks({ system }: Protective): Protective["system"]["marks"] {
  return { stress: system.sundered ? [...system.marks.stress] : [], wounds: [] };
}

export function needsMending(item: SunderItem): item is Protective {
  if (!isProtective(item)) return false;
  const { marks, sundered } = item.system;
  return marks.wounds.length > 0 || (marks.stress.length > 0 && !sundered);
}

/** Mending takes time and no roll. */
export async function mend(items: readonly Protective[]): Promise<Done> {
  const mendOne = (item: Protective): Promise<Done> =>
    edit(item, () =>
      needsMending(item)
        ? { "system.marks": mendedMarks(item), "system.renewals": item.system._source.renewals + 1 }
        : {},
    );
  return (await Promise.all(items.map(mendOne))).find(Boolean);
}
