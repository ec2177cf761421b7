import type { Party } from "../../data/message/parts";
import { actorAt } from "../../documents/lookup";
import type { OpenExchange } from "../../flows/exchange/read";
import { forcedOn, unlessSpecialOpen } from "../../flows/exchange/special";
import { unlessHasPoint } from "../../flows/ledger/balances";
import { isMine, nameOf } from "../../flows/parties";
import { worded } from "../../foundry/refusal";
import { say } from "../../foundry/words";
import { digest } from "../../rules/digest";
import type { Forced } from "../../rules/ruleset";
import type { Branch } from "../../rules/threads/exchange";
import { control, controlsFor, waitingFor, type Control } from "./control";
import { nameFields, reasonsOf } from "./plan";

function forcedText({ slot }: Forced): string {
  return say(`Special.forces.${slot?.severity ?? "out"}`);
}

/** What the attacker may make of a hit before it is applied. */
export function specialControls(exchange: OpenExchange, branch: Branch): Control[] {
  if (!exchange.attack.ruleset.special || branch.offer || branch.waived) return [];
  const forced = forcedOn(exchange, branch);
  const refusal = unlessSpecialOpen(exchange, branch);
  if (refusal || !forced) return [control("offerBarred", { barred: refusal ? worded(refusal) : "" })];
  return [control("offer", {}, { forces: forcedText(forced) }), control("waive")];
}

export function offerView(exchange: OpenExchange, branch: Branch, target: Party): object | null {
  const forced = forcedOn(exchange, branch);
  const defender = actorAt(branch.actor);
  if (branch.offer?.state !== "open" || !forced || !defender) return null;
  const text = say("Special.offered", { attacker: nameOf(exchange.data.by), forces: forcedText(forced) });
  if (!isMine(branch.actor)) return { text, reasons: [...reasonsOf(forced.reasons), waitingFor(target)] };

  const value = digest(forced);
  const penniless = unlessHasPoint(defender);
  return {
    text,
    reasons: reasonsOf(forced.reasons),
    names: nameFields(branch.actor, forced.slot ? [forced.slot] : []),
    controls: controlsFor(
      target,
      control("acceptSpecial", { value, primary: true }),
      forced.slot?.severity === "extreme" && control("acceptOut", { value }),
      control("refuseSpecial", penniless && { barred: worded(penniless) }),
    ),
  };
}
