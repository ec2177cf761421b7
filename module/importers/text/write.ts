import type { FateActor } from "../../documents/actor";
import { weaponRatingOf } from "../../documents/attacks";
import { refreshOf } from "../../documents/bars";
import { inheritedSlots, slotName, slotOf, slotsOf, trackName, trackRulesOf, tracksOf } from "../../documents/body";
import { namedSkills } from "../../documents/bonuses";
import {
  isNatural,
  isProtective,
  type Protective,
  type SunderItem,
  type Trait,
  type Weapon,
} from "../../documents/item";
import { itemsOf, skillsOf } from "../../documents/lookup";
import { contains } from "../../foundry/refusal";
import { maySee } from "../../foundry/user";
import { localize, rung, signed } from "../../foundry/words";
import { inSlotOrder, type SlotRule } from "../../rules/fate/consequences";
import type { Action } from "../../rules/fate/outcome";
import { answersTo, ROLES } from "../../rules/fate/roles";
import type { StressTrack } from "../../rules/fate/tracks";
import type { KeyUnder } from "../../rules/lang-keys";
import { conditionIn } from "../character";
import type { Destination, StuntPrice } from "../foreign";
import { systemOf } from "../loose";
import { hasSecret, plainText, richText } from "../markup";
import { defined } from "../skills";
import { stockGearFor } from "./gear";
import { saysNone } from "./lines";
import { bonusIn, priceIn, stockStuntFor } from "./stunts";

/** Prose, with a backslash before whatever would be read as markup or as a label. */
function asProse(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(
      /[\\*_`<[\]|]|&(?=#?\w+;)|'(?=')|[−–](?=\d)|(?<=(?:[Cc]oncept|Trouble|Aspects|Skills|Approaches|Stunts|Stress|Consequences|Refresh|Gear)):/g,
      "\\$&",
    );
}

/** A name in a list, which no sign, number or "and" in it may divide. */
function asName(text: string): string {
  const name = text.replace(/\s+/g, " ").trim();
  // Alone, such a name would be read as no entry, or as boxes.
  const guard = saysNone(name) || /^[Oo ]+$/.test(name) ? "\\ " : "";
  return (
    guard +
    name
      .replace(/[\\*_`<[\]|&,;:.()+!?/•·\d−–—]|'(?=')|^-|(?<= )-/g, "\\$&")
      .replace(
        / (?=(?:and|und|et|y|e|и) )|(?<=^(?:an?|the|and|his|her|their|because|once|to|on|when|two|three)|( \S+){5}) /gi,
        "\\ ",
      )
  );
}

/** One labelled line. */
function line(label: KeyUnder<"Block.Label">, value: string, ...asides: (string | false)[]): string {
  const aside = asides.filter(Boolean).join(", ");
  return `${localize(`Block.Label.${label}`)}${aside && ` (${aside})`}: ${value}`.trim();
}

function aspectLines(actor: FateActor): string[] {
  return actor.system.aspects
    .filter((aspect) => aspect.text && maySee(aspect))
    .map(({ kind, label, text, hidden }) =>
      line(kind === "other" ? "aspect" : kind, asProse(text), asName(label), hidden && localize("Block.hidden")),
    );
}

function skillLines(actor: FateActor, world: Destination): string[] {
  const skills = skillsOf(actor).toSorted((a, b) => b.system.rank - a.system.rank);
  const ranks = [...new Set(skills.map(({ system }) => system.rank))];
  const rungs = ranks.map((rank) => {
    const names = skills.filter(({ system }) => system.rank === rank).map(({ name }) => asName(name));
    return `${rung(rank)} (${signed(rank)}): ${names.join(", ")}`;
  });

  const guessed = defined(
    skills.map(({ name }) => ({ name, rank: 0, description: "" })),
    () => undefined,
    world,
  );
  const roles = skills.flatMap(({ name, system }, place) => {
    const fights = system.attacks !== "none";
    const isKnown = String(guessed[place]?.roles.toSorted()) === String(system.roles.toSorted());
    if (isKnown && fights === (guessed[place]?.attacks !== "none")) return [];
    return line(
      "role",
      asName(name),
      ...ROLES.filter((role) => system.roles.includes(role)).map((role) => asName(localize(`Role.${role}`))),
      fights && localize("Action.attack"),
    );
  });
  return rungs.length > 0 ? [line("skills", ""), ...rungs, ...roles] : [];
}

/** A block is made to be shared, so text that holds a secret stays out of it. */
function openText(html: string): string {
  return hasSecret(richText(html)) ? "" : plainText(html);
}

function described(item: Trait): string {
  const words = asProse(openText(item.system.description));
  return words ? `${asName(item.name)}. ${words}` : asName(item.name);
}

