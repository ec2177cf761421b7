import { isDeepStrictEqual } from "node:util";
import { isItem, type Deed, type History } from "../history.ts";
import { cardsOf } from "./rolls.ts";

/** No item is lost or doubled, and one that moves takes its wear along. */
export function* checkItems(history: History, deed: Deed) {
  const { changes } = deed;
  const items = changes.filter(({ uuid }) => isItem(uuid));
  const described = ({ name, system: { equipped, ...system } }) => ({ name, system });
  // Loot whose token has been cleared from the map comes from its card, which then holds it no more.
  const leftBehind = cardsOf(deed).flatMap(({ before, after }) =>
    (before?.system.copies ?? []).filter(
      ({ uuid }) =>
        history.isGone(uuid.split(".Item.")[0]) &&
        !items.some((item) => item.uuid === uuid) &&
        after?.system.copies.every((copy) => copy.uuid !== uuid),
    ),
  );
  const left = [
    ...items.filter(({ after }) => !after).map(({ before }) => before),
    ...new Map(leftBehind.map(({ uuid, source }) => [uuid, source])).values(),
  ].map(described);
  const arrived = items.filter(({ before }) => !before).map(({ after }) => described(after));
  if (!isDeepStrictEqual(left, arrived)) yield `${JSON.stringify(left)} left, and ${JSON.stringify(arrived)} arrived`;
}
