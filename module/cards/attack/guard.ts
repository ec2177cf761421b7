import type { FateActor } from "../../documents/actor";
import { usableShield } from "../../documents/attacks";
import { sideOf } from "../../documents/fighter";
import { refuse, type Done } from "../../foundry/refusal";
import { localize } from "../../foundry/words";
import { actingFor, isMine, isPlayedHere, nameOf, partyOf, selectedTokens } from "../../play/parties";
import { sceneActors } from "../../play/scene-actors";
import { command } from "../../play/send";
import { changeSteps, takenBy } from "../../play/steps";
import { Id, Party, ShortText, stepsOf, type Step } from "../../rules/cards/steps";
import { given } from "../kinds";
import { control, type Control } from "../view";
import { checkStanding, readExchange, targetParty, type OpenExchange } from "./read";
import { canBeGuarded, type Branch } from "./state";

function checkGuard(actor: FateActor, { attack }: OpenExchange): Done {
  const by = partyOf(actor);
  if (actor.system.conceded) return refuse("conceded", { name: by.name });
  return checkStanding(by) ?? (usableShield(actor, attack.ruleset) ? undefined : refuse("noShield", { name: by.name }));
}

/** Nobody meets one attack twice. */
function partOf({ attack, steps }: OpenExchange): string[] {
  return [attack.actor, ...attack.targets, ...steps.map(({ by }) => by.actor)];
}

/** This user's figures on the scene who have no part in the attack yet, and might come to bear a shield. */
export function bystanders(exchange: OpenExchange): FateActor[] {
  const { attack, branches } = exchange;
  if (!canBeGuarded(attack) || !branches.some((branch) => branch.open && !branch.clash)) return [];
  const busy = partOf(exchange);
  return sceneActors()
    .map(({ actor }) => actor)
    .filter((actor) => isPlayedHere(actor.uuid) && !busy.includes(actor.uuid));
}

/** A crowd of shield-bearers would fill the card, so the selected ones lead. */
const MOST_OFFERED = 2;

export function stepInControls(exchange: OpenExchange, branch: Branch, figures: readonly FateActor[]): Control[] {
  if (branch.clash || branch.guarding || !branch.open) return [];
  const selected = selectedTokens().map(({ actor }) => actor?.uuid);
  const { side } = takenBy(targetParty(exchange, branch.actor));
  return figures
    .filter((actor) => sideOf(actor) === side && !checkGuard(actor, exchange))
    .toSorted((a, b) => Number(selected.includes(b.uuid)) - Number(selected.includes(a.uuid)))
    .slice(0, MOST_OFFERED)
    .map((actor) =>
      control(
        "stepIn",
        { actor: branch.actor, value: actor.uuid, hint: localize("Guard.hint") },
        { name: partyOf(actor).name },
      ),
    );
}

export function guardControls(branch: Branch): Control[] {
  const { guarding, actor, defence } = branch;
  if (!guarding || !branch.open) return [];
  if (isMine(guarding.target)) return [control("waveOff", { actor })];
  return isMine(actor) && !defence ? [control("stepBack", { actor })] : [];
}

/** The invokes that were paid for on the aspects of someone who leaves the exchange, unless a hit rests on them. */
function paidAgainst({ steps, branches }: OpenExchange, actor: string): Step[] {
  const spent = branches.flatMap(({ applied }) => applied?.invokes ?? []);
  return stepsOf(steps, "invoke").filter(
    ({ id, holder, payment }) => holder === actor && payment === "paid" && !spent.includes(id),
  );
}

export const stepIn = command(
  "stepIn",
  { card: Id, target: ShortText, guard: Party },
  ({ card, target, guard }, writes) =>
    given(readExchange(card), (exchange) =>
      given(actingFor(guard), ({ by, actor }) => {
        if (exchange.branches.some((each) => each.actor === by.actor && each.guarding?.target === target))
          return undefined;
        const branch = exchange.branches.find((each) => each.actor === target);
        const isInTime = branch?.open && !branch.clash && !branch.guarding && canBeGuarded(exchange.attack);
        if (!isInTime || partOf(exchange).includes(by.actor)) return refuse("stepInTooLate");
        const add = [{ ...takenBy(by), kind: "stepIn", target }];
        return (
          checkGuard(actor, exchange) ??
          changeSteps(writes, exchange.card, { add, drop: paidAgainst(exchange, target) })
        );
      }),
    ),
);

/**
 * The target meets the attack after all. The guard may step back until they roll, and the target may wave them off
 * until the hit is applied. Whatever was paid on the guard's account comes back.
 */
export const dismissGuard = command("dismissGuard", { card: Id, guard: ShortText }, ({ card, guard }, writes) =>
  given(readExchange(card), (exchange) => {
    const branch = exchange.branches.find(({ actor }) => actor === guard);
    if (!branch?.guarding) return undefined;
    const { by, target } = branch.guarding;
    if (!isMine(target) && !isMine(guard)) return refuse("notOwner", { name: nameOf(by) });
    if (!branch.open || (!isMine(target) && branch.defence)) return refuse("rollSettled");
    const own = exchange.steps.filter((step) => step.by.actor === guard || ("target" in step && step.target === guard));
    const drop = [...own, ...paidAgainst(exchange, guard)];
    return changeSteps(writes, exchange.card, {
      drop,
      add: branch.defence ? [{ ...takenBy(by), kind: "wavedOff" }] : [],
    });
  }),
);
