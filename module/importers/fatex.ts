import { rising } from "../rules/fate/boxes";
import { ABSORBS } from "../rules/fate/consequences";
import { storedAt, type Stored } from "../rules/stored";
import {
  bodyOf,
  BOX_COUNT,
  BOX_VALUE,
  dispositionOf,
  DISPOSITIONS,
  envelopeOf,
  keepUnknownItem,
  listsOf,
  RANK,
  withKinds,
  type ForeignAspect,
  type ForeignCharacter,
  type ForeignItem,
  type ForeignSkill,
  type ForeignSlot,
  type ForeignTrack,
} from "./foreign";
import type { Leftovers } from "./leftovers";
import { growthOf, linksIn, type Links } from "./links";
import { entriesOf, flagOf, itemsOf, numberOf, systemOf, textOf } from "./loose";
import { hasSecret, headed, plainText, richText } from "./markup";
import { absorbsNamed } from "./names";

const ITEM_TYPES = ["aspect", "skill", "stunt", "extra", "stress", "consequence"];
const ADDS_BOXES = 1;
const NEEDS_ALL = 1;
const CONDITION = 1;
const LABELS = { onePoint: 1, custom: 2 };

/** In the order of FateX's operator numbers: =, ≠, >, <, ≥, ≤. Each lists the signs of rank − condition that meet it. */
const OPERATORS = [[0], [-1, 1], [1], [-1], [0, 1], [-1, 0]];
const AT_LEAST = 4;

/** FateX stores its skill rules and not their results. */
function automation(item: Stored, skills: ForeignSkill[]): Links & { enabled: boolean; addedBoxes: number } {
  const flags = entriesOf(item.flags).find((scope) => "skillReferences" in scope) ?? {};
  const isMet = ({ skill, condition, operator }: Stored): boolean => {
    const rank = skills.find(({ name }) => name === textOf(skill))?.rank;
    const signs = OPERATORS[numberOf(operator) ?? AT_LEAST] ?? [];
    return rank !== undefined && signs.includes(Math.sign(rank - (numberOf(condition) ?? 0)));
  };
  const references = entriesOf(flags.skillReferences);
  const adding = references.filter(({ type }) => numberOf(type) === ADDS_BOXES);
  const enabling = references.filter((reference) => !adding.includes(reference));
  const needsAll = numberOf(storedAt(flags.skillReferenceSettings).conjunction) === NEEDS_ALL;
  // Only "at least" has its like here.
  const thresholds = references.flatMap(({ skill, condition: rank, argument, type, operator }) => {
    const adds = numberOf(type) === ADDS_BOXES;
    const link = { skill: textOf(skill), rank, boxes: adds ? argument : 0, enables: !adds };
    return (numberOf(operator) ?? AT_LEAST) === AT_LEAST ? link : [];
  });
  return {
    ...linksIn(thresholds),
    enabled: needsAll || enabling.length === 0 ? enabling.every(isMet) : enabling.some(isMet),
    addedBoxes: adding.filter(isMet).reduce((sum, { argument }) => sum + (numberOf(argument) ?? 0), 0),
  };
}

function readItem(item: Stored, left: Leftovers): ForeignItem {
  const { shortDescription, description } = systemOf(item);
  return { name: left.name(item.name), img: item.img, description: richText(shortDescription) + richText(description) };
}

function readAspect(item: Stored, left: Leftovers): ForeignAspect & { label: string } {
  const { label, value, description } = systemOf(item);
  const [html, notes] = [richText(value), richText(description)];
  if (notes) left.keep("notes", { name: left.name(textOf(label) || item.name) }, notes);
  return { label: left.text(textOf(label)), text: left.text(plainText(html)), hidden: hasSecret(html) };
}

