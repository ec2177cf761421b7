import { askRecovery, askRepair } from "../cards/check/dialogs";
import { craftFor, REPAIR_RESULTS, repairResult } from "../cards/check/read";
import { skillBonus } from "../cards/roll/skills";
import type { Character } from "../documents/actor";
import { slotName, slotOf } from "../documents/body";
import { isTakenOut } from "../documents/fighter";
import { isProtective, type Protective } from "../documents/item";
import { actorAt, itemAt, itemsOf } from "../documents/lookup";
import type { Done } from "../foundry/refusal";
import { currentRuleset, showsOdds } from "../foundry/settings";
import { localize, signed } from "../foundry/words";
import { mend, needsMending } from "../gear/mend";
import { clearingOf, consequenceText, isTreatable } from "../play/aspects";
import { party } from "../play/scene-actors";
import type { Consequence } from "../rules/damage-state";
import { recoveryDifficulty } from "../rules/fate/consequences";
import { chanceOf } from "../rules/fate/odds";
import { total } from "../rules/reason";
import { LiveWindow, type Press } from "./live-window";

export interface Crafter {
  actor: Character;
  craft: string;
  bonus: number;
}

/** The party, best at this repair first. Among equals the owner leads. */
function craftersFor(item: Protective, owner: Character): Crafter[] {
  return party()
    .filter((actor) => !isTakenOut(actor))
    .map((actor) => {
      const craft = craftFor(actor, item);
      return {
        actor,
        craft: craft.name,
        bonus: total(skillBonus(actor, "overcome", { skill: craft.key }).addends),
      };
    })
    .sort((a, b) => b.bonus - a.bonus || Number(b.actor === owner) - Number(a.actor === owner));
}

/** The party's worn gear that this user owns. */
export function mendable(): Protective[] {
  return party().flatMap((actor) => (actor.isOwner ? itemsOf(actor).filter(needsMending) : []));
}

function mendAll(): Promise<Done> {
  return mend(mendable());
}

function oddsOf(item: Protective, { bonus }: Crafter): { text: string; alarming: boolean }[] {
  if (!showsOdds()) return [];
  return REPAIR_RESULTS.flatMap((result) => {
    const percent = Math.round(100 * chanceOf(bonus, (total) => repairResult(item, total) === result));
    return percent > 0
      ? [{ text: localize(`Camp.odds.${result}`, { percent }), alarming: result === "destroyed" }]
      : [];
  });
}

interface RepairView {
  best: string;
  odds: { text: string; alarming: boolean }[];
  crafter: { uuid: string; name: string; bonus: string } | undefined;
}

function repairOf(item: Protective, owner: Character): RepairView | undefined {
  const crafters = craftersFor(item, owner);
  const [best] = crafters;
  // The owner may ask anyone to roll. Others may offer a character of their own.
  const mine = crafters.find(({ actor }) => owner.isOwner || actor.isOwner);
  return (
    best && {
      best: localize("Camp.best", { name: best.actor.name, craft: best.craft, bonus: signed(best.bonus) }),
      odds: oddsOf(item, best),
      crafter: mine && { uuid: mine.actor.uuid, name: mine.actor.name, bonus: signed(mine.bonus) },
    }
  );
}

interface GearRow {
  uuid: string;
  name: string;
  img: string | null;
  broken: boolean;
  wear: string;
  repair: RepairView | false | undefined;
  mend: boolean;
}

function gearRows(actor: Character): GearRow[] {
  return itemsOf(actor)
    .filter(isProtective)
    .flatMap((item) => {
      const state = currentRuleset().stateOf(item.system.protection);
      const worn = needsMending(item);
      if (state === "usable" && !worn) return [];
      const { stress, wounds } = item.system.marks;
      const wear =
        state === "usable"
          ? localize("Camp.worn", { count: stress.length + wounds.length })
          : localize(`GearState.${state}`);
      const repair = state === "sundered" && repairOf(item, actor);
      return [
        {
          uuid: item.uuid,
          name: item.name,
          img: item.img,
          broken: state !== "usable",
          wear,
          repair,
          mend: worn && actor.isOwner,
        },
      ];
    });
}

interface ConsequenceRow {
  id: string;
  text: string;
  slot: string;
  outlook: string;
  treatable: boolean;
}

function consequenceRow(actor: Character, consequence: Consequence): ConsequenceRow {
  const slot = slotOf(actor, consequence.slot);
  const treatable = isTreatable(slot, consequence);
  const against = (onOneself: boolean): string => signed(recoveryDifficulty(slot, onOneself) ?? 0);
  return {
    id: consequence.id,
    text: consequenceText(actor, consequence),
    slot: slot.fixed ? localize("Camp.condition") : slotName(slot),
    outlook: treatable
      ? localize("Camp.difficulty", { helped: against(false), alone: against(true) })
      : clearingOf(slot, consequence),
    treatable,
  };
}

interface CampView {
  members: { holder: string; name: string; gear: GearRow[]; consequences: ConsequenceRow[] }[];
  mayTreat: boolean;
  mayMend: boolean;
}

function campView(): CampView {
  const members = party().map((actor) => ({
    holder: actor.uuid,
    name: actor.name,
    gear: gearRows(actor),
    consequences: actor.system.consequences.map((taken) => consequenceRow(actor, taken)),
  }));
  return {
    members: members.filter(({ gear, consequences }) => gear.length + consequences.length > 0),
    mayTreat: party().some((actor) => actor.isOwner),
    mayMend: mendable().length > 0,
  };
}

function onGear(act: (item: Protective, value: string) => unknown): (press: Press) => unknown {
  return ({ data: { row = "", value = "" } }) => {
    const item = itemAt(row);
    return item && isProtective(item) && act(item, value);
  };
}

const campWindow = new LiveWindow({
  name: "camp",
  width: 520,

  view: campView,
  actions: {
    mendAll,
    mend: onGear((item) => mend([item])),
    repair: onGear((item, crafter) => askRepair(item, actorAt(crafter) ?? undefined)),
    treat({ data: { holder = "", id = "" } }) {
      const patient = actorAt(holder);
      return patient && askRecovery(patient, id);
    },
  },
});

export function openCamp(): Promise<void> {
  return campWindow.open();
}
