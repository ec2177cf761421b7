import { localize } from "../../foundry/words";
import { isUnseen, nameOf } from "../../play/parties";
import { zonesOf, type Zone } from "../../play/zones";
import type { Party } from "../../rules/cards/steps";
import { crossesZones } from "../../rules/fate/zones";
import type { Strike } from "../../rules/hit";
import { LIMITS } from "../../rules/limits";

/** Where everyone stood when the attack was made. Names are kept, since tokens move and regions go. */
interface AttackZones {
  /** The zone that it takes as its target, if any. */
  target: string;
  /** The targets whom close combat would not reach, each with their zone. */
  across: { actor: string; zone: string }[];
}

function storedName(zone: Zone | undefined): string {
  return zone?.name.slice(0, LIMITS.text) ?? "";
}

export function attackZones(by: Party, targets: readonly Party[], strike: Strike, zone?: Zone): AttackZones {
  const from = strike.range === "close" && strike.harm === "physical" ? zonesOf(by) : [];
  const across = targets.flatMap((target) => {
    const zones = from.length > 0 ? zonesOf(target) : [];
    return crossesZones(from, zones) ? [{ actor: target.actor, zone: storedName(zones[0]) }] : [];
  });
  return { target: storedName(zone), across };
}

/** Advice, and never a refusal. It says nothing of where a hidden token is or is not. */
export function zoneNotes(by: Party, targets: readonly Party[], { target, across }: AttackZones): string[] {
  const far = targets.flatMap((party) => {
    const zone = across.find(({ actor }) => actor === party.actor)?.zone;
    return zone && !isUnseen(party) && !isUnseen(by) ? [localize("Zone.across", { name: nameOf(party), zone })] : [];
  });
  return [...(target ? [localize("Zone.attacked", { zone: target })] : []), ...new Set(far)];
}
