import type { FateActor } from "../documents/actor";
import { slotOf } from "../documents/body";
import { fighterOf, isTakenOut, membersOf } from "../documents/fighter";
import { actorAt } from "../documents/lookup";
import { enqueue } from "../foundry/queue";
import { refuse, type Refusal } from "../foundry/refusal";
import { currentRuleset } from "../foundry/settings";
import { countIcon, iconId, isOurIcon, STATUS_IDS, STATUSES, tokenIconId, type Status } from "../foundry/statuses";
import { alwaysShown } from "../foundry/versions";
import { localize } from "../foundry/words";
import type { Severity } from "../rules/fate/consequences";
import type { Protection } from "../rules/hit";
import { LIMITS } from "../rules/limits";

function statusesOf(actor: FateActor): Record<Status, boolean> {
  const { conceded, fullDefence, consequences } = actor.system;
  const [ruleset, fighter] = [currentRuleset(), fighterOf(actor)];
  const isBroken = (gear: Protection | null): boolean => gear !== null && ruleset.stateOf(gear) !== "usable";
  const has = (...wanted: Severity[]): boolean =>
    consequences.some(({ slot }) => wanted.includes(slotOf(actor, slot).severity));
  return {
    takenOut: isTakenOut(actor),
    conceded,
    fullDefence,
    encumbered: ruleset.encumbered(fighter),
    shieldSundered: isBroken(fighter.shield),
    armourSundered: isBroken(fighter.armour),
    mild: has("mild"),
    moderate: has("moderate"),
    severe: has("severe", "extreme"),
  };
}

type Icon = ActiveEffect.CreateData & { _id: string };

function effectFor(status: Status): Icon {
  const overlay = status === "takenOut";
  return {
    ...STATUSES[status],
    ...alwaysShown(),
    name: localize(`Status.${status}`),
    statuses: [status],
    flags: { core: { overlay } },
  };
}

function iconsOf(actor: FateActor): Icon[] {
  const statuses = statusesOf(actor);
  const icons = STATUS_IDS.filter((status) => statuses[status]).map(effectFor);
  const count = membersOf(actor);
  if (!actor.is("mob") || actor.system.size === 1 || count === 0) return icons;
  const name = localize(count < LIMITS.countIcons ? "Status.members" : "Status.manyMembers", {
    count: Math.min(count, LIMITS.countIcons),
  });
  return [{ ...countIcon(count), ...alwaysShown(), name, statuses: ["members"] }, ...icons];
}

/** A token's icons only mirror what the rules derive. One client writes them, and it is safe to call at any time. */
export function mirrorStatuses(actor: FateActor): Promise<Refusal | undefined> {
  // A token shares its id with its base actor, whose effects it inherits, so it waits for that one and looks again.
  return enqueue(`${actor.id} statuses`, async () => {
    if (!actorAt(actor.uuid) || !actor.isOwner) return undefined;
    const wanted = iconsOf(actor);
    const held = actor.effects.contents.flatMap(({ id }) => (id && isOurIcon(id) ? id : []));
    const kept = wanted.map(({ _id }) => held.find((id) => iconId(id) === _id));
    const missing = wanted
      .filter((_, index) => !kept[index])
      .map((icon) => (actor.isToken ? { ...icon, _id: tokenIconId(icon._id) } : icon));
    const stale = held.filter((id) => !kept.includes(id));
    // Their names would float over the numbers of a hit.
    const quietly = { animate: false };
    try {
      if (missing.length > 0)
        await actor.createEmbeddedDocuments("ActiveEffect", missing, { ...quietly, keepId: true });
      if (stale.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", stale, quietly);
      return undefined;
    } catch {
      // A former writer may have got there first, so the caller looks again before it troubles anyone.
      return refuse("notSaved");
    }
  });
}
