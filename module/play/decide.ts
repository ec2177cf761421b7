import * as v from "valibot";
import { causeOf, refuse, type Done, type Refusal } from "../foundry/refusal";
import { checkCurrentFormat } from "../foundry/settings";
import { asUser } from "../foundry/user";
import { Writes, type Answer, type Write } from "./writes";

/** Plain JSON. Each kind has fields of its own, which its schema names. */
export const Command = v.looseObject({ kind: v.string() });
export type Command = v.InferOutput<typeof Command>;

type Decide = (command: Command, writes: Writes) => Done;

const kinds = new Map<string, Decide>();

export function defineCommand(kind: string, decide: Decide): void {
  // The writer would not know a command that only its sender had loaded.
  if (game.ready || kinds.has(kind)) throw new Error(`The command "${kind}" must be defined once, at start-up.`);
  kinds.set(kind, decide);
}

export interface Decision {
  writes: Write[];
  answer: Answer;
}

export function refused(refusal: Refusal): Decision {
  return { writes: [], answer: { refusal, notices: [] } };
}

/** Checks a command against the world as it is, with its sender's permissions, and works out what to write. */
export function decide(command: Command, sender: User.Implementation): Decision {
  const writes = new Writes();
  try {
    const decideKind = kinds.get(command.kind) ?? ((): Done => refuse("badCommand"));
    const refusal = checkCurrentFormat() ?? asUser(sender, () => decideKind(command, writes));
    return refusal ? refused(refusal) : { writes: writes.list(), answer: writes.answer };
  } catch (error) {
    return refused(refuse("failed", { cause: causeOf(error) }));
  }
}