/** A stunt's bonuses and limits get lines of their own only where its words would not give them back. */
function stuntLines(stunt: SunderItem<"stunt">, actor: FateActor, world: Destination): string[] {
  const { description, bonuses, uses, fatePoint } = stunt.system;
  const words = openText(description);
  const skills = [...namedSkills(actor), ...world.setup.skills.map((skill) => ({ ...skill, rank: 0 }))];
  const skillName = (id: string): string =>
    (skills.find(({ key }) => key === id) ?? skills.find((skill) => answersTo(skill, id)))?.name ?? id;
  const bonusLine = (skill: string, action: Action | null | undefined, value: number, condition: string): string =>
    line(
      "bonus",
      `${signed(value)} ${asProse(condition)}`,
      skill ? asName(skill) : localize("Sheet.anySkill"),
      action ? localize(`Action.${action}`) : false,
    );
  const limitLine = ({ uses: given, fatePoint: paid }: StuntPrice): string => {
    const limits = [given?.max ? localize(`Block.per.${given.per}`, given) : "", paid ? localize("Block.paid") : ""];
    return line("limit", limits.filter(Boolean).join(", ") || localize("Block.none"));
  };
  const own = bonuses.map(({ skill, action, value, condition }) =>
    bonusLine(skill && skillName(skill), action, value, condition),
  );
  const read = bonusIn(
    words,
    skills.map(({ name }) => name),
    localize,
  ).flatMap(({ skill, actions, value, condition }) =>
    (actions.length > 0 ? actions : [null]).map((action) =>
      bonusLine(skill, action, value, condition ?? conditionIn(description, localize)),
    ),
  );
  const stock = stockStuntFor(stunt.name, words, world);
  const isStock =
    stock && contains(systemOf(stock.data()), { bonuses: bonuses.map(({ value }) => ({ value })), uses, fatePoint });
  const limit = limitLine({ uses, fatePoint });
  const needsBonuses = Boolean(stock) || String(own) !== String(read);
  return [
    line("stunt", described(stunt)),
    ...(isStock || !needsBonuses ? [] : own.length > 0 ? own : [line("bonus", localize("Block.none"))]),
    ...(isStock || limit === limitLine(priceIn(words)) ? [] : [limit]),
  ];
}

/** A piece that no compendium has is known by its rating. */
function gearEntry(item: Weapon | Protective, world: Destination): string {
  const isStock = stockGearFor(item.name, world)?.type === item.type;
  const asides = [
    !isStock && item.is("weapon") && localize("Sheet.Fact.weaponRating", { value: weaponRatingOf(item) }),
    !isStock &&
      item.is("armour") &&
      localize("Sheet.Fact.armourRating", { value: item.system.protection.rating?.value ?? 0 }),
    isNatural(item) && localize("Block.natural"),
    !item.system.equipped && localize("Block.stowed"),
  ].filter(Boolean);
  const count = item.is("weapon") && item.system.quantity !== 1 ? ` ×${item.system.quantity}` : "";
  return asName(item.name) + count + (asides.length > 0 ? ` (${asides.join(", ")})` : "");
}

function trackLines(actor: FateActor): string[] {
  const [rules, tracks] = [trackRulesOf(actor), tracksOf(actor)];
  const drawn = ({ boxes }: StressTrack): string =>
    boxes.map(({ value, marked }) => `[${value}${marked ? "x" : ""}]`).join(" ");
  const isPlain = ({ id, name, harm, boxes }: StressTrack): boolean => id === harm && !name && boxes.length > 0;
  if (tracks.length === 0) return [line("stress", localize("Block.none"))];
  if (actor.system.customTracks.length === 0 && tracks.every(isPlain)) {
    return tracks.map((track) => `${trackName(track)}: ${drawn(track)}`);
  }
  return tracks.map((track, place) =>
    line(
      "track",
      `${asName(trackName(track))} ${drawn(track)}`,
      localize(`Body.Harm.${track.harm}`),
      localize(`Body.PerHit.${track.perHit}`),
      localize(`Body.Clears.${rules[place]?.clears ?? "conflict"}`),
    ),
  );
}

/** The world's slots go without saying while they are all free. */
function slotLines(actor: FateActor): string[] {
  const { consequences, customSlots, ownBody } = actor.system;
  const slots = slotsOf(actor);
  const isWorlds = ({ id }: SlotRule): boolean => inheritedSlots(actor).some((slot) => slot.id === id);
  if (!ownBody && consequences.length + customSlots.length === 0 && slots.every(isWorlds)) return [];
  const retired = consequences
    .filter(({ slot }) => slots.every(({ id }) => id !== slot))
    .map(({ slot }) => slotOf(actor, slot));
  const lines = inSlotOrder([...slots, ...retired]).map((slot) => {
    const taken = consequences.find((each) => each.slot === slot.id);
    const asides = [String(slot.absorbs), localize(`Slot.${slot.severity}`), localize(`Body.Harm.${slot.harm}`)];
    if (slot.fixed) return line("condition", `${asName(slotName(slot))} [${taken ? "x" : " "}]`, ...asides);
    return line("consequence", asProse(taken ? taken.text || slotName(slot) : ""), ...asides, asName(slot.name));
  });
  return lines.length > 0 || inheritedSlots(actor).length === 0
    ? lines
    : [line("consequences", localize("Block.none"))];
}

/** An actor as text that reads well, and that `readBlock` turns back into it. */
export function statBlockOf(actor: FateActor, world: Destination): string {
  const items = itemsOf(actor);
  const gear = items.filter((item) => item.is("weapon") || isProtective(item)).map((item) => gearEntry(item, world));
  const description = openText(actor.system.description);
  return [
    line("name", asProse(actor.name)),
    line("type", localize(`Import.Type.${actor.type}`)),
    ...(actor.is("mob")
      ? [line("grade", localize(`Ladder.${actor.system.grade}`)), line("size", String(actor.system.size))]
      : []),
    ...(description ? [line("description", asProse(description))] : []),
    ...aspectLines(actor),
    ...skillLines(actor, world),
    ...items.filter((item) => item.is("stunt")).flatMap((stunt) => stuntLines(stunt, actor, world)),
    ...items.filter((item) => item.is("extra")).map((extra) => line("extra", described(extra))),
    ...(gear.length > 0 ? [line("gear", gear.join(", "))] : []),
    ...trackLines(actor),
    ...slotLines(actor),
    ...(actor.is("character")
      ? [line("refresh", String(refreshOf(actor))), line("fatePoints", String(actor.system.bars.fatePoints.value))]
      : []),
  ].join("\n");
}
