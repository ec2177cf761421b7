import type { Character } from "../../documents/actor";
import { attacksLeft } from "../../documents/attacks";
import { slotOf } from "../../documents/body";
import { definesAttack, isProtective } from "../../documents/item";
import { actorAt, itemsOf, observes } from "../../documents/lookup";
import { refuse } from "../../foundry/refusal";
import { currentRuleset } from "../../foundry/settings";
import { icon } from "../../foundry/system";
import { maySee } from "../../foundry/user";
import { listed, localize, signed } from "../../foundry/words";
import { aspectsOf, clearingOf, consequenceText, isTreatable } from "../../play/aspects";
import { table } from "../../play/holders";
import { isUnseen, nameOf, partyOf } from "../../play/parties";
import { party } from "../../play/scene-actors";
import { readCard, type Opened } from "../../play/trust";
import { reaches } from "../../rules/fate/bookkeeping";
import { TABLE } from "../../rules/fate/economy";
import { askRecovery, askRepair } from "../check/dialogs";
import type { CardKind } from "../kinds";
import { control, controlsFor, viewOr, type CardContext, type Press, type Prompt, type View } from "../view";
import { RecapData } from "./model";

/** One line of the card, with the button that leads to its remedy. */
interface RecapLine extends Prompt {
  name: string;
  status: string;
}

function consequenceLines(actor: Character): RecapLine[] {
  return actor.system.consequences.map((taken) => {
    const slot = slotOf(actor, taken.slot);
    const treatable = isTreatable(slot, taken);
    return {
      name: `${actor.name}: ${consequenceText(actor, taken)}`,
      status: treatable ? "" : clearingOf(slot, taken),
      controls: controlsFor(
        { actor: actor.uuid },
        treatable && actor.isOwner && control("recover", { value: taken.id }),
      ),
    };
  });
}

function gearLines(actor: Character): RecapLine[] {
  return (observes(actor) ? itemsOf(actor) : []).flatMap((item): RecapLine[] => {
    const name = `${actor.name}: ${item.name}`;
    const state = isProtective(item) ? currentRuleset().stateOf(item.system.protection) : "usable";
    const isUsedUp = definesAttack(item) && attacksLeft(item) === 0;
    if (state === "usable" && !isUsedUp) return [];
    const remedy = control(state === "sundered" ? "repair" : "replace", { value: item.id ?? "" });
    const status = localize(state === "usable" ? "Recap.usedUp" : `GearState.${state}`);
    return [{ name, status, controls: controlsFor({ actor: actor.uuid }, actor.isOwner && remedy) }];
  });
}

function milestoneLines(actor: Character): RecapLine[] {
  const count = observes(actor) ? actor.system.advances.length : 0;
  const controls = controlsFor({ actor: actor.uuid }, actor.isOwner && control("advance"));
  return count > 0 ? [{ name: actor.name, status: localize("Sheet.milestones", { count }), controls }] : [];
}

/** What the game is about, for the start of an evening. */
function gameLines(): RecapLine[] {
  const issues = aspectsOf(TABLE).filter(({ kind }) => kind === "game");
  return [
    ...issues.map(({ text }) => ({ name: text, status: localize("AspectKind.game") })),
    ...table()
      .countdowns.filter(maySee)
      .map(({ name, ticks, size }) => ({ name, status: `${ticks}/${size}` })),
  ];
}

/** Until the next ending it follows the party, so a line goes once its remedy has worked. */
function recapView({ data: { ending, paid, pool }, thread: { closed } }: Opened<"recap">): View {
  const members = closed ? [] : party().filter((actor) => !isUnseen(partyOf(actor)));
  const items = [
    ...members.flatMap((actor) => [...consequenceLines(actor), ...gearLines(actor), ...milestoneLines(actor)]),
    ...(!closed && reaches(ending, "session") ? gameLines() : []),
  ];
  const payments = paid.flatMap(({ actor: uuid, count }) => {
    const actor = actorAt(uuid);
    return actor ? `${nameOf(partyOf(actor))} ${signed(count)}` : [];
  });
  const context: CardContext & { items: RecapLine[] } = {
    title: localize(`Recap.${ending}`),
    img: icon("sands-of-time"),
    items,
    notes: [
      ...(payments.length > 0 ? [localize("Recap.paid", { names: listed(payments) })] : []),
      ...(ending === "conflict" ? [] : [localize("Invoke.pool", { points: pool })]),
    ],
  };
  return { template: "notice", context, watches: [TABLE, ...members.map(({ uuid }) => uuid)] };
}

function onCharacter(act: (actor: Character, id: string) => unknown): (press: Press) => unknown {
  return ({ actor: uuid, value }) => {
    const actor = actorAt(uuid);
    return actor?.is("character") ? act(actor, value) : refuse("entryGone");
  };
}

export const recapCard = {
  model: RecapData,
  view: (id): View => viewOr(readCard(id, "recap"), recapView),
  actions: {
    recover: onCharacter(askRecovery),
    repair: onCharacter((actor, id) => {
      const item = actor.items.get(id);
      return item && isProtective(item) ? askRepair(item) : refuse("entryGone");
    }),
    replace: onCharacter(async (actor, id) =>
      (await import("../../armoury/window")).openArmoury(actor, actor.items.get(id)?.type),
    ),
    advance: onCharacter(async (actor) => (await import("../../advancement/windows")).openAdvancement(actor)),
  },
} satisfies CardKind;
