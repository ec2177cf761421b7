import type { Character, FateActor, Mob } from "../../../documents/actor";
import { attacksOf } from "../../../documents/attacks";
import { refreshOf, refreshSpentBy } from "../../../documents/bars";
import { isTakenOut, membersOf, skillsOf } from "../../../documents/fighter";
import { costOf } from "../../../documents/item";
import { fatePointsOf, hasPending, specialUsesLeft } from "../../../flows/ledger/balances";
import { currentRuleset } from "../../../foundry/settings";
import { template } from "../../../foundry/system";
import { rung, say, signed } from "../../../foundry/words";
import { pyramidRows, skillFaults } from "../../../rules/fate/pyramid";
import { FREE_STUNTS } from "../../../rules/fate/refresh";
import { GRADES, NAMELESS } from "../../../rules/fate/tracks";
import { proseOf, type Prose } from "../prose";
import { aspectsView, consequencesView } from "./aspects";
import { defenceView } from "./defence";
import { belongingsView } from "./belongings";
import { keyOf } from "./means";

function pyramidView(actor: FateActor, building: boolean): object {
  const skills = skillsOf(actor).sort((a, b) => a.name.localeCompare(b.name));
  const ranks = skills.map((skill) => skill.system.rank);
  const peak = actor.is("mob") ? NAMELESS[actor.system.grade].peak : 1;
  const top = actor.is("character") ? actor.system.skillCap : peak;
  const faults = actor.is("character") ? skillFaults(ranks, top) : [];
  return {
    rows: pyramidRows(ranks, building ? Math.max(top, ...ranks) + 1 : top).map((rank) => ({
      rank,
      signed: signed(rank),
      rung: rung(rank),
      skills: skills.filter(({ system }) => system.rank === rank).map(({ id, name }) => ({ id, name })),
    })),
    faults: faults.map((fault) =>
      say(
        `Sheet.Fault.${fault.kind}`,
        "rank" in fault ? { rank: signed(fault.rank), below: signed(fault.rank - 1) } : {},
      ),
    ),
  };
}

function characterView(actor: Character): object {
  const spent = refreshSpentBy(actor);
  const { refresh } = actor.system.fatePoints;
  return {
    refresh: refreshOf(actor),
    base: refresh,
    spent,
    overspent: spent >= refresh,
    stunts: costOf(actor.items.contents, "stunt"),
    freeStunts: FREE_STUNTS,
    advances: actor.system.advances.length,
    skillCap: actor.system.skillCap,
  };
}

function mobView(mob: Mob): object {
  const { size, fallen, grade } = mob.system;
  const grades = GRADES.map((value) => ({ value, label: say(`Ladder.${value}`), selected: value === grade }));
  return { size, fallen, grades, standing: membersOf(mob) };
}

function notesOf(actor: FateActor): Promise<Prose[]> {
  const fields = (["description", "notes", "gmNotes"] as const).filter((field) =>
    actor.limited ? field === "description" : field !== "gmNotes" || game.user.isGM,
  );
  return Promise.all(
    fields.map((field) => proseOf(actor, field, say(`Actor.FIELDS.${field}.label`), actor.system[field])),
  );
}

export async function actorView(actor: FateActor, building: boolean): Promise<object> {
  const glimpse = { name: actor.name, img: actor.img, uuid: actor.uuid, prose: await notesOf(actor) };
  if (actor.limited) return { ...glimpse, limited: true };
  const ruleset = currentRuleset();
  return {
    ...glimpse,
    building,
    gm: game.user.isGM,
    kind: game.i18n.localize(`TYPES.Actor.${actor.type}`),
    factsPartial: template(`sheets/facts/${ruleset.id}`),
    character: actor.is("character") && characterView(actor),
    mob: actor.is("mob") && mobView(actor),
    fatePoints: {
      value: fatePointsOf(actor),
      pending: hasPending(actor),
      mine: actor.is("character") || game.user.isGM,
    },
    special: ruleset.special && { left: specialUsesLeft(actor) },
    takenOut: isTakenOut(actor),
    conceded: actor.system.conceded,
    fullDefence: actor.system.fullDefence,
    attacks: attacksOf(actor).map(({ means, label, img }) => ({ key: keyOf(means), label, img })),
    pyramid: pyramidView(actor, building),
    consequences: consequencesView(actor),
    ...aspectsView(actor),
    ...defenceView(actor),
    ...(await belongingsView(actor)),
  };
}
