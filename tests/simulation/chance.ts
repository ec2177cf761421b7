import { seededRandom } from "../support/headless.ts";

export type Chance = ReturnType<typeof chanceFrom>;

export function chanceFrom(seed: number) {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  return {
    below,
    odds: (share: number) => random() < share,
    pick: <T>(list: readonly T[]): T => list[below(list.length)],
    weighted<T extends { weight: number }>(list: readonly T[]): T | undefined {
      let left = random() * list.reduce((sum, { weight }) => sum + weight, 0);
      return list.find(({ weight }) => (left -= weight) < 0);
    },
  };
}