function readStress(item: Stored, skills: ForeignSkill[], left: Leftovers): ForeignTrack {
  const { size, value, labelType, customLabel, description } = systemOf(item);
  const name = left.name(item.name);
  const { enabled, addedBoxes, adds } = automation(item, skills);
  const own = left.number(size, "boxes", name, BOX_COUNT);
  const places = rising(left.number(Math.max(0, own + addedBoxes), "boxes", name, BOX_COUNT));
  const labels = textOf(customLabel).split(/\s+/);
  const worth = (place: number): number => {
    if (numberOf(labelType) === LABELS.custom) return left.number(labels[place - 1], "box", name, BOX_VALUE);
    return numberOf(labelType) === LABELS.onePoint ? 1 : place;
  };
  const mask = left.number(value, "marks", name, { min: 0, max: Number.MAX_SAFE_INTEGER, absent: 0 });
  const marks = places.map((place) => place - 1).filter((index) => Math.floor(mask / 2 ** index) % 2 === 1);
  const rules = richText(description);
  const link = numberOf(labelType) === LABELS.custom ? undefined : growthOf(own, adds, worth);
  return { name, boxes: places.map(worth), marks, enabled, fleeting: true, link, rules, notes: "" };
}

/** A condition that absorbs nothing is only a box to tick. */
function readConsequence(item: Stored, skills: ForeignSkill[], left: Leftovers): ForeignTrack | ForeignSlot {
  const { label, value, icon, type, active, description } = systemOf(item);
  const name = left.name(textOf(label) || item.name);
  const { enabled, needs } = automation(item, skills);
  const part = { name, enabled, rules: richText(description), notes: "" };
  const injury = left.text(plainText(richText(value)));
  const fixed = numberOf(type) === CONDITION && !injury;
  const size = numberOf(icon) || absorbsNamed(name);
  if (fixed && !size) return { ...part, boxes: [1], marks: flagOf(active) ? [0] : [], fleeting: false, harm: "none" };
  const absorbs = left.number(size || icon, "box", name, { ...BOX_VALUE, absent: ABSORBS.mild });
  return { ...part, absorbs, fixed, text: fixed && flagOf(active) ? name : injury, needs };
}

export function readFateX(actor: Stored, left: Leftovers): ForeignCharacter {
  const system = systemOf(actor);
  const items = itemsOf(actor);
  const ofType = (wanted: string): Stored[] => items.filter(({ type }) => type === wanted);
  for (const item of items) if (!ITEM_TYPES.includes(textOf(item.type))) keepUnknownItem(item, left);

  const skills = ofType("skill").map((item) => {
    const skill = readItem(item, left);
    if (flagOf(storedAt(systemOf(item).options).isMagicSkill)) left.keep("magic", { name: skill.name });
    return { ...skill, rank: left.number(systemOf(item).rank, "rank", skill.name, RANK) };
  });
  const extras = ofType("extra").map((item) => {
    const extra = readItem(item, left);
    const parent = items.find(({ _id }) => textOf(_id) && textOf(_id) === textOf(systemOf(item).parentID));
    if (parent) left.keep("nested", { name: extra.name, extra: textOf(parent.name) });
    return { ...extra, cost: 0, active: true, aspects: [] };
  });
  const { current, refresh } = storedAt(system.fatepoints);
  const envelope = envelopeOf(actor, left);
  // FateX makes every new token friendly, so any other was chosen.
  const isFriend = (dispositionOf(actor) ?? DISPOSITIONS.friendly) === DISPOSITIONS.friendly;
  const type = isFriend ? envelope.type : "npc";
  const parts = [
    ...ofType("stress").map((item) => readStress(item, skills, left)),
    ...ofType("consequence").map((item) => readConsequence(item, skills, left)),
  ];
  return {
    ...envelope,
    type,
    description: "",
    notes: headed(left.localize("Import.Heading.biography"), richText(storedAt(system.biography).value), "h2"),
    gmNotes: "",
    fatePoints: current,
    refresh,
    aspects: withKinds(ofType("aspect").map((item) => readAspect(item, left))),
    skills,
    stunts: ofType("stunt").map((item) => ({ ...readItem(item, left), cost: 1, bonuses: [] })),
    extras,
    ...bodyOf(parts),
    lists: listsOf(bodyOf(parts), type),
  };
}
