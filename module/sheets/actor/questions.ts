import type { FateActor } from "../../documents/actor";
import { ask, optionsOf, textOf } from "../../foundry/dialogs";
import { shortText } from "../../foundry/input";
import { isRefusal, refuse } from "../../foundry/refusal";
import { localize } from "../../foundry/words";
import { saveAspect } from "../../play/adjust";
import { isFleeting } from "../../rules/fate/economy";
import { LIMITS } from "../../rules/limits";

const KINDS = ["situation", "boost", "temporary"] as const;

export async function askForPassingAspect(actor: FateActor): Promise<unknown> {
  const context = { kinds: optionsOf(KINDS, (id) => `AspectKind.${id}`), gm: game.user.isGM, limit: LIMITS.text };
  return ask({
    title: "Sheet.addPassing",
    confirm: "Sheet.add",
    template: "sheets/actor/passing",
    context,
    submit(answers) {
      const text = shortText(textOf(answers, "text"));
      if (isRefusal(text)) return text;
      if (!text) return refuse("leftBlank", { label: localize("AspectKind.other") });
      const kind = KINDS.find((candidate) => candidate === textOf(answers, "kind")) ?? "situation";
      // A boost serves its holder, and a temporary aspect the holder's foes.
      const side = (kind === "boost") === actor.is("character") ? "players" : "gm";
      const hidden = answers.has("hidden");
      return saveAspect(actor, { text, kind, hidden, free: isFleeting({ kind }) ? { [side]: 1 } : {} });
    },
  });
}
