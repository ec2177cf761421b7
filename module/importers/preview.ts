import { slotName, trackName } from "../documents/body";
import { marking, optionsOf, type MarkedOption } from "../foundry/dialogs";
import { listed, localize, signed } from "../foundry/words";
import { entriesOf } from "../rules/entries";
import { boxesOf } from "../rules/fate/boxes";
import type { Setup } from "../rules/fate/editions";
import { rankIn, ROLES } from "../rules/fate/roles";
import type { Key, KeyUnder } from "../rules/lang-keys";
import { storedAt } from "../rules/stored";
import type { Entry } from "./batch";
import type { Imported } from "./file";
import { choiceKey, PARTS, type ForeignStunt } from "./foreign";
import { firstFew } from "./leftovers";
import { textOf } from "./loose";
import type { DefinedSkill } from "./skills";
import { literal } from "./text/lines";

/** One kind of thing that was understood. */
type Part = { label: string; entries: string[] };

/** One thing that the GM can decide. */
type Menu = { choice: string; name: string; label: string; options: MarkedOption[] };

interface EntryView {
  state: Entry["state"];
  title: string;
  problem?: string | undefined;
  source?: string;
  parts?: Part[];
  types?: MarkedOption[];
  menus?: Menu[];
  lines?: Omit<Menu, "label">[];
  moving?: boolean;
  warnings?: string[];
  leftovers?: { heading: string; lines: string[] };
}

/** A list shows this many, and says how many more there are. */
const MOST_SHOWN = 40;

function partsOf(lists: Partial<Record<KeyUnder<"Import.Part">, string[]>>): Part[] {
  return entriesOf(lists)
    .filter(([, entries]) => entries.length > 0)
    .map(([part, entries]) => ({
      label: localize(`Import.Part.${part}`),
      entries: firstFew(entries, MOST_SHOWN, localize),
    }));
}

function trackLine({ name, harm, boxes }: Imported["tracks"][number]): string {
  const drawn = boxes.map(({ value, marked }) => (marked ? localize("Import.marked", { value }) : value)).join(" ");
  return localize(harm === "none" ? "Import.harmless" : "Import.track", {
    name,
    boxes: drawn || localize("Sheet.noBoxes"),
  });
}

function slotLine({ name, absorbs, text }: Imported["slots"][number]): string {
  return localize(text ? "Import.filledSlot" : "Import.slot", { name, absorbs, text });
}

function stuntLine({ name, bonuses, stock }: ForeignStunt): string {
  const worded = bonuses.map(({ value, skill, actions }) => {
    const given = {
      value: signed(value),
      skill,
      actions: listed(actions.map((action) => localize(`Action.${action}`))),
    };
    return localize(
      actions.length === 0 ? "Import.Bonus.skill" : skill ? "Import.Bonus.both" : "Import.Bonus.actions",
      given,
    );
  });
  const detail = stock ? localize("Import.fromStock") : listed(worded);
  return detail ? localize("Import.detailed", { name, detail }) : name;
}

/** The best of these, among its skills that are above +0. */
function bestOf({ skills }: Imported, fits: (skill: DefinedSkill) => boolean): string[] {
  const [best] = skills.filter((skill) => skill.rank > 0 && fits(skill)).sort((a, b) => b.rank - a.rank);
  return best ? [`${best.name} ${signed(best.rank)}`] : [];
}

function attacksOf(imported: Imported): string[] {
  const weapons = imported.gear.filter(({ type, system }) => type === "weapon" && system.equipped);
  const armed = weapons.map(({ name, system }) => {
    const ranks = [textOf(storedAt(system.attack).skill) || "melee", "approach"].map((id) =>
      rankIn(imported.skills, id),
    );
    return `${name} ${signed(Math.max(...ranks))}`;
  });
  return armed.length > 0 ? armed : bestOf(imported, ({ attacks }) => attacks !== "none");
}

function warningsOf(imported: Imported): string[] {
  const { actor, tracks, foreign } = imported;
  const warnings = {
    noAttack: attacksOf(imported).length === 0,
    noHarm: tracks.some(({ name, harm }) => harm === "none" && foreign.tracks.some((own) => own.name === name)),
    noStress: foreign.lacksStress,
    namesake: game.actors.some(({ name, visible }) => visible && name === actor.name),
  };
  return entriesOf(warnings).flatMap(([key, applies]) => (applies ? localize(`Import.${key}`) : []));
}

