import type { Thread } from "../rules/cards/steps";
import type { Assessment } from "../rules/cards/transfers";
import { choice, flag, group, int, list, objects, text } from "./fields";

export const partySchema = () => ({ actor: text(), token: text(), name: text(), hidden: flag() });

export const stockAspect = () => group({ key: text(), gear: text() });

export const cardSchema = () => ({
  by: group(partySchema()),
  /** The table's counts when it was posted. It closes when they move on. */
  conflict: int(0, 0),
  scene: int(0, 0),
  status: choice(["open", "settled", "void"], "open"),
  steps: objects(),
  movedOn: list(text()),
  /** The points, uses and free invokes that its steps have moved. */
  transfers: objects(),
  /** Raised by the writer after a player's harmless edit, so that a GM is the card's last editor again. */
  reviews: int(0, 0),
});

/** All that `play/` knows of any kind of card. */
export abstract class CardData<
  Schema extends ReturnType<typeof cardSchema> = ReturnType<typeof cardSchema>,
> extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  /** What has to end for it to close. */
  get lasts(): "conflict" | "scene" {
    return "conflict";
  }

  /** The UUIDs of those that it names, besides whoever posted it. */
  abstract get named(): string[];

  abstract assess(thread: Thread): Assessment;

  /** Its steps, less any offer that can no longer be answered. The two tell who is gone, and who is out of the fight. */
  standingSteps(
    thread: Thread,
    _hasLeft: (actor: string) => boolean,
    _isOut: (actor: string) => boolean,
  ): Thread["steps"] {
    return thread.steps;
  }
}

export type CardSource = CardData["_source"];
