/** The editions as the books have them, written out again so that the checks owe nothing to the system's presets. */
const ENDINGS = ["conflict", "scene", "session", "scenario"];

export const reaches = (ending: string, other: string) => ENDINGS.indexOf(ending) >= ENDINGS.indexOf(other);

const BODIES = {
  core: { tracks: ["physical", "mental"], stressClears: "conflict" },
  condensed: { tracks: ["physical", "mental"], stressClears: "scene" },
  accelerated: { tracks: ["physical"], stressClears: "scene" },
};

export const EDITIONS = ["consequences", "conditions", "toolkit"].flatMap((set) =>
  Object.entries(BODIES).map(([id, body]) => ({ id, set, name: `${id} with ${set}`, ...body })),
);

export type Edition = (typeof EDITIONS)[number];

export const RULESETS = ["stress", "wounds", "ratings"];

/** Each seed starts three editions on, so that three short worlds play them all. */
export function editionAt(seed: number, sitting: number): Edition {
  return EDITIONS[(3 * seed + sitting) % EDITIONS.length];
}
