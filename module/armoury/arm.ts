import type { FateActor } from "../documents/actor";
import { carried, isGear, isProtective, type Gear, type SunderItem } from "../documents/item";
import { isItem, itemsOf } from "../documents/lookup";
import { localName } from "../documents/stock-names";
import { enqueue } from "../foundry/queue";
import { causeOf, contains, refuse, worded, type Done, type Refusal } from "../foundry/refusal";
import { currentRuleset } from "../foundry/settings";
import { listed, localize } from "../foundry/words";
import { checkUsable, inTheWayOf, setEquipped } from "../gear/equip";
import { tellOfTaking } from "../gear/receive";
import { copyOf } from "../gear/stock";
import { checkOwned } from "../play/parties";
import type { Figure } from "../play/scene-actors";

/** What play or its bearer's words change in a piece, without making it another piece. */
const INCIDENTAL = new Set([
  ...[
    "equipped",
    "inTwoHands",
    "quantity",
    "marks",
    "sundered",
    "lost",
    "renewals",
    "history",
    "tried",
    "fired",
    "era",
    "traits",
  ],
  ...["description", "aspects"],
]);

/** A world's own Longsword is not the compendium's, unless its figures are the same too. */
function isCopyOf(item: Gear, own: Gear): boolean {
  if (own.type !== item.type || ![item.name, localName(item)].includes(own.name)) return false;
  // A second one would cost refresh again.
  if (item.is("extra") && item.system.cost > 0) return true;
  const build = Object.entries(item.system._source).filter(([field]) => !INCIDENTAL.has(field));
  return contains(own.system._source, Object.fromEntries(build));
}

function serves(item: Gear): boolean {
  return isProtective(item) ? currentRuleset().stateOf(item.system.protection) === "usable" : item.system.quantity > 0;
}

/** The actor's own copy of a piece, unless that is broken or used up and a new one would not be. */
export function ownCopy(actor: FateActor, item: Gear): Gear | undefined {
  const copies = itemsOf(actor)
    .filter(isGear)
    .filter((own) => isCopyOf(item, own) && (serves(own) || !serves(item)));
  return copies.find(({ system }) => system.equipped) ?? copies[0];
}

/** What would have to be stowed to make room for it. */
export function displacedFor(actor: FateActor, item: Gear): SunderItem[] {
  const own = ownCopy(actor, item);
  // A broken copy on the actor may have the id of the piece in stock.
  const piece = carried(own ?? item);
  return inTheWayOf(actor, piece && { ...piece, id: own?.id ?? "" });
}

/** Equips the actor's own copy, or else a new one. So a second click adds nothing. */
function armOne(actor: FateActor, item: Gear): Promise<Done> {
  // Each write takes its own turn on the actor's queue.
  return enqueue(`${actor.uuid} armoury`, async () => {
    const refusal = checkOwned(actor) ?? checkUsable(actor, item);
    if (refusal) return refusal;
    const own = ownCopy(actor, item);
    if (own) return setEquipped(own, true, { quiet: true });

    const [created]: unknown[] = await enqueue(actor.uuid, async () => {
      const equipped = displacedFor(actor, item).length === 0;
      const data = foundry.utils.mergeObject(copyOf(item), { system: { equipped } });
      return (await actor.createEmbeddedDocuments("Item", [data])) ?? [];
    });
    if (created) await tellOfTaking(actor, item);
    return isItem(created) && isGear(created) ? setEquipped(created, true, { quiet: true }) : refuse("notSaved");
  });
}

/** Those who can take it do so, even if another cannot. Gives a sentence for each thing that happened. */
export async function arm(figures: readonly Figure[], item: Gear): Promise<string[]> {
  const failed = (error: unknown): Refusal => refuse("failed", { cause: causeOf(error) });
  const outcomes = await Promise.all(
    figures.map(async ({ actor, name }) => {
      const displaced = displacedFor(actor, item).map((piece) => piece.name);
      return { name, displaced, refusal: await armOne(actor, item).catch(failed) };
    }),
  );
  const armed = outcomes.filter(({ refusal }) => !refusal);
  const stowed = [...new Set(armed.flatMap(({ displaced }) => displaced))];
  const names = tallied(armed.map(({ name }) => name));
  const problems = outcomes.flatMap(({ name, refusal }) =>
    refusal ? localize("Armoury.notFor", { name, cause: worded(refusal) }) : [],
  );
  return [
    ...(armed.length > 0 ? [localize("Armoury.equipped", { item: localName(item), names })] : []),
    ...(stowed.length > 0 ? [localize("Notice.stowed", { names: listed(stowed) })] : []),
    ...new Set(problems),
  ];
}

const MOST_NAMED = 3;

/** "Brenna and Bandit × 3". A long list ends in "and 4 others". */
export function tallied(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  const named = distinct.slice(0, distinct.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED);
  const counted = named.map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? localize("Armoury.several", { name, count }) : name;
  });
  const count = names.filter((name) => !named.includes(name)).length;
  return listed(count > 0 ? [...counted, localize("Armoury.others", { count })] : counted);
}
