import { PASSING_KINDS } from "../rules/fate/ledger";
import { choice, flag, group, int, intOrNull, keyed, text } from "./fields";

/** What actors and the table both hold: the part that other people's cards may write to. */
export const holdingsSchema = () => ({
  passingAspects: keyed(group({ text: text(), kind: choice(PASSING_KINDS, "situation"), hidden: flag() })),
  ledger: group({
    entries: keyed(group({ account: text(), change: int(0), at: intOrNull(), thread: text(), refused: flag() })),
    foldedThrough: int(0),
  }),
});
