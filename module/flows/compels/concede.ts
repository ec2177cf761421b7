import type { FateActor } from "../../documents/actor";
import { inTurn } from "../../foundry/queue";
import { refuse } from "../../foundry/refusal";
import { unlessStanding } from "../exchange/read";
import { partyOf, unlessPlayable } from "../parties";
import { post, posted, type Done } from "../threads/post";

export function consequencesThisConflict(actor: FateActor): number {
  return actor.system.consequences.filter(({ fresh }) => fresh).length;
}

export function concede(actor: FateActor): Promise<Done> {
  return inTurn(actor.uuid, async () => {
    const by = partyOf(actor);
    if (actor.system.conceded) return refuse("alreadyConceded", { name: by.name });
    const system = { by, consequences: consequencesThisConflict(actor) };
    const refusal =
      unlessPlayable(actor) ?? unlessStanding(by) ?? posted(await post(by, { type: "concession", system }));
    if (!refusal) await actor.update({ system: { conceded: true } });
    return refusal;
  });
}
