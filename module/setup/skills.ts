import { skillItemData, type FateActor } from "../documents/actor";
import { definesAttack, isTrait } from "../documents/item";
import { itemsOf, skillsOf } from "../documents/lookup";
import { refuse, type Done } from "../foundry/refusal";
import type { HeldSkill, SkillStep } from "../rules/fate/setup";

/** The packs' own descriptions are nobody's writing, and can go with their skill. */
export function heldSkills(actor: FateActor, stockDescriptions: readonly string[] = []): HeldSkill[] {
  const items = itemsOf(actor);
  const named = [
    ...items.filter(isTrait).flatMap(({ system }) => system.bonuses.map(({ skill }) => skill)),
    ...items.flatMap((item) => (item.is("stunt") ? [item.system.standIn.skill, item.system.standIn.for] : [])),
    ...items.filter(definesAttack).flatMap(({ system }) => [system.attack.skill, ...system.attack.defendedBy]),
  ];
  return skillsOf(actor).map(({ id, name, system: { key, roles, attacks, defends, rank, description } }) => ({
    id: id ?? "",
    name,
    key,
    roles,
    attacks,
    defends,
    rank,
    described: description !== "" && !stockDescriptions.includes(description),
    needed: named.includes(key) && !roles.some((role) => role === key),
  }));
}

/** A carried skill is changed in place, so it keeps its rank and text, and what unlinked tokens hold in its stead. */
export async function writeSkills(actor: FateActor, steps: readonly SkillStep[]): Promise<Done> {
  const added = steps.flatMap((step) => (step.kind === "add" ? [skillItemData(step.skill)] : []));
  const removed = steps.flatMap((step) => (step.kind === "remove" ? [step.held.id] : []));
  const changed = steps.flatMap((step) => {
    if (step.kind !== "revise" && step.kind !== "carry") return [];
    const { name, ...system } = step.skill;
    return [{ _id: step.held.id, name, system }];
  });
  const writes = [
    [changed.length, () => actor.updateEmbeddedDocuments("Item", changed)],
    [added.length, () => actor.createEmbeddedDocuments("Item", added)],
    [removed.length, () => actor.deleteEmbeddedDocuments("Item", removed)],
  ] as const;
  for (const [count, write] of writes) {
    if (count > 0 && (await write())?.length !== count) return refuse("notSaved");
  }
  return undefined;
}
