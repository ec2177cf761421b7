import { GAUNTLETS } from "../../data/item/armour";
import { USE_PERIODS } from "../../data/item/stunt";
import { ERAS, LEFT_ON } from "../../data/item/traits";
import { GRIPS } from "../../data/item/weapon";
import { definesAttack, isProtective, type Attacking, type SunderItem } from "../../documents/item";
import { marking, optionsOf, type MarkedOption, type SelectOption } from "../../foundry/dialogs";
import { currentOptions, currentRuleset } from "../../foundry/settings";
import { localize } from "../../foundry/words";
import { fieldAt } from "../../play/fields";
import { SEVERITIES, STEPS } from "../../rules/fate/consequences";
import { ROLES } from "../../rules/fate/roles";
import { SKILL_ATTACKS } from "../../rules/fate/skills";
import { HARM_KINDS } from "../../rules/fate/tracks";
import { RANGES } from "../../rules/hit";
import { RULESET_IDS } from "../../rules/ruleset";
import { ARMOUR_CLASSES, SHIELD_MATERIALS, SHIELD_SIZES } from "../../rules/stress/gear";
import { WEAPON_TRAITS } from "../../rules/stress/traits";
import { WEIGHTS } from "../../rules/stress/weapons";
import { ARMOUR_KINDS } from "../../rules/wounds/boxes";
import { nameableSkills } from "../traits";

const SECTIONS = ["general", "stress", "wounds", "ratings", "attack", "play", "grants", "unique"] as const;

/** The paths of the fields in each section. */
type Layout = Partial<Record<(typeof SECTIONS)[number], string[]>>;

const GRANTED = ["grants.boxes", "grants.harm", "grants.slot"];

const LAYOUTS: Partial<Record<Item.SubType, Layout>> = {
  weapon: { general: ["grip", "family", "quantity", "reach", "natural", "era"], stress: ["weight", "traits"] },
  shield: { stress: ["size", "material"] },
  armour: {
    general: ["natural", "era"],
    stress: ["class", "gauntlets"],
    wounds: ["wounds.kind"],
    ratings: ["ratings.armour", "ratings.mental"],
  },
  skill: { general: ["rank", "attacks", "defends", "roles"] },
  stunt: {
    general: ["cost", "shieldFamily", "attacks"],
    play: ["uses.max", "uses.per", "standIn.skill", "standIn.for", "fatePoint"],
    grants: GRANTED,
  },
  extra: { general: ["quantity", "cost", "attacks"], grants: GRANTED },
};

const ATTACK: Layout = {
  stress: ["attack.forces"],
  ratings: ["ratings.weapon"],
  wounds: ["sharpness", "piercing", "maximum", "heavy"].map((key) => `wounds.${key}`),
  attack: [
    "skill",
    "harm",
    "range",
    "extraStress",
    "spends",
    "shots",
    "leaves",
    "leavesOn",
    "thrown",
    "blast",
    "bypassShield",
    "bypassArmour",
    "splits",
    "defendedBy",
  ].map((key) => `attack.${key}`),
};

const OVERRIDES = ["override.boxes", "override.physique", "lost", "unbreakable"];
const WOUND_OVERRIDES = ["wounds.againstBlows", "wounds.againstBullets", "wounds.training"];

