import { isFateActor } from "../documents/actor";
import { attackId, attacksOf } from "../documents/attacks";
import { isTakenOut } from "../documents/fighter";
import { actorAt, baseActorAt } from "../documents/lookup";
import { localize, signed } from "../foundry/words";
import { currentCards, isOfType } from "../play/cards";
import { fatePointsOf } from "../play/holders";
import { isPlayedHere, isUnseen, partyOf, pictureOf } from "../play/parties";
import { party } from "../play/scene-actors";
import { MOST_LIVE } from "../play/steps";
import type { Party } from "../rules/cards/steps";
import { LIMITS } from "../rules/limits";
import { harmMarkup } from "./harm";

/** The base actors of those who have attacked or been attacked in this conflict. */
function fighting(): Set<string | null | undefined> {
  const attacks = currentCards()
    .filter((card) => isOfType(card, "attack"))
    .slice(-MOST_LIVE);
  const uuids = new Set(attacks.flatMap(({ system }) => [system.by.actor, ...system.named]));
  return new Set([...uuids].map((uuid) => baseActorAt(uuid)?.id));
}

/** The foes in the tracker. A table that does without it has those in this conflict's attacks, and their copies. */
function foes(): Party[] {
  const combatants = game.combat?.turns ?? [];
  const known = combatants.length === 0 ? fighting() : null;
  const tokens = known
    ? (canvas.scene?.tokens.filter(({ actorId, hidden }) => known.has(actorId) && !hidden) ?? [])
    : combatants.flatMap(({ token }) => token ?? []);
  const parties = tokens.slice(0, LIMITS.targets).flatMap((token) => {
    const actor: unknown = token.actor;
    return isFateActor(actor) && !actor.is("character") ? partyOf(actor, token) : [];
  });
  return [...new Map(parties.map((foe) => [foe.actor, foe])).values()];
}

/** The party, and for a GM the foes. */
export function figures(): { party: Party[]; foes: Party[] } {
  return {
    party: party()
      .map((actor) => partyOf(actor))
      .filter((member) => !isUnseen(member)),
    foes: game.user.isGM ? foes() : [],
  };
}

export interface FigureView {
  actor: string;
  token: string;
  name: string;
  img: string;
  opens: boolean;
  points: { value: number } | false;
  attack: { id: string; img: string; bonus: string; label: string } | false;
  harm: string;
  out: boolean;
}

export function figureView(figure: Party): FigureView | null {
  const actor = actorAt(figure.actor);
  if (!actor) return null;
  const out = isTakenOut(actor) || actor.system.conceded;
  const [first] = isPlayedHere(actor.uuid) && !out ? attacksOf(actor) : [];
  return {
    ...figure,
    img: pictureOf(figure),
    opens: actor.testUserPermission(game.user, "LIMITED"),
    points: actor.is("character") && { value: fatePointsOf(actor) },
    attack: first !== undefined && {
      id: attackId(first.source),
      img: first.img,
      bonus: signed(first.bonus),
      label: localize("Attack.with", { name: figure.name, attack: first.label }),
    },
    harm: harmMarkup(actor),
    out,
  };
}
