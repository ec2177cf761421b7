import type { FateActor } from "../documents/actor";
import { askOnce } from "../foundry/dialogs";
import { notify } from "../foundry/refusal";
import { checkOwned } from "../play/parties";
import { statBlockOf } from "./text/write";
import { loadStock, worldWith } from "./world";

export async function copyStatBlock(actor: FateActor): Promise<unknown> {
  const refusal = checkOwned(actor);
  if (refusal) return refusal;
  const text = statBlockOf(actor, worldWith(await loadStock()));
  const submit = async (): Promise<void> => {
    await game.clipboard.copyPlainText(text);
    notify("info", "Block.copied", { name: actor.name });
  };
  return askOnce({ title: "Block.title", confirm: "Block.copy", template: "import/block", context: { text }, submit });
}
