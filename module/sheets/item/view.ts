import {
  definesAttack,
  isProtective,
  isTrait,
  type Attacking,
  type Protective,
  type SunderItem,
  type Trait,
} from "../../documents/item";
import { marking, optionsOf, type MarkedOption, type SelectOption } from "../../foundry/dialogs";
import { currentRuleset } from "../../foundry/settings";
import { template } from "../../foundry/system";
import { maySee } from "../../foundry/user";
import { localize } from "../../foundry/words";
import { ACTIONS } from "../../rules/fate/outcome";
import { effectViews, type EffectView } from "../effects";
import {
  attackFacts,
  historyOf,
  protectionFacts,
  wearOf,
  worthOf,
  type AttackFacts,
  type ProtectionFacts,
  type WearView,
} from "../gear";
import { proseOf, type Prose } from "../parts";
import { nameableSkills } from "../traits";
import { isUnused, sectionsOf, type Section } from "./sections";

const SAMPLE_HITS = [2, 4, 6];

interface TraitsView {
  aspects: (Trait["system"]["aspects"][number] & { name: string })[];
  bonuses: (Trait["system"]["bonuses"][number] & { skills: MarkedOption[]; actions: SelectOption[] })[];
}

function traitsView(item: Trait): TraitsView {
  const skills = [{ value: "", label: localize("Sheet.anySkill") }, ...nameableSkills(item)];
  const actions = optionsOf(ACTIONS, (id) => `Action.${id}`, "Sheet.anyAction");
  return {
    aspects: item.system.aspects
      .filter(maySee)
      .map((aspect) => ({ ...aspect, name: aspect.text || localize("AspectKind.other") })),
    bonuses: item.system.bonuses.map((bonus) => ({
      ...bonus,
      skills: marking(skills, [bonus.skill]),
      actions,
    })),
  };
}

interface ProtectiveView {
  protection: ProtectionFacts;
  wear: WearView;
  worth: string[];
}

function protectiveView(gear: Protective): ProtectiveView {
  const wear = wearOf(gear);
  return {
    protection: protectionFacts(gear),
    wear: { ...wear, repairable: wear.repairable && gear.parent !== null },
    worth: worthOf(gear, SAMPLE_HITS),
  };
}

interface ItemView extends Partial<ProtectiveView> {
  name: string;
  img: string | null;
  uuid: string;
  gm: boolean;
  limited: boolean;
  kind: string;
  factsPartial: string;
  sections: Section[];
  otherRulesets: { unfolded: boolean; sections: Section[] } | false;
  effects: EffectView[];
  history: string[];
  traits: TraitsView | false;
  attack?: AttackFacts;
  modifiers?: Attacking["system"]["wounds"]["modifiers"];
  prose: Prose[];
}

export async function itemView(item: SunderItem, unfolded: boolean): Promise<ItemView> {
  const sections = sectionsOf(item);
  const described = item.is("skill") || isTrait(item);
  return {
    name: item.name,
    img: item.img,
    uuid: item.uuid,
    gm: game.user.isGM,
    limited: item.limited,
    kind: game.i18n.localize(`TYPES.Item.${item.type}`),
    factsPartial: template(`sheets/facts/${currentRuleset().id}`),
    sections: sections.filter((section) => !isUnused(section)),
    otherRulesets: sections.some(isUnused) && { unfolded, sections: unfolded ? sections.filter(isUnused) : [] },
    effects: effectViews(item),
    history: isProtective(item) ? historyOf(item) : [],
    traits: isTrait(item) && traitsView(item),
    ...(definesAttack(item) && { attack: attackFacts(item), modifiers: item.system.wounds.modifiers }),
    ...(isProtective(item) && protectiveView(item)),
    prose: described
      ? [await proseOf(item, "description", localize("Item.FIELDS.description.label"), item.system.description)]
      : [],
  };
}
