import type { Party } from "../../data/message/parts";
import { namedSkills, pickedSkill } from "../../documents/bonuses";
import { skillsOf } from "../../documents/fighter";
import { actorAt } from "../../documents/lookup";
import { repairedIn, repairResult, seesTrial, type OpenCheck } from "../../flows/checks/read";
import { checkRoll } from "../../flows/invoking/rolls";
import { isMine, isUnseen, nameOf, NOBODY } from "../../flows/parties";
import { seesRolls, partyBehind } from "../../flows/threads/read";
import { icon } from "../../foundry/system";
import { rung, say, signed } from "../../foundry/words";
import { advantageOf } from "../../rules/fate/advantage";
import { TABLE } from "../../rules/fate/ledger";
import { STYLE_SHIFTS, type Outcome } from "../../rules/fate/outcome";
import { REPAIR_DIFFICULTY } from "../../rules/stress/repair";
import { earnsBoost, needsApplying } from "../../rules/threads/check";
import {
  control,
  controlsFor,
  noticeView,
  skillMenu,
  waitingFor,
  watching,
  type SkillOption,
  type View,
} from "./control";
import { comparison, invokesView, rollView } from "./roll";

const ICONS = {
  overcome: icon("jump-across"),
  advantage: icon("light-bulb"),
  repair: icon("anvil-impact"),
  recovery: icon("bandage-roll"),
};

/** A hidden aspect's text is never stored on the card. */
function subjectOf({ data }: OpenCheck): string {
  return data.subject.text || say("Invoke.hiddenAspect");
}

function titleOf(trial: OpenCheck): string {
  return trial.check.purpose === "overcome" ? (trial.data.bonus.addends[0]?.label ?? "") : subjectOf(trial);
}

function meaningOf(trial: OpenCheck, outcome: Outcome, shifts: number): string[] {
  const { check, data, receipt } = trial;
  if (check.purpose === "overcome") return [say(`Check.overcome.${outcome}`)];
  if (check.purpose === "advantage") {
    const { invokes, theirs } = advantageOf(outcome, check.subject.id !== "");
    const key = invokes > 0 ? `invokes${invokes}` : theirs > 0 ? "theirs" : "nothing";
    return [say(`Check.advantage.${key}`, { aspect: subjectOf(trial) })];
  }
  if (receipt) return [];
  if (check.purpose === "recovery") return [say(`Recovery.will.${outcome === "style" ? "hit" : outcome}`)];
  const item = repairedIn(data);
  return item ? [say(`Repair.will.${repairResult(item, REPAIR_DIFFICULTY + shifts)}`, { gear: item.name })] : [];
}

function verdictOf(trial: OpenCheck): object | null {
  const { check, data, effort, against, shifts, outcome } = trial;
  if (!effort || against === null || shifts === null || !outcome || !seesTrial(trial)) return null;
  const boosted = [
    earnsBoost(check, outcome) && data.roller,
    check.opponent && shifts <= -STYLE_SHIFTS && data.opponent,
  ];
  return {
    outcome,
    headline: say(`Check.${outcome}`),
    sum: comparison(effort.total, against),
    reasons: [
      ...meaningOf(trial, outcome, shifts),
      ...(trial.veiled && !trial.closed && !needsApplying(check) ? [say("Check.veiled")] : []),
      ...boosted.flatMap((party) => (party ? [say("Verdict.boostFor", { name: nameOf(party) })] : [])),
    ],
  };
}

/** The likeliest first: the skill asked for, or else the best that defends. */
export function answeringSkills({ data }: OpenCheck, side: "roller" | "opponent"): SkillOption[] {
  const actor = actorAt(data[side].actor);
  if (!actor) return [];
  const defending = skillsOf(actor).flatMap(({ system }) => (system.defends ? [system.key] : []));
  const asked = side === "roller" ? [pickedSkill(actor, data.bonus.skill)] : [];
  const usual = side === "roller" ? asked.map(({ key }) => key) : defending;
  return [...new Map([...asked, ...namedSkills(actor)].map((skill) => [skill.key, skill])).values()]
    .sort((a, b) => Number(usual.includes(b.key)) - Number(usual.includes(a.key)) || b.rank - a.rank)
    .map(({ key, name, rank }) => ({ key, label: `${name} ${signed(rank)}`, usual: usual.includes(key) }));
}

function answerView(trial: OpenCheck, side: "roller" | "opponent"): object {
  const party = trial.data[side];
  if (!isMine(party.actor)) return { notes: [waitingFor(party)] };
  return {
    skills: skillMenu(party, answeringSkills(trial, side)),
    controls: controlsFor(party, control(side, { primary: true })),
  };
}

function sideView(trial: OpenCheck, side: "roller" | "opponent", addends: string[] = []): object {
  const party: Party = trial.data[side];
  const effort = side === "roller" ? trial.effort : trial.opposition;
  if (effort) return { name: nameOf(party), roll: rollView(party, effort, checkRoll(trial, party.actor), { addends }) };
  return { name: nameOf(party), ...(trial.closed ? {} : answerView(trial, side)) };
}

export function checkView(trial: OpenCheck): View {
  const { check, data, effort, helpers, hindrances, against, receipt, closed, shifts } = trial;
  const { purpose } = check;
  const seen = seesRolls(effort?.rolls) || isMine(check.roller);
  if (!seen && ![check.opponent, check.subject.holder].some(isMine)) return noticeView(say("Roll.private"));

  const open = !receipt && !closed;
  const keeper = { actor: check.subject.holder };
  const applies = needsApplying(check) && isMine(keeper.actor);
  const ready = open && applies && shifts !== null && seesTrial(trial);
  const mayHelp = game.user.isGM || game.user.character?.uuid !== check.roller;
  const help = helpers.map(({ id }) => say("Check.helper", { name: nameOf(partyBehind(id) ?? NOBODY) }));
  const context = {
    title: seen ? titleOf(trial) : say("Roll.title"),
    img: ICONS[purpose],
    subtitle: say(`Check.by.${purpose}`, { name: nameOf(data.roller) }),
    roller: sideView(trial, "roller", help),
    opponent: check.opponent && !isUnseen(data.opponent) && sideView(trial, "opponent"),
    difficulty: !check.opponent &&
      against !== null && {
        text: say("Check.against", { rung: rung(against), value: signed(against) }),
        ...invokesView(hindrances, checkRoll(trial, TABLE)),
      },
    setsDifficulty: open && game.user.isGM && !check.opponent && !needsApplying(check),
    verdict: verdictOf(trial),
    applied: receipt !== null,
    renames: ready && purpose === "recovery" && shifts >= 0,
    controls: controlsFor(
      keeper,
      ready &&
        control(purpose === "repair" ? "applyRepair" : "applyRecovery", { value: String(shifts), primary: true }),
      receipt?.kind === "repair" && applies && control("undo"),
      open && effort && mayHelp && control("help"),
    ),
  };
  return { template: "check", context, watches: [keeper.actor, ...watching(data.by, data.roller, data.opponent)] };
}
