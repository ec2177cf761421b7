import { rising } from "../rules/fate/boxes";
import { ACTIONS, type Action } from "../rules/fate/outcome";
import { LIMITS } from "../rules/limits";
import { isStored, storedAt, type Stored } from "../rules/stored";
import {
  bodyOf,
  BONUS,
  BOX_COUNT,
  BOX_VALUE,
  envelopeOf,
  keepUnknownItem,
  listsOf,
  RANK,
  withKinds,
  type ForeignCharacter,
  type ForeignExtra,
  type ForeignSkill,
  type ForeignSlot,
  type ForeignStunt,
  type ForeignTrack,
} from "./foreign";
import type { Leftovers } from "./leftovers";
import { growthOf, linksIn } from "./links";
import { entriesOf, flagOf, folded, itemsOf, membersOf, numberOf, systemOf, textOf } from "./loose";
import { headed, paragraph, richText } from "./markup";
import { absorbsNamed, harmNamed, severityIn } from "./names";

const COST = { min: 0, max: LIMITS.modifier, absent: 0 };

/** Old versions stored a look-alike for each dot in a name. */
function undotted(name: unknown): string {
  return textOf(name).replaceAll("\u2024", ".");
}

function underAction(entry: Stored, action: Action): unknown {
  return action === "advantage" ? (entry.caa ?? entry.create) : entry[action];
}

function actionTexts(entry: Stored, { localize }: Leftovers): string {
  return ACTIONS.map((action) => headed(localize(`Action.${action}`), richText(underAction(entry, action)))).join("");
}

function readSkill(skill: Stored, left: Leftovers): ForeignSkill {
  const name = left.name(undotted(skill.name));
  const description = richText(skill.description) + actionTexts(skill, left);
  return { name, description, rank: left.number(skill.rank, "rank", name, RANK) };
}

function readStunt(stunt: Stored, left: Leftovers): ForeignStunt {
  const name = left.name(undotted(stunt.name));
  const value = left.number(stunt.bonus, "bonus", name, { ...BONUS, absent: flagOf(stunt.plusTwo) ? 2 : 0 });
  const actions = ACTIONS.filter((action) => flagOf(underAction(stunt, action)));
  const link = undotted(stunt.linked_skill) || "None";
  const isUnused = link === "None" && actions.length === 0;
  if (value !== 0 && isUnused) left.keep("bonus", { name, value });
  if (textOf(stunt.macro)) left.keep("macro", { name }, paragraph(textOf(stunt.macro)));
  return {
    name,
    description: richText(stunt.description) + richText(stunt.notes),
    cost: left.number(stunt.refresh_cost, "cost", name, { ...COST, absent: 1 }),
    bonuses: value === 0 || isUnused ? [] : [{ skill: ["None", "Special"].includes(link) ? "" : link, actions, value }],
  };
}

/** The Spanish and Portuguese presets translate the word. */
const FLEETING = /^(fleeting|efimero|transitorio|momentaneo)$/;

/** A set-up's track has no ticks and no aspect yet, and is read in the same way. */
function readTrack(track: Stored, left: Leftovers): ForeignTrack | ForeignSlot {
  const name = left.name(undotted(track.name));
  const ticks = membersOf(track.box_values).map((tick) => flagOf(tick));
  // `boxes` leaves out those that skills add.
  const count = left.number(ticks.length || track.boxes, "boxes", name, BOX_COUNT);
  const absorbs = numberOf(track.harm_can_absorb) ?? 0;
  const marks = ticks.slice(0, count).flatMap((ticked, index) => (ticked ? index : []));
  const injury = left.text(textOf(storedAt(track.aspect).name));
  const linked = entriesOf(track.linked_skills).map(({ linked_skill: skill, rank, boxes, enables }) => {
    return { skill: undotted(skill), rank, boxes, enables: flagOf(enables) };
  });
  const links = linksIn(linked);
  const part = {
    name,
    enabled: flagOf(track.enabled, true),
    rules: [track.description, track.when_marked, track.recovery_conditions].map(richText).join(""),
    notes: richText(track.notes),
  };
  const size = absorbs || (count === 0 ? absorbsNamed(name) : 0);
  if (size > 0 && count <= 1 && !harmNamed(name)) {
    const fixed = count === 1 && !injury && !severityIn(name);
    const text = injury || (marks.length > 0 ? name : "");
    return { ...part, absorbs: left.number(size, "box", name, BOX_VALUE), fixed, text, needs: links.needs };
  }
  if (injury) left.keep("injury", { name, text: injury });
  const isRising = track.label === "escalating" || count === 0;
  const value = isRising ? 1 : left.number(numberOf(track.label) || absorbs || 1, "box", name, BOX_VALUE);
  const worth = (place: number): number => (isRising ? place : value);
  return {
    ...part,
    boxes: rising(count).map(worth),
    marks,
    fleeting: FLEETING.test(folded(textOf(track.recovery_type))),
    link: growthOf(numberOf(track.boxes) ?? 0, links.adds, worth),
  };
}

