import { actorAt } from "../../documents/lookup";
import { isRefusal, worded } from "../../foundry/refusal";
import { icon } from "../../foundry/system";
import { isKey, localize, reworded, rung, signed } from "../../foundry/words";
import { aspectWords, hiddenAspect } from "../../play/aspects";
import { seesRoll } from "../../play/cards";
import { isHolderUnseen, isMine, isUnseen, nameOf, NOBODY, partyOf, stillHere, tableParty } from "../../play/parties";
import { advantageOf, STYLE_SHIFTS, type Outcome } from "../../rules/fate/outcome";
import { total } from "../../rules/reason";
import { REPAIR_DIFFICULTY } from "../../rules/stress/gear";
import { isUnfolded } from "../drafts";
import type { OpenRoll } from "../roll/open";
import {
  againstText,
  comparison,
  helpControls,
  invokesView,
  rollView,
  verdictLines,
  type InvokesView,
  type RollView,
  type VerdictView,
} from "../roll/view";
import {
  control,
  controlsFor,
  noteLines,
  noticeView,
  skillMenu,
  waitingFor,
  watching,
  type CardContext,
  type Line,
  type Prompt,
  type View,
} from "../view";
import {
  checkRolls,
  checkStillNeeded,
  repairedIn,
  repairResult,
  seesCheck,
  setsDifficulty,
  type OpenCheck,
} from "./read";
import { answeringSkills, type CheckSide } from "./roll";
import { DIFFICULTY, earnsBoost, needsApplying } from "./state";

interface SideView extends Prompt {
  name: string;
  roll?: RollView;
}

interface CheckContext extends CardContext {
  roller: SideView;
  opponent: SideView | null;
  difficulty: (InvokesView & { text: string }) | null;
  /** The id of the difficulty, if this user may set it. */
  sets: string;
  verdict: VerdictView | null;
  applied: { lines: Line[] } | null;
  /** Whether to ask for the consequence's new name. */
  renames: boolean;
}

const ICONS = {
  overcome: icon("jump-across"),
  advantage: icon("light-bulb"),
  repair: icon("anvil-impact"),
  recovery: icon("bandage-roll"),
};

/** A hidden aspect's text is never stored on the card. */
function subjectOf({ check: { purpose, subject }, data }: OpenCheck): string {
  const secret = purpose !== "repair" && isHolderUnseen(subject.holder);
  return (!secret && aspectWords(subject.text, data.stock)) || hiddenAspect(subject.holder, subject.id);
}

function titleOf(state: OpenCheck): string {
  const { name, nameKey } = state.data.skill;
  return state.check.purpose === "overcome" ? reworded(name, nameKey) : subjectOf(state);
}

function meaningOf(state: OpenCheck, outcome: Outcome, shifts: number): string[] {
  const { check, data, applied } = state;
  if (check.purpose === "overcome") return [localize(`Check.overcome.${outcome}`)];
  if (check.purpose === "advantage") {
    const { invokes, theirs } = advantageOf(outcome, check.subject.id !== "");
    const key = invokes > 0 ? "invokes" : theirs > 0 ? "theirs" : "nothing";
    return [localize(`Check.advantage.${key}`, { aspect: subjectOf(state), count: invokes })];
  }
  if (applied || state.closed || checkStillNeeded(state)) return [];
  if (check.purpose === "recovery") return [localize(`Recovery.will.${outcome === "style" ? "hit" : outcome}`)];
  const item = repairedIn(data);
  return item ? [localize(`Repair.will.${repairResult(item, REPAIR_DIFFICULTY + shifts)}`, { gear: item.name })] : [];
}

function verdictOf(state: OpenCheck): VerdictView | null {
  const { check, data, roll, against, shifts, outcome } = state;
  if (!roll || against === null || shifts === null || !outcome || !seesCheck(state)) return null;
  const boosted = [
    earnsBoost(check, outcome) && data.roller,
    check.opponent && shifts <= -STYLE_SHIFTS && data.opponent,
  ];
  return {
    outcome,
    headline: localize(`Check.${outcome}`),
    sum: comparison(roll.total, against),
    reasons: [
      ...meaningOf(state, outcome, shifts),
      ...(state.isPrivate && !state.closed && !needsApplying(check) ? [localize("Check.privateRoll")] : []),
      ...boosted.flatMap((party) => (party ? [localize("Verdict.boostFor", { name: nameOf(party) })] : [])),
    ],
  };
}

function answerView(state: OpenCheck, side: CheckSide): Prompt {
  const party = state.data[side];
  const gone = stillHere(party);
  if (isRefusal(gone)) return { notes: [worded(gone)] };
  if (!isMine(party.actor)) return { notes: [waitingFor(party)] };
  const skills = answeringSkills(state, side).map(({ key, name, bonus, usual }) => {
    return { key, usual, label: `${name} ${signed(total(bonus.addends))}` };
  });
  return {
    skills: skillMenu(party, skills),
    controls: controlsFor(party, control(side, { primary: true })),
  };
}

