import { PASSING_KINDS } from "../rules/fate/economy";
import { LIMITS } from "../rules/limits";
import { choice, flag, group, id, int, keyed, list, text } from "./fields";

const aspectSchema = () => ({ text: text(), kind: choice(PASSING_KINDS, "situation"), hidden: flag() });

/** See `Holdings` in the rules. */
export const holdingsSchema = () => ({
  passingAspects: keyed(group(aspectSchema())),
  freeInvokes: list(group({ aspect: text(), players: int(0, 0), gm: int(0, 0) })),
  owed: int(0, 0),
});

const schema = () => ({
  ...holdingsSchema(),
  passingAspects: keyed(group({ ...aspectSchema(), zone: text(), notes: text() })),
  /** The GM's fate points. */
  pool: int(0),
  countdowns: list(group({ id: id(), name: text(), size: int(4, 1, LIMITS.boxes), ticks: int(0, 0), hidden: flag() })),
  /** The number of the conflict under way. Every ending advances it, which closes the cards before. */
  conflict: int(1, 1),
  /** The number of the scene under way. */
  scene: int(1, 1),
});

/** What belongs to the whole table: the GM's pool, game and scene aspects, and countdowns. */
export class TableData extends foundry.abstract.DataModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}

export type TableSource = TableData["_source"];
