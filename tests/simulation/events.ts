import { cardsOf } from "./checks/rolls.ts";
import { EDITIONS, RULESETS } from "./editions.ts";
import type { Deed, History } from "./history.ts";

/** Every kind of event that a run of a few hundred exchanges must have had, for its checks to mean anything. */
export const KINDS = [
  ...EDITIONS.flatMap(({ name }) => RULESETS.map((ruleset) => `hit in ${name}, under ${ruleset}`)),
  ...["hit on a linked actor", "hit on an unlinked actor", "free invoke", "paid invoke", "special invocation accepted"],
  ...["dealStress", "takeBack", "trade", "refuseSpecial", "undoHit", "applyCheck", "answerCompel", "claim", "passGear"],
  ...["end", "concede", "stepIn", "answerRequest", "contend", "mark", "help", "edit", "fatePoints", "saveAspect"],
  ...["alone", "reversal", "double click", "two owners at once", "reload", "click with two tabs open"],
  ...["reload a weapon", "hit by a blast", "hit with a trait", "last word"],
  ...["packet lost", "packet sent twice", "command finished by the next writer"],
  ...["late write of a former writer", "late note of a former writer"],
  ...["delete a message", "delete a token", "delete an item"],
];

/** The kind of a command, and what is worth counting among its steps. */
export function* eventsOf(history: History, deed: Deed) {
  yield deed.command.kind === "reload" ? "reload a weapon" : deed.command.kind;
  for (const { after, added, dropped } of cardsOf(deed)) {
    const hasHit = (steps) => after?.type === "attack" && steps.some(({ kind }) => kind === "applied");
    if (hasHit(added) && after.system.strike.blast) yield "hit by a blast";
    if (hasHit(added) && after.system.strike.traits.length > 0) yield "hit with a trait";
    if (hasHit(dropped) && ["invoke", "offerSpecial", "trade"].includes(deed.command.kind)) yield "last word";
    for (const { kind, payment, forced, amount, by } of added) {
      if (kind === "invoke") yield `${payment} invoke`;
      if (forced) yield "special invocation accepted";
      if (!amount) continue;
      yield `hit in ${history.edition.name}, under ${after.system.ruleset}`;
      yield by.actor.startsWith("Scene") ? "hit on an unlinked actor" : "hit on a linked actor";
    }
  }
}
