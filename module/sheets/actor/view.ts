import { spendableBy } from "../../advancement/aspects";
import { isFateActor, type Character, type FateActor, type Mob } from "../../documents/actor";
import { attackId, attacksOf, leftText } from "../../documents/attacks";
import { refreshOf, refreshSpentBy } from "../../documents/bars";
import { inheritedTracks, worldVariants } from "../../documents/body";
import { isTakenOut, membersOf } from "../../documents/fighter";
import { costOf, type SkillItem } from "../../documents/item";
import { skillsOf } from "../../documents/lookup";
import { optionsOf, type SelectOption } from "../../foundry/dialogs";
import { currentRuleset } from "../../foundry/settings";
import { template } from "../../foundry/system";
import { localize, reworded, rung, signed } from "../../foundry/words";
import { fatePointsOf, specialUsesLeft } from "../../play/holders";
import { startingRanks } from "../../rules/fate/arrival";
import { rising } from "../../rules/fate/boxes";
import { FREE_STUNTS } from "../../rules/fate/milestones";
import { GRADES, NAMELESS, type Grade } from "../../rules/fate/nameless";
import { pyramidRows, skillFaults } from "../../rules/fate/pyramid";
import { effectViews, type EffectView } from "../effects";
import { proseOf, type Prose } from "../parts";
import { aspectsView, consequencesView, type AspectsView, type ConsequenceView } from "./aspects";
import { belongingsView, type BelongingsView } from "./belongings";
import { defenceView, type DefenceView } from "./defence";
import type { Pins } from "./pinned-ranks";
import { stuntViews, type StuntView } from "./stunts";

/** What a sheet shows that can change while its actor does not: for an NPC, the GM's pool. */
export function balanceOf(actor: unknown): number {
  return isFateActor(actor) ? fatePointsOf(actor) : 0;
}

interface RankedSkill {
  id: string | null;
  name: string;
  rank: number;
  /** What it is for, in a line. */
  use: string;
}

interface PyramidView {
  /** `places` has an entry for each skill that the row still lacks. */
  rows: { rank: number; signed: string; rung: string; skills: RankedSkill[]; places: number[] }[];
  unranked: RankedSkill[];
  faults: string[];
  hasSkills: boolean;
}

function rankedSkill({ id, name, system: { key, rank } }: SkillItem): RankedSkill {
  return { id, name, rank, use: reworded("", `SkillUse.${key}`) };
}

function pyramidView(actor: FateActor, building: boolean, pins: Pins): PyramidView {
  const skills = skillsOf(actor).sort((a, b) => a.name.localeCompare(b.name));
  const rowOf = ({ id, system }: SkillItem): number => pins.get(id) ?? system.rank;
  const ranks = skills.map(rowOf);
  const peak = actor.is("mob") ? NAMELESS[actor.system.grade].peak : 1;
  const { skillShape } = worldVariants();
  const top = actor.is("character")
    ? skillShape === "pyramid"
      ? actor.system.skillCap
      : Math.max(peak, ...startingRanks(skillShape, peak))
    : peak;
  const faults = actor.is("character") ? skillFaults(ranks, top, skillShape) : [];
  const rows = pyramidRows(ranks, building ? Math.max(top, ...ranks) + 1 : top);
  // An NPC's sheet is read at a glance. Its other skills are in the dialog of any roll.
  const compact = !building && !actor.is("character");
  const wanted = actor.is("character") ? startingRanks(skillShape, top) : [];
  const isUnfinished = ranks.filter((rank) => rank > 0).length < wanted.length;
  const lacked = (rank: number): number =>
    wanted.filter((each) => each === rank).length - ranks.filter((each) => each === rank).length;
  return {
    hasSkills: skills.length > 0,
    unranked: skills.filter((skill) => rowOf(skill) === 0).map(rankedSkill),
    rows: rows
      .filter((rank) => !compact || (rank !== 0 && ranks.includes(rank)))
      .map((rank) => ({
        rank,
        signed: signed(rank),
        rung: rung(rank),
        skills: skills.filter((skill) => rowOf(skill) === rank).map(rankedSkill),
        places: isUnfinished && rank > 0 ? rising(Math.max(0, lacked(rank))) : [],
      })),
    faults: faults.map((fault) =>
      localize(
        `Sheet.Fault.${fault.kind}`,
        "rank" in fault ? { rank: signed(fault.rank), below: signed(fault.rank - 1) } : {},
      ),
    ),
  };
}