function menusOf({ actor, skills, gear, foreign }: Imported): Menu[] {
  const roles = optionsOf(ROLES, (role) => `Role.${role}`, "Import.noRole");
  const weapons = (foreign.gear ?? []).flatMap((piece, place) => {
    const rolled = [textOf(storedAt(gear[place]?.system.attack).skill)];
    const options = marking(
      roles.filter(({ value }) => value === "melee" || value === "shoot"),
      rolled,
    );
    return "weapon" in piece && !piece.skill ? menu("weapon", piece.name, options) : [];
  });
  const kinds = optionsOf(["true", "false"] as const, (linked) => `Import.Linked.${linked}`);
  const linked = menu("linked", actor.name, marking(kinds, [String(actor.prototypeToken.actorLink)]));
  const unknown = skills
    .filter(({ known }) => !known)
    .map((skill) => menu("role", skill.name, marking(roles, skill.roles)));
  return [...(actor.type === "npc" ? [linked] : []), ...weapons, ...unknown].slice(0, MOST_SHOWN);
}

function menu(kind: KeyUnder<"Import.Menu">, given: string, options: MarkedOption[]): Menu {
  const [name, choice] = [literal(given), kind === "linked" ? kind : choiceKey(kind, given)];
  return { choice, name, label: localize(`Import.Menu.${kind}`, { name }), options };
}

function actorParts(imported: Imported): Part[] {
  const { foreign, skills, gear, tracks, slots } = imported;
  const { grade, size = 1 } = (foreign.type === "mob" && foreign.nameless) || {};
  const ranked = skills.filter(({ rank }) => rank !== 0).sort((a, b) => b.rank - a.rank);
  const unranked = skills.length - ranked.length;
  return partsOf({
    nameless: grade ? [localize("Import.nameless", { grade: localize(`Ladder.${grade}`), size })] : [],
    attack: attacksOf(imported),
    defence: bestOf(imported, ({ roles }) => roles.some((role) => ["melee", "athletics", "approach"].includes(role))),
    aspects: foreign.aspects
      .filter(({ text }) => text)
      .map(({ kind, text }) =>
        kind === "other" ? text : localize("Import.detailed", { name: text, detail: localize(`AspectKind.${kind}`) }),
      ),
    skills: [
      ...ranked.map(({ name, rank }) => `${name} ${signed(rank)}`),
      ...(unranked > 0 ? [localize("Import.unranked", { count: unranked })] : []),
    ],
    stunts: foreign.stunts.map(stuntLine),
    gear: gear.map(({ name, system }) =>
      system.equipped ? name : localize("Import.detailed", { name, detail: localize("Block.stowed") }),
    ),
    extras: foreign.extras.map(({ name }) => name),
    tracks: tracks.map(trackLine),
    slots: slots.map(slotLine),
  });
}

function setupParts({ skills, aspects, tracks, slots }: Setup): Part[] {
  return partsOf({
    aspects: aspects.map(({ kind, label }) => label || localize(`AspectKind.${kind}`)),
    skills: skills.map(({ name }) => name),
    tracks: tracks.map((track) => trackLine({ ...track, name: trackName(track), boxes: boxesOf(track.boxes) })),
    slots: slots.map((slot) => slotLine({ ...slot, name: slotName(slot), text: "" })),
  });
}

export function entryView(entry: Entry): EntryView {
  const { state, problem, from } = entry;
  if (entry.state === "refused") return { state, problem, title: entry.title };
  const { origin, leftovers } = entry.imported;
  const shared = {
    state,
    problem,
    source: localize("Import.source", { file: from, origin: localize(`Import.Origin.${origin}`) }),
  };
  const left = (heading: Key): Pick<EntryView, "leftovers"> =>
    leftovers.length > 0
      ? { leftovers: { heading: localize(heading), lines: firstFew(leftovers, MOST_SHOWN, localize) } }
      : {};
  if (entry.state === "setup") {
    return {
      ...shared,
      title: localize("Setup.title"),
      parts: setupParts(entry.imported.setup),
      ...left("Import.leftOut"),
    };
  }
  const { actor, foreign, types } = entry.imported;
  if (entry.state === "imported") return { ...shared, title: actor.name };
  const parts = optionsOf(PARTS, (part) => `Import.Move.${part}`);
  return {
    ...shared,
    title: actor.name,
    parts: actorParts(entry.imported),
    types: marking(
      optionsOf(types, (type) => `Import.Type.${type}`),
      [actor.type],
    ),
    menus: menusOf(entry.imported),
    lines: (foreign.lines ?? []).slice(0, MOST_SHOWN).map(({ text, part }) => ({
      name: literal(text),
      choice: choiceKey("line", text),
      options: marking(parts, [part]),
    })),
    moving: Boolean(entry.moving),
    warnings: warningsOf(entry.imported),
    ...left(origin === "text" ? "Import.notUnderstood" : "Import.kept"),
  };
}
