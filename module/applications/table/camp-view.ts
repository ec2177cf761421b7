import type { Character } from "../../documents/actor";
import { itemsOf } from "../../documents/fighter";
import { isProtective, type Protective } from "../../documents/item";
import { consequenceText } from "../../flows/aspects";
import { REPAIR_RESULTS, repairResult } from "../../flows/checks/read";
import { needsMending } from "../../flows/gear/mend";
import { craftersFor, mendable, type Crafter } from "../../flows/table/camp";
import { party } from "../../flows/table/cast";
import { currentRuleset, showsOdds } from "../../foundry/settings";
import { say, signed } from "../../foundry/words";
import type { Consequence } from "../../rules/condition";
import { slotOf } from "../../rules/fate/consequences";
import { chanceOf } from "../../rules/fate/odds";
import { recoveryDifficulty, WAITS } from "../../rules/fate/recovery";

function oddsOf(item: Protective, { bonus }: Crafter): { text: string; alarming: boolean }[] {
  if (!showsOdds()) return [];
  return REPAIR_RESULTS.flatMap((result) => {
    const percent = Math.round(100 * chanceOf(bonus, (total) => repairResult(item, total) === result));
    return percent > 0 ? [{ text: say(`Camp.odds.${result}`, { percent }), alarming: result === "destroyed" }] : [];
  });
}

function repairOf(item: Protective, owner: Character): object | undefined {
  const crafters = craftersFor(item, owner);
  const [best] = crafters;
  // The owner may ask anyone to roll. Others may offer a character of their own.
  const mine = crafters.find(({ actor }) => owner.isOwner || actor.isOwner);
  return (
    best && {
      best: say("Camp.best", { name: best.actor.name, craft: best.craft, bonus: signed(best.bonus) }),
      odds: oddsOf(item, best),
      crafter: mine && { uuid: mine.actor.uuid, name: mine.actor.name, bonus: signed(mine.bonus) },
    }
  );
}

function gearRows(actor: Character): object[] {
  return itemsOf(actor)
    .filter(isProtective)
    .flatMap((item) => {
      const state = currentRuleset().stateOf(item.system.protection);
      const worn = needsMending(item);
      if (state === "usable" && !worn) return [];
      const { stress, wounds } = item.system.marks;
      const condition =
        state === "usable" ? say("Camp.worn", { count: stress.length + wounds.length }) : say(`GearState.${state}`);
      const repair = state === "sundered" && repairOf(item, actor);
      return [
        {
          uuid: item.uuid,
          name: item.name,
          img: item.img,
          broken: state !== "usable",
          condition,
          repair,
          mend: worn && actor.isOwner,
        },
      ];
    });
}

function consequenceRow(consequence: Consequence): object {
  const { id, slot, recovering, wait } = consequence;
  const { severity } = slotOf(slot);
  const period = WAITS[severity];
  const [helped, alone] = [signed(recoveryDifficulty(severity, false)), signed(recoveryDifficulty(severity, true))];
  const outlook = recovering
    ? say(`Camp.${wait > 1 ? "waits" : "clears"}.${period ?? "scenario"}`)
    : say("Camp.difficulty", { helped, alone });
  return {
    id,
    text: consequenceText(consequence),
    slot: say(`Slot.${slot}`),
    outlook: period ? outlook : say("Camp.extreme"),
    treatable: period !== null && !recovering,
  };
}

export function campView(): object {
  const members = party().map((actor) => ({
    holder: actor.uuid,
    name: actor.name,
    gear: gearRows(actor),
    consequences: actor.system.consequences.map(consequenceRow),
  }));
  return {
    members: members.filter(({ gear, consequences }) => gear.length + consequences.length > 0),
    mayTreat: party().some((actor) => actor.isOwner),
    mayMend: mendable().length > 0,
  };
}