interface CharacterView {
  refresh: number;
  /** The refresh before stunts and extras. */
  base: number;
  spent: number;
  overspent: boolean;
  stunts: number;
  freeStunts: number;
  advances: number;
  skillCap: number;
}

function characterView(actor: Character): CharacterView {
  const spent = refreshSpentBy(actor);
  const { refresh } = actor.system.fatePoints;
  return {
    refresh: refreshOf(actor),
    base: refresh,
    spent,
    overspent: spent >= refresh,
    stunts: costOf(actor.items.contents, "stunt"),
    freeStunts: FREE_STUNTS,
    advances: spendableBy(actor).length,
    skillCap: actor.system.skillCap,
  };
}

interface MobView {
  size: number;
  fallen: number;
  standing: number;
  grade: Grade;
  grades: SelectOption[] | false;
  boxes: { count: number } | false;
}

function mobView(mob: Mob): MobView {
  const { size, fallen, grade } = mob.system;
  const { nameless } = worldVariants();
  const grades = nameless === "grades" && optionsOf(GRADES, (id) => `Ladder.${id}`);
  const boxes = !grades &&
    (nameless === "minor" || size === 1) && { count: inheritedTracks(mob)[0]?.boxes.length ?? 0 };
  return { size, fallen: Math.min(fallen, size), grade, grades, boxes, standing: membersOf(mob) };
}

function notesOf(actor: FateActor): Promise<Prose[]> {
  const fields = (["description", "notes", "gmNotes"] as const).filter((field) =>
    actor.limited ? field === "description" : field !== "gmNotes" || game.user.isGM,
  );
  return Promise.all(
    fields.map((field) => proseOf(actor, field, localize(`Actor.FIELDS.${field}.label`), actor.system[field])),
  );
}

/** All that a user with limited permission sees. */
interface LimitedView {
  name: string;
  img: string | null;
  uuid: string;
  prose: Prose[];
  limited?: true;
}

interface ActorView extends LimitedView, AspectsView, DefenceView, BelongingsView {
  building: boolean;
  gm: boolean;
  inCompendium: boolean;
  kind: string;
  factsPartial: string;
  character: CharacterView | false;
  mob: MobView | false;
  fatePoints: { value: number; mine: boolean };
  special: { left: number } | false;
  takenOut: boolean;
  conceded: boolean;
  fullDefence: boolean;
  attacks: { key: string; label: string; img: string; bonus: string; stowed: boolean; left: string }[];
  pyramid: PyramidView;
  consequences: ConsequenceView[];
  effects: EffectView[];
  stunts: StuntView[];
  /** The type that a GM can change it to. */
  recast: "character" | "npc" | false;
}

export async function actorView(actor: FateActor, building: boolean, pins: Pins): Promise<ActorView | LimitedView> {
  const outline = { name: actor.name, img: actor.img, uuid: actor.uuid, prose: await notesOf(actor) };
  if (actor.limited) return { ...outline, limited: true };
  const ruleset = currentRuleset();
  return {
    ...outline,
    building,
    gm: game.user.isGM,
    inCompendium: Boolean(actor.pack),
    kind: game.i18n.localize(`TYPES.Actor.${actor.type}`),
    factsPartial: template(`sheets/facts/${ruleset.id}`),
    character: actor.is("character") && characterView(actor),
    mob: actor.is("mob") && mobView(actor),
    fatePoints: {
      value: fatePointsOf(actor),

      mine: actor.is("character") || game.user.isGM,
    },
    special: ruleset.special && { left: specialUsesLeft(actor) },
    takenOut: isTakenOut(actor),
    conceded: actor.system.conceded,
    fullDefence: actor.system.fullDefence,
    attacks: attacksOf(actor).map(({ source, label, img, bonus, stowed, left }) => ({
      left: leftText(left),
      key: attackId(source),
      label,
      img,
      bonus: signed(bonus),
      stowed,
    })),
    pyramid: pyramidView(actor, building, pins),
    consequences: consequencesView(actor),
    effects: effectViews(actor),
    stunts: await stuntViews(actor),
    recast:
      game.user.isGM && !actor.isToken && !actor.pack && !actor.is("mob") && (actor.is("npc") ? "character" : "npc"),
    ...aspectsView(actor),
    ...defenceView(actor),
    ...(await belongingsView(actor)),
  };
}
