import type { Character } from "../documents/actor";
import { slotOf } from "../documents/body";
import { replacedAspect } from "../documents/fighter";
import type { SunderItem } from "../documents/item";
import { itemsOf } from "../documents/lookup";
import type { SelectOption } from "../foundry/dialogs";
import { maySee } from "../foundry/user";
import { localize, signed } from "../foundry/words";
import { PAID_WITH, type Use } from "../rules/fate/milestones";
import type { KeyUnder } from "../rules/lang-keys";
import { aspectOption, changeableAspects, untreatedOf } from "./aspects";
import { rankedSkills } from "./uses";

/** The lists that a use picks from, each with the key of its label, and the text that it would rename. */
export interface Choices {
  first?: [label: KeyUnder<"Advance.Field">, options: SelectOption[]];
  second?: [label: KeyUnder<"Advance.Field">, options: SelectOption[]];
  renames?: string;
}

function itemOption({ id, name }: SunderItem): SelectOption {
  return { value: id ?? "", label: name };
}

/** Null if the character has nothing that the use could change. */
function choicesOf(character: Character, use: Use, stunts: readonly SunderItem[]): Choices | null {
  const skills = (fits: (rank: number) => boolean): SelectOption[] =>
    rankedSkills(character)
      .filter(({ rank }) => fits(rank))
      .map(({ id, name, rank }) => ({ value: id, label: `${name} ${signed(rank)}` }));
  const newStunts = [{ value: "", label: localize("Advance.ownStunt") }, ...stunts.map(itemOption)];
  const replaced = changeableAspects(character).filter((aspect) => aspect === replacedAspect(character));
  const others = changeableAspects(character).filter((aspect) => !replaced.includes(aspect));
  const consequence = untreatedOf(character, use);
  switch (use) {
    case "raise":
      return { first: ["skill", [...skills((rank) => rank === 0), ...skills((rank) => rank !== 0).reverse()]] };
    case "refresh":
      return {};
    case "swap":
      return {
        first: ["skill", skills((rank) => rank !== 0)],
        second: ["swapWith", skills((rank) => rank !== 0).reverse()],
      };
    case "replace":
      return { first: ["oldSkill", skills((rank) => rank === 1)], second: ["newSkill", skills((rank) => rank === 0)] };
    case "changeStunt":
      return {
        first: [
          "oldStunt",
          itemsOf(character)
            .filter((item) => item.is("stunt"))
            .map(itemOption),
        ],
        second: ["newStunt", newStunts],
      };
    case "buyStunt":
      return { second: ["newStunt", newStunts] };
    case "rename":
      return { first: ["aspect", others.map(aspectOption)], renames: "" };
    case "highConcept": {
      const concept = character.system.aspects.find((aspect) => aspect.kind === "highConcept" && maySee(aspect));
      return concept ? { renames: concept.text } : null;
    }
    case "moderate":
    case "severe":
      if (!consequence) return null;
      return slotOf(character, consequence.slot).fixed ? {} : { renames: consequence.text };
    case "extreme": {
      if (!consequence) return null;
      const none = { value: "", label: localize("Advance.onlyClear") };
      return {
        first: ["aspect", [...replaced.map(aspectOption), none, ...others.map(aspectOption)]],
        renames: consequence.text,
      };
    }
  }
}

function isUse(name: string): name is Use {
  return name in PAID_WITH;
}

/** The uses that the character's unspent grants can pay for. */
export function openUses(character: Character, stunts: readonly SunderItem[]): (Choices & { use: Use })[] {
  return Object.keys(PAID_WITH)
    .filter(isUse)
    .flatMap((use) => {
      const paid = character.system.advances.some(({ grant }) => grant === PAID_WITH[use]);
      const choices = paid ? choicesOf(character, use, stunts) : null;
      return choices && [choices.first, choices.second].every((list) => list?.[1].length !== 0)
        ? { ...choices, use }
        : [];
    });
}

export function needsText({ use, renames }: Choices & { use: Use }, first: string, second: string): boolean {
  if (use === "buyStunt" || use === "changeStunt") return second === "";
  return renames !== undefined && (use !== "extreme" || first !== "");
}
