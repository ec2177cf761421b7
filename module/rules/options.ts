export const PLAN_IDS = ["order", "cover", "spare"] as const;
export type PlanId = (typeof PLAN_IDS)[number];

/** The world settings that bear on an exchange. */
export interface Options {
  weaponTraits: boolean;
  oneBox: boolean;
  sturdyShields: boolean;
  startingPlan: PlanId;
  specialOnlyAspects: boolean;
  capTotal: boolean;
  forgivingWounds: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  weaponTraits: false,
  oneBox: false,
  sturdyShields: false,
  startingPlan: "order",
  specialOnlyAspects: false,
  capTotal: false,
  forgivingWounds: false,
};
