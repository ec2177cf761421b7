import * as v from "valibot";
import type { FateActor } from "../../documents/actor";
import { worldVariants } from "../../documents/body";
import { offeredSkills, pickedSkill, type NamedSkill } from "../../documents/bonuses";
import { actorAt, skillsOf } from "../../documents/lookup";
import { checkLength } from "../../foundry/input";
import { isRefusal, refuse, type Done, type Refusal } from "../../foundry/refusal";
import { actingUser } from "../../foundry/user";
import { stockAspectAt } from "../../play/aspects";
import type { Message } from "../../play/cards";
import { table } from "../../play/holders";
import { actingFor, checkPlayable, mine, nameOf, NOBODY, partiesAt, partyOf } from "../../play/parties";
import { command } from "../../play/send";
import { changeSteps, openCard, postDice, postedBy, rollStep, takenBy, throwDice, Thrown } from "../../play/steps";
import { Writes } from "../../play/writes";
import type { Bonus } from "../../rules/cards/roll";
import { Id, Modifier, Party, ShortText } from "../../rules/cards/steps";
import { TABLE } from "../../rules/fate/economy";
import { opposingSkills } from "../../rules/fate/opposition";
import type { Action } from "../../rules/fate/outcome";
import { bestSkill } from "../../rules/fate/roles";
import { total } from "../../rules/reason";
import { given } from "../kinds";
import { checkDifficulties, checkModifier, skillBonus, type SkillChoice } from "../roll/skills";
import type { CheckData } from "./model";
import {
  actionOf,
  checkRepairable,
  checkStillNeeded,
  craftFor,
  readCheck,
  repairedIn,
  treatable,
  treatmentDifficulty,
  type OpenCheck,
} from "./read";
import { mayPlaceOn, PURPOSES, Subject, type Check, type Purpose } from "./state";

export interface CheckOptions extends SkillChoice {
  purpose?: Purpose;
  difficulty?: number | null;
  opponent?: Party;
  subject?: Subject;
}

function checkSubject(check: Pick<Check, "roller" | "opponent" | "subject">): Done {
  if (!check.subject.id && !check.subject.text.trim()) return refuse("nameTheAspect");
  return mayPlaceOn(check) ? undefined : refuse("mustOppose");
}

/** The writer works out what a repair or a treatment needs, so the sender's word counts only for the dice. */
function termsOf(
  roller: string,
  purpose: Purpose,
  subject: Subject,
): Pick<CheckData, "renewals"> | { difficulty: number } | Done {
  const owner = actorAt(subject.holder);
  if (purpose === "recovery") {
    if (!owner) return refuse("consequenceGone");
    return given(treatable(owner, subject.id), (taken) => ({ difficulty: treatmentDifficulty(owner, taken, roller) }));
  }
  const item = repairedIn({ subject });
  if (purpose !== "repair") return undefined;
  return item
    ? (checkRepairable(item) ?? { renewals: item.system.renewals })
    : refuse("itemGone", { name: subject.text });
}

/** A crafter has one try at a piece in each scene. A GM can roll or ask for another. */
function tryRepair(writes: Writes, roller: Party, subject: Subject): Done {
  const gear = repairedIn({ subject });
  if (!gear) return undefined;
  const now = `${table().scene} ${gear.system.renewals} `;
  const tried = gear.system.tried.filter((each) => each.startsWith(now));
  if (tried.includes(now + roller.actor))
    return actingUser().isGM ? undefined : refuse("triedAlready", { name: nameOf(roller), gear: gear.name });
  writes.system(gear).tried = [...tried, now + roller.actor];
  return undefined;
}

/** With no dice, the card asks the roller's owner for them. */
const sendCheck = command(
  "check",
  {
    id: Id,
    by: Party,
    roller: Party,
    opponent: v.nullable(Party),
    purpose: v.picklist(PURPOSES),
    subject: Subject,
    skill: v.object({ key: ShortText, name: ShortText, nameKey: ShortText }),
    modifier: Modifier,
    difficulty: v.nullable(Modifier),
    thrown: v.nullable(Thrown),
  },
  ({ id, by: poster, roller: named, opponent: foe, thrown, ...posted }, writes) =>
    given(actingFor(poster), ({ by }) =>
      given(partiesAt([named, ...(foe ? [foe] : [])]), ([roller = by, opponent = NOBODY]) => {
        const { purpose, subject } = posted;
        const terms = termsOf(roller.actor, purpose, subject);
        if (isRefusal(terms)) return terms;
        if ((thrown !== null) !== (roller.actor === by.actor)) return refuse("badCommand");
        if (opponent.actor === roller.actor) return refuse("targetsSelf", { name: opponent.name });
        const misplaced =
          purpose === "advantage" && checkSubject({ roller: roller.actor, opponent: opponent.actor, subject });
        const system = {
          ...posted,
          ...terms,
          roller,
          opponent,
          help: worldVariants().help,
          stock: stockAspectAt(subject),
        };
        const refusal = purpose === "repair" ? tryRepair(writes, roller, subject) : misplaced;
        return refusal || openCard(writes, { id, type: "check", by, system, thrown: thrown ?? undefined });
      }),
    ),
);

