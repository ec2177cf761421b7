import { confirmLoss } from "../../foundry/dialogs";
import { isRefusal, refuse, type Done, type Refusal } from "../../foundry/refusal";
import { localize } from "../../foundry/words";
import { typedOn } from "../drafts";
import { given, type CardKind } from "../kinds";
import type { OpenRoll } from "../roll/open";
import { rollSkill } from "../roll/skills";
import { viewOr, type Actions, type Press, type View } from "../view";
import {
  callOff,
  contestRolls,
  dealMargin,
  markExchange,
  readContest,
  readOpenContest,
  reopenExchange,
  rollInContest,
  sideIndexOf,
  yieldInvoke,
} from "./commands";
import { ContestData } from "./model";
import { contestView, rollOptions, type RollOption } from "./view";

/** Who rolls for a side, and with what: as picked in its menu, or else the menu's first. */
function pickedFor({ id, actor }: Press): RollOption | Refusal {
  const state = readContest(id);
  if (isRefusal(state)) return state;
  const options = rollOptions(state.data, sideIndexOf(state.data, actor));
  return options.find(({ key }) => key === typedOn(id, `${actor} skill`)) ?? options[0] ?? refuse("skillGone");
}

function rollAs({ by, skill }: RollOption, card: string, exchange: number, asks: boolean): Promise<Done> {
  return rollSkill(by, skill, asks, (thrown) => rollInContest({ card, exchange, by, aim: null, thrown }));
}

async function contend(press: Press): Promise<Done> {
  const picked = pickedFor(press);
  return isRefusal(picked) ? picked : rollAs(picked, press.id, Number(press.value), press.shift);
}

/** From the bar: with the skill that the GM named, or else after asking for one. */
async function answer({ id, actor: uuid, value, shift }: Press): Promise<Done> {
  const state = readContest(id);
  if (isRefusal(state)) return state;
  const [first] = rollOptions(state.data, sideIndexOf(state.data, uuid));
  return first ? rollAs(first, id, Number(value), shift || !state.data.skill.key) : refuse("skillGone");
}

const dialogs = (): Promise<typeof import("./dialogs")> => import("./dialogs");

const actions = {
  contend,
  answer,
  advantage: async (press): Promise<unknown> => {
    const picked = pickedFor(press);
    return isRefusal(picked) ? picked : (await dialogs()).askAdvantage(press.id, Number(press.value), picked);
  },
  yield: ({ id, value }) => yieldInvoke({ card: id, rollId: value }),
  mark: ({ id, value }) => markExchange({ card: id, exchange: Number(value) }),
  reopen: ({ id, value }) => reopenExchange({ card: id, exchange: Number(value) }),
  twist: async ({ id, value }): Promise<unknown> => (await dialogs()).askTwist(id, Number(value)),
  harm: ({ id, value }) => {
    const [exchange = 0, loser = 0] = value.split(" ").map(Number);
    return dealMargin({ card: id, exchange, loser });
  },
  callOff: async ({ id }) => (await confirmLoss(localize("Control.callOff"))) && callOff({ card: id }),
} satisfies Actions;

export const contestCard = {
  model: ContestData,
  actions,
  view: (id): View => viewOr(readContest(id), contestView),
  rolls: (id): OpenRoll[] | Refusal => given(readOpenContest(id), contestRolls),
  difficulties: (id): string[] | Refusal =>
    given(readOpenContest(id), (state) =>
      contestRolls(state).flatMap((open) => (open.action === "advantage" ? open.id : [])),
    ),
} satisfies CardKind;
