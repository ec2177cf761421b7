import { isFateActor } from "../../documents/actor";
import { fatePointsOf, hasPending, specialUsesLeft } from "../../flows/ledger/balances";

/** What a sheet shows that can change while its actor does not: the GM's pool, and spends that wait for a GM. */
export function balancesOf(actor: unknown): string {
  return isFateActor(actor) ? [fatePointsOf(actor), hasPending(actor), specialUsesLeft(actor)].join() : "";
}
