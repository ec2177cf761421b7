import { LIMITS } from "../rules/limits";
import { storedAt } from "../rules/stored";
import { icon, JOURNAL, SYSTEM_ID } from "./system";

/** Fixed ids, so that making an effect twice cannot give two. */
export const STATUSES = {
  takenOut: { _id: "sunderTakenOut00", img: icon("knockout") },
  conceded: { _id: "sunderConceded00", img: icon("flying-flag") },
  fullDefence: { _id: "sunderDefence000", img: icon("shield-reflect") },
  encumbered: { _id: "sunderEncumbered", img: icon("weight") },
  shieldSundered: { _id: "sunderShield0000", img: icon("cracked-shield") },
  armourSundered: { _id: "sunderArmour0000", img: icon("armor-downgrade") },
  mild: { _id: "sunderMild000000", img: icon("sticking-plaster") },
  moderate: { _id: "sunderModerate00", img: icon("bleeding-wound") },
  severe: { _id: "sunderSevere0000", img: icon("broken-bone") },
};

export type Status = keyof typeof STATUSES;

function isStatus(id: string): id is Status {
  return Object.hasOwn(STATUSES, id);
}

export const STATUS_IDS = Object.keys(STATUSES).filter(isStatus);

/** The icon that shows how many of a mob are standing. Each number has an id of its own. */
export function countIcon(members: number): { _id: string; img: string } {
  const shown = Math.min(members, LIMITS.countIcons);
  return {
    _id: `sunderCount${String(shown).padStart(5, "0")}`,
    img: `systems/${SYSTEM_ID}/assets/counts/${shown}.svg`,
  };
}

/**
 * An unlinked token makes its icons under ids of their own. Deleting an inherited one leaves a tombstone, and no source
 * says what creating over that does.
 */
export function tokenIconId(id: string): string {
  return id.replace(/^sunder/, "Sunder");
}

/** The id that an actor's icon has, from that of a token's. */
export function iconId(effectId: string | null): string {
  return (effectId ?? "").replace(/^Sunder/, "sunder");
}

export function isOurIcon(effectId: string | null): boolean {
  const id = iconId(effectId);
  return /^sunderCount\d{5}$/.test(id) || STATUS_IDS.some((status) => STATUSES[status]._id === id);
}

/** Foundry's own status, which here means taken out. */
export const DEAD = "dead";

export function registerStatuses(): void {
  for (const id of STATUS_IDS) {
    const byHand = id === "takenOut" || id === "fullDefence";
    CONFIG.statusEffects.push({ id, name: `SUNDER.Status.${id}`, ...STATUSES[id], hud: byHand });
  }
  CONFIG.specialStatusEffects.DEFEATED = "takenOut";
  Object.assign(CONFIG.statusEffects.find(({ id }) => id === DEAD) ?? {}, { hud: false });
}

/** Whether a document is one of our icons or an entry of the journal, which no window shows. */
export function isUpkeep(document: unknown): boolean {
  const { _id, key } = storedAt(document instanceof foundry.abstract.Document ? document._source : null);
  return isOurIcon(String(_id)) || String(key).startsWith(JOURNAL);
}