function choicesFor(item: SunderItem): Partial<Record<string, SelectOption[]>> {
  const skills = definesAttack(item) || item.is("stunt") ? nameableSkills(item) : [];
  const orNone = [{ value: "", label: localize("Body.noSkill") }, ...skills];
  return {
    grip: optionsOf(GRIPS, (id) => `Sheet.Grip.${id}`),
    era: optionsOf(ERAS, (id) => `Era.${id}`, "Era.any"),
    traits: optionsOf(WEAPON_TRAITS, (id) => `Term.${id}`),
    "attack.leavesOn": optionsOf(LEFT_ON, (id) => `Sheet.LeftOn.${id}`),
    weight: optionsOf(WEIGHTS, (id) => `Weight.${id}`),
    size: optionsOf(SHIELD_SIZES, (id) => `Sheet.Size.${id}`),
    material: optionsOf(SHIELD_MATERIALS, (id) => `Sheet.Material.${id}`),
    class: optionsOf(ARMOUR_CLASSES, (id) => `Sheet.Class.${id}`),
    gauntlets: optionsOf(GAUNTLETS, (id) => `Sheet.Gauntlets.${id}`),
    roles: optionsOf(ROLES, (id) => `Role.${id}`),
    attacks: item.is("skill") ? optionsOf(SKILL_ATTACKS, (id) => `Sheet.Attacks.${id}`) : [],
    "wounds.kind": optionsOf(ARMOUR_KINDS, (id) => `Sheet.Kind.${id}`),
    "wounds.sharpness": optionsOf([0, 1, 2] as const, (id) => `Sheet.Sharpness.${id}`),
    "attack.forces": optionsOf(
      SEVERITIES,
      (id) => `Slot.${id}`,
      item.is("weapon") ? "Sheet.byWeight" : "Sheet.nothing",
    ),
    "attack.harm": optionsOf(HARM_KINDS, (id) => `Sheet.Harm.${id}`),
    "attack.range": optionsOf(RANGES, (id) => `Sheet.Attacks.${id}`),
    "uses.per": optionsOf(USE_PERIODS, (id) => `Stunt.per.${id}`),
    "standIn.skill": orNone,
    "standIn.for": orNone,
    "grants.harm": optionsOf(HARM_KINDS, (id) => `Body.Harm.${id}`),
    "grants.slot": optionsOf(STEPS, (id) => `Slot.${id}`, "Mob.none"),
    "attack.skill": skills,
    "attack.defendedBy": skills,
  };
}

function attackLayout(item: Attacking): Layout {
  return item.is("stunt") ? { ...ATTACK, general: ["quantity"] } : ATTACK;
}

/** Its label and hint are the schema field's. Foundry's `formGroup` draws the kinds "plain", "number" and "choice". */
interface Control {
  kind: "plain" | "number" | "choice" | "skill" | "members" | "boxes";
  field: foundry.data.fields.DataField.Any;
  name: string;
  value: unknown;
  options: MarkedOption[];
}

function kindOf(field: Control["field"], path: string, hasOptions: boolean): Control["kind"] {
  const { ArrayField, NumberField } = foundry.data.fields;
  if (field instanceof ArrayField) return hasOptions ? "members" : "boxes";
  if (hasOptions) return path === "attack.skill" || path.startsWith("standIn.") ? "skill" : "choice";
  return field instanceof NumberField ? "number" : "plain";
}

function controlFor(item: SunderItem, path: string, options: readonly SelectOption[] = []): Control[] {
  const name = `system.${path}`;
  const field = fieldAt(item, name);
  if (!(field instanceof foundry.data.fields.DataField) || (path === "traits" && !currentOptions().weaponTraits))
    return [];
  // Armour can be sundered by its marks alone.
  const stored: unknown = foundry.utils.getProperty(path === "sundered" ? item : item._source, name);
  const value = Array.isArray(stored) ? stored.join(" ") : (stored ?? "");
  const kind = kindOf(field, path, options.length > 0);
  return [{ kind, field, name, value, options: marking(options, [stored].flat().map(String)) }];
}

export interface Section {
  id: string;
  title: string;
  controls: Control[];
}

/** The values for a ruleset that this world does not play. */
export function isUnused({ id }: Section): boolean {
  return id !== currentRuleset().id && RULESET_IDS.some((ruleset) => ruleset === id);
}

/** An item has values for every ruleset, so that a world can switch. Only a GM makes gear unique. */
export function sectionsOf(item: SunderItem): Section[] {
  const layouts = [LAYOUTS[item.type] ?? {}];
  if (definesAttack(item)) layouts.push(attackLayout(item));
  if (isProtective(item) && game.user.isGM) {
    layouts.push({ unique: item.is("armour") ? [...WOUND_OVERRIDES, ...OVERRIDES] : OVERRIDES });
    if (!item.system.unbreakable) layouts.push({ unique: ["sundered"] });
  }
  const choices = choicesFor(item);
  // A power is its attack first, and a weapon its weight and rating.
  const order = item.is("weapon") ? SECTIONS : new Set(["general", "attack", ...SECTIONS] as const);
  return [...order]
    .map((id) => ({
      id,
      title: localize(`Sheet.Section.${id}`),
      controls: layouts.flatMap((layout) => layout[id] ?? []).flatMap((path) => controlFor(item, path, choices[path])),
    }))
    .filter(({ controls }) => controls.length > 0);
}
