import { isCard, type Deed } from "../history.ts";

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const ofKind = (steps, kind: string) => steps.filter((step) => step.kind === kind);

/** The cards that a command changed, each with the steps that it gained and lost. */
export function cardsOf({ changes }: Deed) {
  return changes
    .filter(({ uuid }) => isCard(uuid))
    .map(({ uuid, before, after }) => {
      const [was, is] = [before?.system.steps ?? [], after?.system.steps ?? []];
      const missingFrom = (steps) => (step) => !steps.some(({ id }) => id === step.id);
      return { uuid, before, after, added: is.filter(missingFrom(was)), dropped: was.filter(missingFrom(is)) };
    });
}

/** A roll's total by the book: its latest dice, its bonus, 2 for each invoke that adds, and 1 for each helper. */
export function totalOf(steps, roll): number {
  const [invokes, helpers] = ["invoke", "help"].map((kind) =>
    ofKind(steps, kind).filter(({ rollId }) => rollId === roll.id),
  );
  const { dice } = invokes.findLast(({ use }) => use === "reroll") ?? roll;
  const added = 2 * invokes.filter(({ use }) => use === "bonus").length + helpers.length;
  return sum([...dice, ...roll.addends.map(({ value }) => value), added]);
}
