import { isRefusal, refuse, type Done, type Refusal } from "../../foundry/refusal";
import { actingParties, mine } from "../../play/parties";
import type { Party } from "../../rules/cards/steps";
import { typedOn } from "../drafts";
import { given, type CardKind } from "../kinds";
import { rollActions } from "../roll/actions";
import type { OpenRoll } from "../roll/open";
import { ANY_SKILL, keyOfAsked, rollSkill } from "../roll/skills";
import { viewOr, type Actions, type Press, type View } from "../view";
import { answerRequest, concludeRequest, readOpenRequest, readRequest, requestRolls } from "./commands";
import { RequestData } from "./model";
import { requestView } from "./view";

/** A task that is open to anyone goes to the selected token, or else to this user's character. */
function volunteer(): Party | Refusal {
  const parties = actingParties();
  if (isRefusal(parties)) return parties;
  return parties.length === 1 && parties[0] ? parties[0] : refuse("selectOneRoller");
}

async function answer({ id, actor, value, shift }: Press): Promise<Done> {
  const state = readRequest(id);
  if (isRefusal(state)) return state;
  const task = state.data.tasks[Number(value)];
  const by = task?.rollers.find((roller) => roller.actor === actor) ?? volunteer();
  if (isRefusal(by)) return by;
  const roller = mine(by);
  if (isRefusal(roller)) return roller;
  const skill = keyOfAsked(roller, task?.skill ?? ANY_SKILL);
  return rollSkill(by, skill, shift || !skill, (thrown) =>
    answerRequest({ card: id, task: Number(value), by, thrown }),
  );
}

/** A difficulty that was typed and not yet set counts. */
async function finish(press: Press): Promise<Done> {
  const state = readRequest(press.id);
  if (isRefusal(state)) return state;
  for (const { id: value, rolls, total } of state.tasks) {
    const isTyped = typedOn(press.id, `difficulty ${value}`)?.trim();
    const refusal = isTyped && (await rollActions.difficulty({ ...press, value }));
    if (refusal) return refusal;
    if (!isTyped && total === null && rolls.length > 0) return refuse("needsDifficulty");
  }
  return concludeRequest({ card: press.id, how: "finish" });
}

const actions = {
  answer,
  tell: ({ id }) => concludeRequest({ card: id, how: "tell" }),
  finish,
} satisfies Actions;

export const requestCard = {
  model: RequestData,
  actions,
  view: (id): View => viewOr(readRequest(id), requestView),
  rolls: (id): OpenRoll[] | Refusal => given(readOpenRequest(id), requestRolls),
  difficulties: (id): string[] | Refusal => given(readOpenRequest(id), ({ tasks }) => tasks.map((task) => task.id)),
} satisfies CardKind;
