import { ask, askOnce, numberOf, textOf, type SelectOption } from "../../foundry/dialogs";
import { isRefusal, report, worded, type Done } from "../../foundry/refusal";
import { isKey, localize, signed } from "../../foundry/words";
import { kindOfAspect } from "../../play/aspects";
import { fatePointsOf, holderAt, purseFor } from "../../play/holders";
import { throwDice } from "../../play/steps";
import { isAround, zoneAt } from "../../play/zones";
import { INVOKE_BONUS, type Invoke } from "../../rules/cards/roll";
import { TABLE } from "../../rules/fate/economy";
import { outcomeOf } from "../../rules/fate/outcome";
import { invoke, setModifier } from "./commands";
import { readRoll, type OpenRoll } from "./open";
import { aspectsInReach, paymentFor, type InReach } from "./reach";
import { checkModifier } from "./skills";
import { comparison } from "./view";

interface AspectRow {
  text: string;
  kind: string;
  /** Its holder, where its group does not say. */
  on?: string;
  hidden: boolean;
  free: boolean;
  barred: boolean;
  cost: string;
  uses: SelectOption[];
}

function aspectView(roll: OpenRoll, aspect: InReach, index: number, uses: readonly Invoke["use"][]): AspectRow {
  const payment = paymentFor(roll, aspect, uses[0] ?? "bonus");
  const barred = isRefusal(payment);
  return {
    text: aspect.text,
    kind: kindOfAspect(aspect),
    hidden: aspect.hidden,
    free: aspect.free > 0,
    barred,
    cost: barred ? worded(payment) : localize(`Invoke.price.${payment}`, { count: aspect.free }),
    uses: uses
      .filter((use) => roll.uses.includes(use))
      .map((use) => ({ value: `${index} ${use}`, label: localize(`Invoke.use.${use}`) })),
  };
}

/** Many targets would push the aspects out of sight. */
const MOST_SCORES = 4;

/** How the roll stands, and what +2 would make of it. */
function scoresOf({ action, against, margins = [], roll }: OpenRoll): { name: string; now: string; then: string }[] {
  if (margins.length === 0)
    return roll ? [{ name: "", now: localize("Invoke.total", { total: signed(roll.total) }), then: "" }] : [];
  const kind = action === "attack" || against ? "attack" : "check";
  return margins.slice(0, MOST_SCORES).map(({ name, active, passive, stake }) => {
    const [ours, theirs] = action === "defend" ? [active, passive + INVOKE_BONUS] : [active + INVOKE_BONUS, passive];
    const [from, to] = [outcomeOf(active - passive), outcomeOf(ours - theirs)];
    const turn = `Invoke.turns.${kind}.${from}.${to}`;
    const then = isKey(turn) ? localize(turn) : localize("Invoke.makes", { score: comparison(ours, theirs) });
    return {
      name: margins.length > 1 ? name : "",
      now: comparison(active, passive),
      then: `${then} ${stake?.() ?? ""}`,
    };
  });
}

/** The roller's zone, free invokes and the scene's aspects come first, and a weapon's weight, which is always there, last. */
function groupOf(roll: OpenRoll, aspect: InReach): { place: number; key: string; name: string } {
  const { free, holder, holderName, id, kind } = aspect;
  const own = { key: zoneAt(aspect.zone)?.uuid ?? holder, name: holderName };
  if (isAround(roll.by, aspect)) return { place: 0, ...own };
  if (free > 0) return { place: 1, key: "free", name: localize("Invoke.freeGroup") };
  if (kind === "gear" && id.endsWith("-weight"))
    return { place: 4, key: "weight", name: localize("Invoke.weightGroup") };
  return { place: holder === TABLE ? 2 : 3, ...own };
}

/** The GM's word on the circumstances of a roll. */
export function askModifier(card: string, rollId: string): Promise<unknown> {
  return askOnce({
    title: "Roll.modifier",
    confirm: "Table.add",
    template: "dialogs/modifier",
    context: {},
    submit(answers) {
      const value = numberOf(answers, "modifier") ?? 0;
      return checkModifier(value) ?? setModifier({ card, rollId, label: textOf(answers, "label"), value });
    },
  });
}

/** Lists the aspects in reach. One click on an aspect's button invokes it. */
export async function pickInvoke(card: string, rollId: string, uses: readonly Invoke["use"][]): Promise<Done> {
  const roll = readRoll(card, rollId);
  if (isRefusal(roll)) return roll;
  const aspects = aspectsInReach(roll).sort((a, b) => groupOf(roll, a).place - groupOf(roll, b).place);
  const groups = new Map<string, { name: string; aspects: AspectRow[] }>();
  for (const [index, aspect] of aspects.entries()) {
    const { key, name } = groupOf(roll, aspect);
    const group = groups.get(key) ?? { name, aspects: [] };
    group.aspects.push({
      ...aspectView(roll, aspect, index, uses),
      on: name === aspect.holderName ? "" : aspect.holderName,
    });
    groups.set(key, group);
  }
  const purse = purseFor(holderAt(roll.by.actor) ?? TABLE);
  const points = localize(purse === TABLE ? "Invoke.pool" : "Invoke.points", { points: fatePointsOf(purse) });
  const answers = await ask({
    title: "Invoke.title",
    confirm: "Invoke.none",
    template: "dialogs/invoke",
    context: { groups: [...groups.values()], points, scores: uses.includes("bonus") ? scoresOf(roll) : [] },
  });

  const [index, name] = answers ? textOf(answers, "pick").split(" ") : [];
  const aspect = aspects[Number(index)];
  const use = uses.find((candidate) => candidate === name);
  if (!aspect || !use) return undefined;
  const thrown = use === "reroll" ? await throwDice({ skill: "", addends: [] }) : null;
  const payment = aspect.free > 0 ? "free" : "paid";
  const refusal = await invoke({ card, rollId, holder: aspect.holder, aspect: aspect.id, use, payment, thrown });
  if (refusal?.refused !== "priceChanged") return refusal;
  await report(refusal);
  return pickInvoke(card, rollId, uses);
}
