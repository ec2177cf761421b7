import { attack } from "../cards/attack/roll";
import { askCheck } from "../cards/check/dialogs";
import { given } from "../cards/kinds";
import { isFateActor, type FateActor } from "../documents/actor";
import {
  armedWith,
  attackId,
  attacksOf,
  leftText,
  needsReloading,
  usableShield,
  type OfferedAttack,
} from "../documents/attacks";
import { bestSkillOf } from "../documents/body";
import { isTakenOut } from "../documents/fighter";
import { definesAttack } from "../documents/item";
import { itemsOf } from "../documents/lookup";
import { refuse, type Refusal } from "../foundry/refusal";
import { currentRuleset } from "../foundry/settings";
import { localize, signed } from "../foundry/words";
import { reload } from "../gear/reload";
import { setFullDefence } from "../play/actor";
import { partyOf, selectedTokens, targetedTokens } from "../play/parties";

/** Whom this user would act for: the selected token, or whoever has the turn, or their own character. */
export function actingActor(): FateActor | undefined {
  const turn = game.combat?.started ? game.combat.combatant?.actor : undefined;
  const candidates: unknown[] = [...selectedTokens().map(({ actor }) => actor), turn, game.user.character];
  return candidates.filter(isFateActor).find(({ isOwner }) => isOwner);
}

function hasTurn(actor: FateActor): boolean {
  const acting: unknown = game.combat?.started && game.combat.combatant?.actor;
  return acting === actor;
}

/** With the first attack that can harm one. */
function attackShield(actor: FateActor): Promise<unknown> | Refusal {
  const isPhysical = ({ source }: OfferedAttack): boolean =>
    armedWith(actor, source, currentRuleset()).strike.harm === "physical";
  const first = attacksOf(actor).find(isPhysical);
  return first ? attack(actor, first.source, { atShield: true }) : refuse("cannotAttack");
}

export const TURN_ACTIONS = {
  atShield: attackShield,
  advantage: (actor: FateActor) =>
    given(bestSkillOf(actor) ?? refuse("skillGone"), (skill) => askCheck(actor, skill, "advantage")),
  overcome: (actor: FateActor) =>
    given(bestSkillOf(actor) ?? refuse("skillGone"), (skill) => askCheck(actor, skill, "overcome")),
  fullDefence: (actor: FateActor) => setFullDefence(actor, !actor.system.fullDefence),
  reload: (_actor: FateActor, item: string) => reload({ item }),
  endTurn: (actor: FateActor) => hasTurn(actor) && game.combat?.nextTurn(),
};

export interface TurnView {
  actor: string;
  name: string;
  attacks: { id: string; img: string; label: string; bonus: string; left: string; stowed: boolean }[];
  actions: { id: keyof typeof TURN_ACTIONS; label: string; icon: string; value?: string; pressed?: boolean }[];
}

export function turnView(actor: FateActor): TurnView | null {
  if (isTakenOut(actor) || actor.system.conceded) return null;
  const ruleset = currentRuleset();
  const isShielded = targetedTokens().some(({ actor: target }) => isFateActor(target) && usableShield(target, ruleset));
  const unloaded = itemsOf(actor).filter(definesAttack).filter(needsReloading);
  const actions: (TurnView["actions"][number] | false)[] = [
    ...unloaded.map(
      ({ uuid, name }) =>
        ({ id: "reload", label: localize("Attack.reload", { name }), icon: "rotate", value: uuid }) as const,
    ),
    ruleset.sunders && isShielded && { id: "atShield", label: localize("Attack.atShield"), icon: "shield-halved" },
    { id: "advantage", label: localize("Action.advantage"), icon: "lightbulb" },
    { id: "overcome", label: localize("Action.overcome"), icon: "person-running" },
    { id: "fullDefence", label: localize("Status.fullDefence"), icon: "shield", pressed: actor.system.fullDefence },
    hasTurn(actor) && { id: "endTurn", label: localize("Fight.endTurn"), icon: "forward-step" },
  ];
  return {
    actor: actor.uuid,
    name: partyOf(actor).name,
    attacks: attacksOf(actor).map(({ source, img, label, bonus, left, stowed }) => ({
      ...{ id: attackId(source), img, stowed, bonus: signed(bonus), left: leftText(left) },
      label: localize("Sheet.attackWith", { name: label }),
    })),
    actions: actions.filter((action) => action !== false),
  };
}