/** If this user does not own the roller, `asker` posts a card that asks its owner to roll. */
export async function rollCheck(roller: FateActor, options: CheckOptions, asker = roller): Promise<Message | Refusal> {
  const { purpose = "overcome", difficulty = null, opponent = null, modifier = 0 } = options;
  const { subject = { holder: TABLE, id: "", text: "" } } = options;
  const poster = roller.isOwner ? roller : asker;
  const refusal =
    checkPlayable(poster) ?? checkModifier(modifier) ?? checkDifficulties([difficulty]) ?? checkLength(subject.text);
  if (refusal) return refusal;
  const { key, name, nameKey = "" } = pickedSkill(roller, options.skill);
  const thrown = poster === roller ? await throwDice(skillBonus(roller, actionOf(purpose), options)) : null;
  const terms = { opponent, purpose, subject, skill: { key, name, nameKey }, modifier, difficulty, thrown };
  return postedBy((id) => sendCheck({ id, by: partyOf(poster), roller: partyOf(roller), ...terms }));
}

function onOpenCheck(id: string, decide: (state: OpenCheck) => Done): Done {
  return given(readCheck(id), (state) => {
    if (state.applied) return refuse("alreadyApplied");
    if (state.closed) return refuse("closed");
    return state.open ? (checkStillNeeded(state) ?? decide(state)) : refuse("rollSettled");
  });
}

export type CheckSide = "roller" | "opponent";

export interface AnsweringSkill {
  key: string;
  name: string;
  bonus: Bonus;
  /** It is the skill asked for, or one that usually opposes the roll. */
  usual: boolean;
}

function usualOpposition({ data }: OpenCheck, opponent: FateActor): NamedSkill[] {
  const roller = actorAt(data.roller.actor);
  const rolled = roller && skillsOf(roller).find(({ system }) => system.key === data.skill.key)?.system;
  const wanted = opposingSkills(rolled ?? { key: data.skill.key, attacks: "none" });
  return wanted.flatMap((roleOrKey) => bestSkill(offeredSkills(opponent), [roleOrKey]) ?? []);
}

/** What a side may roll, the likeliest first. A repair takes its own craft and no other skill. */
export function answeringSkills(state: OpenCheck, side: CheckSide): AnsweringSkill[] {
  const { data } = state;
  const actor = actorAt(data[side].actor);
  if (!actor) return [];
  const gear = data.purpose === "repair" && repairedIn(data);
  const asked = gear ? craftFor(actor, gear) : pickedSkill(actor, data.skill.key);
  const usual = side === "roller" ? [asked] : usualOpposition(state, actor);
  const others = data.purpose === "repair" ? [] : offeredSkills(actor);
  return [...new Map([...usual, ...others].map((skill) => [skill.key, skill])).values()]
    .map(({ key, name, through }) => {
      const choice = { skill: key, through, modifier: side === "roller" ? data.modifier : 0 };
      const bonus = skillBonus(actor, side === "roller" ? actionOf(data.purpose) : "defend", choice);
      return { key, name, bonus, usual: usual.some((skill) => skill.key === key) };
    })
    .sort((a, b) => Number(b.usual) - Number(a.usual) || total(b.bonus.addends) - total(a.bonus.addends));
}

const sendAnswer = command(
  "answerCheck",
  { card: Id, side: v.picklist(["roller", "opponent"]), thrown: Thrown },
  ({ card: id, side, thrown }, writes) =>
    onOpenCheck(id, ({ card, data, roll, opposition }) => {
      if (side === "roller" ? roll : opposition) return undefined;
      postDice(writes, card, data[side], thrown);
      return given(mine(data[side]), () => changeSteps(writes, card, { add: [rollStep(data[side], thrown)] }));
    }),
);

/** The roll that a card asked for, or the roll against it. By default it is made with the likeliest skill. */
export async function answerCheck(state: OpenCheck, side: CheckSide, skill?: string): Promise<Done> {
  const bonus = answeringSkills(state, side).find(({ key }) => key === (skill ?? key))?.bonus;
  return bonus ? sendAnswer({ card: state.id, side, thrown: await throwDice(bonus) }) : refuse("skillGone");
}

/** A bonus that serves only to overcome would not have been added to an advantage. */
export function checkMayBecomeAdvantage({ check, data, roll }: OpenCheck): Done {
  const roller = actorAt(check.roller);
  if (!roller || !roll || check.purpose !== "overcome") return refuse("rollSettled");
  const bonusTo = (action: Action): number => total(skillBonus(roller, action, { skill: data.skill.key }).addends);
  const tied = bonusTo("overcome") > bonusTo("advantage") || roll.invokes.some(({ payment }) => payment === "stunt");
  return tied ? refuse("bonusToOvercome") : undefined;
}

export const makeAdvantage = command("makeAdvantage", { card: Id, subject: Subject }, ({ card, subject }, writes) =>
  onOpenCheck(card, (state) => {
    const { roller } = state.data;
    const refusal = checkMayBecomeAdvantage(state) ?? checkSubject({ ...state.check, subject });
    const add = [{ ...takenBy(roller), kind: "advantage", subject }];
    return refusal ?? given(mine(roller), () => changeSteps(writes, state.card, { add }));
  }),
);
