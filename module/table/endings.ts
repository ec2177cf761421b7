import * as v from "valibot";
import { worldSetup } from "../documents/actor";
import { everyActor } from "../documents/lookup";
import { askOnce, numberOf } from "../foundry/dialogs";
import { checkWhole } from "../foundry/input";
import { refuse, report } from "../foundry/refusal";
import { SYSTEM_ID } from "../foundry/system";
import { checkGM } from "../foundry/user";
import { listed, localize } from "../foundry/words";
import { holdingsOf, owedTo, table, type Holder } from "../play/holders";
import { tableParty } from "../play/parties";
import { charactersPresent, party } from "../play/scene-actors";
import { command } from "../play/send";
import { closeCard, openCard } from "../play/steps";
import { cardsInPlay } from "../play/trust";
import { whole } from "../rules/cards/steps";
import { aspectsEnded, ENDINGS, reaches, scenePool, type Ending } from "../rules/fate/bookkeeping";
import { TABLE } from "../rules/fate/economy";
import type { KeyUnder } from "../rules/lang-keys";
import { LIMITS } from "../rules/limits";
import { closeActor, endAspects } from "./close-actor";

/**
 * `conflict` is the table's count as the sender saw it, so that two GMs who end it at once end it once. `present` is
 * how many characters the next scene has, for the GM's pool.
 */
export const end = command(
  "end",
  { ending: v.picklist(ENDINGS), conflict: v.number(), present: whole(0, LIMITS.modifier) },
  ({ ending, conflict, present }, writes) => {
    if (checkGM() || conflict !== table().conflict) return checkGM() ?? refuse("endedMeanwhile");
    for (const card of cardsInPlay().filter(({ system }) => reaches(ending, system.lasts))) closeCard(writes, card);
    for (const combat of game.combats.filter(({ started }) => started)) writes.delete(combat);
    const members = party();
    const closed = everyActor().map((actor) => ({ actor, paid: closeActor(writes, actor, ending) }));
    const draft = writes.table();
    endAspects(draft, ending);
    draft.conflict += 1;
    if (ending !== "conflict")
      Object.assign(draft, { pool: scenePool(present, draft.owed), owed: 0, scene: draft.scene + 1 });
    const paid = closed
      .filter(({ actor, paid }) => paid > 0 && members.some((member) => member === actor))
      .map(({ actor, paid: count }) => ({ actor: actor.uuid, count }));
    // Its own card belongs to what follows it.
    const system = { ending, paid, pool: draft.pool, conflict: draft.conflict, scene: draft.scene };
    return openCard(writes, { id: foundry.utils.randomID(), type: "recap", by: tableParty(), system });
  },
);

function whatItDoes(ending: Ending): string[] {
  const gear = game.settings.get(SYSTEM_ID, "lastingWear") ? "gearLasts" : "gear";
  const lasts = ending === "conflict" && worldSetup().tracks.some(({ clears }) => clears === "scene");
  const steps: KeyUnder<"Ending.will">[] = [lasts ? "stressLasts" : "stress", gear, "boosts", "owed", "cards"];
  if (reaches(ending, "scene")) steps.push("situation", "recovery");
  if (ending === "session" || ending === "scenario") steps.push(ending, "uses");
  return steps.map((step) => localize(`Ending.will.${step}`));
}

/** The named aspects that would go. */
function removedBy(ending: Ending): string[] {
  const holders: Holder[] = [TABLE, ...everyActor()];
  return holders.flatMap((holder) => {
    const { passingAspects } = holdingsOf(holder);
    return aspectsEnded(passingAspects, ending).flatMap((id) => passingAspects[id]?.text || []);
  });
}

/** Says what the ending will do, and asks once. */
export async function confirmEnding(ending: Ending): Promise<unknown> {
  if (!game.user.isGM) return refuse("gmOnly");
  const { conflict } = table();
  const pool = ending !== "conflict" && { present: charactersPresent(), owed: owedTo(TABLE) };
  const title = `Table.tool.${ending}` as const;
  return askOnce({
    title,
    confirm: title,
    template: "table/ending",
    context: { steps: whatItDoes(ending), removed: listed([...new Set(removedBy(ending))]), pool },
    submit(answers) {
      const present = pool ? (numberOf(answers, "present") ?? NaN) : 0;
      // Any other refusal means that there is nothing left to end, and so nothing to keep the form for.
      return (
        checkWhole(present, "Ending.present", 0, LIMITS.modifier) ?? void report(end({ ending, conflict, present }))
      );
    },
  });
}
