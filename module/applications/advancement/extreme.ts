import type { FateActor } from "../../documents/actor";
import { changeableAspects, consequenceIn, replaceWithExtreme } from "../../flows/advancement/aspects";
import { loadStyles } from "../../foundry/lazy-styles";
import { inTurn } from "../../foundry/queue";
import { report } from "../../foundry/refusal";
import { LIMITS } from "../../rules/limits";
import { ask, textOf } from "../dialogs/ask";
import { aspectOption } from "./choices";

async function offer(actor: FateActor): Promise<void> {
  const extreme = consequenceIn(actor, "extreme");
  const aspects = changeableAspects(actor).filter(({ text }) => text !== "");
  if (!actor.isOwner || !extreme || aspects.length === 0 || aspects.some(({ text }) => text === extreme.text)) return;

  await loadStyles("setup");
  const context = { name: actor.name, text: extreme.text, limit: LIMITS.text, aspects: aspects.map(aspectOption) };
  const answers = await ask({
    title: "Advance.Extreme.title",
    confirm: "Advance.Extreme.done",
    template: "advancement/extreme",
    context,
  });
  const aspect = answers && textOf(answers, "aspect");
  if (aspect) await report(replaceWithExtreme(actor, aspect, textOf(answers, "text")));
}

/** Asks which aspect the consequence replaces, unless it has replaced one already. The player may leave it. */
export function offerExtremeAspect(actor: FateActor): Promise<void> {
  return inTurn(`${actor.uuid} extreme`, () => offer(actor));
}