function ownerOf(entry: Stored): string {
  return textOf(entry.extra_id ?? storedAt(entry.extra_tag).extra_id);
}

function keepAspectNotes(aspect: Stored, left: Leftovers): void {
  const notes = richText(aspect.notes);
  if (notes) left.keep("notes", { name: left.name(undotted(aspect.name)) }, notes);
}

/** An active extra's entries are copied onto the actor, and the copies are the ones in play. */
function readExtra(item: Stored, actor: Stored, left: Leftovers): ForeignExtra {
  const [name, extra] = [left.name(item.name), systemOf(item)];
  const copiesOf = (part: string): Stored[] =>
    entriesOf(actor[part]).filter((entry) => ownerOf(entry) && ownerOf(entry) === textOf(item._id));
  for (const part of ["skills", "stunts", "tracks"]) {
    if (copiesOf(part).length === 0) for (const entry of entriesOf(extra[part])) keepDormant(entry, name, left);
  }
  const contents = storedAt(extra.contents);
  for (const held of entriesOf(contents.extras)) keepUnknownItem(held, left);
  const aspects = copiesOf("aspects").length > 0 ? copiesOf("aspects") : entriesOf(extra.aspects);
  for (const aspect of aspects) keepAspectNotes(aspect, left);
  const terms = (["permissions", "costs"] as const).map((key) =>
    headed(left.localize(`Import.Heading.${key}`), richText(extra[key])),
  );
  const description = richText(isStored(extra.description) ? extra.description.value : extra.description);
  return {
    name,
    img: item.img,
    description: description + terms.join("") + actionTexts(storedAt(extra.actions), left),
    cost: left.number(extra.refresh, "cost", name, COST),
    active: flagOf(extra.active, true),
    aspects: aspects.map((aspect) => ({
      text: left.text(textOf(aspect.value) || undotted(aspect.name)),
      hidden: false,
    })),
  };
}

function keepDormant(entry: Stored, extra: string, left: Leftovers): void {
  const name = left.name(undotted(entry.name));
  const numbers = (["rank", "bonus", "boxes"] as const)
    .filter((what) => numberOf(entry[what]))
    .map((what) => paragraph(`${left.localize(`Import.Number.${what}`, { name })}: ${numberOf(entry[what])}`));
  left.keep("dormant", { name, extra }, numbers.join("") + richText(entry.description) + richText(entry.notes));
}

function stuntTrack(stunt: Stored, left: Leftovers): ForeignTrack[] {
  const { name, boxes, box_values } = stunt;
  if (!numberOf(boxes) && membersOf(box_values).length === 0) return [];
  return bodyOf([readTrack({ name, boxes, box_values }, left)]).tracks.map((track) => ({ ...track, harm: "none" }));
}

export function readFateCoreOfficial(actor: Stored, left: Leftovers): ForeignCharacter {
  const system = systemOf(actor);
  const details = storedAt(system.details);
  const prose = (key: string): string => richText(storedAt(details[key]).value);
  const { current, refresh, boosts } = storedAt(details.fatePoints);
  if (numberOf(boosts)) left.keep("boosts", { count: numberOf(boosts) ?? 0 });
  if (prose("pronouns")) left.keep("pronouns", {}, prose("pronouns"));

  const extras = itemsOf(actor).filter(({ type }) => type === "Extra");
  for (const item of itemsOf(actor)) if (item.type !== "Extra") keepUnknownItem(item, left);
  const isExtras = (entry: Stored): boolean =>
    extras.some(({ _id }) => ownerOf(entry) && textOf(_id) === ownerOf(entry));
  const aspects = entriesOf(system.aspects).filter((aspect) => !isExtras(aspect));
  for (const aspect of aspects) keepAspectNotes(aspect, left);

  // `GM` is either the GM's own notes or a switch that hides the others from players.
  const { GM } = storedAt(details.notes);
  const isSwitch = /^(true|false)$/.test(typeof GM === "boolean" ? String(GM) : textOf(GM));
  const [open, secret] = isSwitch && flagOf(GM) ? ["", prose("notes")] : [prose("notes"), isSwitch ? "" : richText(GM)];
  const parts = entriesOf(system.tracks).map((track) => readTrack(track, left));
  const envelope = envelopeOf(actor, left);
  return {
    ...envelope,
    description: prose("description"),
    notes: open + headed(left.localize("Import.Heading.biography"), prose("biography"), "h2"),
    gmNotes: secret,
    fatePoints: current,
    refresh,
    aspects: withKinds(
      aspects.map(({ name, value }) => ({
        label: left.text(undotted(name)),
        text: left.text(textOf(value)),
        hidden: false,
      })),
    ),
    skills: entriesOf(system.skills).map((skill) => readSkill(skill, left)),
    stunts: entriesOf(system.stunts).map((stunt) => readStunt(stunt, left)),
    extras: extras.map((item) => readExtra(item, system, left)),
    ...bodyOf([...parts, ...entriesOf(system.stunts).flatMap((stunt) => stuntTrack(stunt, left))]),
    lists: listsOf(bodyOf(parts), envelope.type),
  };
}
