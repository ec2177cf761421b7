import { ASPECT_KINDS } from "../../data/actor/base";
import type { Setup } from "../../data/setup";
import { worldSetup } from "../../documents/actor";
import { everyActor } from "../../documents/lookup";
import { heldSkills, stockSkills } from "../../flows/setup/skills";
import { listed, say } from "../../foundry/words";
import { ROLES, type Role } from "../../rules/fate/roles";
import type { ListedSkill } from "../../rules/fate/setup";
import { SKILL_ATTACKS, SKILL_PRESETS } from "../../rules/fate/skills";
import { textOf } from "../dialogs/ask";

/** A set-up as it stands in the editor, not yet checked. A new skill has no key. */
export type Draft = Omit<Setup, "refresh"> & { refresh: number | string };

export type Preset = keyof typeof SKILL_PRESETS;

export function isPreset(name: unknown): name is Preset {
  return typeof name === "string" && Object.hasOwn(SKILL_PRESETS, name);
}

export function knownSkills(): ListedSkill[] {
  return [...worldSetup().skills, ...everyActor().flatMap((actor) => heldSkills(actor)), ...stockSkills()];
}

export function draftFrom(answers: FormData, shown: Draft): Draft {
  const chosen = <T extends string>(choices: readonly T[], name: string): T[] =>
    choices.filter((choice) => answers.getAll(name).includes(choice));
  return {
    skills: shown.skills.map(({ key }, row) => ({
      key,
      name: textOf(answers, `name-${row}`),
      roles: chosen(ROLES, `roles-${row}`),
      attacks: chosen(SKILL_ATTACKS, `attacks-${row}`)[0] ?? "none",
      defends: answers.has(`defends-${row}`),
    })),
    aspects: shown.aspects.map((_slot, row) => ({
      kind: chosen(ASPECT_KINDS, `kind-${row}`)[0] ?? "other",
      label: textOf(answers, `label-${row}`),
    })),
    refresh: textOf(answers, "refresh"),
  };
}

export function roleNames(roles: readonly Role[]): string {
  return roles.length > 0 ? listed(roles.map((role) => say(`Role.${role}`))) : say("Setup.noRole");
}

export function optionsOf(ids: readonly string[], prefix: string, chosen: readonly string[]): object[] {
  return ids.map((value) => ({ value, label: say(`${prefix}.${value}`), selected: chosen.includes(value) }));
}

export function draftView({ skills, aspects, refresh }: Draft): object {
  return {
    refresh,
    presets: optionsOf(Object.keys(SKILL_PRESETS), "Setup.Preset", []),
    skills: skills.map(({ name, roles, attacks, defends }, row) => ({
      row,
      name,
      defends,
      title: name || say("Setup.skillNumber", { place: row + 1 }),
      roleNames: roleNames(roles),
      roles: optionsOf(ROLES, "Role", roles),
      attacks: optionsOf(SKILL_ATTACKS, "Setup.Attacks", [attacks]),
    })),
    aspects: aspects.map(({ kind, label }, row) => ({
      row,
      label,
      place: row + 1,
      kinds: optionsOf(ASPECT_KINDS, "AspectKind", [kind]),
    })),
  };
}
