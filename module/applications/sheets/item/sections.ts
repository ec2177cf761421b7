import { GAUNTLETS } from "../../../data/item/armour";
import { GRIPS } from "../../../data/item/weapon";
import { definesAttack, isProtective, type Attacking, type SunderItem } from "../../../documents/item";
import { say } from "../../../foundry/words";
import { SEVERITIES } from "../../../rules/fate/consequences";
import { ROLES } from "../../../rules/fate/roles";
import { SKILL_ATTACKS } from "../../../rules/fate/skills";
import { HARM_KINDS } from "../../../rules/fate/tracks";
import { RANGES } from "../../../rules/hit";
import { ARMOUR_CLASSES, SHIELD_MATERIALS, SHIELD_SIZES } from "../../../rules/stress/gear";
import { WEIGHTS } from "../../../rules/stress/weapons";
import { ARMOUR_KINDS } from "../../../rules/wounds/armour";
import { nameableSkills, type Option } from "../traits";
import { control, optionsOf, type Control } from "./fields";

const SECTIONS = ["general", "stress", "wounds", "attack", "unique"] as const;

/** The paths of the fields in each section. */
type Layout = Partial<Record<(typeof SECTIONS)[number], string[]>>;

const LAYOUTS: Record<string, Layout> = {
  weapon: { general: ["grip", "family", "quantity", "reach"], stress: ["weight"] },
  shield: { stress: ["size", "material"] },
  armour: { stress: ["class", "gauntlets"], wounds: ["wounds.kind"] },
  skill: { general: ["rank", "attacks", "defends", "roles"] },
  stunt: { general: ["cost", "shieldFamily", "attacks"] },
  extra: { general: ["quantity", "cost", "attacks"] },
};

const ATTACK: Layout = {
  stress: ["attack.forces"],
  wounds: ["sharpness", "piercing", "maximum", "heavy"].map((key) => `wounds.${key}`),
  attack: [
    "skill",
    "harm",
    "range",
    "extraStress",
    "spends",
    "bypassShield",
    "bypassArmour",
    "splits",
    "defendedBy",
  ].map((key) => `attack.${key}`),
};

const OVERRIDES = ["override.boxes", "override.physique", "lost", "unbreakable", "sundered"];
const WOUND_OVERRIDES = ["wounds.againstBlows", "wounds.againstBullets", "wounds.training"];

function choicesFor(item: SunderItem): Record<string, Option[]> {
  const skills = definesAttack(item) ? nameableSkills(item) : [];
  return {
    grip: optionsOf(GRIPS, "Sheet.Grip"),
    weight: optionsOf(WEIGHTS, "Weight"),
    size: optionsOf(SHIELD_SIZES, "Sheet.Size"),
    material: optionsOf(SHIELD_MATERIALS, "Sheet.Material"),
    class: optionsOf(ARMOUR_CLASSES, "Sheet.Class"),
    gauntlets: optionsOf(GAUNTLETS, "Sheet.Gauntlets"),
    roles: optionsOf(ROLES, "Role"),
    attacks: item.is("skill") ? optionsOf(SKILL_ATTACKS, "Sheet.Attacks") : [],
    "wounds.kind": optionsOf(ARMOUR_KINDS, "Sheet.Kind"),
    "wounds.sharpness": optionsOf([0, 1, 2], "Sheet.Sharpness"),
    "attack.forces": optionsOf(SEVERITIES, "Slot", item.is("weapon") ? "Sheet.byWeight" : "Sheet.nothing"),
    "attack.harm": optionsOf(HARM_KINDS, "Sheet.Harm"),
    "attack.range": optionsOf(RANGES, "Sheet.Attacks"),
    "attack.skill": skills,
    "attack.defendedBy": skills,
  };
}

function attackLayout(item: Attacking): Layout {
  return item.is("stunt") ? { ...ATTACK, general: ["quantity"] } : ATTACK;
}

export interface Section {
  id: string;
  title: string;
  controls: Control[];
}

/** Every ruleset's values are on show, so that a world can switch. Only a GM makes gear unique. */
export function sectionsOf(item: SunderItem): Section[] {
  const layouts = [LAYOUTS[item.type] ?? {}];
  if (definesAttack(item)) layouts.push(attackLayout(item));
  if (isProtective(item) && game.user.isGM) {
    layouts.push({ unique: item.is("armour") ? [...WOUND_OVERRIDES, ...OVERRIDES] : OVERRIDES });
  }
  const choices = choicesFor(item);
  // A power is its attack first, and a weapon its weight and rating.
  const order = item.is("weapon") ? SECTIONS : new Set(["general", "attack", ...SECTIONS] as const);
  return [...order]
    .map((id) => ({
      id,
      title: say(`Sheet.Section.${id}`),
      controls: layouts.flatMap((layout) => layout[id] ?? []).map((path) => control(item, path, choices[path])),
    }))
    .filter(({ controls }) => controls.length > 0);
}
