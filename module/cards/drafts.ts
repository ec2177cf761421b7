import { SYSTEM_ID } from "../foundry/system";
import { digest } from "../rules/digest";
import type { Choice, Hit } from "../rules/hit";
import type { Ruleset } from "../rules/ruleset";

/** What this user has picked or typed on a card and not yet applied. A card can be on screen twice, so the DOM keeps none of it. */
interface Draft {
  typed: Map<string, string>;
  /** By defender. Each holds for the hit that it was made for, and no other. */
  choices: Map<string, { hit: string; choice: Choice }>;
}

const drafts = new Map<string, Draft>();

function draftOf(card: string): Draft {
  const draft = drafts.get(card) ?? { typed: new Map<string, string>(), choices: new Map() };
  drafts.set(card, draft);
  return draft;
}

export function typedOn(card: string, field: string): string | undefined {
  return drafts.get(card)?.typed.get(field);
}

export function keepTyped(card: string, field: string, value: string): void {
  draftOf(card).typed.set(field, value);
}

export function choiceOn(card: string, actor: string, ruleset: Ruleset, hit: Hit): Choice {
  const kept = drafts.get(card)?.choices.get(actor);
  return kept?.hit === digest(hit) ? kept.choice : ruleset.plans(hit).suggested.choice;
}

export function keepChoice(card: string, actor: string, hit: Hit, choice: Choice): void {
  draftOf(card).choices.set(actor, { hit: digest(hit), choice });
}

export function dropDraft(card: string): void {
  drafts.delete(card);
}

export const UNFOLDED = "unfolded";

/** Whether this user sees all of a card: by their click on it, or else by their setting. */
export function isUnfolded(card: string): boolean {
  return (typedOn(card, UNFOLDED) ?? String(game.settings.get(SYSTEM_ID, "cardsOpen"))) === "true";
}
