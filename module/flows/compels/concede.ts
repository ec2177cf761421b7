import type { FateActor } from "../../documents/actor";
import { inTurn } from "../../foundry/queue";
import { refuse, type Done } from "../../foundry/refusal";
import { OWED } from "../../rules/fate/ledger";
import { concessionPoints } from "../../rules/threads/compel";
import { unlessStanding } from "../exchange/read";
import { handEntry } from "../ledger/adjust";
import { owedTo, purseFor } from "../ledger/balances";
import { changeHoldings } from "../ledger/holders";
import { partyOf, unlessPlayable } from "../parties";
import { post, posted } from "../threads/post";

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

/** The GM lets a character back into the conflict, and so they are no longer owed for conceding. */
export async function rejoinConflict(actor: FateActor): Promise<Done> {
  if (!game.user.isGM) return refuse("gmOnly");
  const rejoined = await inTurn<unknown>(
    actor.uuid,
    () => actor.system.conceded && actor.update({ system: { conceded: false } }),
  );
  const points = concessionPoints(consequencesThisConflict(actor));
  return rejoined
    ? changeHoldings(purseFor(actor), () => ({ entries: handEntry(OWED, -Math.min(points, owedTo(actor))) }))
    : undefined;
}
