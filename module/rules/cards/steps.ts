import * as v from "valibot";
import { SIDES } from "../fate/economy";
import { LIMITS } from "../limits";

export const ShortText = v.pipe(v.string(), v.maxLength(LIMITS.text));

/** A document's id, or one made from such ids. It is safe as a key in an update. */
export const Id = v.pipe(v.string(), v.regex(/^[a-z\d][\w-]{0,99}$/i));

export function whole(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const Modifier = whole(-LIMITS.modifier, LIMITS.modifier);

/** An actor as a card names one. `actor` is a UUID, or the table. The name is kept for when the token is gone. */
export const Party = v.object({ actor: ShortText, token: ShortText, name: ShortText, hidden: v.boolean() });
export type Party = v.InferOutput<typeof Party>;

/** An aspect that the rules name: its key in `lang/`, and the gear that it is on, if any. */
export const StockAspect = v.object({ key: ShortText, gear: ShortText });
export type StockAspect = v.InferOutput<typeof StockAspect>;

/** Every step says who took it, and which side they were on then. */
export const TAKEN = { id: v.string(), by: Party, side: v.picklist(SIDES) };
export type Taken = v.InferOutput<v.ObjectSchema<typeof TAKEN, undefined>>;

export interface Step extends Taken {
  kind: string;
}

/** The schema of one kind of step. */
export function step<const Kind extends string, Fields extends v.ObjectEntries>(
  kind: Kind,
  fields: Fields,
): v.ObjectSchema<typeof TAKEN & Fields & { kind: v.LiteralSchema<Kind, undefined> }, undefined> {
  return v.object({ ...TAKEN, ...fields, kind: v.literal(kind) });
}

/** All that has been played on a card. */
export interface Thread<Each = Record<string, unknown>> {
  id: string;
  /** Oldest first. One that is taken back is removed. */
  steps: Each[];
  /** Those who have opened another roll since. */
  movedOn: string[];
  /** Its conflict or scene is over. */
  closed: boolean;
}

/** Throws if a step is not one that this kind of card has. */
export function typed<Each>(schema: v.GenericSchema<unknown, Each>, thread: Thread): Thread<Each> {
  return { ...thread, steps: thread.steps.map((each) => v.parse(schema, each)) };
}

export function stepsOf<Each extends Step, Kind extends Each["kind"]>(
  steps: readonly Each[],
  kind: Kind,
  actor?: string,
): Extract<Each, { kind: Kind }>[] {
  return steps.filter(
    (each): each is Extract<Each, { kind: Kind }> => each.kind === kind && (actor ?? each.by.actor) === each.by.actor,
  );
}
