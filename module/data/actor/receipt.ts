import { BODY_TRACKS, GEAR_TRACKS } from "../../rules/hit";
import { RECEIPT_KINDS } from "../../rules/receipt";
import { choice, flag, group, int, list, marks, text } from "../fields";

const markChange = () => ({ marked: marks(), cleared: marks() });

/** See `Receipt` in the rules for what each field means. */
export const receiptField = () =>
  group({
    kind: choice(RECEIPT_KINDS, "hit"),
    thread: text(),
    attempt: int(0, 0),
    actor: text(),
    at: int(0),
    undone: flag(),
    steps: list(text()),
    attack: int(0),
    defence: int(0),
    amount: int(0),
    sticky: flag(),
    gear: list(
      group({
        item: text(),
        track: choice(GEAR_TRACKS, "stress"),
        ...markChange(),
        sundered: int(0, -1, 1),
        lost: int(0),
        renewals: int(0),
      }),
    ),
    body: list(group({ track: choice(BODY_TRACKS, "physical"), ...markChange() })),
    consequences: list(text()),
    fallen: int(0, 0),
  });
