import { refuse, type Done } from "../foundry/refusal";
import { say } from "../foundry/words";
import { LIMITS } from "../rules/limits";

export function unlessShort(text: string): Done {
  return text.length > LIMITS.text ? refuse("textTooLong", { limit: LIMITS.text }) : undefined;
}

export function unlessWhole(value: number, field: string, min: number, max: number): Done {
  if (Number.isInteger(value) && value >= min && value <= max) return undefined;
  return refuse("wholeNumber", { field: say(field), min, max });
}
