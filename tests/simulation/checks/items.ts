import { isDeepStrictEqual } from "node:util";
import { isItem, type Deed } from "../history.ts";

/** No item is lost or doubled, and one that moves takes its wear along. */
export function* checkItems({ changes }: Deed) {
  const items = changes.filter(({ uuid }) => isItem(uuid));
  const described = ({ name, system: { equipped, ...system } }) => ({ name, system });
  const left = items.filter(({ after }) => !after).map(({ before }) => described(before));
  const arrived = items.filter(({ before }) => !before).map(({ after }) => described(after));
  if (!isDeepStrictEqual(left, arrived)) yield `${JSON.stringify(left)} left, and ${JSON.stringify(arrived)} arrived`;
}
