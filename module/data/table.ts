import { LIMITS } from "../rules/limits";
import { flag, group, id, int, list, text } from "./fields";
import { holdingsSchema } from "./holdings";

const schema = () => ({
  ...holdingsSchema(),
  /** The GM's fate points before the ledger. */
  pool: int(0),
  countdowns: list(group({ id: id(), name: text(), size: int(4, 1, LIMITS.boxes), ticks: int(0, 0), hidden: flag() })),
  /** Cards up to this time belong to an earlier scene. */
  closedThrough: int(0),
  /** The number of the scene under way. It moves on in the last write of a scene change. */
  scene: int(1, 1),
});

/** What belongs to the whole table: the GM's pool, game and scene aspects, and countdowns. */
export class TableData extends foundry.abstract.DataModel<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}

export type TableSource = TableData["_source"];
