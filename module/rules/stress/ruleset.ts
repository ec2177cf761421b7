import { tracksFor, type Fighter, type Track } from "../hit";
import type { Ruleset } from "../ruleset";
import { changeChoice } from "./change";
import { encumbered, unarmedModifiers } from "./gear";
import { resolveHit } from "./overflow";
import { plansFor } from "./plans";
import { forcedConsequence, stressDealt } from "./weapons";

export function bodyLine(fighter: Fighter): Track[] {
  return tracksFor(fighter, "physical").map(({ id, boxes }) => ({ layer: "body", track: id, boxes }));
}

function line(fighter: Fighter): Track[] {
  const gear = (["shield", "armour"] as const).flatMap((layer): Track[] => {
    const piece = fighter[layer];
    return piece ? [{ layer, track: "stress", boxes: piece.boxes }] : [];
  });
  return [...gear, ...bodyLine(fighter)];
}

export const stress: Ruleset = {
  id: "stress",
  roles: ["melee", "shoot", "athletics", "physique", "will", "smithing", "carpentry", "leatherworking"],
  skills: "core",
  style: "boost",
  softens: false,
  sunders: true,
  special: true,
  traits: true,
  extreme: true,
  stateOf: (gear) => gear.state,
  trainedFor: () => true,
  encumbered,
  unarmedModifiers,
  line,
  harm: stressDealt,
  forces: forcedConsequence,
  plans: plansFor,
  change: changeChoice,
  resolve: resolveHit,
};
