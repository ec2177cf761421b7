import { ERAS } from "../data/item/traits";
import type { FateActor } from "../documents/actor";
import { namedSkills, roleName, skillFor } from "../documents/bonuses";
import { ranksOfActor } from "../documents/fighter";
import { definesAttack, isGear, isNatural, isProtective, isTrait, type Gear, type Trait } from "../documents/item";
import { localName } from "../documents/stock-names";
import { currentRuleset } from "../foundry/settings";
import { listed, localize, signed } from "../foundry/words";
import { checkUsable } from "../gear/equip";
import { heldAlready } from "../gear/receive";
import { isOurPack, stockOf } from "../gear/stock";
import type { Figure } from "../play/scene-actors";
import { answersTo, type Role } from "../rules/fate/roles";
import type { Key } from "../rules/lang-keys";
import {
  attackFacts,
  protectionFacts,
  wearOf,
  worthOf,
  wouldEncumber,
  type AttackFacts,
  type ProtectionFacts,
} from "../sheets/gear";
import { bonusLines } from "../sheets/traits";
import { displacedFor, ownCopy, tallied } from "./arm";

export const GEAR_TYPES = ["weapon", "shield", "armour", "extra", "stunt"] as const;
export interface Shelved {
  item: Trait;
  name: string;
  /** Its type, and where it is kept unless that is one of our packs. */
  about: string;
  /** All that a search looks in. */
  text: string;
}

interface Row {
  uuid: string;
  name: string;
  img: string | null;
  about: string;
  attack: AttackFacts | false;
  protection: ProtectionFacts | false;
  boxes: number[];
  worth: string[];
  needs: string[];
  /** What equipping it would mean for those chosen. */
  warnings: string[];
  effects: string[];
  verb: string;
  /** The accessible name of its button. */
  action: string;
  isInUse: boolean;
}

function searchable(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function shelved(item: Trait, source: string): Shelved {
  const [name, kind] = [localName(item), game.i18n.localize(`TYPES.Item.${item.type}`)];
  const family = item.is("weapon") ? item.system.family : "";
  const about = isOurPack(item.pack) ? kind : localize("Armoury.from", { kind, source });
  return { item, name, about, text: searchable([name, item.name, family, about].join(" ")) };
}

/** By type and then by name, with claws and hides after what can be carried. */
export async function loadShelves(): Promise<Shelved[]> {
  const rank = ({ item }: Shelved): number => 2 * GEAR_TYPES.indexOf(item.type) + Number(isNatural(item));
  return (await stockOf(GEAR_TYPES))
    .flatMap(({ item, source }) => (isTrait(item) ? shelved(item, source) : []))
    .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, game.i18n.lang));
}

/** What fits a world. An era has all that those before it had. */
export interface Fitting {
  era: string;
  natural: boolean;
}

/** Each word must be in the piece's name, its type, its family or its source. */
export function matching(
  all: readonly Shelved[],
  query: string,
  type: Trait["type"] | undefined,
  { era, natural }: Fitting,
): Shelved[] {
  const latest = ERAS.findIndex((each) => each === era);
  const shelves = all.filter(
    ({ item }) =>
      (natural || !isNatural(item)) && (latest < 0 || ERAS.findIndex((each) => each === item.system.era) <= latest),
  );
  const words = searchable(query).split(/\s+/);
  return shelves.filter(
    ({ item, text }) => (type ? item.type === type : isGear(item)) && words.every((word) => text.includes(word)),
  );
}

function needsOf(item: Gear, bearer: FateActor | null): string[] {
  if (item.is("weapon")) return item.system.natural ? [] : [localize(`Armoury.grip.${item.system.grip}`)];
  if (!isProtective(item)) return [];
  const need = (role: Role, rank: number): string =>
    localize("Armoury.rank", { skill: roleName(role, bearer), rank: signed(rank) });
  const { physique, training = 0 } = protectionFacts(item);
  const weighs = wouldEncumber(item, { physique: physique - 1 });
  const takesTraining = item.is("armour") && training > 0 && !currentRuleset().trainedFor({}, item.system.protection);
  return [
    ...(weighs ? [need("physique", physique)] : []),
    ...(takesTraining ? [need("armourTraining", training)] : []),
  ];
}

/** Several who are chosen would each roll something else. */
function rollOf(item: Gear, [only, ...others]: readonly Figure[]): string[] {
  if (!only || others.length > 0 || !definesAttack(item)) return [];
  const { name, rank } = skillFor(only.actor, item.system.attack.skill);
  return [localize("Armoury.rolls", { skill: name, rank: signed(rank) })];
}

/** The rank of the actor's best skill that a stunt has to do with. */
export function fitOf({ item }: Shelved, actor: FateActor): number {
  if (!item.is("stunt")) return 0;
  const { bonuses, standIn, attacks, attack } = item.system;
  const named = [...bonuses.map(({ skill }) => skill), standIn.skill, attacks ? attack.skill : ""];
  return Math.max(
    0,
    ...namedSkills(actor)
      .filter((skill) => named.some((key) => answersTo(skill, key)))
      .map(({ rank }) => rank),
  );
}

function stuntRow({ item, name, about }: Shelved, figures: readonly Figure[]): Row {
  const isInUse = figures.length > 0 && figures.every(({ actor }) => heldAlready(actor, item));
  const text = new DOMParser().parseFromString(item.system.description, "text/html").body.textContent;
  return {
    ...{ uuid: item.uuid, name, img: item.img, about, attack: false, protection: false, isInUse },
    ...{ boxes: [], worth: [text], needs: [], warnings: [], effects: [] },
    verb: localize(isInUse ? "Sheet.inUse" : "Table.add"),
    action: localize(isInUse ? "Armoury.inUse" : "Armoury.learn", { name }),
  };
}

export function rowOf(shelved: Shelved, figures: readonly Figure[]): Row {
  const { item, name, about } = shelved;
  if (!isGear(item)) return stuntRow(shelved, figures);
  const those = (key: Key, test: (actor: FateActor) => unknown): string[] => {
    const names = figures.filter(({ actor }) => test(actor)).map((figure) => figure.name);
    return names.length > 0 ? [localize(key, { names: tallied(names) })] : [];
  };
  const protective = isProtective(item);
  const stowed = new Set(figures.flatMap(({ actor }) => displacedFor(actor, item).map((piece) => piece.name)));
  const isInUse = figures.length > 0 && figures.every(({ actor }) => ownCopy(actor, item)?.system.equipped);
  return {
    uuid: item.uuid,
    name,
    img: item.img,
    about,
    attack: definesAttack(item) && attackFacts(item),
    // What it needs has a column of its own.
    protection: protective && { ...protectionFacts(item), physique: 0, training: 0, advisesAspect: false },
    boxes: protective ? wearOf(item).boxes.map(({ value }) => value) : [],
    worth: [...(protective ? worthOf(item) : []), ...bonusLines(item)],
    needs: needsOf(item, figures[0]?.actor ?? null),
    warnings: [
      ...those("Armoury.encumbers", (actor) => protective && wouldEncumber(item, ranksOfActor(actor))),
      ...those("Armoury.unusable", (actor) => checkUsable(actor, item)),
    ],
    effects: [
      ...rollOf(item, figures),
      ...(stowed.size > 0 ? [localize("Armoury.stows", { names: listed([...stowed]) })] : []),
    ],
    verb: localize(isInUse ? "Sheet.inUse" : `Sheet.Equip.${item.type}`),
    action: localize(isInUse ? "Armoury.inUse" : `Armoury.equip.${item.type}`, { name }),
    isInUse,
  };
}
