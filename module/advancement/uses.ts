import type { Character } from "../documents/actor";
import { slotOf, worldVariants } from "../documents/body";
import { replacedAspect } from "../documents/fighter";
import { costOf, type SunderItem } from "../documents/item";
import { itemsOf, skillsOf } from "../documents/lookup";
import { isRefusal, refuse, type Refusal } from "../foundry/refusal";
import { maySee } from "../foundry/user";
import { localize, signed } from "../foundry/words";
import type { Severity } from "../rules/fate/consequences";
import { canAfford, raise, swapped, type Grant, type Ranked, type Use } from "../rules/fate/milestones";
import { HIGHEST_APPROACH } from "../rules/fate/pyramid";
import { LIMITS } from "../rules/limits";
import {
  changeableAspects,
  consequenceIn,
  newName,
  untreatedOf,
  withAspectReworded,
  type SystemChange,
} from "./aspects";

/** What the player picked. A use reads only the parts that it needs. */
export interface Picks {
  first: string;
  second: string;
  text: string;
  /** From a pack. Without one, a new stunt is the player's own, and `text` is its name. */
  stunt: SunderItem | undefined;
}

export interface Advance {
  system?: SystemChange;
  ranks?: { _id: string; system: { rank: number } }[];
  stunt?: Item.CreateData;
  /** The id of an item that gives way. */
  drops?: string;
  /** Spent as well as the grant that pays for the use. */
  alsoSpends?: Grant;
  advice?: string[];
}

type Decide = (character: Character, picks: Picks) => Advance | Refusal;

export function rankedSkills(character: Character): (Ranked & { name: string })[] {
  const skills = skillsOf(character).map(({ id, name, system }) => ({ id: id ?? "", name, rank: system.rank }));
  return skills.sort((a, b) => b.rank - a.rank || a.name.localeCompare(b.name, game.i18n.lang));
}

function reranked(skills: readonly Ranked[]): NonNullable<Advance["ranks"]> {
  return skills.map(({ id, rank }) => ({ _id: id, system: { rank } }));
}

const raiseSkill: Decide = (character, { first }) => {
  const skills = rankedSkills(character);
  const skill = skills.find(({ id }) => id === first);
  if (!skill) return refuse("entryGone");
  const { skillShape } = worldVariants();
  const limit = skillShape === "approaches" ? HIGHEST_APPROACH : LIMITS.rank;
  if (skill.rank >= limit) return refuse("Advance.atLimit", { limit });
  const { skillCap, advances } = character.system;
  const { rank, cap, faults } = raise(
    skills,
    skill,
    skillCap,
    advances.some(({ grant }) => grant === "cap"),
    skillShape,
  );
  const values = { rank: signed(rank), below: signed(rank - 1), cap: signed(cap) };
  const advice = [
    ...faults.flatMap((fault) => ("rank" in fault ? [fault.kind] : [])),
    ...(cap > skillCap ? (["capRises"] as const) : []),
  ];
  return {
    ranks: reranked([{ id: skill.id, rank }]),
    advice: advice.map((key) => localize(`Advance.Advice.${key}`, values)),
    ...(cap > skillCap && {
      system: { skillCap: character.system._source.skillCap + cap - skillCap },
      alsoSpends: "cap",
    }),
  };
};

const swapRanks: Decide = (character, { first, second }) => {
  const [a, b] = [first, second].map((wanted) => rankedSkills(character).find(({ id }) => id === wanted));
  if (!a || !b) return refuse("entryGone");
  return a.rank === b.rank ? refuse("Advance.sameRank") : { ranks: reranked(swapped(a, b)) };
};

function takeStunt(character: Character, { stunt, text }: Picks, old?: SunderItem): Advance | Refusal {
  const name = stunt?.name ?? newName(text);
  if (isRefusal(name)) return name;
  const kept = itemsOf(character).filter((item) => item !== old);
  if (stunt && kept.some((item) => item.is("stunt") && item.name === name)) return refuse("Advance.hasStunt", { name });

  const cost = stunt ? costOf([stunt], "stunt") : 1;
  const dearer = cost > costOf(old ? [old] : [], "stunt");
  if (dearer && !canAfford(character.system.fatePoints.refresh, costOf(kept, "stunt") + cost, costOf(kept, "extra"))) {
    return refuse("Advance.noRefresh");
  }
  const source = stunt ? game.items.fromCompendium(stunt) : new Item.implementation({ name, type: "stunt" }).toObject();
  const data = { ...source, _id: foundry.utils.randomID(), folder: null };
  if (!old?.is("stunt")) return { stunt: data };
  const heading = foundry.utils.escapeHTML(localize("Advance.formerStunt", { old: old.name, name }));
  return {
    stunt: data,
    drops: old.id ?? "",
    system: { notes: `${character.system._source.notes}<p>${heading}</p>${old.system.description}` },
  };
}

function named(decide: (character: Character, text: string, aspectId: string) => SystemChange | undefined): Decide {
  return (character, picks) => {
    const text = newName(picks.text);
    if (isRefusal(text)) return text;
    const system = decide(character, text, picks.first);
    return system ? { system } : refuse("entryGone");
  };
}

/** A condition keeps its name. */
function beginRecovery(severity: Severity): Decide {
  return (character, picks) => {
    const treated = untreatedOf(character, severity);
    if (!treated) return refuse("entryGone");
    const { fixed, wait } = slotOf(character, treated.slot);
    const text = fixed ? treated.text : newName(picks.text);
    if (isRefusal(text)) return text;
    const recovering = { ...treated, text, recovering: true, wait };
    return {
      system: {
        consequences: character.system._source.consequences.map((taken) => (taken === treated ? recovering : taken)),
      },
    };
  };
}

const renameAspect = named((character, text, aspectId) => {
  const aspect = changeableAspects(character).find(({ id }) => id === aspectId);
  return aspect && withAspectReworded(character, aspect, text);
});

/** The slot clears. The aspect that it replaced does not come back, but takes a new name. */
const movePastExtreme: Decide = (character, picks) => {
  if (!consequenceIn(character, "extreme")) return refuse("entryGone");
  const renamed = picks.first ? renameAspect(character, picks) : {};
  if (isRefusal(renamed)) return renamed;
  return {
    system: {
      ...renamed.system,
      consequences: character.system._source.consequences.filter(({ slot }) => slot !== "extreme"),
    },
  };
};

/** What each use would write, as the character now stands. */
export const ADVANCES: Record<Use, Decide> = {
  raise: raiseSkill,
  refresh: ({
    system: {
      _source: { fatePoints },
    },
  }) =>
    fatePoints.refresh < LIMITS.modifier
      ? { system: { fatePoints: { refresh: fatePoints.refresh + 1 } } }
      : refuse("Advance.atLimit", { limit: LIMITS.modifier }),
  swap: swapRanks,
  replace: swapRanks,
  changeStunt: (character, picks) => {
    const old = itemsOf(character).find((item) => item.is("stunt") && item.id === picks.first);
    return old ? takeStunt(character, picks, old) : refuse("entryGone");
  },
  buyStunt: (character, picks) => takeStunt(character, picks),
  rename: (character, picks) =>
    picks.first === replacedAspect(character)?.id ? refuse("Advance.extremeStays") : renameAspect(character, picks),
  highConcept: named((character, text) => {
    const concept = character.system._source.aspects.find((aspect) => aspect.kind === "highConcept" && maySee(aspect));
    return concept && withAspectReworded(character, concept, text);
  }),
  moderate: beginRecovery("moderate"),
  severe: beginRecovery("severe"),
  extreme: movePastExtreme,
};