function sideView(state: OpenCheck, side: CheckSide, rolls: OpenRoll[]): SideView {
  const name = nameOf(state.data[side]);
  const roll = side === "roller" ? state.roll : state.opposition;
  if (roll)
    return {
      name,
      roll: rollView(
        roll,
        rolls.find(({ id }) => id === roll.id),
      ),
    };
  return { name, ...(state.closed || checkStillNeeded(state) ? {} : answerView(state, side)) };
}

function resultLines(state: OpenCheck): Line[] {
  const { check, applied: outcome } = state;
  const key = check.purpose === "repair" ? `Repair.did.${outcome?.result}` : `Recovery.did.${outcome?.result}`;
  if (!outcome || !isKey(key) || !seesCheck(state)) return [];
  const text = localize(key, {
    gear: outcome.name,
    consequence:
      isHolderUnseen(check.subject.holder) || outcome.name === check.subject.text ? subjectOf(state) : outcome.name,
  });
  return [{ text, alarming: outcome.result === "destroyed" }];
}

/** A repair or a treatment does nothing until it is applied, and its card says so. */
function unappliedNotes(state: OpenCheck): string[] {
  const { check, data, applied, undone, closed, shifts } = state;
  if (!needsApplying(check) || applied) return [];
  if (closed) return undone ? [localize("Card.undone"), localize("Card.closed")] : [localize("Card.neverApplied")];
  const needless = checkStillNeeded(state);
  if (needless) return [worded(needless)];
  const owner = actorAt(check.subject.holder);
  const name = nameOf(owner ? partyOf(owner) : data.by);
  return shifts === null
    ? []
    : [...(undone ? [localize("Card.undone")] : []), localize("Card.waitsToBeApplied", { name })];
}

export function checkView(state: OpenCheck): View {
  const { check, data, roll, against, applied, closed, shifts } = state;
  const { purpose } = check;
  const seen = seesRoll(roll) || isMine(check.roller);
  if (!seen && ![check.opponent, check.subject.holder].some(isMine)) return noticeView(localize("Roll.private"));

  const rolls = checkRolls(state);
  const open = state.open && !checkStillNeeded(state);
  const owner = { actor: check.subject.holder };
  const applies = !closed && needsApplying(check) && isMine(owner.actor);
  const ready = open && applies && shifts !== null && seesCheck(state);

  const context: CheckContext = {
    title: seen ? titleOf(state) : localize("Roll.title"),
    img: ICONS[purpose],
    subtitle: localize(`Check.by.${purpose}`, { name: nameOf(data.roller) }),
    roller: sideView(state, "roller", rolls),
    opponent: check.opponent && !isUnseen(data.opponent) ? sideView(state, "opponent", rolls) : null,
    difficulty:
      check.opponent || against === null
        ? null
        : {
            text: againstText(against),
            ...invokesView(
              state.difficulty.invokes,
              rolls.find(({ id }) => id === DIFFICULTY),
            ),
          },
    sets: game.user.isGM && setsDifficulty(state) ? DIFFICULTY : "",
    verdict: verdictOf(state),
    applied: applied ? { lines: resultLines(state) } : null,
    notes: unappliedNotes(state),
    renames: ready && purpose === "recovery" && shifts >= 0,
    controls: controlsFor(
      owner,
      ready &&
        control(purpose === "repair" ? "applyRepair" : "applyRecovery", { value: String(shifts), primary: true }),
      applied && purpose === "repair" && applies && control("undo"),
      open && roll && purpose === "overcome" && isMine(check.roller) && control("makeAdvantage"),
      ...(open ? helpControls(rolls[0]) : []),
    ),
  };
  const watches = watching(!state.open, data.by, data.roller, data.opponent, { ...NOBODY, ...owner });
  const waitsFor = [
    ...(roll ? [] : [data.roller]),
    ...(check.opponent && !state.opposition ? [data.opponent] : []),
    ...(needsApplying(check) && shifts !== null ? [{ ...NOBODY, ...owner }] : []),
  ];
  if (roll && against === null && !check.opponent && !state.movedOn.includes(check.roller)) waitsFor.push(tableParty());
  const { verdict } = context;
  const told = verdict ? [...verdictLines(verdict), ...noteLines(verdict.reasons)] : [];
  const bare = noteLines(roll && seesRoll(roll) ? [`${signed(roll.total)} ${rung(roll.total)}`] : []);
  return {
    template: "check",
    context,
    watches,
    waitsFor: open ? waitsFor.map(({ actor }) => actor) : [],
    brief: context.applied?.lines ?? [...(verdict ? told : bare), ...noteLines(closed ? unappliedNotes(state) : [])],
    folded: !state.open && (closed || !applied) && !isUnfolded(state.id),
  };
}
