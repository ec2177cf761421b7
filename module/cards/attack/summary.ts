import type { FateActor } from "../../documents/actor";
import { isOneBody, slotName, trackRulesOf } from "../../documents/body";
import { readiedShield, wornArmour, woundTrackOf } from "../../documents/fighter";
import type { Protective } from "../../documents/item";
import { localize } from "../../foundry/words";
import type { Box } from "../../rules/fate/boxes";
import type { Layer, Result, Row } from "../../rules/hit";
import type { RulesetId } from "../../rules/ruleset";
import type { Line } from "../view";
import type { Attack } from "./state";
import { NOTED, type Applied, type ShownRow } from "./steps";

export function gearAt(actor: FateActor, layer: Layer): Protective | undefined {
  if (layer === "body") return undefined;
  return layer === "shield" ? readiedShield(actor) : wornArmour(actor);
}

/** What `lang/` calls an attack's harm by. */
export function unitOf({ strike, ruleset }: Attack): "mental" | RulesetId {
  return strike.harm === "mental" ? "mental" : ruleset.id;
}

function stateOf({ index, marked }: Box, row: Row): ShownRow["boxes"][number]["state"] {
  if (row.crossed.includes(index)) return "crossed";
  if (row.passed.includes(index)) return "passed";
  if (marked) return "marked";
  return row.barred.includes(index) ? "barred" : "free";
}

/** A track of ours is stored by its id and no name, so that each user reads it in their own language. */
function titleOf(actor: FateActor, row: Row): Pick<ShownRow, "name" | "track"> {
  if (row.layer !== "body") return { name: gearAt(actor, row.layer)?.name ?? "", track: null };
  const rule = row.track === "wounds" ? woundTrackOf(actor) : trackRulesOf(actor).find(({ id }) => id === row.track);
  const name = rule?.name ?? "";
  return name === localize("Track.both") ? { name: "", track: "both" } : { name, track: row.track };
}

/** Broken gear has no part in a hit. */
export function isMet({ reasons }: Row): boolean {
  return !reasons.some(({ key }) => key === "brokenGear");
}

export function shownRow(actor: FateActor, row: Row): ShownRow {
  return {
    layer: row.layer,
    ...titleOf(actor, row),
    boxes: row.boxes.map((box) => ({ value: box.value, state: stateOf(box, row) })),
    incoming: row.flow?.incoming ?? null,
    held: row.flow?.held ?? 0,
    sunders: row.sunders,
    noted: row.reasons.flatMap(({ key, values }) =>
      NOTED.flatMap((each) => (each === key ? { key: each, values } : [])),
    ),
  };
}

export type Aftermath = Pick<Result, "rows" | "survivor" | "fallen" | "consequences" | "sticky" | "boost">;

export function isMany(actor: FateActor): boolean {
  return actor.is("mob") && actor.system.size > 1 && !isOneBody(actor);
}

/** What a hit breaks or ends: the card warns of it beforehand, and announces it afterwards. */
export function alarmsOf(
  name: string,
  hit: Pick<Applied, "rows" | "fallen" | "ofMany">,
  tense: "will" | "did",
): string[] {
  const sundered = hit.rows
    .filter((row) => row.sunders)
    .map((row) => localize(`Alarm.${tense}.sunder`, { gear: row.name }));
  if (hit.fallen === 0) return sundered;
  return [...sundered, localize(`Alarm.${tense}.${hit.ofMany ? "fall" : "takeOut"}`, { name, count: hit.fallen })];
}

function takenAs({ slot: id, name, severity, fixed }: Applied["consequences"][number]): string {
  return fixed ? slotName({ id, name, severity }) : localize(`Consequence.${severity}`);
}

/** What a hit broke or ended, in a word or two each, the worst last. */
export function alarmWords({
  rows,
  consequences,
  fallen,
  ofMany,
}: Pick<Applied, "rows" | "consequences" | "fallen" | "ofMany">): string[] {
  return [
    ...rows.flatMap(({ sunders, layer }) => (sunders && layer !== "body" ? localize(`Status.${layer}Sundered`) : [])),
    ...consequences.map(takenAs),
    ...(fallen > 0 ? [ofMany ? localize("Outcome.fallen", { count: fallen }) : localize("Status.takenOut")] : []),
  ];
}

function consequenceLines(consequences: Applied["consequences"]): Line[] {
  return consequences.map((taken) => {
    const [consequence, { fixed, text }] = [takenAs(taken), taken];
    if (fixed) return { text: localize("Outcome.condition", { text: consequence }), alarming: true };
    return { text: text ? localize("Outcome.consequence", { consequence, text }) : consequence, alarming: true };
  });
}

/** How much each layer took, in the order that the hit met them. Where a hit does not flow, one layer takes it all. */
export function sharesOf({ rows, amount }: Pick<Applied, "rows" | "amount">): { layer: Layer; amount: number }[] {
  const flows = rows.some(({ incoming }) => incoming !== null);
  if (flows) return rows.map(({ layer, held }) => ({ layer, amount: held })).filter((share) => share.amount > 0);
  return rows
    .filter(({ boxes }) => boxes.some(({ state }) => state === "crossed"))
    .map(({ layer }) => ({ layer, amount }));
}

/** What the gear did, for someone who may not see its boxes. */
function gearLines(outcome: Applied): Line[] {
  return sharesOf(outcome).flatMap(({ layer, amount }) => {
    if (layer === "body") return [];
    return {
      text: localize(`Outcome.${amount === outcome.amount ? "tookAll" : "took"}.${layer}`, { amount }),
      alarming: false,
    };
  });
}

export function outcomeLines(attack: Attack, name: string, outcome: Applied, seesBoxes: boolean): Line[] {
  const { amount } = outcome;
  const harmed =
    amount > 0 && !outcome.boost && (!attack.strike.atShield || outcome.rows.some(({ layer }) => layer === "shield"));
  const hit = attack.strike.atShield ? "atShield" : (`takes.${unitOf(attack)}` as const);
  const headline = outcome.forced ? "forced" : harmed ? hit : "unharmed";
  return [
    { text: localize(`Outcome.${headline}`, { name, amount }), alarming: false },
    ...(seesBoxes ? [] : gearLines(outcome)),
    ...alarmsOf(name, outcome, "did").map((text) => ({ text, alarming: true })),
    ...consequenceLines(outcome.consequences),
  ];
}
