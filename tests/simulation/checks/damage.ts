import { isActor, isItem, type Deed, type History } from "../history.ts";
import { cardsOf, ofKind, totalOf } from "./rolls.ts";

/** The rules again, as far as the cast needs them: it has no firearms. */
function amountDue({ dealt, ruleset, strike }, shifts: number, traded: boolean, softened: number): number {
  if (dealt) return dealt;
  const stress = shifts < 1 ? 0 : shifts - Number(traded) + strike.extraStress;
  if (ruleset === "ratings") return shifts < 0 ? 0 : stress + (strike.weapon || Number(strike.gauntlets));
  if (shifts < 1) return 0;
  if (ruleset === "stress") return stress + Number(strike.gauntlets);
  return Math.max(0, Math.max(1, strike.rating * shifts) + strike.extraStress - 2 * softened);
}

/** A hit deals what its dice and invokes come to, and that much meets the line of defence. */
function* checkAmount(card, applied) {
  const { steps, splits, targets, dealt, ruleset } = card.system;
  const { attack, defence, amount, forced, rows, by } = applied;
  const [opening, own] = [steps[0], ofKind(steps, "roll").find((roll) => roll.by.actor === by.actor)];
  const isShared = splits && targets.length > 1;
  if (!dealt && (defence !== totalOf(steps, own) || (!isShared && attack !== totalOf(steps, opening))))
    yield `was applied at ${attack} against ${defence}, which the dice and invokes do not make`;
  const trade = ofKind(steps, "trade").some(({ target }) => target === by.actor);
  const traded = trade && attack - defence >= 3 && ruleset !== "wounds";
  const softened = steps.filter(({ use, rollId }) => use === "soften" && rollId === own?.id).length;
  const due = forced ? 0 : amountDue(card.system, attack - defence, traded, softened);
  if (amount !== due) yield `dealt ${amount}, and the dice say ${due}`;
  if ((rows[0]?.incoming ?? amount) !== amount) yield `dealt ${amount}, and ${rows[0].incoming} came in`;
}

/** Every mark, consequence and defeat on an actor or a piece of gear, each as a string. */
function harmOn(uuid: string, document): string[] {
  const { marks = {}, consequences = [], fallen = 0, sundered } = document?.system ?? {};
  return [
    ...Object.entries<number[]>(marks).flatMap(([track, boxes]) => boxes.map((box) => `${track} ${box}`)),
    ...consequences.map(({ id }) => id),
    ...Array.from({ length: fallen }, (_, count) => `fallen ${count}`),
    ...(sundered ? ["sundered"] : []),
  ].map((harm) => `${uuid} ${harm}`);
}

/** The same, as a step says that it dealt them or, by felling one of a mob or by a repair, cleared them. */
function harmIn({ by: { actor }, damage }, list: "marked" | "cleared", fallenBefore = 0): string[] {
  const boxes = (uuid, change) => change[list].map((box) => `${uuid} ${change.track} ${box}`);
  const isDealt = list === "marked";
  return [
    ...damage.body.flatMap((change) => boxes(actor, change)),
    ...damage.gear.flatMap((change) => {
      const uuid = `${actor}.Item.${change.item}`;
      return [...boxes(uuid, change), ...(change.sundered === (isDealt ? 1 : -1) ? [`${uuid} sundered`] : [])];
    }),
    ...(isDealt ? damage.consequences.map((id) => `${actor} ${id}`) : []),
    ...Array.from({ length: isDealt ? damage.fallen : 0 }, (_, count) => `${actor} fallen ${fallenBefore + count}`),
  ];
}

const less = (all: string[], some: string[]) => all.filter((each) => !some.includes(each)).sort();

/** Sheets gain exactly the harm that the command's steps record, and lose none but by an Undo or a repair. */
export function* checkDamage(history: History, deed: Deed) {
  const sheets = deed.changes.filter(({ uuid, before, after }) => (isActor(uuid) || isItem(uuid)) && before && after);
  const [was, is] = ["before", "after"].map((when) => sheets.flatMap((sheet) => harmOn(sheet.uuid, sheet[when])));
  const [gained, lost] = [less(is, was), less(was, is)];
  const cards = cardsOf(deed).filter(({ after }) => after);
  const [applied, undone] = ["added", "dropped"].map((list) => cards.flatMap((card) => ofKind(card[list], "applied")));

  for (const { uuid, after, added } of cards.filter(({ after }) => after.type === "attack")) {
    const hits = ofKind(added, "applied");
    for (const hit of hits) for (const fault of checkAmount(after, hit)) yield `${uuid} ${fault}`;
    if (hits.length > 0 && after.system.conflict < history.documents.get("table").system.conflict)
      yield `${uuid} was applied after its conflict`;
  }
  for (const { uuid, after } of sheets) {
    const slots = (after.system.consequences ?? []).map(({ slot }) => slot);
    if (new Set(slots).size < slots.length) yield `${uuid} has two consequences in one slot`;
  }

  if (undone.length > 0) {
    const theirs = undone.flatMap((step) => harmIn(step, "marked"));
    for (const harm of less(lost, theirs))
      if (!undone.some(({ by }) => harm.startsWith(`${by.actor} fallen`)) && !harm.endsWith("sundered"))
        yield `Undo took away ${harm}, which its hit did not deal`;
    for (const { by, damage } of undone)
      for (const id of damage.consequences) if (is.includes(`${by.actor} ${id}`)) yield `Undo left ${id}`;
    return;
  }
  const fallen = ({ by }) => sheets.find(({ uuid }) => uuid === by.actor)?.before.system.fallen;
  const [dealt, cleared] = (["marked", "cleared"] as const).map((list) =>
    applied.flatMap((step) => harmIn(step, list, fallen(step))).sort(),
  );
  // By hand, one box is ticked at a time.
  const unexplained = less(gained, dealt).slice(
    Number(["edit", "alone"].includes(deed.command.kind) && applied.length === 0),
  );
  for (const harm of unexplained) yield `${harm} came from nowhere`;
  for (const harm of less(dealt, gained)) yield `${harm} is on its card, and was not dealt`;
  for (const harm of less(lost, cleared)) yield `${harm} was lost`;
}
