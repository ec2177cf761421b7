import { icon } from "./system";

/** Fixed ids, so that making an effect twice cannot give two. */
export const STATUSES = {
  takenOut: { _id: "sunderTakenOut00", img: icon("knockout") },
  conceded: { _id: "sunderConceded00", img: icon("flying-flag") },
  fullDefence: { _id: "sunderDefence000", img: icon("shield-reflect") },
  encumbered: { _id: "sunderEncumbered", img: icon("weight") },
};

export type Status = keyof typeof STATUSES;

export function isStatus(id: string): id is Status {
  return Object.hasOwn(STATUSES, id);
}

export const STATUS_IDS = Object.keys(STATUSES).filter(isStatus);

export function registerStatuses(): void {
  for (const id of STATUS_IDS) {
    const byHand = id === "takenOut" || id === "fullDefence";
    CONFIG.statusEffects.push({ id, name: `SUNDER.Status.${id}`, ...STATUSES[id], hud: byHand });
  }
  CONFIG.specialStatusEffects.DEFEATED = "takenOut";
}
